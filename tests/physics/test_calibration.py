import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wylemuir_sim.physics.calibration import MeasurementError, Profile, calibrated
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Body, Launch, Point, Table


def profile_of(before=None, **readings):
    return calibrated(before or Profile(), readings, Measurements(), (700, 450))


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
        ({"shooter_slide": 10}, "target_slide", "Both slides"),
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
