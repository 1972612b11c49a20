import math
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.random_play import play_randomly
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.editing import changes, goal_setting
from wylemuir_sim.game.editing.design import Thing
from wylemuir_sim.game.editing.editor import Editor
from wylemuir_sim.game.editing.faults import faults_of
from wylemuir_sim.game.editing.sources import blank_design, design_of_position
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.table import Block, Cylinder, Point
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match

LIBRARY = shipped_library()
BLANK = blank_design(LIBRARY)
FIRST, SECOND = Thing("piece", 0), Thing("piece", 1)


def table(*placed):
    design = BLANK
    for what, x, y in placed:
        design, _ = changes.added(design, design.setup.cards.get(what, what), Point(x, y))
    return design


def words(design):
    return [fault.words for fault in faults_of(design)]


def test_a_rider_goes_with_its_wyvern_and_outlasts_it():
    design = changes.bonded(table(("sylvern", 300, 200), ("ranger", 310, 205)), SECOND, "sylvern")
    design = changes.moved(design, FIRST, Point(400, 100))
    rider = Game.start(design.setup).pieces["ranger"]
    assert (rider.at, rider.rides_loyal) == ((400, 100), True)
    rider = Game.start(changes.removed(design, FIRST).setup).pieces["ranger"]
    assert (rider.at, rider.rides, rider.bond) == ((400, 100), None, None)


def test_w23_a_new_rider_ends_a_wyverns_loyalty_to_another():
    design = changes.bonded(table(("sylvern", 300, 200), ("ranger", 50, 50)), SECOND, "sylvern")
    design, _ = changes.added(design, design.setup.cards["huntress"], Point(300, 200))
    pieces = Game.start(design.setup).pieces
    assert pieces["huntress"].rides_wild
    assert pieces["ranger"].bond is None


@pytest.mark.parametrize(
    ("placed", "reason"),
    [
        ([], "The table needs a hero"),
        ([("ranger", 100, 100), ("huntress", 124, 100)], "Huntress overlaps Ranger"),
        ([("ranger", 100, 100), (Cylinder(Point(0, 0), 40), 130, 100)], "Ranger overlaps Pillar 1"),
        ([("sylvern", 99, 99), ("castellan", 99, 99)], "Castellan may not ride"),
        ([("sylvern", 99, 99), ("ranger", 99, 99), ("huntress", 99, 99)], "already has a rider"),
    ],
)
def test_an_illegal_table_says_why(placed, reason):
    assert reason in words(table(*placed))[0]


def test_tidying_leaves_two_discs_touching():
    design = changes.tidied(table(("ranger", 100, 100), ("huntress", 110, 100)))
    assert [piece.at for piece in design.scene.pieces] == [(100, 100), (125, 100)]
    assert words(design) == []


def test_a_smaller_mat_strands_things_until_they_are_tidied():
    design = table(("ranger", 650, 100), (Block(Point(0, 0), (60, 25)), 650, 300))
    design = design.with_setup(mat=design.setup.mat._replace(width=500))
    assert words(design) == ["Ranger is not wholly on the mat.", "Block 1 is off the mat."]
    assert words(changes.tidied(design)) == []


def test_w34_the_claws_cannot_outnumber_the_supply():
    design = table(*[("ranger", 50 * n, 100) for n in range(1, 10)])
    for thing in design.things():
        design = changes.amended(design, thing, claws=5)
    assert words(design) == ["There are only 41 claws (W34)."]


def test_a_goal_finds_its_actor_and_forgets_a_deleted_piece():
    design = table(("pikeman", 50, 50), ("marauder", 300, 100), ("ranger", 100, 100))
    design = goal_setting.with_role(
        goal_setting.with_role(design, "marauder", "avoid"), "marauder", "hit"
    )
    assert (design.goal.by, design.goal.hit, design.goal.avoid) == (("ranger",), ("marauder",), ())
    assert words(design) == []
    assert "asks for nothing" in words(changes.removed(design, SECOND))[0]


def test_a_goal_that_the_table_contradicts_is_a_fault():
    design = table(("sylvern", 300, 200), ("marauder", 300, 200), ("ranger", 100, 100))
    design = changes.bonded(goal_setting.with_role(design, "marauder", "unseat"), SECOND, "sylvern")
    assert "cannot be unseated" in words(design)[0]


@settings(max_examples=12)
@given(st.integers())
def test_any_edits_tidy_into_a_table_that_starts_and_undo_to_nothing(seed):
    random, editor = Random(seed), Editor(table(("ranger", 100, 100)))
    start, cards = editor.design, ["sylvern", "huntress", "gelatinous_cube", "kraesus", "orc"]
    for _ in range(12):
        design, at = editor.design, Point(random.uniform(-20, 90), random.uniform(-20, 90))
        thing = random.choice(list(design.things()))
        edits = [
            changes.added(design, design.setup.cards[random.choice(cards)], at)[0],
            changes.added(design, Block(at, (60, 25), 30), at)[0],
            changes.dropped(design, thing, at),
            changes.copied(design, thing)[0],
            changes.removed(design, thing) if thing != FIRST else design,
        ]
        editor.change(random.choice(edits))
    end = editor.design
    tidy = changes.tidied(end)
    assert words(tidy) == []
    assert Game.start(tidy.setup).scene.pieces == tidy.scene.pieces
    for step, reached in ((editor.undo, start), (editor.redo, end)):
        for _ in range(12):
            step()
        assert editor.design == reached


@pytest.mark.parametrize("name", modes())
def test_a_position_of_any_mode_becomes_a_legal_table(name):
    setup = modes()[name].setup(LIBRARY, Plan(name, 5))
    *_, game = play_randomly(setup, 1, 40, thoroughness=0)
    design = design_of_position(setup, game.scene, LIBRARY)
    assert [fault for fault in faults_of(design) if fault.thing] == []
    for piece in game.scene.pieces:
        if piece.on_mat and not piece.status:
            assert math.dist(design.scene.piece(piece.id).at, piece.at) < 0.01


def test_a_position_keeps_the_teams_health():
    game = Game.start(quick_match(LIBRARY, 3))
    sides = tuple(side._replace(count=n) for side, n in zip(game.scene.sides, (5, 9), strict=True))
    design = design_of_position(game.setup, game.scene._replace(sides=sides), LIBRARY)
    assert Game.start(design.setup).pools == {side.team: side.count for side in sides}


def test_nothing_of_a_design_depends_on_a_secret():
    setups = [modes()["ambush"].setup(LIBRARY, Plan("ambush", seed, "crypt")) for seed in range(4)]
    scenes = [Game.start(setup).scene for setup in setups]
    hidden = {tuple(p.card.id for p in scene.pieces if p.face_down) for scene in scenes}
    assert len(hidden) > 1
    first, *rest = (design_of_position(*pair, LIBRARY) for pair in zip(setups, scenes, strict=True))
    assert rest == [first] * 3
    shown = design_of_position(setups[0], scenes[0], LIBRARY, reveal=True)
    assert [p.card for p in shown.scene.pieces] == [p.card for p in scenes[0].pieces]
