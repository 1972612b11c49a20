"""Puts the features together: the menus, the extensions, and the routes between screens.

Each is named as "module:name" within `ui`, and loads when first used, so that launch is quick.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.routes import MenuEntry, Routes


def _lazy(name: str) -> Callable[..., Any]:
    return lambda *arguments: resolve_name(f"{__package__}.{name}")(*arguments)


def _screen(name: str, *arguments: object) -> Callable[[App], None]:
    return lambda app: app.push(_lazy(name)(app, *arguments))


def _set_up(label: str, icon: str, note: str, group: str) -> MenuEntry:
    return MenuEntry(label, icon, note, _screen("setup:SetupScreen", group), group)


_GAME_NIGHT = _screen("game_night.screen:GameNightScreen")
_MENU = (
    MenuEntry("Play the computer", "computer", "One click, and the first flick is yours.",
              _lazy("menu.quick_start:play_the_computer")),
    MenuEntry("Quick match", "swords", "Two players, one mouse, ready to flick.",
              _lazy("menu.quick_start:play_a_quick_match")),
    _set_up("New match", "flag", "Pick a mode and heroes, or play the computer.", "match"),
    _set_up("Campaign", "map", "Heroes against the Overseer, room by room.", "campaign"),
    _set_up("Variants", "dice", "Other games for the same discs.", "variant"),
    MenuEntry("Practice", "practice", "Lessons, drills, puzzles and a coach.",
              _screen("practice.screen:PracticeScreen")),
    MenuEntry("Replays", "rewind", "Watch or review a game, and try it again.",
              _screen("library.screen:LibraryScreen")),
    MenuEntry("Game night", "trophy", "Who is here, a series, and the standings.", _GAME_NIGHT,
              minor=True),
    MenuEntry("Rules", "book", "How to play, and every rule.",
              _screen("reference.rules:RulesScreen"), minor=True),
    MenuEntry("Workshop", "card", "Enter your own cards, and share them.",
              _screen("workshop.screen:Workshop"), minor=True),
    MenuEntry("Settings", "settings", "Size, sound, colours and controls.",
              _screen("settings:SettingsScreen"), minor=True),
    MenuEntry("Quit", "exit", "Close the window.", App.quit, minor=True),
)  # fmt: skip
_PRACTICE_TOOLS = (
    MenuEntry("Editor", "edit", "Lay out a table or a drill of your own.",
              _lazy("editor.entry:edit_blank")),
    MenuEntry("Calibration", "calibrate", "Make the discs slide as your own set's do.",
              _screen("calibration.screen:CalibrationScreen")),
)  # fmt: skip
# Each with the one mode that it is for, or None for every mode.
_PLAY_EXTENSIONS = {
    "play.computer_seat:ComputerSeat": None,
    "campaign.panels:CampaignPanels": None,
    "practice.coaching:Coaching": "practice",
    "editor.extensions:EditPosition": None,
}
_VIEWER_EXTENSIONS = (
    "practice.puzzles.drill_button:DrillButton",
    "editor.extensions:EditButton",
)


def _play_extensions(setup: Setup) -> list[Any]:
    return [_lazy(name)() for name, mode in _PLAY_EXTENSIONS.items() if mode in (None, setup.mode)]


ROUTES = Routes(
    menu=_MENU,
    practice_tools=_PRACTICE_TOOLS,
    play_extensions=_play_extensions,
    viewer_extensions=lambda: [_lazy(name)() for name in _VIEWER_EXTENSIONS],
    play_screen=_lazy("play.screen:PlayScreen"),
    replay_screen=_lazy("replay.screen:Viewer"),
    drill_screen=_lazy("practice.drill_screen:DrillScreen"),
    setup_screen=_lazy("setup:SetupScreen"),
    game_night=_GAME_NIGHT,
    export_dialog=_lazy("export.dialog:ExportDialog"),
    edit_card=_lazy("workshop.screen:edit_card"),
    edit_file=_lazy("editor.entry:edit_file"),
    edit_position=_lazy("editor.entry:edit_position"),
)
