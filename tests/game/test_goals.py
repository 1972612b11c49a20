import pytest

from tests.support.drills import drill_with, foe, shipped, speed_for
from wylemuir_sim.game.goals import sentence
from wylemuir_sim.rules.model.moves import Act, Flick

DRAKE = "id: drake, card: drake, at: [200, 225]"
RIDER = "id: grub, card: knight, team: catacomb, rides: drake"


def flicked(drill, speed, angle=0):
    return drill.begin().play(Act("ada"), Flick("melee", angle, speed))


@pytest.mark.parametrize(("slide", "met"), [(179, False), (181, True), (219, True), (221, False)])
def test_a_ring_goes_by_the_centre(slide, met):
    attempt = flicked(drill_with("stop: {at: [300, 225], radius: 20}"), speed_for(slide))
    assert (attempt.is_met, attempt.is_lost) == (met, not met)


def test_a_piece_that_is_only_knocked_by_another_is_not_hit():
    attempt = flicked(drill_with("hit: [near, far]", foe("near", 200), foe("far", 260)), 1200)
    assert attempt.game.pieces["far"].at.x > 260
    assert [check.holds for check in attempt.checks] == [True, False]


def test_a_piece_that_is_knocked_by_another_is_not_left_alone():
    drill = drill_with("hit: near, avoid: far", foe("near", 200), foe("far", 260))
    assert flicked(drill, 1200).is_lost
    assert flicked(drill, speed_for(80)).is_met


def test_a_hit_by_a_disc_that_leaves_the_mat_is_a_miss():
    drill = drill_with("hit: grub", foe("grub", 200, 248))
    assert flicked(drill, 1000).is_met
    assert flicked(drill, 4000).is_lost


def test_a_rush_is_no_hit_when_a_shot_that_hurts_is_to_come():
    nudged = shipped("ring_of_foes").begin().play(Act("knight"), Flick("rush", 12, 1200))
    assert "rogue" in nudged.disturbed
    assert not nudged.hit


def test_a_bank_shot_must_rebound_first():
    walls = "mat: {edge: walls}\n"
    drill = drill_with("bank: true, hit: grub", foe("grub", 200), more=walls)
    assert flicked(drill, 1500).is_lost
    assert flicked(drill, 2500, angle=180).is_met


def test_a_leaning_rider_is_not_unseated():
    drill = drill_with("unseat: grub, mount: drake", DRAKE, RIDER)
    on_the_way = speed_for(70) ** 2
    assert flicked(drill, (1100**2 + on_the_way) ** 0.5).is_lost
    assert flicked(drill, (1300**2 + on_the_way) ** 0.5).is_met


def test_damage_adds_up_over_the_turns_allowed_and_no_further():
    hits = Act("ada"), Flick("melee", 0, speed_for(80)), Act("ada"), Flick("melee", 0, 600)
    one, two = (drill_with(f"damage: 2, turns: {n}", foe("grub", 200)).begin() for n in (1, 2))
    assert not two.play(*hits[:2]).is_over
    assert two.play(*hits).is_met
    assert one.play(*hits).is_lost


def test_a_goal_reads_as_one_phrase():
    attempt = drill_with("unseat: grub, mount: drake, damage: 2", DRAKE, RIDER).begin()
    assert sentence(attempt.checks) == "Unseat Grub, mount Drake and deal 2 damage"
