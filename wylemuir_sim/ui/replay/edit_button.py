"""Takes the position on view to the editor."""

from collections.abc import Sequence

from wylemuir_sim.ui.replay.extension import ViewerExtension
from wylemuir_sim.ui.widgets import Button, Key, Widget


class EditButton(ViewerExtension):
    def _edit(self) -> None:
        from wylemuir_sim.ui.editor.entry import edit_position

        viewer, head = self.viewer, self.viewer.playhead
        head.pause()
        edit_position(viewer.app, viewer.history.setup, head.shown.scene, head.story.is_finished)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Open in editor", self._edit, icon="edit", size=13, grow=1, tip="Ctrl+E")]

    def shortcuts(self) -> Sequence[Key]:
        return [Key("ctrl+e", "Open in the editor", self._edit)]
