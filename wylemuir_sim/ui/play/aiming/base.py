"""What aiming any offer has in common. Places are millimetres on the mat."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.hand import rounded_point
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import KeyPress

_FAR = 1000.0
_SNAP = 5.0  # A pointer that misses a legal spot by less than this is taken to mean it.


class MatPointer(NamedTuple):
    """The pointer on the mat. `full_pull` is the length of a pull at full power."""

    at: Point
    piece: Piece | None = None
    fine: bool = False
    full_pull: float = 160.0
    double: bool = False


class Aiming:
    """The player's present aim. It answers with a move when the mouse or Space lets go."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.shown = False  # Whether there is an aim to see yet.

    @property
    def move(self) -> Move | None:
        """What letting go now would play."""
        raise NotImplementedError

    def hint(self, keyboard: bool) -> str:
        raise NotImplementedError

    def overlays(self) -> Iterator[Overlay]:
        raise NotImplementedError

    def pose(self, move: Move, progress: float) -> None:
        """Shows someone else's move being lined up, from 0 to 1."""
        raise NotImplementedError

    def hover(self, touch: MatPointer | None) -> None:
        raise NotImplementedError

    def steer(self, press: KeyPress) -> bool:
        """Answers whether the key changed the aim."""
        raise NotImplementedError

    def press(self, touch: MatPointer) -> bool:
        """Answers whether a drag has begun."""
        self.hover(touch)
        return True

    def drag(self, touch: MatPointer) -> None:
        self.hover(touch)

    def advance(self, seconds: float) -> None:
        """Time passed in a drag."""

    def release(self) -> Move | None:
        return self.move

    def greet_mouse(self, touch: MatPointer) -> None:
        """The pointer lies wherever the last move left it."""
        self.hover(touch)

    def greet_keyboard(self) -> None:
        """It begins while the keys are in use, so no pointer will bring it into view."""

    def cancel(self) -> None:
        self.shown = False

    def wheel(self, notches: float) -> bool:
        """Answers whether it has a use for the wheel, which otherwise zooms."""
        return False


def step_of(press: KeyPress, usual: float) -> float:
    """Shift makes a key's step fine, and Ctrl makes it coarse."""
    return usual / 10 if press.shift else usual * 5 if press.ctrl else usual


def snapped(area: Area, at: Point, angle: float = 0.0) -> Point:
    """The point itself, unless it is illegal and a legal one is very near."""
    at = rounded_point(at)
    if area.refusal(at, angle) is None:
        return at
    near = area.nearest(at)
    if near and math.dist(near, at) <= _SNAP and not area.refusal(rounded_point(near), angle):
        return rounded_point(near)
    return at


def towards_a_rival(scene: Scene, start: Point, team: str | None) -> float:
    """Where a keyboard's aim begins: at the nearest opponent, or else the middle of the mat."""
    rivals = [p.at for p in scene.pieces if p.at and p.is_character and p.team != team]
    middle = Point(scene.mat.width / 2, scene.mat.height / 2)
    return bearing(start, min(rivals, key=lambda at: math.dist(at, start), default=middle))


def next_target(scene: Scene, start: Point, angle: float) -> Point:
    """Where the first piece clockwise from `angle` lies. With none, a point straight ahead."""
    spots = [p.at for p in scene.pieces if p.at and math.dist(p.at, start) > 1]
    ahead = polar(start, angle, _FAR)
    return min(spots, key=lambda at: (bearing(start, at) - angle - 0.05) % 360, default=ahead)
