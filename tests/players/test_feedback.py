import math
import re

import pytest

from tests.support.drills import drill_with, first_wish, foe, shipped, speed_for
from wylemuir_sim.players.feedback import attempt_feedback, feedback
from wylemuir_sim.rules.model.moves import Act, Flick, UseTemplate


def said(drill, angle, speed):
    return feedback(first_wish(drill, Act("ada")), Flick("melee", angle, speed))


def figure(pattern, words):
    return float(re.search(pattern.replace("#", r"(\d+\.?\d*)"), words)[1])


@pytest.mark.parametrize(("side", "sign"), [("left", -1), ("right", 1)])
def test_a_miss_is_told_the_middle_and_width_of_the_window(side, sign):
    graze = math.degrees(math.asin(25 / 200))
    told = said(drill_with("hit: grub", foe("grub", 300)), sign * (graze + 2), 1300)
    assert told.happened == "It touched nothing."
    assert figure(f"Too far {side}: turn #°", told.advice) == pytest.approx(graze + 2, abs=0.1)
    assert figure("window #° wide", told.advice) == pytest.approx(2 * graze, abs=0.1)
    assert told.better.angle == pytest.approx(0, abs=0.05)


def test_a_short_slide_is_told_the_speeds_that_stop_in_the_ring():
    told = said(drill_with("stop: {at: [400, 225], radius: 20}"), 0, speed_for(250))
    assert told.happened == "Ada stopped 30 mm short of the ring."
    assert figure("Too soft: flick at #", told.advice) == pytest.approx(
        speed_for(300) / 1000, abs=0.01
    )
    assert 0 <= figure("; # to", told.advice) * 1000 - speed_for(280) < 11
    assert 0 <= speed_for(320) - figure("to # works", told.advice) * 1000 < 11


def test_a_leaning_rider_is_told_the_impact_that_unseats():
    rider = "id: grub, card: knight, team: catacomb, rides: drake"
    drill = drill_with("unseat: grub", "id: drake, card: drake, at: [200, 225]", rider)
    told = said(drill, 0, math.hypot(1100, speed_for(70)))
    assert told.happened == "Hit Drake at 1.10 m/s and left the rider leaning."
    least = math.hypot(1240, speed_for(70)) / 1000
    assert figure("; # to", told.advice) == pytest.approx(least, abs=0.015)
    arrival = math.sqrt(told.better.speed**2 - speed_for(70) ** 2) / 1000
    assert figure("for a hit at #", told.advice) == pytest.approx(arrival, abs=0.011)


def test_a_success_is_told_its_margin():
    told = said(drill_with("hit: grub", foe("grub", 300)), 5, 1300)
    assert told.succeeded
    spare = math.degrees(math.asin(25 / 200)) - 5
    assert figure("#° further right", told.advice) == pytest.approx(spare, abs=0.06)


def test_two_faults_at_once_are_both_named():
    drill = drill_with("stop: {at: [400, 225], radius: 20}")
    told = said(drill, 9, speed_for(420))
    assert re.fullmatch(r"Too far right: .* Too hard: .*", told.advice)
    assert drill.begin().play(Act("ada"), told.better).is_met


def test_the_shot_to_blame_is_the_last_that_could_have_been_put_right():
    drill = shipped("short_breath")
    act, rush, template = drill.solution
    turned = attempt_feedback(drill, (act, rush, UseTemplate("short", template.angle + 90)))
    assert turned.happened == "Short: The template hurt no foe."
    assert turned.advice.startswith("Too far right")
    timid = attempt_feedback(drill, (act, Flick("rush", 0, 300), template))
    assert timid.happened.startswith("Rush:")
    assert timid.advice.startswith("Too soft")


def test_a_pass_is_told_apart():
    assert (
        attempt_feedback(shipped("saddle_up"), [Act("scout", "pass")]).happened
        == "No shot was taken."
    )
