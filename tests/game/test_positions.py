import pytest

from tests.support.records import new_history
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.positions import practice_setup
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match


def layout(game):
    return {p.id: (p.at, p.rides, p.bond, p.team, p.cards) for p in game.scene.pieces if p.on_mat}


def test_a_match_becomes_a_table_with_no_turn_order():
    game = Game.start(quick_match(shipped_library(), 1))
    practice = Game.start(practice_setup(game.setup, game.scene))
    assert layout(practice) == layout(game)
    assert practice.prompt.team is None


def test_counters_carry_over_and_a_piece_off_the_edge_comes_back():
    history = new_history()
    ada, grub, sylvie = history.scene.pieces
    pieces = ada._replace(at=Point(140, -12.5), claws=2), grub._replace(health=1), sylvie
    practice = Game.start(practice_setup(history.setup, history.scene._replace(pieces=pieces)))
    assert practice.pieces["ada"].at == pytest.approx((140, 12.5), abs=0.01)
    assert (practice.pieces["ada"].claws, practice.pieces["grub"].health) == (2, 1)
