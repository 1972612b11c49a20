"""The menu's entries, and the ways into a game. Screens load when opened, so launch is quick."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.errors import SetupError
from wylemuir_sim.rules.words import counted

if TYPE_CHECKING:
    from wylemuir_sim.game.history import History
    from wylemuir_sim.rules.setup import Setup
    from wylemuir_sim.ui.app import App
    from wylemuir_sim.ui.widgets import Screen


class Entry(NamedTuple):
    """`note` has room for 45 letters. With a `group`, it shows only if a mode is in that group."""

    label: str
    icon: str
    note: str
    open: Callable[[App], object]
    group: str | None = None
    minor: bool = False  # Whether it goes in the row of small buttons.


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def table_screen(app: App, history: History, take_over: str | None = None) -> Screen:
    """The screen on which this game is played. A person may `take_over` a computer's team."""
    from wylemuir_sim.ui.computer_seat import ComputerSeat
    from wylemuir_sim.ui.play.extension import usual_extensions
    from wylemuir_sim.ui.play.screen import PlayScreen

    extensions = usual_extensions(history.setup)
    for extension in extensions:
        if isinstance(extension, ComputerSeat):
            extension.lent_team = take_over
    return PlayScreen(app, history, extensions)


def replay_screen(app: App, history: History, over: Screen | None = None) -> Screen:
    """The screen on which this game is watched. `over` is its table, if that is open."""
    from wylemuir_sim.ui.replay.screen import Viewer

    return Viewer(app, history, over)


def start(app: App, make_setup: Callable[[], Setup]) -> bool:
    """Opens a new game, or says why it cannot begin."""
    from wylemuir_sim.game.history import History

    try:
        history = History.start(make_setup())
    except SetupError as error:
        app.warn(f"This game cannot start. {error}")
        return False
    app.push(table_screen(app, history))
    return True


def open_file(app: App, path: Path) -> None:
    """Plays a drill, a scenario or a record. One that cannot be played on is replayed."""
    from wylemuir_sim.files.drills import read_drill
    from wylemuir_sim.files.scenarios import read_scenario
    from wylemuir_sim.game.history import RulesDisagreeError

    try:
        scenario = read_scenario(path, app.library)
        if scenario.extras.goal:
            from wylemuir_sim.ui.practice.drill import DrillScreen

            app.push(DrillScreen(app, read_drill(path, app.library)))
            return
        history = scenario.history()
        is_over = history.scene.winner or history.game.prompt is None
    except FileError as error:
        app.warn(str(error))
    except RulesDisagreeError as error:
        app.warn(str(error))
        app.push(replay_screen(app, history))
    else:
        app.push((replay_screen if is_over else table_screen)(app, history))


def watch_file(app: App, path: Path) -> None:
    """Replays a record or a scenario, or says why it cannot."""
    from wylemuir_sim.files.scenarios import open_history

    try:
        app.push(replay_screen(app, open_history(path, app.library)))
    except FileError as error:
        app.warn(str(error))


def continue_entry() -> Entry | None:
    from wylemuir_sim.files.shelf import latest_unfinished

    latest = latest_unfinished()
    if latest is None:
        return None
    moves = counted(latest.moves, "move")
    seats = len(latest.players)
    who = ", ".join(latest.players) if seats <= 2 else counted(seats, "player")
    note = " · ".join(filter(None, (latest.title, who, moves)))
    return Entry("Continue", "play", note, partial(open_file, path=latest.path))


def _quick_match(app: App) -> None:
    from wylemuir_sim.rules.castles.quick import quick_match

    start(app, lambda: quick_match(app.library, fresh_seed()))


def _against_the_computer(app: App) -> None:
    from wylemuir_sim.rules.castles.quick import against_the_computer

    start(app, lambda: against_the_computer(app.library, fresh_seed()))


def _practice(app: App) -> None:
    from wylemuir_sim.ui.practice.screen import PracticeScreen

    app.push(PracticeScreen(app))


def _set_up(label: str, icon: str, note: str, group: str) -> Entry:
    def open_setup(app: App) -> None:
        from wylemuir_sim.ui.screens.setup import SetupScreen

        app.push(SetupScreen(app, group))

    return Entry(label, icon, note, open_setup, group)


def _replays(app: App) -> None:
    from wylemuir_sim.ui.library.screen import LibraryScreen

    app.push(LibraryScreen(app))


def _rules(app: App) -> None:
    from wylemuir_sim.ui.screens.rules import open_rule

    open_rule(app)


def _settings(app: App) -> None:
    from wylemuir_sim.ui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


ENTRIES = (
    Entry(
        "Play the computer",
        "computer",
        "One click, and the first flick is yours.",
        _against_the_computer,
    ),
    Entry("Quick match", "swords", "Two players, one mouse, ready to flick.", _quick_match),
    _set_up("New match", "flag", "Pick a mode and heroes, or play the computer.", "match"),
    _set_up("Campaign", "map", "Heroes against the Overseer, room by room.", "campaign"),
    _set_up("Variants", "dice", "Other games for the same discs.", "variant"),
    Entry("Practice", "practice", "Lessons, drills, a coach and a free table.", _practice),
    Entry("Replays", "rewind", "Watch any game, and try it another way.", _replays),
    Entry("Rules", "book", "How to play, and every rule.", _rules, minor=True),
    Entry("Settings", "settings", "Size, sound, colours and controls.", _settings, minor=True),
    Entry("Quit", "exit", "Close the window.", lambda app: app.quit(), minor=True),
)
