"""Tipping, against the side view of tests/support/side_view.py."""

from math import asin, cos, dist, inf, pi, sqrt
from random import Random

import pytest
from pytest import approx

from tests.support.physics import SET, disc, stack, table_of
from tests.support.side_view import Stack, least_speed, posture
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.engine.side_view import fall_time
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.physics.table import Block, Body, Launch, Point, Rider
from wylemuir_sim.physics.unseating import unseating_speed

KNOWN = [
    (Stack(), 635),
    (Stack(rider=19), 575),
    (Stack(rider=35), 780),
    (Stack(thickness=6), 650),
    (Stack(mat_friction=0.4, stack_friction=0.25), 690),
]


def any_stack(seed):
    limits = (14, 35), (30, 44), (6, 12), (0.2, 0.4), (0.2, 0.4)
    random = Random(seed)
    return Stack(*(random.uniform(*limit) for limit in limits))


def shot(sizes, speed, *, cut=0.0, rim_friction=0.0, wall=None, thrown=False):
    """The wyvern leaves at `speed`: flicked, or struck by a light disc that rebounds far away."""
    rider = Rider("rider", sizes.rider / 2, pi * sizes.rider**2 / 4)
    wyvern = Body("wyvern", Point(900, 900), sizes.wyvern / 2, pi * sizes.wyvern**2 / 4, 0, rider)
    shooter = Body("shooter", Point(900 - wyvern.radius - 5, 900), 5, wyvern.mass / 3)
    walls = [] if wall is None else [Block(Point(901 + wyvern.radius + wall, 900), (2, 99))]
    table = table_of(
        wyvern,
        obstacles=walls,
        size=(1800, 1800),
        restitution=1,
        rim_friction=rim_friction,
        thickness=sizes.thickness,
        mat_friction=sizes.mat_friction,
        stack_friction=sizes.stack_friction,
        tipping=True,
        coupled_spin=True,
    )
    # A slipping rim adds a push across the line of centres.
    needed = 2 * speed / cos(cut) / sqrt(1 + rim_friction**2)
    launch = Launch(wyvern, 0, speed) if thrown else Launch(shooter, cut * 180 / pi, needed)
    return simulate(table, launch, paths=False)


def threshold(is_flat, slow=300.0):
    """Down from a sure fall in steps of 4%, since a stubby rider also topples from a soft blow."""
    speed = 1100.0
    while speed > slow and is_flat(speed / 1.04):
        speed /= 1.04
    return least_speed(is_flat, speed / 1.04, speed)


def ours(sizes, **how):
    return threshold(lambda speed: shot(sizes, speed, **how).seats["rider"] is Posture.FLAT)


def assert_near_the_reference(sizes, **how):
    speeds = [ours(sizes, **how) * part for part in (0.97, 0.99, 1.03)]
    thrown, wall = how.get("thrown", False), how.get("wall", inf)
    ends = [posture(sizes, speed, rider_speed=speed * thrown, wall=wall) for speed in speeds]
    assert ends[:2] != ["flat", "flat"]
    assert ends[2] == "flat"


@pytest.mark.parametrize(("sizes", "speed"), KNOWN)
def test_the_reference_and_the_engine_give_the_known_thresholds(sizes, speed):
    assert [posture(sizes, speed + aside) for aside in (-8, 5)] == ["leaning", "flat"]
    assert ours(sizes) == approx(speed, rel=0.02)


def test_the_reference_without_turning_gives_the_flat_threshold():
    flat = sqrt(2 * 0.6 * 9810 * (1 + (25 / 35) ** 2) * 30)
    found = least_speed(lambda v: posture(Stack(), v, may_turn=False) == "flat", 700, 760)
    assert found == approx(flat, abs=5)


@pytest.mark.parametrize("seed", range(100, 112))
def test_a_rider_falls_within_three_percent_of_the_reference(seed):
    assert_near_the_reference(any_stack(seed))


def test_a_stubby_rider_topples_from_a_blow_too_soft_to_leave_it_leaning():
    for speed, end in [(538, "flat"), (560, "leaning")]:
        assert shot(Stack(rider=19), speed).seats["rider"] == end == posture(Stack(rider=19), speed)


@pytest.mark.parametrize("rim_friction", [0, 0.2])
def test_a_glancing_hit_unseats_at_the_same_speed_of_the_wyvern(rim_friction):
    assert ours(Stack(), cut=asin(0.85), rim_friction=rim_friction) == approx(635, rel=0.03)


@pytest.mark.parametrize("how", [{"wall": 2, "thrown": True}, {"wall": 29.5}, {"wall": 37.5}])
def test_a_second_impact_follows_the_reference(how):
    """Before the rider has reached the rim, while it tips, and once it leans."""
    assert_near_the_reference(Stack(), **how)


@pytest.mark.parametrize("speed", range(640, 730, 15))
def test_a_rider_that_tips_off_comes_to_rest_clear_of_its_wyvern(speed):
    rests = shot(Stack(), speed).rests
    assert 30 <= dist(rests["rider"].at, rests["wyvern"].at) < 45


def test_remembered_teeters_change_nothing():
    speeds = range(600, 700, 3)
    forwards = [shot(Stack(), speed) for speed in speeds]
    fall_time.cache_clear()
    assert [shot(Stack(), speed) for speed in reversed(speeds)] == forwards[::-1]


@pytest.mark.parametrize("tipping", [False, True])
@pytest.mark.parametrize("radius", [9.5, 12.5, 17.5])
def test_the_quick_estimate_is_near_the_speed_that_unseats(tipping, radius):
    shooter = disc("shooter", 300 - 17.5 - radius, 225, radius)
    table = table_of(shooter, stack("wyvern", 300, 225), tipping=tipping, mat_friction=0.35)
    speed = unseating_speed(table.measurements, radius, 17.5, SET.medium / 2)
    seats = [simulate(table, Launch(shooter, 0, speed * part)).seats for part in (0.95, 1.05)]
    assert [seat["wyvern_rider"] for seat in seats] == [Posture.LEANING, Posture.FLAT]
