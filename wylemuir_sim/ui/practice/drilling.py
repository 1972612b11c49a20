"""Referees attempts at a drill on the play screen."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.goals import Attempt
from wylemuir_sim.players.feedback import Feedback, attempt_feedback
from wylemuir_sim.players.progress import result_of
from wylemuir_sim.rules.events import Motion
from wylemuir_sim.rules.moves import Flick, Move, UseTemplate
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.play.aiming.gestures import Aim
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.practice import overlays
from wylemuir_sim.ui.practice.coaching import Coaching
from wylemuir_sim.ui.practice.jobs import Job
from wylemuir_sim.ui.sound.cues import Sound
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.table.overlays import Paths

GHOSTS = 3
_LINING_UP = 1.1  # Seconds for which "Show me" shows each aim.
_MIME = 3.2  # Seconds that the hand takes over one flick.


class Verdict(NamedTuple):
    met: bool
    shown: bool = False  # Whether it was "Show me" that played.
    helped: bool = False
    new_star: bool = False


class Drilling(Extension):
    """`drill` is in the layout being played. `on_solved` gets the moves of each success."""

    def __init__(
        self, drill: Drill, coach: Coaching, on_solved: Callable[[tuple[Move, ...]], object] | None
    ) -> None:
        self.drill, self.coach, self.on_solved = drill, coach, on_solved
        self.attempt = drill.begin()
        self.verdict: Verdict | None = None
        self.feedback: Feedback | None = None
        self.failures = 0
        self.ghosts: deque[list[Motion]] = deque(maxlen=GHOSTS)
        self._judging: Job[Feedback] | None = None
        self._showing: deque[Move] | None = None
        self._lined_up = 0.0
        self._helped = self._is_given_up = False
        self._first_aim: Aim | None = None
        self._clock = 0.0

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.screen.history.node.path() if node.move)

    @property
    def is_showing(self) -> bool:
        return self._showing is not None

    def lets_act(self, piece: str) -> bool:
        return piece in self.drill.goal.by or not self.attempt.game.state.mode.free_for_all

    def holds_play(self) -> bool:
        return self.verdict is not None or self.is_showing

    def played(self) -> Attempt:
        """The attempt at the history's own node, which the table may not have caught up with."""
        history = self.screen.history
        attempt = Attempt(self.drill.goal, history.game_at(history.root))
        for node in history.node.path()[1:]:
            attempt = attempt.after(history.game_at(node))
        return attempt

    def after_move(self) -> None:
        self.attempt = self.played()
        if self.attempt.is_over and self.verdict is None:
            self._conclude()

    def _conclude(self) -> None:
        met = self.attempt.is_met
        if self.is_showing:
            self.verdict, self._showing = Verdict(met, shown=True), None
            return
        self.verdict = Verdict(met, helped=self._helped, new_star=self._record(met))
        self.failures = 0 if met else self.failures + 1
        self.feedback = self._judging = None
        if not self.drill.goal.win:
            self._judging = Job(self.coach.workers, attempt_feedback, self.drill, self.moves)
        if met:
            self.screen.app.speaker.play(Sound.CLAW)
            if self.on_solved:
                self.on_solved(self.moves)

    def _record(self, met: bool) -> bool:
        """Answers whether it won a star."""
        drill, trainee = self.drill, self.coach.trainee
        if not drill.id:
            return False
        stars, helped = trainee.progress.stars(drill.id), self._helped or drill.is_lesson
        now = datetime.now(UTC)
        trainee.record(result_of(drill, self.moves, trainee.name, now, met=met, helped=helped))
        return trainee.progress.stars(drill.id) > stars

    def give_up(self) -> None:
        """An attempt that is left after a shot counts, so that leaving cannot save a streak."""
        has_shot = any(isinstance(move, Flick | UseTemplate) for move in self.moves)
        if self.holds_play() or self._is_given_up or not has_shot:
            return
        self._is_given_up = True
        self.attempt = self.played()
        if self.attempt.is_over:
            self._conclude()
        else:
            self._record(met=False)

    def restart(self) -> None:
        self.give_up()
        history = self.screen.history
        events = (event for node in history.node.path() for event in node.events)
        if motions := [event.motion for event in events if event.motion]:
            self.ghosts.append(motions)
        self.verdict, self._showing = None, None
        self._helped = self._is_given_up = False
        history.go_to(history.root)
        self.screen.session.jump()
        aiming = self.screen.table.aiming
        if isinstance(aiming, FlickAiming) and self._first_aim:
            aiming.aim = self._first_aim  # So that the arrows correct it, and need not find it.
        self.screen.focus("table")

    def show_solution(self) -> None:
        if self.drill.solution:
            self.restart()
            self._showing, self._lined_up = deque(self.drill.solution), 0.0
            self.screen.table.ask(None)

    def advance(self, seconds: float) -> None:
        table, adviser = self.screen.table, self.coach.adviser
        if self._judging and self._judging.is_done:
            self.feedback, self._judging = self._judging.result(), None
            self.screen.refresh()
        if self._showing is not None and not table.is_moving:
            self._show_next(self._showing, seconds)
        if isinstance(table.aiming, FlickAiming) and table.decision and not self.moves:
            self._first_aim = table.aiming.aim if table.aiming.shown else self._first_aim
        is_aiming = table.decision and table.aiming and table.aiming.move
        if self.coach.wants.is_on and (is_aiming or table.is_moving or adviser.suggestion):
            self._helped = True
        if self._mimed() and not self.screen.app.settings.reduced_motion:
            self._clock += seconds
            self.screen.app.redraw()

    def _show_next(self, coming: deque[Move], seconds: float) -> None:
        screen = self.screen
        if not coming:
            self._conclude()
            screen.refresh()
            return
        aiming = screen.table.aiming or screen.table.line_up(screen.history.game, coming[0])
        self._lined_up += seconds * screen.app.settings.playback_speed / _LINING_UP
        if aiming and self._lined_up < 1:
            aiming.pose(coming[0], self._lined_up)
            screen.app.redraw()
        else:
            self._lined_up = 0.0
            screen.session.play((coming.popleft(),), exactly=True)

    def _mimed(self) -> Flick | None:
        """A lesson's first flick, while its player has yet to take hold of anything."""
        table = self.screen.table
        aiming = table.aiming if table.decision else None
        if not (self.drill.is_lesson and isinstance(aiming, FlickAiming)) or self.drill.goal.win:
            return None
        if aiming.shown or self.screen.tree.held or self.moves or self.screen.app.using_keyboard:
            return None
        flick = next((move for move in self.drill.solution if isinstance(move, Flick)), None)
        return flick if flick and flick.shot == aiming.offer.name else None

    def overlays(self) -> Iterator[Overlay]:
        screen, goal, attempt = self.screen, self.drill.goal, self.attempt
        yield from (
            Paths(m.outcome, True, colour=theme.WHITE) for motions in self.ghosts for m in motions
        )
        if self.verdict and not goal.win:
            events = (event for node in screen.history.node.path() for event in node.events)
            yield from (Paths(event.motion.outcome) for event in events if event.motion)
            if self.feedback and self.feedback.motion and not self.verdict.shown:
                yield from overlays.would_have_worked(self.feedback.motion)
        left = goal._replace(
            hit=tuple(set(goal.hit) - attempt.hit),
            unseat=tuple(set(goal.unseat) - attempt.unseated),
            mount=None if attempt.is_met else goal.mount,
        )
        yield from overlays.goal_overlays(left)
        if self.drill.is_lesson:
            yield from self._guides()

    def _guides(self) -> Iterator[Overlay]:
        table, settings = self.screen.table, self.screen.app.settings
        if not isinstance(table.aiming, FlickAiming):
            return
        if flick := self._mimed():
            phase = 0.6 if settings.reduced_motion else self._clock / _MIME % 1
            swipes = settings.flick_style == "swipe"
            yield overlays.Mime(table.aiming.centre, flick, table.full_pull, phase, swipes)
        if not table.aiming.shown:
            pieces = (p for p in table.scene.pieces if p.on_mat and not p.rides)
            riders = {piece.rides: piece.name for piece in table.scene.pieces if piece.rides}
            for piece in pieces if not self.moves else ():
                name = f"{riders[piece.id]} on {piece.name}" if piece.id in riders else piece.name
                yield overlays.Tag(piece.id, name)
        elif motion := self.coach.adviser.motion(table.aiming.move):
            yield from overlays.preview(motion)


def seated(drill: Drill, coach: Coaching, seed: int) -> Drill:
    """A drill with the trainee at the table. Lessons are played with no error of the hand."""
    team = drill.begin().team or ""
    seat = coach.trainee.seat(team)
    seat = seat._replace(name="You", hand="exact") if drill.is_lesson else seat
    others = tuple(player for player in drill.setup.players if player.team != team)
    return replace(drill, setup=replace(drill.setup, players=(seat, *others), seed=seed))
