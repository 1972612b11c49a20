"""Reads a player's results: stars, trends, the spread of their flicks, and what to try next."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property
from itertools import groupby
from statistics import fmean, median
from typing import NamedTuple

from wylemuir_sim.game.drill_results import DrillResult
from wylemuir_sim.game.drills import Drill
from wylemuir_sim.physics.geometry import turn_between
from wylemuir_sim.players.hand import HANDS, Hand
from wylemuir_sim.players.puzzles.rating import Standing
from wylemuir_sim.players.puzzles.repetition import Scheduled, schedule
from wylemuir_sim.rules.model.moves import Flick, Move

MOST_STARS = 3
FEWEST_FLICKS = 10
"""A spread is not stated from fewer."""

RECENT = 10
"""How many attempts a rate of success looks back over."""

_LATEST_FLICKS = 50
_SLIP = 6.0  # An error this many times the median is a slip or another plan, and is left out.
_ANOTHER_PLAN = 20.0  # Degrees.
_STUCK = 8  # After so many failures in a row, another drill is suggested.


class Spread(NamedTuple):
    """A standard deviation at the usual speed, or None while too few `flicks` are known."""

    value: float | None
    flicks: int


class Advice(NamedTuple):
    drill: Drill
    reason: str


def result_of(
    drill: Drill, moves: Sequence[Move], player: str, at: datetime, *, met: bool, helped: bool
) -> DrillResult:
    """`drill` is in the layout that was played, with the player in its first seat."""
    hand = next((seat.hand for seat in drill.setup.players), None)
    result = DrillResult(player, at, drill.id, drill.skill, met, helped, hand=hand)
    ideal = [move for move in drill.solution if isinstance(move, Flick)]
    played = next((move for move in moves if isinstance(move, Flick)), None)
    # Where a piece is set down, or more shots follow, no one aim is the right one.
    if helped or not played or len(ideal) != 1 or ideal[0] != drill.solution[-1] or played.origin:
        return result
    speed, aside = ideal[0].speed, turn_between(ideal[0].angle, played.angle)
    if abs(aside) > _ANOTHER_PLAN or not speed or played.shot != ideal[0].shot:
        return result
    harder = round(played.speed / speed - 1, 4) if drill.goal.stop else None
    return result._replace(speed=speed, angle_error=round(aside, 2), speed_error=harder)


class Progress:
    """One player's results, oldest first."""

    def __init__(self, results: Iterable[DrillResult]) -> None:
        self.results = sorted(results, key=lambda result: result.at)
        self._by_drill: dict[str, list[DrillResult]] = defaultdict(list)
        for result in self.results:
            self._by_drill[result.drill].append(result)

    @cached_property
    def standing(self) -> Standing:
        return Standing(self.results)

    @cached_property
    def mistakes(self) -> dict[str, Scheduled]:
        return schedule(self.results)

    def attempts(self, drill: str) -> Sequence[DrillResult]:
        return self._by_drill.get(drill, ())

    def stars(self, drill: str) -> int:
        """One for a success, and one more for each further unhelped success in a row."""
        results = self.attempts(drill)
        runs = (len(list(run)) for clean, run in groupby(results, key=_is_clean) if clean)
        return min(MOST_STARS, max(runs, default=int(any(result.met for result in results))))

    def streak(self, drill: str) -> int:
        """How many of the latest attempts were unhelped successes."""
        results = self.attempts(drill)
        return next((n for n, r in enumerate(reversed(results)) if not _is_clean(r)), len(results))

    def trend(self, skill: str) -> list[tuple[datetime, float]]:
        """After each unhelped attempt at a skill, the share of the latest ones that succeeded."""
        own = [result for result in self.results if result.skill == skill and not result.helped]
        met = [result.met for result in own]
        return [(r.at, fmean(met[max(0, n + 1 - RECENT) : n + 1])) for n, r in enumerate(own)]

    @property
    def angle_spread(self) -> Spread:
        return _spread((r.angle_error, r.speed) for r in self.results)

    @property
    def speed_spread(self) -> Spread:
        return _spread((r.speed_error, r.speed) for r in self.results)

    @property
    def hand(self) -> Hand | None:
        """The hand that would flick as this player does. Unmeasured power counts as casual."""
        angle, speed = self.angle_spread.value, self.speed_spread.value
        if angle is None:
            return None
        return Hand(angle, HANDS["casual"].speed_spread if speed is None else speed)

    def advice(self, drills: Sequence[Drill]) -> Advice | None:
        """The easiest drill not yet passed; or else one short of stars in the weakest skill."""
        unfinished = [drill for drill in drills if self.stars(drill.id) < MOST_STARS]
        rates = {drill.skill: self.trend(drill.skill)[-1:] for drill in drills}

        def order(drill: Drill) -> tuple[bool, bool, float, float]:
            rate = rates[drill.skill][0][1] if rates[drill.skill] else 0.0
            if self.stars(drill.id):
                return self._is_stuck(drill), True, rate, drill.level
            return self._is_stuck(drill), False, drill.level, 0.0

        drill = min(unfinished or drills, key=order, default=None)
        if drill is None:
            return None
        if not self.stars(drill.id):
            return Advice(drill, "The easiest drill that you have yet to pass.")
        if unfinished:
            return Advice(drill, "Your weakest skill with stars left to win.")
        return Advice(drill, "You have every star. This is your weakest skill lately.")

    def _is_stuck(self, drill: Drill) -> bool:
        latest = self.attempts(drill.id)[-_STUCK:]
        is_fresh = bool(latest) and latest[-1] in self.results[-3 * _STUCK :]
        return is_fresh and len(latest) == _STUCK and not any(result.met for result in latest)


def _is_clean(result: DrillResult) -> bool:
    return result.met and not result.helped


def _spread(measured: Iterable[tuple[float | None, float | None]]) -> Spread:
    """Errors grow with speed, so each is first scaled to what it would be at the usual one."""
    unit = Hand(1, 1)
    errors = [abs(e) / unit.spreads(speed)[0] for e, speed in measured if e is not None and speed]
    errors = errors[-_LATEST_FLICKS:]
    if len(errors) < FEWEST_FLICKS:
        return Spread(None, len(errors))
    limit = _SLIP * median(errors)
    return Spread(math.sqrt(fmean(error**2 for error in errors if error <= limit)), len(errors))
