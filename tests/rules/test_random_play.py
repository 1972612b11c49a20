"""For a long search: RANDOM_GAMES=200 pytest tests/rules/test_random_play.py"""

import os
from random import Random

import pytest

from tests.support.random_play import play_randomly, random_setup
from tests.support.tables import card, foe, hero, setup_of, wyvern
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes, shot_types
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.sequences import Modifier, Transfer

SEEDS = range(int(os.environ.get("RANDOM_GAMES", "2")))
MOVES = 2000 if "RANDOM_GAMES" in os.environ else 130


def assert_plays_on(setup, seed):
    games = list(play_randomly(setup, seed, MOVES))
    assert games[-1].winner or len(games) > MOVES


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", modes())
def test_every_mode_stays_legal(name, seed):
    mode, library = modes()[name], shipped_library()
    usual = seed == 0
    setup = mode.setup(library, Plan(name)) if usual else random_setup(mode, library, Random(seed))
    assert_plays_on(setup, seed)


def any_sequence(random):
    def shot():
        modifier = random.choice(list(Modifier)) if random.random() < 0.3 else ""
        transfer = f"+{random.choice(list(Transfer))}" if random.random() < 0.3 else ""
        name = random.choice(sorted(shot_types()))
        return f"{modifier} {name} {'imp' if name == 'summon' else ''} {transfer}"

    return shot() + "".join(random.choice("~>") + shot() for _ in range(random.randrange(3)))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", ["castles", "catacombs"])
def test_any_cards_on_a_crowded_mat_stay_legal(rules, seed):
    random = Random(seed)
    spots = [(x, y) for x in range(30, 240, 45) for y in range(30, 200, 45)]
    random.shuffle(spots)

    def sequences():
        return [any_sequence(random) for _ in range(3)]

    pieces = [wyvern(f"w{n}", spots.pop() if n < 4 else None, *sequences()) for n in range(6)]
    for n, side in enumerate([hero, foe] * 4):
        where = f"w{n}" if n < 3 else spots.pop()
        pieces.append(side(f"p{n}", where, *sequences(), loyal=n < 2, claws=2, health=30))
    setup = setup_of(
        *pieces,
        rules=rules,
        cards=[card("imp", "warrior", "melee", count=2)],
        mat=Mat(width=240, height=200, walls=seed % 3 == 2),
        physics={"rim_friction": 0.2},
        options={"health": 99, "armour": rules == "castles"},
    )
    assert_plays_on(setup, seed)


def test_random_players_finish_a_match_and_a_seed_repeats_it():
    setup = modes()["team"].setup(shipped_library(), Plan("team", options={"health": 3}))
    first, second = (list(play_randomly(setup, 5, 2000, 0))[-1] for _ in range(2))
    assert first.winner is not None
    assert first.scene == second.scene
    with pytest.raises(ValueError, match="no move"):
        random_move(first, Random(0))
