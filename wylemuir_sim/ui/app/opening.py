"""The ways into a game or a replay. What they need loads on first use, so launch is quick."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.setup import Player, Setup
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.routes import MenuEntry
from wylemuir_sim.ui.app.slips import report_warnings

if TYPE_CHECKING:
    from wylemuir_sim.files.scenarios import Scenario


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def with_practice_hand(app: App, setup: Setup) -> Setup:
    """A practice table that names no players gets whoever is practising, on every team."""
    if setup.mode != "practice" or setup.players:
        return setup
    name, hand = app.company.trainee, app.settings.practice_hand
    teams = dict.fromkeys(piece.team for piece in setup.pieces if piece.team)
    return replace(setup, players=tuple(Player(name, team, hand=hand) for team in teams))


def start(app: App, make_setup: Callable[[], Setup], *, instead: bool = False) -> bool:
    """Opens a new game over the top screen or `instead` of it, or says why it cannot begin."""
    from wylemuir_sim.game.history import History

    try:
        history = History.start(make_setup())
    except SetupError as error:
        app.warn(f"This game cannot start. {error}")
        return False
    (app.replace if instead else app.push)(app.routes.play_screen(app, history))
    return True


def _read_and_warn(app: App, path: Path) -> "Scenario":
    from wylemuir_sim.files.scenarios import read_scenario

    scenario = read_scenario(path, app.library)
    report_warnings(app, scenario.warnings)
    return scenario


def open_file(app: App, path: Path) -> None:
    """Plays a drill, a scenario or a record. One that cannot be played on is replayed."""
    from wylemuir_sim.files.drills import read_drill
    from wylemuir_sim.game.history import RulesDisagreeError

    try:
        scenario = _read_and_warn(app, path)
        if scenario.extras.goal:
            app.push(app.routes.drill_screen(app, read_drill(path, app.library)))
            return
        history = replace(scenario, setup=with_practice_hand(app, scenario.setup)).history()
        left_at = history.node
        history.resume()
        is_over = history.scene.winner or history.game.prompt is None
    except FileError as error:
        app.warn(str(error))
    except RulesDisagreeError as error:
        app.warn(str(error))
        app.push(app.routes.replay_screen(app, history))
    else:
        app.push((app.routes.replay_screen if is_over else app.routes.play_screen)(app, history))
        if history.node is not left_at:
            app.toast("This is the main line. The branch that you tried is kept under Replays.")


def watch_file(app: App, path: Path) -> None:
    """Replays a record or a scenario, or says why it cannot."""
    try:
        app.push(app.routes.replay_screen(app, _read_and_warn(app, path).history()))
    except FileError as error:
        app.warn(str(error))


def continue_entry(mode: str | None = None) -> MenuEntry | None:
    """The way back into the latest unfinished game, or the latest of one mode."""
    from wylemuir_sim.files.listing import latest_unfinished
    from wylemuir_sim.rules.catalogue import modes

    latest = latest_unfinished(mode)
    if latest is None:
        return None
    is_untitled = latest.title == latest.path.stem and latest.mode in modes()
    title = modes()[latest.mode].title if is_untitled else latest.title
    progress = counted(latest.moves, "move")
    seats = len(latest.players)
    who = ", ".join(latest.players) if seats <= 2 else counted(seats, "player")
    note = " · ".join(filter(None, (title, who, progress)))
    resume = partial(open_file, path=latest.path)
    return MenuEntry("Continue", "play", note, resume, brief=f"{title} · {progress}")
