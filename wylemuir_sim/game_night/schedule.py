"""The games of a series or an evening, and how far the records say that they have got.

A game is known by its seed, which follows from the evening's own and from who plays. The draws and
that sum are part of the stored format: changing them would strand an evening that is under way.
"""

import hashlib
import json
from collections.abc import Iterable
from typing import NamedTuple

from wylemuir_sim.files.evenings import Evening
from wylemuir_sim.game_night.results import Result
from wylemuir_sim.game_night.tables import TEAMS

Side = tuple[str | None, ...]
"""None is the computer. A side is empty while an earlier game has yet to decide it."""

TITLES = {"series": "Series", "rotation": "Rotating partners", "knock_out": "Knock-out"}
# By places in the draw. Everyone plays as often, never twice with one partner, and sits out only
# one game at a time; eight sit out two, or they would be two fours that never meet.
_ROTATIONS = {
    3: "01-2 12-0 20-1",
    4: "01-23 02-31 30-12",
    5: "14-23 20-34 31-40 42-01 03-12",
    6: "01-23 45-02 13-24 05-34 12-35 04-15",
    7: "03-12 40-56 14-23 51-60 25-34 62-01 36-45",
    8: "01-23 45-67 02-46 13-57 05-27 14-36",
}
_BRACKETS = {4: (0, 3, 1, 2), 8: (0, 7, 3, 4, 1, 6, 2, 5)}
_ROUNDS = {8: "Quarter-final", 4: "Semi-final", 2: "Final"}
_COMPUTER: Side = (None,)


class Fixture(NamedTuple):
    label: str
    sides: tuple[Side, Side]
    opener: int  # The side that begins.
    seed: int
    result: Result | None  # Its record, finished or not.

    @property
    def winner(self) -> int | None:
        team = self.result and self.result.winner
        return TEAMS.index(team) if team in TEAMS else None


class Schedule:
    def __init__(self, evening: Evening, results: Iterable[Result]) -> None:
        self.evening = evening
        self.fixtures: list[Fixture] = []
        self.champions: Side = ()
        self._records: dict[int, Result] = {}
        for result in results:  # Of two records of one game, the first to be finished counts.
            if result.seed not in self._records or not self._records[result.seed].winner:
                self._records[result.seed] = result
        plans = {"series": self._series, "rotation": self._rotation, "knock_out": self._knock_out}
        plans[evening.kind]()

    @property
    def title(self) -> str:
        evening = self.evening
        return f"Best of {evening.best_of}" if evening.kind == "series" else TITLES[evening.kind]

    @property
    def next(self) -> Fixture | None:
        return next((each for each in self.fixtures if each.winner is None), None)

    @property
    def finished(self) -> list[Result]:
        return [each.result for each in self.fixtures if each.result and each.winner is not None]

    @property
    def last_played(self) -> float:
        times = (each.result.played for each in self.fixtures if each.result)
        return max(times, default=self.evening.started.timestamp())

    def has(self, seed: int) -> bool:
        return any(each.seed == seed for each in self.fixtures)

    def score(self, name: str | None) -> tuple[int, int]:
        """The games that someone has won, and played."""
        own = [f for f in self.fixtures if f.winner is not None and name in f.sides[0] + f.sides[1]]
        return sum(name in each.sides[each.winner or 0] for each in own), len(own)

    def _add(self, sides: tuple[Side, Side], opener: int, label: str = "") -> Fixture:
        number = len(self.fixtures) + 1
        facts = json.dumps([self.evening.seed, number, sides]).encode()
        seed = int.from_bytes(hashlib.sha256(facts).digest()[:6])
        label = label or f"Game {number}"
        self.fixtures.append(Fixture(label, sides, opener, seed, self._records.get(seed)))
        return self.fixtures[-1]

    def _filled(self, first: Side, second: Side) -> tuple[Side, Side]:
        is_short = not second or (self.evening.fill and len(second) < len(first))
        return first, second + _COMPUTER * is_short

    def _series(self) -> None:
        people = self.evening.people
        half = (len(people) + 1) // 2
        sides, wins, opener = self._filled(people[:half], people[half:]), [0, 0], 0
        while max(wins) <= self.evening.best_of // 2:
            winner = self._add(sides, opener).winner
            if winner is None:
                return
            wins[winner] += 1
            opener = 1 - winner
        self.champions = sides[1 - opener]

    def _rotation(self) -> None:
        """The side with fewer wins so far begins."""
        people = self.evening.people
        for game in _ROTATIONS[len(people)].split():
            first, second = (tuple(people[int(n)] for n in side) for side in game.split("-"))
            ours, theirs = (sum(self.score(n)[0] for n in s) / len(s) for s in (first, second))
            self._add(self._filled(first, second), int(theirs < ours))
        if self.next is None:
            most = max(self.score(name)[0] for name in people)
            self.champions = tuple(name for name in people if self.score(name)[0] == most)

    def _knock_out(self) -> None:
        """The first in the draw get the byes, or meet the computer. The later in it begins."""
        people, spare = self.evening.people, _COMPUTER if self.evening.fill else None
        draw: list[Side | None] = [(name,) for name in people]
        order = _BRACKETS[4 if len(people) <= 4 else 8]
        left = [draw[place] if place < len(people) else spare for place in order]
        while len(left) > 1:
            label, pairs, left = _ROUNDS[len(left)], zip(left[::2], left[1::2], strict=True), []
            for first, second in pairs:
                if first is None or second is None or first == second == _COMPUTER:
                    left.append(first)
                    continue
                places = [draw.index(each) if each in draw else -1 for each in (first, second)]
                winner = self._add((first, second), int(places[1] > places[0]), label).winner
                left.append(() if winner is None else (first, second)[winner])
        self.champions = left[0] or ()
