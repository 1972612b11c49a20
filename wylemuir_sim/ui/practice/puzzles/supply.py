"""Looks through the latest games for mistakes, and mines more puzzles, in the background."""

import secrets
from functools import cached_property
from pathlib import Path

from wylemuir_sim.files.disk import Stamp, stamp_of
from wylemuir_sim.files.listing import record_paths
from wylemuir_sim.files.people import ALONE, is_seat_name
from wylemuir_sim.files.puzzles import cached_puzzles, shipped_puzzles
from wylemuir_sim.game.puzzles import Puzzle
from wylemuir_sim.players.puzzles.rating import SET_SIZE
from wylemuir_sim.players.puzzles.repetition import KEPT
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.ui.practice.puzzles.gathering import mistakes_in, more_puzzles
from wylemuir_sim.ui.practice.trainee import Trainee

LATEST_GAMES = 20
_IN_HAND = 3 * SET_SIZE  # New puzzles near the player's rating.
_MOST_GAMES_MINED = 60  # In one visit, since a rating may lie beyond every puzzle's.
_FIRST_SEED = 10**6  # The shipped puzzles come from seeds below it.


class Supply:
    """It does nothing until `advance` is called."""

    def __init__(self, trainee: Trainee) -> None:
        self.trainee, self._workers = trainee, Workers(1)
        self._searched: dict[Path, Stamp] = {}
        self._unsearched: list[Path] = []
        self._searching: Job[list[tuple[str, str]]] | None = None
        self._mining: Job[list[Puzzle]] | None = None
        self._games_mined = 0

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [*shipped_puzzles(), *cached_puzzles()]

    @property
    def is_searching(self) -> bool:
        return bool(self._searching or self._unsearched)

    def take_stock(self) -> None:
        latest = record_paths()[:LATEST_GAMES]
        self._unsearched = [path for path in latest if self._searched.get(path) != stamp_of(path)]

    def advance(self) -> bool:
        """Answers whether there is news of mistakes."""
        has_news = False
        if self._searching and self._searching.is_done:
            found, self._searching, has_news = self._searching.result(), None, True
            for seat, moment in found:
                self._file(ALONE[-1] if is_seat_name(seat) else seat, moment)
        if self._mining and self._mining.is_done:
            self.puzzles += self._mining.result()
            self._mining = None
        if not (self._searching or self._mining):
            self._begin_a_job()
        return has_news

    def _file(self, name: str, moment: str) -> None:
        """One that its player has removed stays removed."""
        if not self.trainee.progress_of(name).attempts(moment):
            self.trainee.note(moment, KEPT, name=name)

    def _begin_a_job(self) -> None:
        if self._unsearched:
            path = self._unsearched.pop(0)
            self._searched[path] = stamp_of(path)
            self._searching = Job(self._workers, mistakes_in, path)
        elif self._games_mined < _MOST_GAMES_MINED and self._is_short:
            self._games_mined += 1
            self._mining = Job(self._workers, more_puzzles, _FIRST_SEED + secrets.randbits(28))

    @property
    def _is_short(self) -> bool:
        return self.trainee.progress.standing.fresh_nearby(self.puzzles) < _IN_HAND

    def close(self) -> None:
        self._workers.close()
