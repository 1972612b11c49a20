from contextlib import suppress
from dataclasses import replace

import pytest

from tests.support.random_play import check_position, play_randomly
from tests.support.records import scenario
from tests.support.tables import Play, foe, hero, lay, setup_of
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.table import Block, Cylinder, Point
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.play.deployment import ARRANGE

TINY = Mat(width=50, height=50)
DEPLOYING = ["team", "boss", "wyvern_war", "ambush", "raid", "siege"]


def on_mat_of(side, mode):
    setup = modes()[mode].setup(shipped_library(), Plan(mode))
    pieces = tuple(piece._replace(at=None) for piece in setup.pieces)
    return replace(setup, mat=Mat(width=side, height=side), pieces=pieces)


def first_accepted(setups):
    for setup in setups:
        with suppress(SetupError):
            return Play(Game.start(setup))
    raise AssertionError("every set-up was refused")


def test_one_medium_disc_fits_the_smallest_mat_and_five_do_not():
    """Five discs of 25 mm need a square of 25 * (1 + sqrt 2) = 60.4 mm."""
    assert lay(hero("ada", None), mat=TINY)["ada"].on_mat
    with pytest.raises(SetupError, match="50 by 50 mm is too small") as refusal:
        lay(*(hero(f"hero_{number}", None) for number in range(5)), mat=TINY)
    assert refusal.value.field == ("mat",)


@pytest.mark.parametrize("mode", DEPLOYING)
def test_every_mode_refuses_a_mat_too_small_for_its_pieces(mode):
    with pytest.raises(SetupError, match="too small"):
        Game.start(on_mat_of(50, mode))


@pytest.mark.parametrize("mode", DEPLOYING)
def test_a_tight_mat_that_is_accepted_holds_every_piece(mode):
    table = first_accepted(on_mat_of(side, mode) for side in range(70, 300, 15))
    while ARRANGE in table.prompt.options:
        table.play(ARRANGE.move)
    check_position(table.game)


def test_a_campaign_is_refused_before_it_reaches_a_mat_that_is_too_small():
    setup = modes()["campaign"].setup(shipped_library(), Plan("campaign"))
    cramped = TINY._replace(id="cell", obstacles=(Cylinder(Point(25, 25), 10),))
    with pytest.raises(SetupError, match="50 by 50 mm is too small"):
        Game.start(replace(setup, mats={**setup.mats, "cell": cramped}))


def test_a_scenario_is_told_the_line_of_its_mat():
    pieces = "".join(f"\n  - {{id: p{number}, card: huntress}}" for number in range(5))
    with pytest.raises(FileError, match=r"line 1: mat: .*too small"):
        scenario("mat: {width: 50, height: 50}\npieces:" + pieces).start()


def test_c9_discs_move_up_when_one_placed_by_hand_leaves_the_next_no_room():
    """In a nook of 67 by 50 mm, a 44 mm disc fits beside a 25 mm one only if that is in a corner.

    Their centres must be 34.5 mm apart, and can be 32.5 mm apart across and 15.5 or 3 mm down.
    """
    discs = hero("ada", None), foe("ogre", None, size="extra_large")
    nook = {"mat": Mat(width=150, height=50), "obstacles": (Block(Point(117, 25), (100, 50)),)}
    table = first_accepted(setup_of(*discs, **nook, seed=seed) for seed in range(50))
    table.place("ada", (12.5, 25))
    check_position(table.game)
    assert "make room" in table.events("moved")[-1].text
    assert table.actors == {"ada", "ogre"}


def test_c8_a_disc_gets_back_onto_a_mat_whose_free_room_is_scattered():
    tight = first_accepted(on_mat_of(side, "practice") for side in range(70, 300, 5))
    games = list(play_randomly(tight.game.setup, seed=0, most_moves=60, thoroughness=0))
    assert any("make room" in event.text for game in games for event in game.events)


def test_a_crowd_fills_its_zone_and_then_the_spots_nearest_to_it():
    crowd = [hero(f"hero_{number}", None) for number in range(60)]
    table = lay(*crowd, mat=Mat(width=400, height=200)).play(ARRANGE.move)
    check_position(table.game)
    xs = [piece.at.x for piece in table.game.pieces.values()]
    # Even in square rows of eight, 60 discs of 25 mm would end at 200 mm.
    assert max(xs) < 250
