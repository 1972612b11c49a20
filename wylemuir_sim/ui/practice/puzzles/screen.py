"""The screen on which puzzles and mistakes are answered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wylemuir_sim.game.history import History
from wylemuir_sim.players.puzzles.answers import Judgement
from wylemuir_sim.players.puzzles.repetition import DROPPED
from wylemuir_sim.players.review.results import CLOSE_ENOUGH
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.panels.piece_card import featured_card, featured_piece
from wylemuir_sim.ui.play.panels.roster import roster
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.practice.puzzles.referee import PuzzleReferee
from wylemuir_sim.ui.practice.puzzles.series import Series, Task
from wylemuir_sim.ui.practice.sheets import verdict_sheet
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Heading,
    Icon,
    Key,
    Note,
    Panel,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import tick_or_cross

_SIDE_WIDTH = 300
_RULE = (
    f"One shot is judged, by its aim and for a {{}} hand. Any play within {CLOSE_ENOUGH:.0f} "
    "points of the best counts."
)


def open_series(app: App, series: Series) -> None:
    if task := series.next_task():
        app.push(PuzzleScreen(app, series, task))


class _Signs(Extension):
    screen: "PuzzleScreen"

    def _headline(self, judgement: Judgement) -> str:
        referee = self.screen.referee
        if referee.is_shown:
            return "That is one way to do it."
        if not judgement.counts:
            return "There was better."
        return "Solved!" if referee.is_first_try else "That is it."

    def banner(self) -> Widget | None:
        screen, referee, series = self.screen, self.screen.referee, self.screen.series
        judgement = referee.judgement
        if judgement is None or screen.session.is_replaying:
            return None
        remarks: list[Widget] = [Text(judgement.reason, 15)]
        if not judgement.counts:
            remarks.append(Note(f"{judgement.loss:.1f} points short of the best.", 13))
        if series.is_over and series.size > 1:
            remarks.append(Text(series.summary, 15, face=Face.BOLD))
        outcome = Note(referee.outcome, 14) if referee.outcome and referee.is_first_try else None
        is_good, ways_on = judgement.counts and not referee.is_shown, screen.ways_on(judgement)
        headline = self._headline(judgement)
        return verdict_sheet(screen.table.scene, headline, [outcome], remarks, ways_on, is_good)

    def instruction(self) -> tuple[str, str] | None:
        referee = self.screen.referee
        if referee.judgement and not self.screen.table.is_moving:
            return self._headline(referee.judgement), "R sets the table again."
        if referee.is_shown:
            return "Watch the best play.", "R stops the demonstration."
        return ("Weighing your play…", "") if referee.holds_play() else None

    def buttons(self) -> Sequence[Widget]:
        referee = self.screen.referee
        tip = "Play the best answer (H)." + " It counts as a miss." * (referee.outcome is None)
        return [Button("Show me", referee.show_best, icon="eye", size=14, tip=tip)]


class PuzzleScreen(PlayScreen):
    _has_other_seats = False  # None that there would be anything to fast-forward for.

    def __init__(self, app: App, series: Series, task: Task) -> None:
        self.series, self.task, self.referee = series, task, PuzzleReferee(task, series)
        self._place, self._is_handing_over = len(series.marks), False
        super().__init__(app, History.at(task.steadied), [self.referee, _Signs()], saved=False)
        self.table.on_idle_press = self._retry_after_a_miss

    def on_leave(self) -> None:
        self.referee.settle()
        super().on_leave()
        if not self._is_handing_over:
            self.series.workers.close()

    def _retry_after_a_miss(self) -> None:
        if (judgement := self.referee.judgement) and not judgement.counts:
            self.referee.restart()

    def _go_on(self) -> None:
        if task := self.series.next_task():
            self._is_handing_over = True
            self.app.replace(PuzzleScreen(self.app, self.series, task))
        else:
            self.close()

    def _drop(self) -> None:
        self.referee.settle()
        self.series.size -= self.referee.outcome is None
        self.series.trainee.note(self.task.id, DROPPED)
        self.app.toast("Removed from My mistakes.")
        self._go_on()

    @property
    def _onward(self) -> list[Key]:
        series = self.series
        if not series.is_over:
            return [Key("", "Next", self._go_on)]
        again = [Key("", series.again, self._go_on)] if series.again else []
        return [*again, Key("", "Done", self.close)]

    def ways_on(self, judgement: Judgement) -> list[Key]:
        """The most natural comes first."""
        if self.referee.is_shown:
            return [*self._onward, Key("", "Try it", self.referee.restart)][:2]
        if judgement.counts:
            return self._onward
        return [Key("", "Try again", self.referee.restart), self._onward[0]]

    def keys(self) -> Sequence[Key]:
        session, referee = self.session, self.referee
        usual = super().keys()
        dropped = (session.undo, session.redo, session.replay)
        onward = [] if referee.outcome is None else [replace(self._onward[0], chords="pagedown")]
        drop = [] if self.task.rating is not None else [Key("delete", "Remove it", self._drop)]
        return [
            Key("r ctrl+z", "Retry", referee.restart),
            Key("h", "Show me", referee.show_best),
            Key("shift+r", "Replay the last shot slowly", session.replay),
            *onward,
            Key("backspace", "Leave", self.close),
            *drop,
            *(key for key in usual if key.action not in dropped and key.chords != "h"),
        ]

    def tools(self) -> list[Widget | None]:
        tool, onward = partial(Button, "", size=15), self._onward[0]
        drop = tool(self._drop, icon="trash", tip="Remove it from My mistakes (Delete)", key="drop")
        may_go_on = self.referee.outcome is not None and not self.series.is_over
        return [
            tool(self.referee.restart, icon="retry", tip="Retry (R)", key="retry"),
            tool(self._go_on, icon="skip", tip=f"{onward.does} (Page Down)") if may_go_on else None,
            drop if self.task.rating is None else None,
            tool(self.close, icon="exit", tip="Leave (Backspace)", key="leave"),
            tool(self.pause, icon="menu", tip="Pause: rules, settings (P)", key="pause"),
        ]

    def _marks(self) -> Widget | None:
        series = self.series
        waiting = (
            Icon("target", 16, "accent" if place == self._place else "muted")
            for place in range(len(series.marks), series.size)
        )
        return Row(*map(tick_or_cross, series.marks), *waiting, gap=5) if series.size > 1 else None

    def _card(self) -> Widget:
        series, task, referee = self.series, self.task, self.referee
        place = f", {self._place + 1} of {series.size}" * (series.size > 1)
        yours = f"Rated {task.rating}. You: {series.trainee.progress.standing.rating}."
        miss = None if referee.judgement else referee.last_miss
        return Parchment(
            Note(f"{series.title}{place}", 13),
            self._marks(),
            Heading(task.title, 21, lines=3),
            Text(task.clue, 15, face=Face.BOLD),
            Text(miss.reason, 14) if miss else Note(_RULE.format(task.problem.hand), 13),
            None if task.rating is None else Note(yours, 13),
            gap=4,
            pad=(12, 10),
        )

    def side(self) -> Widget:
        session = self.session
        card = featured_card(session, featured_piece(session), compact=False)
        details = Scroll(self._card(), card, gap=6, grow=1, key="details")
        return Column(roster(session), Panel(details, pad=3, grow=1), gap=6, width=_SIDE_WIDTH)
