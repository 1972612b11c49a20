"""When each of a player's mistakes comes back."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from wylemuir_sim.game.drill_results import DrillResult

KEPT, TRIED, DROPPED = "kept", "mistakes", "dropped"
"""The skills under which progress keeps a mistake's arrival, its attempts and its removal."""

INTERVALS = 1, 3, 7, 16, 35, 90, 180
"""Days until it comes back: after a miss, and after each further success in a row."""


class Scheduled(NamedTuple):
    id: str
    due: date
    streak: int = 0

    def after(self, day: date, met: bool) -> "Scheduled":
        """A success before it is due shows no lasting memory, and changes nothing."""
        if met and day < self.due:
            return self
        streak = self.streak + 1 if met else 0
        days = INTERVALS[min(streak, len(INTERVALS) - 1)]
        return Scheduled(self.id, min(day, date.max - timedelta(days)) + timedelta(days), streak)


def schedule(results: Iterable[DrillResult]) -> dict[str, Scheduled]:
    """From one player's results, oldest first. The soonest due comes first."""
    kept: dict[str, Scheduled] = {}
    for result in results:
        name, day = result.drill, result.at.date()
        if result.skill == KEPT:
            kept.setdefault(name, Scheduled(name, day))
        elif result.skill == DROPPED:
            kept.pop(name, None)
        elif result.skill == TRIED and name in kept:
            kept[name] = kept[name].after(day, result.met)
    return {each.id: each for each in sorted(kept.values(), key=lambda each: each.due)}
