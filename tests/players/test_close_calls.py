import math

import pytest

from tests.support.table import history_of
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.close_calls import close_calls
from wylemuir_sim.rules.model.moves import Act, Choose, Flick, Intent

TABLE = """
format: 2
cards:
  knight: {kind: hero, sequences: [melee, rush]}
pieces:
  - {id: ada, card: knight, name: Ada, team: heroic, at: [100, 200]}
"""
ON_FOOT = "  - {id: bo, card: knight, name: Bo, team: catacomb, at: [300, 200]}"
RIDING = """\
  - {id: w, card: sylvern, at: [200, 200]}
  - {id: bo, card: knight, name: Bo, team: catacomb, rides: w}
"""


def speed_for(slide):
    return math.sqrt(2 * 0.3 * 9810 * slide)


def calls(angle, speed, aim=None, foe=ON_FOOT, shot="melee"):
    history = history_of(TABLE + foe)
    history.play(Act("ada", 1 if shot == "melee" else 2))
    before = history.game
    return close_calls(history.play(Flick(shot, angle, speed, aim=aim and Intent(*aim))), before)


@pytest.mark.parametrize("angle", [8, 12, -20])
def test_a_wide_flick_misses_by_the_gap_between_the_rims(angle):
    [call] = calls(angle, speed_for(300))
    assert call.millimetres == pytest.approx(200 * abs(math.sin(math.radians(angle))) - 25, abs=0.1)
    assert (call.piece, call.slip) == ("bo", "")
    assert call.sentence.startswith("It misses Bo by")


def test_a_soft_flick_stops_short():
    [call] = calls(0, speed_for(160))
    assert call.brief == "Short by 15 mm"


def test_nothing_is_said_of_a_hit_a_rush_or_a_flick_elsewhere():
    assert calls(0, speed_for(300)) == []
    assert calls(8, speed_for(300), shot="rush") == []
    assert calls(180, speed_for(50)) == []
    assert calls(45, speed_for(200)) == []


def test_the_hand_is_blamed_only_when_the_aim_would_have_hit():
    far = speed_for(300)
    assert calls(8, far, aim=(6, far))[0].slip == "2.0° to the right"
    assert calls(352, far, aim=(355, far))[0].slip == "3.0° to the left"
    assert calls(0.5, 0.9 * speed_for(190), aim=(0, speed_for(190)))[0].slip == "10% too soft"
    assert calls(10, far, aim=(9, far))[0].slip == ""


def test_a_rider_is_nearer_to_tipping_the_harder_the_hit():
    [soft], [harder] = (calls(0, speed, foe=RIDING) for speed in (750, 1050))
    assert 0 < harder.millimetres < soft.millimetres < 35 / 2
    assert soft.sentence.endswith("from tipping")


def test_a_rider_who_owes_its_seat_to_the_hand_says_so():
    [call] = calls(0, 1000, aim=(0, 2000), foe=RIDING)
    assert call.slip == "50% too soft"
    assert calls(0, 2000, foe=RIDING) == []


def test_a_rider_who_holds_on_against_a_rush_is_told_of_too():
    [call] = calls(0, speed_for(120), foe=RIDING, shot="rush")
    assert call.brief.startswith("Holds on")


@pytest.mark.parametrize(("named", "told"), [("bo", ["bo"]), ("cy", [])])
def test_a_longbow_misses_only_the_foe_that_was_named(named, told):
    far = "\n  - {id: cy, card: knight, name: Cy, team: catacomb, at: [600, 400]}"
    history = history_of(TABLE.replace("melee", "longbow") + ON_FOOT + far)
    history.play(Act("ada", 1))
    history.play(Choose(named))
    before = history.game
    node = history.play(Flick("longbow", 350, speed_for(250), Point(125, 200)))
    assert [call.piece for call in close_calls(node, before)] == told


def test_nothing_is_said_of_a_teammate_who_is_brushed_on_the_way():
    friend = """
  - {id: w, card: sylvern, at: [200, 229.9]}
  - {id: cy, card: knight, name: Cy, team: heroic, rides: w}"""
    history = history_of(TABLE + ON_FOOT + friend)
    history.play(Act("ada", 1))
    node = history.play(Flick("melee", 0, speed_for(300)))
    [motion] = (event.motion for event in node.events if event.motion)
    assert {met for met, _ in motion.outcome.met_by("ada")} == {"w", "bo"}
    assert close_calls(node) == []
