"""The ways into the editor."""

from pathlib import Path

from wylemuir_sim.files.designs import open_design
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.game.editing.sources import blank_design, design_of_position
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.slips import warn_of_file
from wylemuir_sim.ui.editor.screen import EditorScreen


def edit_blank(app: App) -> None:
    app.push(EditorScreen(app, blank_design(app.library)))


def edit_file(app: App, path: Path) -> None:
    """Opens a scenario, a drill or a record, or says why it cannot."""
    try:
        app.push(EditorScreen(app, *open_design(path, app.library)))
        warn_of_file(app, path)
    except FileError as error:
        app.warn(str(error))


def edit_position(app: App, setup: Setup, scene: Scene, reveal: bool = False) -> None:
    """Opens a copy of any position. Its secrets stay hidden, unless `reveal`."""
    try:
        app.push(EditorScreen(app, design_of_position(setup, scene, app.library, reveal=reveal)))
    except SetupError as error:
        app.warn(f"This position cannot be edited: {error}")
