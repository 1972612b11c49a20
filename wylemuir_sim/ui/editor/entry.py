"""The ways into the editor. It loads when it is first opened."""

from collections.abc import Sequence
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.widgets import Key


def edit_blank(app: App) -> None:
    from wylemuir_sim.game.editing.sources import blank_design
    from wylemuir_sim.ui.editor.screen import EditorScreen

    app.push(EditorScreen(app, blank_design(app.library)))


def edit_file(app: App, path: Path) -> None:
    """Opens a scenario, a drill or a record, or says why it cannot."""
    from wylemuir_sim.files.designs import open_design
    from wylemuir_sim.ui.editor.screen import EditorScreen

    try:
        app.push(EditorScreen(app, *open_design(path, app.library)))
    except FileError as error:
        app.warn(str(error))


def edit_position(app: App, setup: Setup, scene: Scene, reveal: bool = False) -> None:
    """Opens a copy of any position. Its secrets stay hidden, unless `reveal`."""
    from wylemuir_sim.game.editing.sources import design_of_position
    from wylemuir_sim.ui.editor.screen import EditorScreen

    try:
        app.push(EditorScreen(app, design_of_position(setup, scene, app.library, reveal=reveal)))
    except SetupError as error:
        app.warn(f"This position cannot be edited: {error}")


class EditPosition(Extension):
    """An entry in the pause menu."""

    def menu_entries(self) -> Sequence[Key]:
        return [Key("", "Open this position in the editor", self._edit)]

    def _edit(self) -> None:
        screen, scene = self.screen, self.screen.session.scene
        edit_position(screen.app, screen.history.setup, scene, reveal=bool(scene.winner))
