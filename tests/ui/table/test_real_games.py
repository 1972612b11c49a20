"""The animation of whole games, as the rules really tell them."""

import math
from random import Random

import pytest

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.table.frame import Frame
from wylemuir_sim.ui.table.painter import picture
from wylemuir_sim.ui.table.playback import Playback

STEP = 0.02
FASTEST = 4500  # mm/s: a little over the hardest flick.


@pytest.mark.parametrize("seed", [1, 2])
def test_no_piece_jumps_and_every_move_ends_on_its_scene(seed):
    game, random = Game.start(quick_match(shipped_library(), seed)), Random(seed)
    for _ in range(60):
        if game.prompt is None:
            break
        before, game = game.scene, game.play(random_move(game, random))
        playback, last = Playback(before, game.events, game.scene), Frame.of(before)
        # A shield may be picked up and set down elsewhere for its flick.
        starts = {e.motion.disc.id: e.motion.disc.at for e in game.events if e.motion}
        for step in range(math.ceil(playback.settled / STEP) + 2):
            frame = playback.frame(step * STEP)
            for figure in frame.figures:
                earlier = last.figure(figure.piece.id) or figure
                start = starts.pop(figure.piece.id, earlier.at)
                assert math.dist(start, figure.at) <= FASTEST * STEP
            last = frame
        assert [one.at for one in last.figures] == [one.at for one in Frame.of(game.scene).figures]
        picture(playback.frame(random.uniform(0, playback.duration)), (240, 160))
