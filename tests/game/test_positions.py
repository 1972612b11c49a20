from random import Random

import pytest

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.positions import practice_setup
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.castles.quick import quick_match


def layout(game):
    on_mat = (piece for piece in game.scene.pieces if piece.on_mat)
    return {piece.id: (piece.at, piece.rides, piece.team, piece.claws) for piece in on_mat}


@pytest.mark.parametrize("seed", [0, 1])
def test_any_position_of_a_match_can_be_practised(seed):
    game, random = Game.start(quick_match(shipped_library(), seed)), Random(seed)
    for _ in range(40):
        game = game.play(random_move(game, random))
        practice = Game.start(practice_setup(game.setup, game.scene))
        assert layout(practice) == layout(game)
        assert practice.prompt.team is None
