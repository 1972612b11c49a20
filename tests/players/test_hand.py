from itertools import pairwise
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.hand import HANDS, USUAL_SPEED, luck
from wylemuir_sim.rules.model.moves import Flick


def flicks(hand, speed):
    random = luck(1, 1)
    return [HANDS[hand].release(Flick("melee", 90, speed), random, 4000) for _ in range(1500)]


def test_an_exact_hand_only_rounds():
    aim = Flick("missile", -0.001, 1234.5678, Point(10.12345, 20.0))
    came_out = HANDS["exact"].release(aim, luck(0, 0), 4000)
    assert came_out == Flick("missile", 0.0, 1234.6, Point(10.123, 20.0))


def test_the_error_has_the_stated_spread_and_no_bias():
    sample = flicks("casual", USUAL_SPEED)
    assert mean(flick.angle for flick in sample) == pytest.approx(90, abs=0.2)
    assert stdev(flick.angle for flick in sample) == pytest.approx(2.0, rel=0.08)
    assert stdev(flick.speed for flick in sample) == pytest.approx(0.06 * USUAL_SPEED, rel=0.08)


def test_the_error_grows_with_power():
    soft, hard = (stdev(flick.angle for flick in flicks("steady", v)) for v in (300, 3000))
    assert hard > 2 * soft


def test_the_presets_run_from_best_to_worst():
    assert list(HANDS) == ["exact", "steady", "casual", "shaky"]
    for better, worse in pairwise(HANDS.values()):
        assert better.angle_spread < worse.angle_spread
        assert better.speed_spread < worse.speed_spread


def test_a_seed_repeats_its_error_but_a_second_attempt_does_not():
    aim, hand = Flick("rush", 10, 900), HANDS["shaky"]
    assert hand.release(aim, luck(5, 3), 4000) == hand.release(aim, luck(5, 3), 4000)
    assert hand.release(aim, luck(5, 3), 4000) != hand.release(aim, luck(5, 3, 1), 4000)


@given(st.floats(-720, 720), st.floats(0, 4000), st.integers())
def test_whatever_comes_out_can_be_played(angle, speed, seed):
    flick = HANDS["shaky"].release(Flick("rush", angle, speed), luck(seed, 0), 4000)
    assert 0 <= flick.angle < 360
    assert 0 < flick.speed <= 4000


def test_a_released_flick_remembers_its_aim():
    aim = Flick("melee", 12.5, 1500.0)
    flick = HANDS["shaky"].release(aim, Random(1), 4000)
    assert flick.angle != aim.angle
    assert flick.as_aimed == aim
    assert HANDS["exact"].release(aim, Random(1), 4000) == aim
