"""Turns a drag of the mouse into a direction and a power.

Lengths are in full pulls, a fixed share of the window, so no window size is favoured.
"""

import math
from typing import NamedTuple

from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.table import Point

DEAD_ZONE = 0.05
FINE = 0.2  # What is left of a movement while Shift is down.
_LINEAR = 0.35  # The rest of the power curve is cubic, which leaves most of it to soft shots.
_FASTEST_SWIPE = 14.0  # Full pulls a second.
_SWIPE_WINDOW = 0.06  # Seconds: several frames, so that one late frame is not a burst of speed.


class Aim(NamedTuple):
    angle: float
    power: float  # The place on the meter, from 0 to 1.


def speed_of(power: float, max_speed: float) -> float:
    return max_speed * (_LINEAR * power + (1 - _LINEAR) * power**3)


def power_of(speed: float, max_speed: float) -> float:
    """The inverse of `speed_of`, by Cardano's formula."""
    third = _LINEAR / (1 - _LINEAR) / 3
    half = min(speed / max_speed, 1) / (1 - _LINEAR) / 2
    root = math.sqrt(half**2 + third**3)
    return min(1.0, math.cbrt(half + root) + math.cbrt(half - root))


class PullBack:
    """A pull back from `anchor`, like a catapult's."""

    def __init__(self, anchor: Point, pressed: Point) -> None:
        self.anchor, self.tip = anchor, pressed
        self._pressed = self._pointer = pressed
        self._added = 0.0

    def move(self, to: Point, fine: bool = False) -> None:
        gain, (x, y) = FINE if fine else 1, self._pointer
        self.tip = Point(self.tip.x + (to.x - x) * gain, self.tip.y + (to.y - y) * gain)
        self._pointer = to
        if self._is_slack:
            self._added = 0.0

    def add_power(self, amount: float) -> None:
        """For when the screen's edge leaves no room to pull further."""
        if aim := self.aim:
            self._added += min(max(amount, -self._added), 1 - aim.power)

    @property
    def _is_slack(self) -> bool:
        return min(math.dist(self.tip, start) for start in (self.anchor, self._pressed)) < DEAD_ZONE

    @property
    def aim(self) -> Aim | None:
        """None while letting go would do nothing."""
        if self._is_slack:
            return None
        drawn = (math.dist(self.tip, self.anchor) - DEAD_ZONE) / (1 - DEAD_ZONE)
        return Aim(bearing(self.tip, self.anchor), min(1.0, drawn + self._added))


class Swipe:
    """A stroke: its line gives the direction, and its fastest stretch along that line the speed.

    So a backswing adds nothing, and coming back to the start begins the stroke afresh.
    """

    def __init__(self, pressed: Point) -> None:
        self.anchor = self.tip = pressed
        self._clock = self._frame = 0.0
        self._trail = [(0.0, pressed)]
        self._velocities: set[Point] = set()
        self._gain = 1.0

    def move(self, to: Point, fine: bool = False) -> None:
        self.tip, self._gain = to, 0.5 if fine else 1
        if self._is_slack:
            self._velocities.clear()

    def advance(self, seconds: float) -> None:
        self._clock, self._frame = self._clock + seconds, seconds
        self._trail.append((self._clock, self.tip))
        while self._clock - self._trail[1][0] >= _SWIPE_WINDOW:
            del self._trail[0]
        self._velocities.add(self._velocity(self._clock))

    def _velocity(self, now: float) -> Point:
        then, there = self._trail[0]
        rate = self._gain / max(now - then, _SWIPE_WINDOW)
        return Point((self.tip.x - there.x) * rate, (self.tip.y - there.y) * rate)

    @property
    def _is_slack(self) -> bool:
        return math.dist(self.anchor, self.tip) < DEAD_ZONE

    @property
    def aim(self) -> Aim | None:
        if self._is_slack:
            return None
        angle = bearing(self.anchor, self.tip)
        across, down = polar((0, 0), angle, 1)
        # The latest movement took a frame that the clock has yet to count.
        latest = self._velocity(self._clock + self._frame)
        pace = max(x * across + y * down for x, y in (*self._velocities, latest))
        return Aim(angle, power_of(pace, _FASTEST_SWIPE)) if pace > 0 else None


Gesture = PullBack | Swipe
