"""What the puzzle screen goes through: ten rated puzzles, the day's, or a player's mistakes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.moments import moment_path, read_moment
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import RulesDisagreeError
from wylemuir_sim.game.puzzles import PUZZLE_HAND, Puzzle
from wylemuir_sim.players.puzzles.answers import Problem
from wylemuir_sim.players.puzzles.rating import RATED, SET_SIZE
from wylemuir_sim.players.puzzles.repetition import TRIED
from wylemuir_sim.players.puzzles.themes import THEMES
from wylemuir_sim.players.review.decisions import mover
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.practice.puzzles.supply import Supply
from wylemuir_sim.ui.practice.trainee import Trainee


class Task(NamedTuple):
    id: str
    title: str
    clue: str
    problem: Problem
    rating: int | None = None  # None for a mistake.
    played: tuple[Event, ...] = ()  # What happened in the game itself.

    @property
    def steadied(self) -> Game:
        """With a person in every seat, whose flicks come out as they are aimed."""
        state = self.problem.game.state
        seats = tuple(seat._replace(hand="exact", computer=None) for seat in state.setup.players)
        return Game(replace(state, setup=replace(state.setup, players=seats)))


def due_words(due: date) -> str:
    days = (due - date.today()).days
    return "now" if days <= 0 else "tomorrow" if days == 1 else f"in {counted(days, 'day')}"


class Series:
    """`marks` say which tasks were solved at the first attempt."""

    title = ""
    again = ""  # The words on the button that begins another like it, if there can be one.

    def __init__(self, trainee: Trainee, size: int) -> None:
        self.trainee, self.size = trainee, size
        self.marks: list[bool] = []
        self.workers = Workers(1)

    @property
    def is_over(self) -> bool:
        return len(self.marks) >= self.size

    def next_task(self) -> Task | None:
        raise NotImplementedError

    def record(self, task: Task, met: bool) -> str:
        """Notes a first attempt, and says what it changed."""
        raise NotImplementedError

    @property
    def summary(self) -> str:
        return f"{sum(self.marks)} of {len(self.marks)} solved."


class RatedSet(Series):
    title, again = "Rated puzzles", "Ten more"

    def __init__(self, supply: Supply, size: int = SET_SIZE) -> None:
        super().__init__(supply.trainee, size)
        self._supply, self._first_rating = supply, self._rating

    @property
    def _rating(self) -> int:
        return self.trainee.progress.standing.rating

    def next_task(self) -> Task | None:
        if self.is_over:
            self.marks, self._first_rating = [], self._rating
        self._supply.advance()
        puzzle = self._next_puzzle()
        problem = Problem(puzzle.begin(), puzzle.team, PUZZLE_HAND, puzzle.solution)
        return Task(puzzle.id, *THEMES[puzzle.theme], problem, puzzle.rating)

    def _next_puzzle(self) -> Puzzle:
        return self.trainee.progress.standing.next_puzzle(self._supply.puzzles, len(self.marks))

    def record(self, task: Task, met: bool) -> str:
        before, is_new = self._rating, task.id not in self.trainee.progress.standing.first_tries
        self.marks.append(met)
        self.trainee.note(task.id, RATED, met, task.problem.hand, task.rating)
        change = f"{self._rating - before:+}".replace("-", "−")
        return f"Rating {self._rating} ({change})" if is_new else "Tried before, so not rated"

    @property
    def summary(self) -> str:
        return f"{super().summary} Your rating went from {self._first_rating} to {self._rating}."


class Daily(RatedSet):
    title, again = "Puzzle of the day", ""

    def __init__(self, supply: Supply, puzzle: Puzzle) -> None:
        super().__init__(supply, size=1)
        self._puzzle = puzzle

    def _next_puzzle(self) -> Puzzle:
        return self._puzzle


class Mistakes(Series):
    title = "My mistakes"

    def __init__(self, trainee: Trainee, names: Sequence[str]) -> None:
        super().__init__(trainee, len(names))
        self._waiting = list(names)

    def next_task(self) -> Task | None:
        """One that cannot be opened is named in a warning, and passed over."""
        while self._waiting:
            try:
                return _mistake(self._waiting.pop(0))
            except FileError as error:
                self.size -= 1
                self.trainee.app.warn(f"A kept shot cannot be opened. {error}")
        return None

    def record(self, task: Task, met: bool) -> str:
        self.marks.append(met)
        self.trainee.note(task.id, TRIED, met, task.problem.hand)
        kept = self.trainee.progress.mistakes.get(task.id)
        return f"It comes back {due_words(kept.due)}" if kept else ""


def _mistake(name: str) -> Task:
    """Raises FileError."""
    history = read_moment(name)
    try:
        game = history.game
    except RulesDisagreeError as error:
        raise FileError(moment_path(name), str(error)) from None
    played = history.line()[history.node.depth + 1 :]
    if not played or game.prompt is None:
        raise FileError(moment_path(name), "it holds no move to improve on")
    player = mover(game, played[0].move)
    events = (e for node in played for e in node.events if e.audience in (None, player.team))
    clue = f"{player.name} had this choice. Find the best play."
    return Task(
        name, history.title, clue, Problem(game, player.team, player.hand), None, (*events,)
    )
