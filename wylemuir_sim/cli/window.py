"""Opens the window on the screen that a command names.

A file is read before the window opens, so that a refusal reaches the terminal and the shell.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.model.errors import SetupError

if TYPE_CHECKING:
    from wylemuir_sim.files.scenarios import Scenario
    from wylemuir_sim.game.history import History
    from wylemuir_sim.ui.app import App
    from wylemuir_sim.ui.widgets import Screen


def open_menu(packs: Sequence[Path], dropped: Sequence[Path] = ()) -> int:
    """Files dropped on the program are refused in the window, as there may be no terminal."""
    from wylemuir_sim.ui.launch import launch

    return launch(None, packs, dropped)


def open_play(file: str | None, packs: Sequence[Path]) -> int:
    if file is None:
        return _launch(lambda app: app.routes.setup_screen(app, "match"), packs)
    scenario = _read(file, packs)
    return _open_table(file, scenario.history(), packs, scenario.warnings)


def open_practice(file: str | None, packs: Sequence[Path]) -> int:
    from wylemuir_sim.files.drills import read_drill
    from wylemuir_sim.files.packs import load_library
    from wylemuir_sim.game.history import History
    from wylemuir_sim.game.positions import PRACTICE, practice_setup
    from wylemuir_sim.rules.modes.castles.ready_tables import practice_table

    scenario = _read(file, packs) if file else None
    warnings = scenario.warnings if scenario else ()
    if file and scenario and scenario.extras.goal:
        drill = read_drill(file, scenario.library)
        return _launch(lambda app: app.routes.drill_screen(app, drill), packs, warnings)
    name = file or "The practice table"
    try:
        if scenario:
            history = scenario.history()
        else:
            history = History.start(practice_table(load_library(packs)[0]))
        if history.setup.mode != PRACTICE:
            history = History.start(practice_setup(history.setup, history.scene))
    except SetupError as error:
        raise FileError(name, f"cannot be laid out for practice: {error}") from None
    return _open_table(name, history, packs, warnings)


def open_replay(file: str, packs: Sequence[Path]) -> int:
    scenario = _read(file, packs)
    history = scenario.history()
    return _launch(lambda app: app.routes.replay_screen(app, history), packs, scenario.warnings)


def _read(file: str, packs: Sequence[Path]) -> Scenario:
    from wylemuir_sim.cli.content import library_for, read_and_warn

    return read_and_warn(file, library_for(packs, warn=False))  # The window warns of packs.


def _open_table(
    file: str, history: History, packs: Sequence[Path], warnings: Sequence[FileError]
) -> int:
    from wylemuir_sim.game.history import RulesDisagreeError

    history.resume()
    try:
        history.game_at(history.node)
    except RulesDisagreeError as error:
        raise FileError(file, str(error)) from None
    return _launch(partial(_table_screen, history=history), packs, warnings)


def _table_screen(app: App, history: History) -> Screen:
    from wylemuir_sim.game.history import History
    from wylemuir_sim.ui.app.opening import with_practice_hand

    setup, comment = with_practice_hand(app, history.setup), history.root.comment
    if setup is not history.setup and history.source is None and len(history.nodes) == 1:
        history = History.start(setup)
        history.root.comment = comment
    return app.routes.play_screen(app, history)


def _launch(
    first: Callable[[App], Screen], packs: Sequence[Path], warnings: Sequence[FileError] = ()
) -> int:
    from wylemuir_sim.ui.launch import launch

    def warned(app: App) -> Screen:
        from wylemuir_sim.ui.app.slips import show_warnings  # Only once launch has checked pygame.

        app.library  # noqa: B018 - Loading it warns of the packs.
        show_warnings(app, warnings)
        return first(app)

    return launch(warned, packs)
