"""Takes the position on view to the editor, from the pause menu or from a replay."""

from collections.abc import Sequence

from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.replay.extension import ViewerExtension
from wylemuir_sim.ui.widgets import Button, Key, Widget


class EditPosition(Extension):
    def menu_entries(self) -> Sequence[Key]:
        return [Key("", "Open this position in the editor", self._edit)]

    def _edit(self) -> None:
        app, scene = self.screen.app, self.screen.session.scene
        app.routes.edit_position(app, self.screen.history.setup, scene, bool(scene.winner))


class EditButton(ViewerExtension):
    def _edit(self) -> None:
        app, head = self.viewer.app, self.viewer.playhead
        head.pause()
        app.routes.edit_position(app, head.history.setup, head.shown.scene, head.story.is_finished)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Editor", self._edit, size=13, grow=1, tip="Open in editor (Ctrl+E)")]

    def shortcuts(self) -> Sequence[Key]:
        return [Key("ctrl+e", "Open in the editor", self._edit)]
