"""A record rounds every position, and play must go on from one all the same."""

from dataclasses import replace

import pytest

from tests.support.replays import opened
from tests.support.table import Seat, history_of
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.app.opening import continue_entry

HALF_DONE = """
rules: castles
cards:
  pawn: {kind: hero, sequences: [rush > %s]}
pieces:
  - {id: ada, card: pawn, team: heroic, at: [100, 225]}
  - {id: grub, card: pawn, team: catacomb, at: [600, 225]}
moves:
  - {act: ada}
  - {flick: rush, angle: 13, speed: 777}
"""


@pytest.mark.parametrize("shot", ["melee", "missile"])
def test_a_disc_can_be_taken_hold_of_in_a_game_that_was_loaded(shot, tmp_path):
    save_record(history_of(HALF_DONE % shot), tmp_path / "game.yaml")
    with Seat(opened(tmp_path / "game.yaml")) as seat:
        seat.settle()
        seat.flick("ada", 90, 600)
        assert [move.shot for move in seat.moves if isinstance(move, Flick)] == ["rush", shot]


def test_continue_counts_a_party_too_large_to_name():
    teams = ("heroic", "heroic", "catacomb")
    players = tuple(Player(f"Somebody {n}", team) for n, team in enumerate(teams))
    history = History.start(replace(quick_match(shipped_library(), 0), players=players))
    save_record(history, records_folder() / "game.yaml")
    assert continue_entry().note.endswith("3 players · 0 moves")
