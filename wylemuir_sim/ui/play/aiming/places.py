"""Sets down a piece or an obstacle: deploying, dismounting, summoning."""

import math
from collections.abc import Iterator

from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.physics.table import Block, Circle, Point
from wylemuir_sim.players.hand import rounded_angle, rounded_point
from wylemuir_sim.rules.model.moves import Dismount, Move, Place
from wylemuir_sim.rules.model.prompts import PlaceOffer
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.aiming import base
from wylemuir_sim.ui.play.aiming.base import Aiming, MatPointer
from wylemuir_sim.ui.table import overlays
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import KeyPress

_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TURN = 15.0
_HANDLE = 15.0  # How far a drag must go from a block's centre before it turns the block.


class PlaceAiming(Aiming):
    def __init__(self, scene: Scene, offer: PlaceOffer) -> None:
        super().__init__(scene)
        self.offer = offer
        self.turns = isinstance(offer.what, Block)
        self.angle = offer.what.angle if isinstance(offer.what, Block) else 0.0
        region = offer.area.regions[0]
        middle = region.at if isinstance(region, Circle) else region.middle
        self.spot = rounded_point(offer.area.nearest(middle) or middle)

    @property
    def refusal(self) -> str | None:
        return self.offer.area.refusal(self.spot, self.angle)

    @property
    def move(self) -> Move | None:
        legal = self.shown and self.refusal is None
        return self.offer.move(self.spot, self.angle) if legal else None

    def hint(self, keyboard: bool) -> str:
        if keyboard:
            return "The arrows move it, " + "Q and E turn it, " * self.turns + "Space sets it down."
        return "Click a spot in the marked area." + " The wheel turns it." * self.turns

    def hover(self, touch: MatPointer | None) -> None:
        self.shown = touch is not None
        if touch:
            self.spot = base.snapped(self.offer.area, touch.at, self.angle)

    def greet_mouse(self, touch: MatPointer) -> None:
        """Nobody is told off for a spot that they have not pointed at."""
        suggested = self.spot
        self.hover(touch)
        if self.refusal:
            self.spot, self.shown = suggested, False

    def greet_keyboard(self) -> None:
        self.shown = True

    def drag(self, touch: MatPointer) -> None:
        if not self.turns:
            self.hover(touch)
        elif math.dist(touch.at, self.spot) > _HANDLE:
            self.angle = rounded_angle(bearing(self.spot, touch.at))

    def wheel(self, notches: float) -> bool:
        if self.turns:
            self.angle = rounded_angle(self.angle + _TURN * notches)
        return self.turns

    def steer(self, press: KeyPress) -> bool:
        if press.name in _NUDGES:
            (across, down), step, mat = _NUDGES[press.name], base.step_of(press, 8), self.scene.mat
            x = min(max(self.spot.x + across * step, 0), mat.width)
            y = min(max(self.spot.y + down * step, 0), mat.height)
            self.spot = rounded_point(Point(x, y))
        elif press.name in ("q", "e") and self.turns:
            self.wheel(base.step_of(press, 1 if press.name == "e" else -1))
        else:
            return False
        self.shown = True
        return True

    def pose(self, move: Move, progress: float) -> None:
        if isinstance(move, Place | Dismount):
            self.spot, self.shown = move.at, True
            self.angle = move.angle if isinstance(move, Place) else 0.0

    def overlays(self) -> Iterator[Overlay]:
        yield overlays.Regions(self.offer.area.regions)
        if self.shown:
            refusal = self.refusal
            yield overlays.Ghost(self.offer.what, self.spot, refusal is None, self.angle)
            if refusal:
                yield overlays.MatLabel(refusal, self.spot, theme.DANGER, "warning", rise=44)
