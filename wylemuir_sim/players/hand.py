"""The error that a hand adds to a flick, so that the game stays one of skill."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import Flick, Intent

USUAL_SPEED = 1500.0
"""The flick, in mm/s, at which a hand's spreads are stated."""

SLOWEST = 1.0
_SHARE_AT_REST = 0.5  # Of the stated spread, what the softest touch still has.


class Hand(NamedTuple):
    """Standard deviations at the usual speed: degrees, and a share of the speed."""

    angle_spread: float
    speed_spread: float

    def spreads(self, speed: float) -> tuple[float, float]:
        """The standard deviations of a flick at this speed, in degrees and in mm/s."""
        effort = _SHARE_AT_REST + (1 - _SHARE_AT_REST) * speed / USUAL_SPEED
        return self.angle_spread * effort, self.speed_spread * effort * speed

    def release(self, aim: Flick, random: Random, max_speed: float) -> Flick:
        """The flick as it comes out, rounded and ready to be played. It remembers its aim."""
        aim = rounded(aim, max_speed)
        in_angle, in_speed = self.spreads(aim.speed)
        angle, speed = random.gauss(aim.angle, in_angle), random.gauss(aim.speed, in_speed)
        flick = rounded(replace(aim, angle=angle, speed=speed), max_speed)
        return flick if flick == aim else replace(flick, aim=Intent(aim.angle, aim.speed))


# Estimates. A good crokinole player is within about one degree.
HANDS: Mapping[str, Hand] = {
    "exact": Hand(0.0, 0.0),
    "steady": Hand(0.8, 0.03),
    "casual": Hand(2.0, 0.06),
    "shaky": Hand(4.5, 0.12),
}


def rounded_point(at: Point) -> Point:
    return Point(round(at.x, 3), round(at.y, 3))


def rounded_angle(angle: float) -> float:
    return round(angle % 360, 2) % 360


def rounded(flick: Flick, max_speed: float) -> Flick:
    """A flick in the few digits that a record shows, so that what is saved is what was played."""
    speed = min(max(round(flick.speed, 1), SLOWEST), max_speed)
    origin = None if flick.origin is None else rounded_point(flick.origin)
    return Flick(flick.shot, rounded_angle(flick.angle), speed, origin)


def luck(seed: int, move_number: int, attempt: int = 0) -> Random:
    """The chance behind one flick. A new `attempt` keeps a takeback from showing the error."""
    return Random(f"hand {seed} {move_number} {attempt}")
