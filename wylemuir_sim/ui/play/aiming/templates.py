"""Points a template, and lights up whom it would hit."""

import math
from collections.abc import Callable, Iterable, Iterator

from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.players.hand import rounded_angle
from wylemuir_sim.rules.model.moves import Move, UseTemplate
from wylemuir_sim.rules.model.prompts import TemplateOffer
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.sequences import Modifier
from wylemuir_sim.ui.play.aiming import base
from wylemuir_sim.ui.play.aiming.base import Aiming, MatPointer
from wylemuir_sim.ui.table import overlays
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import KeyPress

_TOO_NEAR = 12.0  # Closer to the centre than this, the pointer gives no direction.


class TemplateAiming(Aiming):
    """`victims` gives the pieces that the template would hit at an angle."""

    def __init__(
        self, scene: Scene, offer: TemplateOffer, victims: Callable[[float], Iterable[str]]
    ) -> None:
        super().__init__(scene)
        self.offer, self._victims = offer, victims
        self.angle = base.towards_a_rival(scene, offer.centre, scene.turn)
        self.shown = True
        self._is_all_round = offer.template.opening >= 360
        self._has_direction = False

    @property
    def move(self) -> UseTemplate:
        return UseTemplate(self.offer.name, rounded_angle(self.angle))

    @property
    def victims(self) -> list[str]:
        return list(self._victims(self.move.angle))

    def hint(self, keyboard: bool) -> str:
        if self._is_all_round:
            return "Press Space to use the template." if keyboard else "Click to use the template."
        if keyboard:
            return "Left and Right turn the template, Space uses it."
        return "Point the template with the mouse, and click to use it."

    def hover(self, touch: MatPointer | None) -> None:
        self._has_direction = bool(touch and math.dist(touch.at, self.offer.centre) > _TOO_NEAR)
        if touch and self._has_direction:
            self.angle = bearing(self.offer.centre, touch.at)

    def press(self, touch: MatPointer) -> bool:
        self.hover(touch)
        return not touch.double  # The second click of two was meant for what came before.

    def release(self) -> Move | None:
        return self.move if self._has_direction or self._is_all_round else None

    def cancel(self) -> None:
        """A template stays in view."""

    def steer(self, press: KeyPress) -> bool:
        if press.name in ("left", "right"):
            self.angle += base.step_of(press, 4 if press.name == "right" else -4)
        elif press.chord == "t":
            centre = self.offer.centre
            self.angle = bearing(centre, base.next_target(self.scene, centre, self.angle))
        return press.name in ("left", "right", "up", "down", "t")

    def pose(self, move: Move, progress: float) -> None:
        if isinstance(move, UseTemplate):
            self.angle = move.angle

    def overlays(self) -> Iterator[Overlay]:
        offer, victims = self.offer, self.victims
        critical = Modifier.CRITICAL in offer.shot.modifiers
        yield overlays.TemplateArea(offer.centre, self.angle, offer.template, critical)
        yield from (overlays.Highlight(victim, "target") for victim in victims)
        words = f"Hits {len(victims)}" if victims else "Hits nobody"
        at, rise = offer.centre, -44 if 180 < self.move.angle < 360 else 44
        if self._is_all_round:  # Outside the ring, where it hides nobody who is hit.
            side = 1 if at.y < self.scene.mat.height / 2 else -1
            at, rise = at._replace(y=at.y + side * offer.template.outer), -side * 14
        yield overlays.ClearLabel(words, at, icon="target", rise=rise)
