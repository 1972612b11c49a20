"""Shots that rebound from an obstacle or a wall to reach a hidden target."""

from collections.abc import Callable, Iterator
from math import atan2, copysign, cos, hypot, pi, radians, sin, tau
from typing import NamedTuple

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Block, Cylinder, Point
from wylemuir_sim.players.computer.sightlines import Disc
from wylemuir_sim.rules.core.state import State

_HALVINGS = 9
_ROLLING = 2 / 3  # Rim friction can take no more of a disc's speed along a face than the rest.

# For a share from 0 to 1 along a face: the disc's centre as it touches, and the outward normal.
_Face = Callable[[float], tuple[float, float, float, float]]


class Bank(NamedTuple):
    """Where the disc's centre is at the rebound, and the share of its speed that it keeps."""

    at: Point
    kept: float
    curved: bool


def banks(state: State, shooter: Disc, target: Disc) -> Iterator[Bank]:
    """Every single rebound that sends the shooter at the target. The legs may not be clear."""
    physics = state.setup.physics
    for obstacle in state.obstacles:
        if isinstance(obstacle, Cylinder):
            faces = [_arc(obstacle, shooter, target)]
        else:
            faces = list(_sides(obstacle, shooter, target))
        for face in faces:
            if found := _solve(face, shooter, target, physics):
                yield Bank(*found, curved=isinstance(obstacle, Cylinder))
    if state.mat.walls:
        for face in _walls(state.mat.width, state.mat.height, shooter[2]):
            if found := _solve(face, shooter, target, physics):
                yield Bank(*found, curved=False)


def _solve(
    face: _Face, shooter: Disc, target: Disc, physics: Measurements
) -> tuple[Point, float] | None:
    bounce = physics.obstacle_restitution

    def rebound(share: float) -> tuple[float, float, Point]:
        """How far to one side the target is missed, the speed kept, and the place."""
        x, y, nx, ny = face(share)
        dx, dy = x - shooter[0], y - shooter[1]
        into, along = -(dx * nx + dy * ny), dy * nx - dx * ny
        rubbed = abs(along) - physics.rim_friction * (1 + bounce) * into
        along = copysign(max(rubbed, _ROLLING * abs(along)), along) if into > 0 else along
        out = bounce * abs(into)
        tx, ty = target[0] - x, target[1] - y
        ahead, aside = tx * nx + ty * ny, ty * nx - tx * ny
        kept = hypot(out, along) / (hypot(dx, dy) or 1) if into > 0 and ahead > 0 else 0.0
        return atan2(along, out) - atan2(aside, ahead), kept, Point(x, y)

    low, high = 0.0, 1.0
    first_side = rebound(low)[0] > 0
    if first_side == (rebound(high)[0] > 0):
        return None
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        miss, kept, at = rebound(middle)
        low, high = (middle, high) if (miss > 0) == first_side else (low, middle)
    return (at, kept) if kept else None


def _arc(cylinder: Cylinder, shooter: Disc, target: Disc) -> _Face:
    (x, y), reach = cylinder.at, cylinder.diameter / 2 + shooter[2]
    start = atan2(shooter[1] - y, shooter[0] - x)
    sweep = (atan2(target[1] - y, target[0] - x) - start + pi) % tau - pi

    def face(share: float) -> tuple[float, float, float, float]:
        nx, ny = cos(start + sweep * share), sin(start + sweep * share)
        return x + nx * reach, y + ny * reach, nx, ny

    return face


def _sides(block: Block, shooter: Disc, target: Disc) -> Iterator[_Face]:
    for quarter in range(4):
        turn = radians(block.angle + 90 * quarter)
        nx, ny = cos(turn), sin(turn)
        depth, length = block.size[::-1] if quarter % 2 else block.size
        x, y = (at + n * (depth / 2 + shooter[2]) for at, n in zip(block.at, (nx, ny), strict=True))
        if all((disc[0] - x) * nx + (disc[1] - y) * ny > 0 for disc in (shooter, target)):
            yield _straight(x, y, nx, ny, length)


def _walls(width: float, height: float, radius: float) -> Iterator[_Face]:
    yield _straight(radius, height / 2, 1, 0, height)
    yield _straight(width - radius, height / 2, -1, 0, height)
    yield _straight(width / 2, radius, 0, 1, width)
    yield _straight(width / 2, height - radius, 0, -1, width)


def _straight(x: float, y: float, nx: float, ny: float, length: float) -> _Face:
    return lambda share: (x - ny * length * (share - 0.5), y + nx * length * (share - 0.5), nx, ny)
