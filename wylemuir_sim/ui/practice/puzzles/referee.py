"""Referees answers to one task on the play screen."""

from collections import deque
from collections.abc import Iterator

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.puzzles.answers import Judgement, Problem
from wylemuir_sim.players.workers import Job
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.practice.puzzles.series import Series, Task
from wylemuir_sim.ui.replay.review.better_play import shot_overlays
from wylemuir_sim.ui.sound.cues import Sound
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.table.overlays import Paths


class PuzzleReferee(Extension):
    """Only the first attempt is recorded. `outcome` says what that changed."""

    def __init__(self, task: Task, series: Series) -> None:
        self.task, self.series = task, series
        self.judgement: Judgement | None = None  # On the answer that is on the table.
        self.last_miss: Judgement | None = None
        self.outcome: str | None = None
        self.is_first_try = True
        self.is_shown = False  # Whether "Show me" has the table.
        self._best = Job(series.workers, Problem.best, task.problem)
        self._judging: Job[Judgement] | None = None
        self._to_show: deque[Move] | None = None
        self._ghost: list[Event] = []

    @property
    def _moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.screen.history.node.path() if node.move)

    @property
    def _events(self) -> list[Event]:
        return [event for node in self.screen.history.node.path() for event in node.events]

    def holds_play(self) -> bool:
        return bool(self.judgement or self._judging)

    def lets_act(self, piece: str) -> bool:
        pieces, team = self.task.problem.game.pieces, self.task.problem.team
        return piece not in pieces or pieces[piece].team in (None, team)

    def plays_for(self, player: Player) -> bool:
        """The other side never moves, but its secrets are kept."""
        return self.is_shown or player.team not in ("", self.task.problem.team)

    def next_move(self, game: Game, player: Player) -> Move | None:
        if not (self.is_shown and self._best.is_done):
            return None
        if self._to_show is None:
            best = self._best.result()
            self._to_show = deque(best.moves if best else ())
        if self._to_show:
            return self._to_show.popleft()
        self.judgement = Judgement(0.0, "No better play was found.")
        self.screen.refresh()
        return None

    def after_move(self) -> None:
        problem, moves = self.task.problem, self._moves
        if not self.holds_play() and problem.is_answered_by(moves, self.screen.history.game):
            self._judging = Job(self.series.workers, problem.judged, moves, self._best.result())

    def advance(self, seconds: float) -> None:
        if self._judging and self._judging.is_done:
            self._conclude(self._judging.result())
            self.screen.focus("onward")
            self.screen.refresh()

    def _conclude(self, judgement: Judgement) -> None:
        self.judgement, self._judging = judgement, None
        if not self.is_shown:
            self._record(judgement.counts)
            self.last_miss = None if judgement.counts else judgement
            if judgement.counts:
                self.screen.app.speaker.play(Sound.CLAW)

    def _record(self, met: bool) -> None:
        if self.outcome is None:
            self.outcome = self.series.record(self.task, met)

    def settle(self) -> None:
        """An answer that has been given counts, even if its player does not wait to see it."""
        self.after_move()
        if self._judging:
            self._conclude(self._judging.result())

    def restart(self) -> None:
        self.settle()
        self._ghost = self._events if self.judgement else self._ghost
        self.judgement, self._to_show, self.is_shown = None, None, False
        self.is_first_try = self.outcome is None
        self.screen.history.go_to(self.screen.history.root)
        self.screen.session.jump()
        self.screen.focus("table")

    def show_best(self) -> None:
        """To see it before answering is to miss it."""
        self.restart()
        self._record(met=False)
        self.is_shown, self.is_first_try = True, False
        self.screen.table.ask(None)

    def overlays(self) -> Iterator[Overlay]:
        if self.judgement:
            colour = theme.FOCUS if self.is_shown else theme.CREAM
            yield from (Paths(e.motion.outcome, colour=colour) for e in self._events if e.motion)
        elif not self._moves:
            ghosts = (event.motion for event in self._ghost if event.motion)
            yield from (Paths(motion.outcome, True, colour=theme.WHITE) for motion in ghosts)
            yield from shot_overlays(self.task.played, is_better=False)
