"""The menu's games that begin with one click. They seat whoever is here."""

from dataclasses import replace

from wylemuir_sim.files.listing import read_entry, record_paths
from wylemuir_sim.game_night.tables import with_teams
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.modes.castles.ready_tables import against_the_computer, quick_match
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import fresh_seed, start


def play_a_quick_match(app: App) -> None:
    def between_people() -> Setup:
        people, setup = app.company.people, quick_match(app.library, fresh_seed())
        here, room = [person.name for person in people.here], _smaller_side(setup)
        return with_teams(setup, (here[::2][:room], here[1::2][:room]), people)

    start(app, between_people)


def _smaller_side(setup: Setup) -> int:
    return min(sum(piece.team == seat.team for piece in setup.pieces) for seat in setup.players)


def play_the_computer(app: App) -> None:
    def alone() -> Setup:
        people, setup = app.company.people, against_the_computer(app.library, fresh_seed(), level)
        you, computer = setup.players
        if len(people.here) == 1:
            you = you._replace(name=people.here[0].name)
        return replace(setup, players=people.seated((you, computer)))

    level = "normal" if any(read_entry(path).finished for path in record_paths()) else "easy"
    start(app, alone)
