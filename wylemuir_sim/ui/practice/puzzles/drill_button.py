"""The replay viewer's way to keep a shot for practice."""

from collections.abc import Sequence
from itertools import chain

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.moments import keep_moment
from wylemuir_sim.game.history import Node, RulesDisagreeError
from wylemuir_sim.players.puzzles.repetition import KEPT
from wylemuir_sim.players.review.decisions import is_decision, mover
from wylemuir_sim.ui.practice.puzzles.screen import open_series
from wylemuir_sim.ui.practice.puzzles.series import Mistakes
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.replay.extension import ViewerExtension
from wylemuir_sim.ui.widgets import Button, Key, Widget


class DrillButton(ViewerExtension):
    def _decision(self) -> Node | None:
        """The move on view, or else the nearest that was a choice. Raises RulesDisagreeError."""
        head, history = self.viewer.playhead, self.viewer.history
        line = head.story.line
        for node in chain(line[head.move :: -1], line):
            game = history.game_at(node.parent) if node.parent else None
            if game and node.move and is_decision(game, node.move):
                return node
        return None

    @property
    def _refusal(self) -> str | None:
        keeps_secrets = self.viewer.playhead.keeps_secrets
        return "This game still has secrets to keep." if keeps_secrets else None

    def _drill(self) -> None:
        app, history = self.viewer.app, self.viewer.history
        self.viewer.playhead.pause()
        try:
            node = None if self._refusal else self._decision()
            if node is None or node.parent is None:
                app.toast(self._refusal or "This game has no shot yet.")
                return
            name = keep_moment(history, node)
        except (FileError, RulesDisagreeError) as error:
            app.warn(f"This shot cannot be kept. {error}")
            return
        player = mover(history.game_at(node.parent), node.move)
        trainee = Trainee(app, None if player.computer else app.company.people.find(player.name))
        if name not in trainee.progress.mistakes:
            trainee.note(name, KEPT)
            app.toast(f"Kept for {trainee.name}, under Practice, Puzzles.")
        open_series(app, Mistakes(trainee, [name]))

    def buttons(self) -> Sequence[Widget]:
        tip = "Try this moment again, and keep it in My mistakes (D)"
        return [
            Button("Drill this shot", self._drill, size=13, grow=1, tip=tip, disabled=self._refusal)
        ]

    def shortcuts(self) -> Sequence[Key]:
        return [Key("d", "Drill this shot", self._drill)]
