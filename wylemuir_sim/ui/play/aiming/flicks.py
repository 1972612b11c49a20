"""Aims a flick, and sets a ranged piece down in its ring."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.measurements import GRAVITY
from wylemuir_sim.physics.table import Circle, Point
from wylemuir_sim.players.hand import rounded, rounded_point
from wylemuir_sim.players.placing import in_front
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.moves import Flick, Move
from wylemuir_sim.rules.model.prompts import FlickOffer
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.aiming import base
from wylemuir_sim.ui.play.aiming.base import Aiming, MatPointer
from wylemuir_sim.ui.play.aiming.gestures import Aim, Gesture, PullBack, Swipe, power_of, speed_of
from wylemuir_sim.ui.table import overlays
from wylemuir_sim.ui.table.distance_cue import DistanceCue
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import KeyPress

_IN_LINE = 0.1  # Millimetres.
_POWER_A_NOTCH = 0.05
_LOOSE_GRIP = 5.0  # Millimetres round a dart within which a press takes hold of it.
_NUDGES = {"a": (-1, 0), "d": (1, 0), "w": (0, -1), "s": (0, 1)}


@dataclass(frozen=True)
class Manner:
    """How one player flicks. `previous` is the power of their last flick."""

    swipes: bool = False
    previous: float | None = None
    cue: bool = False


class FlickAiming(Aiming):
    """`then` holds the templates that follow the flick, whose reach is drawn meanwhile."""

    def __init__(
        self, scene: Scene, offer: FlickOffer, manner: Manner, then: tuple[Template, ...] = ()
    ) -> None:
        super().__init__(scene)
        self.offer, self.manner, self.then = offer, manner, then
        self.shooter = scene.piece(scene.action.piece if scene.action else None) or offer.disc
        ring = next(
            (r for r in (offer.area.regions if offer.area else ()) if isinstance(r, Circle)), None
        )
        self.centre = ring.at if ring else offer.disc.spot
        angle = base.towards_a_rival(scene, self.centre, self.shooter.team)
        if target := scene.piece(offer.target):
            angle = bearing(self.centre, target.spot)
        self.aim = Aim(angle, manner.previous or 0.5)
        self.placed: Point | None = None
        self.is_slim = False  # Whether the guide lies over something that must stay in view.
        self._pointed: Point | None = None  # A spot in the ring that the pointer is over.
        self._sighted: tuple[float, Point] | None = None  # The last T's line, and its disc's spot.
        self._gesture: Gesture | None = None
        self._full_pull = 1.0

    @property
    def spot(self) -> Point:
        """Where the disc starts. Unless placed, a ranged piece lies in front of its shooter."""
        return self.placed or in_front(self.offer, self.aim.angle)

    @property
    def move(self) -> Flick | None:
        if not self.shown:
            return None
        fastest = self.scene.measurements.max_speed
        origin = self.spot if self.offer.area else None
        speed = speed_of(self.aim.power, fastest)
        return rounded(Flick(self.offer.name, self.aim.angle, speed, origin), fastest)

    def hint(self, keyboard: bool) -> str:
        if keyboard:
            if self.offer.area:
                return "W A S D place it, the arrows set aim and power, Space flicks."
            return "Left and Right aim, Up and Down set the power, Space flicks."
        where = "in the ring or on the shooter" if self.offer.area else "on the disc or on open mat"
        return f"Press {where}, {'swipe' if self.manner.swipes else 'pull back'}, and let go."

    @property
    def _is_loose(self) -> bool:
        """Whether the disc is one that lies where an earlier flick left it, such as a dart."""
        return not self.offer.area and self.scene.piece(self.offer.disc.id) is None

    def takes_hold(self, touch: MatPointer) -> bool:
        """Whether a press is on the disc to be flicked, or on its shooter."""
        if self._is_loose:
            reach = self.scene.radius(self.offer.disc) + _LOOSE_GRIP
            return math.dist(touch.at, self.centre) <= reach
        return touch.piece is not None and touch.piece.at in (self.centre, self.offer.disc.at)

    def hover(self, touch: MatPointer | None) -> None:
        self._pointed = None
        area = self.offer.area
        if touch and area and not self._is_on_shooter(touch):
            spot = base.snapped(area, touch.at)
            self._pointed = None if area.refusal(spot) == area.outside else spot

    def _is_on_shooter(self, touch: MatPointer) -> bool:
        """A near miss counts, unless it is near enough to a spot for the ranged piece."""
        under = [piece for piece in self.scene.pieces if piece.at == self.centre]
        away = math.dist(touch.at, self.centre) - max(0, self.scene.radius(self.offer.disc) - 4.5)
        return any(away <= self.scene.radius(piece) for piece in under)

    def press(self, touch: MatPointer) -> bool:
        self.hover(touch)
        if self._pointed and self.offer.area:
            if self.offer.area.refusal(self._pointed):
                return False
            anchor = self.placed = self._pointed
        elif self.takes_hold(touch) or (self.offer.area and self._is_on_shooter(touch)):
            anchor, self.placed = self.centre, None
        elif touch.piece is None:
            anchor = touch.at  # From open mat, so a disc at the window's edge has room too.
        else:
            return False
        self.shown, self._pointed, self._full_pull = False, None, touch.full_pull
        pressed = self._in_pulls(touch.at)
        swipes = self.manner.swipes
        self._gesture = Swipe(pressed) if swipes else PullBack(self._in_pulls(anchor), pressed)
        return True

    def _in_pulls(self, at: Point) -> Point:
        return Point(at.x / self._full_pull, at.y / self._full_pull)

    def _on_mat(self, at: Point) -> Point:
        return Point(at.x * self._full_pull, at.y * self._full_pull)

    def drag(self, touch: MatPointer) -> None:
        if self._gesture:
            self._gesture.move(self._in_pulls(touch.at), touch.fine)
            self._read(self._gesture)

    def advance(self, seconds: float) -> None:
        if isinstance(self._gesture, Swipe):
            self._gesture.advance(seconds)
            self._read(self._gesture)

    @property
    def can_add_power(self) -> bool:
        return isinstance(self._gesture, PullBack) and self.shown and self.aim.power < 1

    def wheel(self, notches: float) -> bool:
        if not isinstance(self._gesture, PullBack):
            return False
        self._gesture.add_power(notches * _POWER_A_NOTCH)
        self._read(self._gesture)
        return True

    def _read(self, gesture: Gesture) -> None:
        aim = gesture.aim
        self.aim, self.shown = aim or self.aim, aim is not None

    def release(self) -> Move | None:
        move = self.move
        self.cancel()
        return move

    def cancel(self) -> None:
        self._gesture, self.shown = None, False

    def steer(self, press: KeyPress) -> bool:
        angle, power = self.aim
        if press.name in ("left", "right"):
            angle += base.step_of(press, 2 if press.name == "right" else -2)
        elif press.name in ("up", "down"):
            power += base.step_of(press, 0.02 if press.name == "up" else -0.02)
        elif press.chord == "t":
            angle = self._turn_to_next_piece()
        elif press.name in _NUDGES and self.offer.area:
            (x, y), (across, down), step = self.spot, _NUDGES[press.name], base.step_of(press, 6)
            spot = self.offer.area.nearest(Point(x + across * step, y + down * step))
            self.placed = spot and rounded_point(spot)
        else:
            return False
        self.aim = Aim(angle % 360, min(1.0, max(0.01, power)))
        self.shown, self._pointed = True, None
        return True

    def _turn_to_next_piece(self) -> float:
        """A ranged piece with no room on the line stands aside, and is aimed from there."""
        line = self.aim.angle
        if self._sighted and self._sighted[1] == self.placed:
            line, self.placed = self._sighted[0], None
        start = self.placed or self.centre
        target = base.next_target(self.scene, start, line)
        line = bearing(start, target)
        spot = self.placed or in_front(self.offer, line)
        if math.dist(spot, polar(start, line, math.dist(start, spot))) < _IN_LINE:
            return line
        self.placed, self._sighted = spot, (line, spot)
        return bearing(spot, target)

    def pose(self, move: Move, progress: float) -> None:
        if isinstance(move, Flick):
            power = power_of(move.speed, self.scene.measurements.max_speed)
            self.aim, self.shown = Aim(move.angle, power * min(1, 1.6 * progress)), True
            self.placed = move.origin

    def overlays(self) -> Iterator[Overlay]:
        offer, spot = self.offer, self.spot
        if offer.target:
            yield overlays.Highlight(offer.target, "target")
        if offer.area:
            yield overlays.Regions(offer.area.regions)
            refusal = self._pointed and offer.area.refusal(self._pointed)
            # A shield that lies on the mat must not seem to be there twice.
            opacity = 0.45 if self.scene.piece(offer.disc.id) and not self.shown else 0.9
            yield overlays.Ghost(offer.disc, self._pointed or spot, not refusal, opacity=opacity)
            if refusal and self._pointed:
                yield overlays.MatLabel(refusal, self._pointed, theme.DANGER, "warning")
        else:
            if self._is_loose:
                yield overlays.Highlight(offer.disc.id, "selected", offer.disc)
                yield overlays.Ghost(offer.disc, spot, opacity=1)
            for template in self.then:
                yield overlays.TemplateArea(spot, 0, template, reach=True)
        if self.shown:
            yield from self._guide(spot)
        if self.manner.cue and (flick := self.move):
            slide = flick.speed**2 / (2 * self.scene.measurements.mat_friction * GRAVITY)
            yield DistanceCue(spot, self.scene.radius(offer.disc), flick.angle, slide)

    def _guide(self, spot: Point) -> Iterator[Overlay]:
        band = None
        if isinstance(self._gesture, PullBack):
            anchor, tip = self._on_mat(self._gesture.anchor), self._on_mat(self._gesture.tip)
            start = anchor if math.dist(anchor, self.centre) < 1 else spot
            band = polar(start, self.aim.angle + 180, min(math.dist(anchor, tip), self._full_pull))
        yield overlays.AimGuide(
            spot, self.scene.radius(self.offer.disc), *self.aim, band, self.is_slim
        )
