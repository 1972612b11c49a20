"""Straight lines across the table: what is in the way, and how likely a hand is to get through.

These are quick guesses that decide which flicks are worth simulating. Angles here are radians.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import asin, atan2, ceil, erf, hypot, radians, sqrt

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.measurements import GRAVITY, Measurements
from wylemuir_sim.physics.table import Cylinder, Obstacle, Point
from wylemuir_sim.players.hand import Hand
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.pieces import ON_MAT

# x, y and radius. A plain tuple, because thousands are unpacked for each decision.
Disc = tuple[float, float, float]
# The chance to hit along it, its unit direction, its length, and how fast its fan widens.
_Sightline = tuple[float, float, float, float, float]

_FOLLOW_THROUGH = 1.4  # A flick meant to hit would slide this many times as far as its target.
_LEAST_SPREAD = 1e-4


def discs_on(state: State) -> dict[str, Disc]:
    """What lies on the mat, by piece. A rider is not listed; its wyvern is."""
    radius = state.setup.physics.radius
    return {
        piece.id: (piece.at[0], piece.at[1], radius(piece.card.size))
        for piece in state.pieces.values()
        if piece.at is not None and piece.zone is ON_MAT and piece.rides is None
    }


@lru_cache(maxsize=16)
def obstacle_discs(obstacles: tuple[Obstacle, ...]) -> tuple[Disc, ...]:
    """The obstacles as discs. A block is a row of them."""
    discs: list[Disc] = []
    for obstacle in obstacles:
        if isinstance(obstacle, Cylinder):
            discs.append((*obstacle.at, obstacle.diameter / 2))
            continue
        width, length = sorted(obstacle.size)
        angle = obstacle.angle + (0 if obstacle.size[0] == length else 90)
        gaps = max(1, min(12, ceil(length / width / 1.5) - 1))
        for step in range(gaps + 1):
            along = (length - width) * (step / gaps - 0.5)
            discs.append((*polar(obstacle.at, angle, along), width * 0.6))
    return tuple(discs)


def opening(shooter: Disc, target: Disc, others: Iterable[Disc]) -> tuple[float, float, float]:
    """The middle and half width of the widest clear fan of lines to a target, and its distance.

    The half width is 0 if the target is hidden. `others` may include the two discs themselves.
    """
    x, y, radius = shooter
    dx, dy, width = target[0] - x, target[1] - y, radius + target[2]
    distance = hypot(dx, dy) or 1e-9
    ux, uy, slope = dx / distance, dy / distance, width / distance
    high = asin(slope) if slope < 0.9 else 1.12
    low, nearer, margin = -high, distance - 1e-6, radius + width
    for other_x, other_y, other_radius in others:
        aside = (other_y - y) * ux - (other_x - x) * uy
        if abs(aside) - other_radius < margin:
            along, reach = (other_x - x) * ux + (other_y - y) * uy, radius + other_radius
            if 1e-6 < along < nearer and abs(aside) < reach + slope * along:
                middle, shadow = atan2(aside, along), asin(min(1.0, reach / hypot(along, aside)))
                if middle - shadow - low > high - middle - shadow:
                    high = min(high, middle - shadow)
                else:
                    low = max(low, middle + shadow)
                if low >= high:
                    return atan2(dy, dx), 0.0, distance
    return atan2(dy, dx) + (low + high) / 2, (high - low) / 2, distance


def is_clear(shooter: Disc, spot: Point, others: Iterable[Disc]) -> bool:
    """Whether a disc can slide to a spot without touching anything."""
    x, y, radius = shooter
    dx, dy = spot[0] - x, spot[1] - y
    distance = hypot(dx, dy) or 1e-9
    ux, uy = dx / distance, dy / distance
    for other_x, other_y, other_radius in others:
        along = (other_x - x) * ux + (other_y - y) * uy
        if along > 1e-6:
            aside = (other_y - y) * ux - (other_x - x) * uy
            if hypot(max(0.0, along - distance), aside) < radius + other_radius:
                return False
    return True


class Aimer:
    """One hand on one mat."""

    def __init__(self, hand: Hand, physics: Measurements) -> None:
        self.hand, self.fastest = hand, physics.max_speed
        self._braking = 2 * physics.mat_friction * GRAVITY

    def speed(self, distance: float, arriving: float = 0.0) -> float:
        """The flick that still has the speed `arriving` after sliding this far."""
        return min(self.fastest, sqrt(self._braking * max(distance, 0.0) + arriving * arriving))

    def speed_to_hit(self, distance: float, arriving: float = 0.0) -> float:
        """The same, but never so soft that a weak flick would fall short."""
        return max(self.speed(distance * _FOLLOW_THROUGH + 20), self.speed(distance, arriving))

    def chance(self, half_width: float, speed: float) -> float:
        """How often a flick at this speed stays within a fan."""
        spread = radians(self.hand.spreads(speed)[0]) + _LEAST_SPREAD
        return erf(half_width / spread * 0.7071)

    def chance_to_hit(self, shooter: Disc, target: Disc, others: Iterable[Disc]) -> float:
        _, half_width, distance = opening(shooter, target, others)
        return half_width and self.chance(half_width, self.speed(distance * _FOLLOW_THROUGH))


class Sightlines:
    """Chances to hit, on tables that differ in a few discs from the one that it began with.

    A chance holds for as long as no disc comes into its line of sight or leaves it.
    """

    def __init__(self, aimer: Aimer, discs: Iterable[Disc]) -> None:
        self._aimer, self._first = aimer, tuple(discs)
        self._unmoved = frozenset(self._first)
        self._known: dict[tuple[Disc, Disc], _Sightline] = {}

    def chances(
        self, shooters: list[Disc], targets: list[Disc], discs: Sequence[Disc]
    ) -> list[list[float]]:
        """A row for each shooter. `discs` is everything on the table."""
        unmoved, afresh = self._unmoved, self._aimer.chance_to_hit
        changes = unmoved.symmetric_difference(discs)
        if len(changes) >= len(discs):
            return [[afresh(shooter, target, discs) for target in targets] for shooter in shooters]
        rows = []
        for shooter in shooters:
            (x, y, radius), row, has_moved = shooter, [], shooter in changes
            for target in targets:
                if has_moved or target in changes:
                    row.append(afresh(shooter, target, discs))
                    continue
                line = self._known.get((shooter, target)) or self._learn(shooter, target)
                chance, ux, uy, distance, slope = line
                for other_x, other_y, other_radius in changes:
                    along = (other_x - x) * ux + (other_y - y) * uy
                    if 0 < along < distance:
                        aside = (other_y - y) * ux - (other_x - x) * uy
                        if abs(aside) < radius + other_radius + slope * along:
                            chance = afresh(shooter, target, discs)
                            break
                row.append(chance)
            rows.append(row)
        return rows

    def _learn(self, shooter: Disc, target: Disc) -> _Sightline:
        dx, dy = target[0] - shooter[0], target[1] - shooter[1]
        distance, width = hypot(dx, dy) or 1e-9, shooter[2] + target[2]
        chance = self._aimer.chance_to_hit(shooter, target, self._first)
        line = chance, dx / distance, dy / distance, distance, width / distance
        self._known[shooter, target] = line
        return line
