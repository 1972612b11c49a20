"""The replay viewer's way to the coach."""

from collections.abc import Sequence
from itertools import chain

from wylemuir_sim.game.history import Node, RulesDisagreeError
from wylemuir_sim.ui.replay.extension import ViewerExtension
from wylemuir_sim.ui.replay.story import is_players_shot
from wylemuir_sim.ui.widgets import Button, Key, Widget


class ReviewButton(ViewerExtension):
    @property
    def _shot(self) -> Node | None:
        """A player's shot: the one on view or the latest before it; at the start, the first."""
        line, shot = self.viewer.playhead.story.line, self.viewer.playhead.shot
        earlier = line[shot.depth :: -1] if shot else []
        return next(filter(is_players_shot, chain(earlier, line)), None)

    @property
    def _refusal(self) -> str | None:
        if self.viewer.playhead.keeps_secrets:
            return "This game still has secrets to keep."
        return None if self._shot else "This game has no shot yet."

    def _open(self) -> None:
        from wylemuir_sim.ui.practice.review import ReviewScreen

        app, shot = self.viewer.app, self._shot
        if refusal := self._refusal:
            app.toast(refusal)
        elif shot:
            try:
                app.push(ReviewScreen(app, self.viewer.history, shot))
            except RulesDisagreeError as error:
                app.warn(str(error))

    def buttons(self) -> Sequence[Widget]:
        tip, refusal = "The odds of this shot, and a better one (C)", self._refusal
        return [
            Button(
                "Coach", self._open, icon="lightbulb", size=13, grow=1, tip=tip, disabled=refusal
            )
        ]

    def shortcuts(self) -> Sequence[Key]:
        return [Key("c", "Ask the coach about this shot", self._open)]
