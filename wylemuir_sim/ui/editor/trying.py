"""Playing on a table that has no goal, to see how it plays."""

from collections.abc import Sequence

from wylemuir_sim.game.history import History
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.editor.entry import EditPosition
from wylemuir_sim.ui.play.extension import Extension, usual_extensions
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.widgets import Button, Widget


class _WayBack(Extension):
    def buttons(self) -> Sequence[Widget]:
        return [Button("Back to the editor", self.screen.close, icon="edit", size=14, tip="Esc")]


class TrialScreen(PlayScreen):
    """Nothing is recorded, and the editor's table stays as it was."""

    def __init__(self, app: App, history: History) -> None:
        usual = (
            each for each in usual_extensions(history.setup) if not isinstance(each, EditPosition)
        )
        super().__init__(app, history, [*usual, _WayBack()], saved=False)

    def back(self) -> None:
        if not self.table.put_down():
            self.close()
