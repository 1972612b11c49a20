"""A player's puzzle rating, and which puzzle comes next."""

from collections.abc import Iterable, Sequence
from datetime import date
from math import sqrt
from random import Random

from wylemuir_sim.game.drill_results import DrillResult
from wylemuir_sim.game.puzzles import Puzzle

RATED = "rated"
"""The skill under which progress keeps attempts at puzzles."""

FIRST_RATING = 900
SET_SIZE = 10
NEAR = 200

_FIRST_STAKE, _LEAST_STAKE = 160.0, 32.0
_WARM_UP, _CLIMB = -150, 25  # A set begins below the player's rating, and ends above it.
_SAME_THEME, _SAME_GAME = 60, 200  # What each recent repeat costs, in points of rating.
_RECENT = 4


class Standing:
    """Each first attempt is a game between player and puzzle, scored by Elo's formula."""

    def __init__(self, results: Iterable[DrillResult]) -> None:
        """`results` are one player's, oldest first."""
        self.first_tries: dict[str, DrillResult] = {}
        self.ratings = [float(FIRST_RATING)]  # At the start, and after each first attempt.
        self._served: list[str] = []
        for result in results:
            if result.skill == RATED and result.rating is not None:
                self._served.append(result.drill)
                if self.first_tries.setdefault(result.drill, result) is result:
                    self._score(result.rating, result.met)

    def _score(self, rival: int, has_won: bool) -> None:
        own = self.ratings[-1]
        expected = 1 / (1 + 10 ** (min(4000, rival - own) / 400))
        stake = max(_LEAST_STAKE, _FIRST_STAKE / sqrt(len(self.ratings)))
        self.ratings.append(own + stake * (has_won - expected))

    @property
    def rating(self) -> int:
        return round(self.ratings[-1])

    def fresh_nearby(self, puzzles: Iterable[Puzzle]) -> int:
        fresh = (puzzle for puzzle in puzzles if puzzle.id not in self.first_tries)
        return sum(abs(puzzle.rating - self.rating) <= NEAR for puzzle in fresh)

    def next_puzzle(self, puzzles: Sequence[Puzzle], place: int) -> Puzzle:
        """For a place in a set, from 0. Once none is new, the one that was tried longest ago."""
        fresh = [puzzle for puzzle in puzzles if puzzle.id not in self.first_tries]
        if not fresh:
            latest = {name: index for index, name in enumerate(self._served)}
            return min(puzzles, key=lambda puzzle: latest[puzzle.id])
        recent = [puzzle for puzzle in puzzles if puzzle.id in self._served[-_RECENT:]]
        wanted = self.rating + _WARM_UP + _CLIMB * place

        def unsuitability(puzzle: Puzzle) -> float:
            themes = sum(each.theme == puzzle.theme for each in recent)
            games = sum(each.source == puzzle.source for each in recent)
            return abs(puzzle.rating - wanted) + _SAME_THEME * themes + _SAME_GAME * games

        return min(fresh, key=unsuitability)


def puzzle_of(day: date, puzzles: Sequence[Puzzle]) -> Puzzle:
    """The same for everyone, from the harder half, with no repeat until all of those have come."""
    harder = sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.id))[len(puzzles) // 2 :]
    Random("daily").shuffle(harder)
    return harder[day.toordinal() % len(harder)]
