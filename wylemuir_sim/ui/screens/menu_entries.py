"""What the menu lists. Screens load when opened, so launch is quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wylemuir_sim.ui.screens.entries import Entry, fresh_seed, start

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App


def _quick_match(app: App) -> None:
    from wylemuir_sim.rules.modes.castles.ready_tables import quick_match

    start(app, lambda: quick_match(app.library, fresh_seed()))


def _against_the_computer(app: App) -> None:
    from wylemuir_sim.files.listing import read_entry, record_paths
    from wylemuir_sim.rules.modes.castles.ready_tables import against_the_computer

    level = "normal" if any(read_entry(path).finished for path in record_paths()) else "easy"
    start(app, lambda: against_the_computer(app.library, fresh_seed(), level))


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
