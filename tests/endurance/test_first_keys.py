from tests.support.table import Seat
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.plans import Plan


def test_the_tables_keys_do_no_harm_in_a_game_that_opens_without_the_table():
    with Seat(
        History.start(modes()["campaign"].setup(shipped_library(), Plan("campaign")))
    ) as seat:
        seat.key("+", "-", "i", "n", "shift+n", "r", "ctrl+z", "ctrl+y")
        seat.screenshot()
        assert seat.screen is seat.play
        assert seat.moves == []
