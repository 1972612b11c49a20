"""Referees attempts at a drill on the play screen."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.goals import Attempt
from wylemuir_sim.players.aim_judging import Luck, luck_in
from wylemuir_sim.players.feedback import Feedback, attempt_feedback
from wylemuir_sim.players.progress import result_of
from wylemuir_sim.players.workers import Job
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.moves import Flick, Move, UseTemplate
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.play.aiming.gestures import Aim
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.practice import overlays
from wylemuir_sim.ui.practice.coaching import Coaching
from wylemuir_sim.ui.practice.remark import Remark
from wylemuir_sim.ui.sound.cues import Sound
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.table.overlays import Paths

GHOSTS = 3
_LINING_UP = 1.1  # Seconds for which "Show me" shows each aim.
_ON_LUCK = {
    Luck.SPOILED: "Your aim was good, so it counts. The {} hand's error spoiled it.",
    Luck.RESCUED: "Your aim would have missed, so it does not count. The {} hand's error saved it.",
    Luck.UNTOLD: "The {} hand's error turned a shot on the way, so this attempt is not counted.",
}


class DrillVerdict(NamedTuple):
    met: bool
    shown: bool = False  # Whether it was "Show me" that played.
    helped: bool = False
    new_star: bool = False
    luck: Luck = Luck.NONE

    @property
    def is_earned(self) -> bool:
        return bool(self.luck.counts(self.met)) and not self.shown


class DrillReferee(Extension):
    """`drill` is in the layout being played. `on_solved` gets the moves of each success."""

    def __init__(
        self, drill: Drill, coach: Coaching, on_solved: Callable[[tuple[Move, ...]], object] | None
    ) -> None:
        self.drill, self.coach, self.on_solved = drill, coach, on_solved
        self.attempt = drill.begin()
        self.verdict: DrillVerdict | None = None
        self.failures = 0
        self.ghosts: deque[list[Motion]] = deque(maxlen=GHOSTS)
        self._remark = Remark()
        self._luck = Luck.NONE
        self._showing: deque[Move] | None = None
        self._lined_up = 0.0
        self._helped = self._is_given_up = False
        self._first_aim: Aim | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.screen.history.node.path() if node.move)

    @property
    def is_showing(self) -> bool:
        return self._showing is not None

    @property
    def turn(self) -> int:
        """The one that is being played, from 1."""
        is_to_begin = self.verdict is None and self.attempt.game.scene.action is None
        return min(self.attempt.turns + is_to_begin, self.drill.goal.turns)

    @property
    def feedback(self) -> Feedback | None:
        """On the last attempt. What the hand did needs no correction."""
        said, hand = self._remark.said, self.drill.setup.players[0].hand
        if said and self._luck is not Luck.NONE:
            return said._replace(advice=_ON_LUCK[self._luck].format(hand), motion=None)
        return said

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
            self.verdict, self._showing = DrillVerdict(met, shown=True), None
            return
        self.verdict = self._record(met)
        self._luck = self.verdict.luck
        self.failures = 0 if self.verdict.is_earned else self.failures + 1
        if not self.drill.goal.win:
            self._remark = Remark(Job(self.coach.workers, attempt_feedback, self.drill, self.moves))
        if self.verdict.is_earned:
            self.screen.app.speaker.play(Sound.CLAW)
        if met and self.on_solved:
            self.on_solved(self.moves)

    def _record(self, met: bool) -> DrillVerdict:
        drill, trainee, moves = self.drill, self.coach.trainee, self.moves
        if not drill.id:
            return DrillVerdict(met)
        luck, stars = luck_in(drill, moves), trainee.progress.stars(drill.id)
        helped = self._helped or any(trainee.coached.covers(drill, move) for move in moves)
        if (counts := luck.counts(met)) is not None:
            now, guided = datetime.now(UTC), helped or drill.is_lesson
            trainee.record(result_of(drill, moves, trainee.name, now, met=counts, helped=guided))
        return DrillVerdict(met, False, helped, trainee.progress.stars(drill.id) > stars, luck)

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
            aiming.shown = self.screen.app.using_keyboard
        self.screen.focus("table")

    def show_solution(self) -> None:
        if self.drill.solution:
            self.restart()
            self._showing, self._lined_up = deque(self.drill.solution), 0.0
            self.screen.table.ask(None)

    def advance(self, seconds: float) -> None:
        table = self.screen.table
        if self._remark.collect():
            self.screen.refresh()
        if self._showing is not None and not table.is_moving:
            self._show_next(self._showing, seconds)
        if isinstance(table.aiming, FlickAiming) and table.decision and not self.moves:
            self._first_aim = table.aiming.aim if table.aiming.shown else self._first_aim

    def note_help(self) -> None:
        """Call it at each frame, once the coach has had its say."""
        table, adviser = self.screen.table, self.coach.adviser
        is_aiming = table.decision and table.aiming and table.aiming.move
        if self.coach.wants.is_on and (is_aiming or table.is_moving or adviser.suggestion):
            self._helped = True
            for aim in (adviser.suggestion, table.aiming.move if table.aiming else None):
                self.coach.trainee.coached.add(self.drill, aim)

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

    def overlays(self) -> Iterator[Overlay]:
        screen, goal, attempt = self.screen, self.drill.goal, self.attempt
        yield from (
            Paths(m.outcome, True, colour=theme.WHITE) for motions in self.ghosts for m in motions
        )
        if self.verdict and not goal.win:
            events = (event for node in screen.history.node.path() for event in node.events)
            yield from (Paths(event.motion.outcome) for event in events if event.motion)
            if self.feedback and self.feedback.motion and not self.verdict.shown:
                yield from overlays.would_have_worked(self.feedback.motion, screen.table.scene)
        left = goal._replace(
            hit=tuple(set(goal.hit) - attempt.hit),
            unseat=tuple(set(goal.unseat) - attempt.unseated),
            mount=None if attempt.is_met else goal.mount,
        )
        yield from overlays.goal_overlays(left)


def seated(drill: Drill, coach: Coaching, seed: int) -> Drill:
    """A drill with the trainee at the table. Lessons are played with no error of the hand."""
    team = drill.begin().team or ""
    seat = coach.trainee.seat(team)
    seat = seat._replace(name="You", hand="exact") if drill.is_lesson else seat
    others = tuple(player for player in drill.setup.players if player.team != team)
    return replace(drill, setup=replace(drill.setup, players=(seat, *others), seed=seed))
