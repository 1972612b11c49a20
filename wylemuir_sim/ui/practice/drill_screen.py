"""The screen on which a drill or a lesson is played."""

from collections.abc import Callable, Sequence
from functools import partial

from wylemuir_sim.files.drills import lessons, shipped_drills
from wylemuir_sim.files.profiles import profile_in_force
from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.players.coach.shot_goals import Wish, drill_wish
from wylemuir_sim.players.progress import MOST_STARS
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.modes.castles.ready_tables import against_the_computer
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import fresh_seed, start
from wylemuir_sim.ui.play.computer_seat import ComputerSeat
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.panels.log import log
from wylemuir_sim.ui.play.panels.piece_card import featured_card, featured_piece
from wylemuir_sim.ui.play.panels.roster import roster
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.practice import drill_panels
from wylemuir_sim.ui.practice.adviser import Preferences
from wylemuir_sim.ui.practice.coaching import Coaching
from wylemuir_sim.ui.practice.drill_referee import DrillReferee, seated
from wylemuir_sim.ui.practice.fitting import AwaitingFit, Fitter
from wylemuir_sim.ui.practice.guide import Guide
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.widgets import Button, Column, Key, Panel, Scroll, Widget

_SIDE_WIDTH = 300
_LOG_SHARE = 0.22
_ROOM_FOR_LOG = 680  # In a lower window it would push the piece's card out of view.


class Sitting:
    """What lasts from one drill to the next. `course` is the order in which they follow.

    Drills are played on the owner's set, unless they are wanted `as_written`.
    """

    def __init__(
        self,
        app: App,
        course: Sequence[Drill] = (),
        trainee: Trainee | None = None,
        *,
        as_written: bool = False,
    ) -> None:
        self.course, self.trainee = course, trainee or Trainee(app)
        self.workers, self.wants = Workers(1), Preferences()
        profile = Profile() if as_written else profile_in_force(app.library)
        self.fitter = Fitter(profile, self.workers)
        self.last_power: float | None = None


def _course_of(drill: Drill) -> Sequence[Drill]:
    course = lessons() if drill.is_lesson else shipped_drills()
    return course if drill.id in (each.id for each in course) else ()


class _DrillCoach(Coaching):
    """The drill gives the feedback, and its sitting owns the workers."""

    def __init__(self, sitting: Sitting, drill: Drill) -> None:
        super().__init__(sitting.workers, sitting.wants)
        self.trainee, self._is_offered = sitting.trainee, not drill.is_lesson
        if drill.id:
            self.note = "Paths and odds (C). With them you win one star at most."

    def shortcuts(self) -> Sequence[Key]:
        return super().shortcuts() if self._is_offered or self.wants.is_on else ()

    def judge_new_shot(self) -> None:
        return

    def close(self) -> None:
        self.adviser.stop()


class _Signs(Extension):
    """What a drill says over the table and around it."""

    screen: "DrillScreen"

    def banner(self) -> Widget | None:
        referee = self.screen.referee
        if referee.verdict is None:
            return drill_panels.tip(referee)
        if self.screen.session.is_replaying:
            return None
        return drill_panels.verdict(referee, referee.verdict, self.screen.ways_on())

    def instruction(self) -> tuple[str, str] | None:
        referee = self.screen.referee
        if referee.is_showing:
            return "Watch one way to do it.", "R stops the demonstration."
        if referee.verdict and not self.screen.table.is_moving:
            how = "R sets" if referee.verdict.is_earned else "R, or a press on the mat, sets"
            return drill_panels.headline(referee, referee.verdict), f"{how} the table again."
        return None

    def menu_entries(self) -> Sequence[Key]:
        session = self.screen.session
        return [Key("", "Replay the last shot slowly", session.replay)] if session.last_shot else []

    def buttons(self) -> Sequence[Widget]:
        screen = self.screen
        refusal = None if screen.drill.solution else "This drill has no solution yet."
        show, tip = screen.referee.show_solution, "Play the solution (H)"
        return [Button("Show me", show, icon="eye", size=14, tip=tip, disabled=refusal)]


class DrillScreen(PlayScreen):
    """Raises SetupError for a drill that cannot begin."""

    def __init__(
        self,
        app: App,
        drill: Drill,
        on_solved: Callable[[tuple[Move, ...]], object] | None = None,
        *,
        sitting: Sitting | None = None,
    ) -> None:
        self.drill, self.sitting = drill, sitting or Sitting(app, _course_of(drill))
        trainee = self.sitting.trainee
        self.coach = _DrillCoach(self.sitting, drill)
        self.coach.wishes_for = self._wishes
        self.fitted = self.sitting.fitter.fitted(drill)
        successes = sum(result.met for result in trainee.progress.attempts(drill.id))
        laid_out = self.fitted.drill.layout(successes)  # Each earns the next layout.
        self.referee = DrillReferee(
            seated(laid_out, self.coach, fresh_seed()), self.coach, on_solved
        )
        guides = [Guide(self.referee)] if drill.is_lesson else []
        extensions = [self.referee, *guides, _Signs(), ComputerSeat(), self.coach]
        if self.fitted.is_pending:
            extensions.append(AwaitingFit(self.sitting.fitter, drill, self._open))
        history = History.start(self.referee.drill.setup)
        super().__init__(app, history, extensions, saved=False)
        self._is_handing_over = self._has_woken_worker = False
        self._had_verdict = False
        own_power = self.table.previous_power
        self.table.previous_power = lambda: own_power() or self.sitting.last_power
        self.table.on_idle_press = self._retry_after_a_miss

    def _wishes(self, game: Game) -> Sequence[Wish]:
        attempt = self.referee.played()
        attempt = attempt if attempt.game is game else attempt.after(game)
        return [drill_wish(self.referee.drill, attempt, self.referee.moves)]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.referee.note_help()
        if self.fitted.is_pending:
            return
        if not self._has_woken_worker:  # Now, so that the first feedback is prompt.
            self._has_woken_worker = True
            Job(self.sitting.workers, Drill.begin, self.drill)
            if self.following:
                self.sitting.fitter.fitted(self.following)
        if self._had_verdict != (self.referee.verdict is not None):
            self._had_verdict = not self._had_verdict
            self.focus("onward" if self._had_verdict else "table")

    def on_leave(self) -> None:
        self.referee.give_up()
        super().on_leave()
        if not self._is_handing_over:
            self.sitting.workers.close()

    # Where to go from here

    def _open(self, drill: Drill) -> None:
        self._is_handing_over, self.sitting.last_power = True, self.table.previous_power()
        screen = DrillScreen(self.app, drill, self.referee.on_solved, sitting=self.sitting)
        self.app.replace(screen)

    def retry(self) -> None:
        self.referee.give_up()
        verdict = self.referee.verdict
        if verdict and verdict.is_earned and self.drill.varies and self.drill.id:
            self._open(self.drill)
        else:
            self.referee.restart()

    def _retry_after_a_miss(self) -> None:
        if (verdict := self.referee.verdict) and not verdict.is_earned:
            self.retry()

    @property
    def following(self) -> Drill | None:
        ids = [drill.id for drill in self.sitting.course]
        place = ids.index(self.drill.id) + 1 if self.drill.id in ids else len(ids)
        return self.sitting.course[place] if place < len(ids) else None

    def _go_on(self) -> None:
        if self.following:
            self._open(self.following)
        else:
            self.close()

    def _play_a_match(self) -> None:
        self.close()
        start(self.app, lambda: against_the_computer(self.app.library, fresh_seed(), "easy"))

    def ways_on(self) -> list[Key]:
        """What the verdict offers, with the most natural first."""
        verdict, kind = self.referee.verdict, "lesson" if self.drill.is_lesson else "drill"
        onward = Key("", f"Next {kind}" if self.following else "Done", self._go_on)
        if verdict is None or verdict.shown:
            return [Key("", "Try it", self.retry)]
        if not verdict.is_earned:
            return [Key("", "Try again", self.retry)]
        again = Key("", "Again", self.retry)
        if self.drill.is_lesson and self.sitting.course and not self.following:
            return [Key("", "Play the computer", self._play_a_match), onward]
        stars = self.sitting.trainee.progress.stars(self.drill.id)
        is_finished = self.drill.is_lesson or not self.drill.id or stars == MOST_STARS
        return [onward, again] if is_finished else [again, onward]

    def keys(self) -> Sequence[Key]:
        """There are no takebacks, R retries and H shows the solution."""
        session = self.session
        usual = super().keys()
        dropped = (session.undo, session.redo, session.replay)
        return [
            Key("r ctrl+z", "Retry", self.retry),
            Key("h", "Show me", self.referee.show_solution),
            Key("shift+r", "Replay the last shot slowly", session.replay),
            *([Key("pagedown", "Skip to the next one", self._go_on)] if self.following else []),
            Key("backspace", "Leave", self.close),
            *(key for key in usual if key.action not in dropped and key.chords != "h"),
        ]

    def tools(self) -> list[Widget | None]:
        tool, kind = partial(Button, size=15), "lesson" if self.drill.is_lesson else "drill"
        return [
            tool("", self.retry, icon="retry", tip="Retry (R)", key="retry"),
            tool("", self._go_on, icon="skip", tip=f"Skip to the next {kind} (Page Down)")
            if self.following
            else None,
            tool("", self.close, icon="exit", tip=f"Leave the {kind} (Backspace)", key="leave"),
            tool("", self.pause, icon="menu", tip="Pause: rules, settings (P)", key="pause"),
        ]

    def side(self) -> Widget:
        session, is_lesson = self.session, self.drill.is_lesson
        piece = featured_piece(session) or session.scene.piece(self.drill.goal.by[0])
        card = featured_card(session, piece, compact=False, explained=not is_lesson)
        details = Scroll(
            drill_panels.goal_card(self.referee, self.sitting.course, self.fitted.note),
            None if is_lesson else self.coach.panel(),
            drill_panels.last_attempt(self.referee),
            None if self.coach.wants.is_on else card,
            gap=6,
            grow=1,
            key="details",
        )
        sides = None if session.game.state.mode.free_for_all else roster(session)
        height = self.app.units[1]
        told = log(session, height * _LOG_SHARE) if is_lesson and height > _ROOM_FOR_LOG else None
        return Column(sides, Panel(details, pad=3, grow=1), told, gap=6, width=_SIDE_WIDTH)
