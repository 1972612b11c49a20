"""The menu's games that begin with one click."""

from dataclasses import replace

from wylemuir_sim.files.listing import read_entry, record_paths
from wylemuir_sim.rules.model.setup import Setup, with_usual_takebacks
from wylemuir_sim.rules.modes.castles.ready_tables import against_the_computer, quick_match
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import fresh_seed, start


def play_a_quick_match(app: App) -> None:
    def between_people() -> Setup:
        setup = quick_match(app.library, fresh_seed())
        return replace(setup, players=with_usual_takebacks(setup.players))

    start(app, between_people)


def play_the_computer(app: App) -> None:
    level = "normal" if any(read_entry(path).finished for path in record_paths()) else "easy"
    start(app, lambda: against_the_computer(app.library, fresh_seed(), level))
