"""Seeded random campaigns, from the gate to the end. RANDOM_GAMES=100 plays more."""

import os
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from tests.support.random_play import play_randomly, random_setup
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.players.selfplay import play_out
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Plan

MODE = modes()["campaign"]
MOST_MOVES = 20_000


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_GAMES", "1"))))
def test_random_play_reaches_a_winner(seed):
    setup = random_setup(MODE, shipped_library(), Random(seed))
    for game in play_randomly(setup, seed, MOST_MOVES, thoroughness=0.02):
        assert all(piece.gold >= 0 for piece in game.pieces.values())
    assert game.winner


def planned(route, seed=1):
    return MODE.setup(shipped_library(), Plan("campaign", seed, options={"route": route}))


def test_a_campaign_is_one_record_that_resumes_anywhere_with_a_chapter_for_each_room(tmp_path):
    history, random = History.start(planned("nest, merchant, spring, sewers")), Random(0)
    path = tmp_path / "campaign.yaml"
    for count in range(60):
        history.play(random_move(history.game, random))
        if count % 12 == 11:
            save_record(history, path)
            assert open_history(path, shipped_library()).game.prompt == history.game.prompt
    loaded = open_history(path, shipped_library())
    assert first_difference(loaded) is None
    assert [name for name, _ in groupby(node.scene.chapter for node in loaded.main_line())] == [
        "At the gate",
        "Room 1: Wyvern Nest",
        "Room 2: Merchant",
        "Room 3: Secret Spring",
        "Room 4: Sewers",
    ]


def test_the_computer_shops_and_pays_the_healer():
    def heroes_after(route, **changes):
        setup = planned(route)
        pieces = [p._replace(**changes) if p.id == "xoric" else p for p in setup.pieces]
        return play_out(replace(setup, pieces=tuple(pieces))).game.pieces

    assert sum(piece.gold for piece in heroes_after("merchant").values()) < 6
    xoric = heroes_after("healer", health=2, poison=(3,))["xoric"]
    assert (xoric.health, xoric.poison) == (2 + 20 // 3, ())
