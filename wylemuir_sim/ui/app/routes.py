"""How a screen reaches the features above it, which it may not import. `assembly` fills it in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from wylemuir_sim.game.drills import Drill
    from wylemuir_sim.game.history import History
    from wylemuir_sim.rules.model.cards import Card
    from wylemuir_sim.rules.model.scene import Scene
    from wylemuir_sim.rules.model.setup import Setup
    from wylemuir_sim.ui.app import App
    from wylemuir_sim.ui.widgets import Screen


class MenuEntry(NamedTuple):
    """`note` has room for 45 letters. With a `group`, it shows only if a mode is in that group."""

    label: str
    icon: str
    note: str
    open: Callable[[App], object]
    group: str | None = None
    minor: bool = False  # Whether it goes in the row of small buttons.
    brief: str = ""  # Stands in for a note that is too long.


class Routes(NamedTuple):
    menu: Sequence[MenuEntry]
    practice_tools: Sequence[MenuEntry]
    play_extensions: Callable[[Setup], list[Any]]
    viewer_extensions: Callable[[], list[Any]]
    play_screen: Callable[[App, History], Screen]
    replay_screen: Callable[..., Screen]
    drill_screen: Callable[[App, Drill], Screen]
    setup_screen: Callable[[App, str], Screen]
    game_night: Callable[[App], None]
    export_dialog: Callable[..., Screen]
    edit_card: Callable[[App, Card | None], None]
    edit_file: Callable[[App, Path], None]
    edit_position: Callable[[App, Setup, Scene, bool], None]
