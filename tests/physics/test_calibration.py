import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.physics.calibration import GameSet, Profile, calibrated
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.readings import MeasurementError
from wylemuir_sim.physics.table import Block, Body, Launch, Point, Table
from wylemuir_sim.physics.trial_shots import forecast

USUAL = GameSet(shipped_library().physics, (700, 450), shipped_library().templates)


def profile_of(before=None, **readings):
    return calibrated(before or Profile(), [readings], USUAL).profile


def thin_cut(physics, aside, speed):
    """The triangle that an owner measures, after a flick from 100 mm away."""
    mark = Point(2000, 2000)
    shooter, target = Body("a", Point(1900, 2000 + aside), 12.5, 3), Body("b", mark, 12.5, 3)
    table = Table(5000, 5000, False, physics, (), (shooter, target))
    rests = simulate(table, Launch(shooter, 0, speed)).rests
    a, b = rests["a"].at, rests["b"].at
    sides = math.dist(b, mark), math.dist(a, mark), math.dist(a, b)
    return dict(zip(("cut_target", "cut_shooter", "cut_apart"), sides, strict=True))


def at_a_block(physics, speed):
    disc = Body("a", Point(2000, 100), 12.5, 3)
    face = 2000 + 12.5 + 150
    free, back = (
        simulate(Table(5000, 200, False, physics, blocks, (disc,)), Launch(disc, 0, speed))
        .rests["a"]
        .at.x
        for blocks in ((), (Block(Point(face + 10, 100), (20, 80)),))
    )
    return {"free_slide": free - 2000, "rebound": face - back - 12.5}


def square_hit(physics, speed):
    """The two slides, each from where the disc stood at the impact."""
    shooter, target = Body("a", Point(90, 100), 12.5, 3), Body("b", Point(125, 100), 12.5, 3)
    table = Table(50_000, 200, False, physics, (), (shooter, target))
    rests = simulate(table, Launch(shooter, 0, speed)).rests
    return rests["a"].at.x - 100, rests["b"].at.x - 125


@pytest.mark.parametrize(("tilt", "friction"), [(45, 1), (30, 3**-0.5), (15, 2 - 3**0.5)])
def test_friction_is_the_tangent_of_the_tilt(tilt, friction):
    physics = profile_of(mat_tilt=tilt, stack_tilt=tilt).physics
    assert physics == pytest.approx(
        {"mat_friction": friction, "stack_friction": friction}, abs=1e-4
    )


@pytest.mark.parametrize(
    ("shooter", "target", "e"), [(10, 490, 0.75), (50, 200, 1 / 3), (40, 360, 0.5)]
)
def test_restitution_follows_from_the_two_slides(shooter, target, e):
    physics = profile_of(shooter_slide=shooter, target_slide=target).physics
    assert physics == pytest.approx({"restitution": e}, abs=1e-4)


@given(st.floats(8, 30), st.floats(0.1, 0.95), st.floats(1600, 2400))
def test_a_simulated_set_measures_as_itself_and_then_slides_alike(tilt, restitution, speed):
    real = Measurements(mat_friction=math.tan(math.radians(tilt)), restitution=restitution)
    shooter, target = square_hit(real, speed)
    profile = profile_of(mat_tilt=tilt, shooter_slide=shooter, target_slide=target)
    measured = profile.over(Measurements())
    assert measured.restitution == pytest.approx(restitution, abs=1e-4)
    assert square_hit(measured, speed) == pytest.approx((shooter, target), rel=1e-3, abs=0.01)


@pytest.mark.parametrize(
    ("readings", "at_fault", "words"),
    [
        ({"mat_tilt": 0}, "mat_tilt", "from 3 to 45°, not 0°"),
        ({"stack_tilt": 90}, "stack_tilt", "not 90°"),
        ({"mat_tilt": math.nan}, "mat_tilt", "from 3 to 45°"),
        ({"width": 70}, "width", "not 70 mm"),
        ({"height": 800}, "height", "cannot exceed the long side"),
        ({"medium": -25}, "medium", "not -25 mm"),
        ({"medium": 35}, "medium", "narrower than the large"),
        ({"small": 12}, "small", "The extra small disc (14 mm)"),
        ({"shooter_slide": 300, "target_slide": 100}, "shooter_slide", "swapped"),
        ({"shooter_slide": 100, "target_slide": 100}, "shooter_slide", "less than the target"),
        ({"shooter_slide": 0, "target_slide": 100}, "shooter_slide", "perfect bounce"),
        ({"shooter_slide": 1, "target_slide": 0}, "target_slide", "Flick harder"),
        ({"shooter_slide": 10}, "target_slide", "every box of a try"),
        ({"free_slide": 400, "rebound": 250}, "rebound", "only 250 mm"),
        ({"cut_target": 300, "cut_shooter": 120, "cut_apart": 300}, "cut_shooter", "thinner"),
        ({"cut_target": 100, "cut_shooter": 300, "cut_apart": 390}, "cut_apart", "slippery"),
        ({"cut_target": 100, "cut_shooter": 300, "cut_apart": 210}, "cut_apart", "gripped"),
        ({"long_start": 250}, "long_start", "further than it starts"),
        ({"short_reach": 50, "short_width": 101}, "short_width", "at most 100 mm wide"),
    ],
)
def test_impossible_measurements_are_refused(readings, at_fault, words):
    with pytest.raises(MeasurementError) as refusal:
        profile_of(**readings)
    assert refusal.value.reading == at_fault
    assert words in str(refusal.value)


def test_what_is_not_measured_again_is_kept():
    before = Profile({"medium": 26, "restitution": 0.6}, (760, 480))
    after = Profile({"medium": 27, "restitution": 0.6}, (760, 500))
    assert profile_of(before, medium=27, height=500) == after


@settings(max_examples=12)
@given(st.floats(0.2, 0.45), st.floats(0.5, 0.9), st.floats(0.03, 0.35), st.floats(0.3, 0.85))
def test_rim_friction_and_an_obstacles_bounce_are_recovered(friction, bounce, rim, off_a_block):
    known = {"mat_friction": friction, "restitution": bounce}
    real = replace(USUAL.physics, **known, rim_friction=rim, obstacle_restitution=off_a_block)
    speed = math.sqrt(2 * friction * 9810 * 600)
    readings = thin_cut(real, 23, speed) | at_a_block(real, speed)
    measured = profile_of(Profile(known), **readings).physics
    assert measured["rim_friction"] == pytest.approx(rim, abs=0.005)
    assert measured["obstacle_restitution"] == pytest.approx(off_a_block, abs=0.002)


def test_a_cut_too_full_for_the_rims_to_slip_is_refused_and_not_misread():
    readings = thin_cut(replace(USUAL.physics, rim_friction=0.45), 21.5, 2000)
    with pytest.raises(MeasurementError, match="gripped"):
        profile_of(**readings)


def test_a_templates_opening_follows_from_its_width():
    templates = profile_of(short_reach=100, short_width=100, long_start=90, ring_reach=65).templates
    assert templates == {"short": (0, 100, 60), "long": (90, 240, 16), "ring": (0, 65, 360)}


def test_several_tries_give_their_mean_and_a_fault_names_its_try():
    tries = [{"free_slide": 550, "rebound": 100}, {}, {"free_slide": 250, "rebound": 49}]
    profile, samples = calibrated(Profile(), tries, USUAL)
    assert samples == {"obstacle_restitution": pytest.approx([0.5, 0.7])}
    assert profile.physics == {"obstacle_restitution": 0.6}
    with pytest.raises(MeasurementError) as refusal:
        calibrated(Profile(), [*tries, {"free_slide": 250, "rebound": 200}], USUAL)
    assert (refusal.value.reading, refusal.value.number) == ("rebound", 3)


def test_the_forecast_for_a_rider_that_barely_rubs_is_that_of_a_bare_wyvern():
    # The hero has 350 mm left in it, and passes on a share (1 + e) m / (m + M) of its speed.
    bare = 350 * (1.75 * 25**2 / (25**2 + 35**2)) ** 2
    expected = forecast(replace(USUAL.physics, stack_friction=0.01), 400)
    assert 0.85 * bare < expected.slide < bare  # The rider's weight brakes it until it is off.
    assert expected.posture == "flat"
