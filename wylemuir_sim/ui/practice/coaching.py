"""The coach on a practice table."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.coach.shot_goals import Wish, usual_wishes
from wylemuir_sim.players.feedback import Feedback, feedback
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.rules.model.moves import Flick, UseTemplate
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.practice.adviser import Adviser, Preferences
from wylemuir_sim.ui.practice.coach_panel import coach_controls, coach_keys, feedback_lines
from wylemuir_sim.ui.practice.remark import Remark
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import Column, Key, Toggle, Widget


class Coaching(Extension):
    """It is off until the player switches it on."""

    note = "Paths, odds and a suggested shot (C)."

    def __init__(self, workers: Workers | None = None, wants: Preferences | None = None) -> None:
        self.workers, self.wants = workers or Workers(1), wants or Preferences()
        self.wishes_for: Callable[[Game], Sequence[Wish]] = usual_wishes
        self._remark = Remark()
        self._wish: Wish | None = None
        self._nodes = 0

    @cached_property
    def trainee(self) -> Trainee:
        return Trainee(self.screen.app)

    @cached_property
    def adviser(self) -> Adviser:
        adviser = Adviser(self.screen.table, self.workers, self.wants, self.screen.refresh)
        adviser.wishes_for = self._wishes
        return adviser

    @property
    def feedback(self) -> Feedback | None:
        return self._remark.said

    def _wishes(self, game: Game) -> Sequence[Wish]:
        self.adviser.offer_hand(self.trainee.progress.hand)
        self.adviser.own_hand = self.screen.session.players[0].hand
        return self.wishes_for(game)

    def switch(self, on: bool | None = None) -> None:
        self.wants.is_on = not self.wants.is_on if on is None else on
        self._remark = Remark()
        self.adviser.advance(0)

    def advance(self, seconds: float) -> None:
        self.judge_new_shot()
        self.adviser.advance(seconds)
        self._wish = self.adviser.wish
        if self._remark.collect():
            self.screen.refresh()

    def judge_new_shot(self) -> None:
        history = self.screen.history
        is_new, self._nodes = len(history.nodes) > self._nodes, len(history.nodes)
        move, before, wish = history.node.move, history.node.parent, self._wish
        if not (is_new and wish and before and isinstance(move, Flick | UseTemplate)):
            return
        best = self.adviser.chart.best if self.adviser.chart else None
        self.adviser.stop()
        self._remark = Remark()
        # Another piece can be picked and flicked between two frames, unseen by the adviser.
        if wish.game.scene == history.game_at(before).scene:
            self._remark = Remark(Job(self.workers, feedback, wish, move, best))

    def overlays(self) -> Iterable[Overlay]:
        return self.adviser.overlays()

    def panel(self) -> Widget:
        is_on = self.wants.is_on
        said = self.feedback if not self.screen.table.is_moving else None
        return Column(
            Toggle("Coach", is_on, self.switch, "" if is_on else self.note, key="coach"),
            coach_controls(self.adviser) if is_on else None,
            feedback_lines(said) if is_on and said else None,
            gap=4,
            pad=(6, 2),
        )

    def shortcuts(self) -> Sequence[Key]:
        more = coach_keys(self.adviser) if self.wants.is_on else ()
        return [Key("c", "Switch the coach on or off", self.switch), *more]

    def close(self) -> None:
        self.workers.close()
