from math import dist, hypot, sqrt

import pytest
from pytest import approx

from tests.support.physics import SLOWING, disc, stack, table_of
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.physics.table import Cylinder, Launch, Point

LOAD = 25**2 / 35**2  # The rider's mass over its carrier's.
CARRIER_SLOWING = SLOWING * (1 + 2 * LOAD)  # While the rider lags behind.
SLIP_SLOWING = CARRIER_SLOWING + SLOWING


def square_hit(speed, *others, x=300, **measurements):
    """A medium disc arrives at this speed. Returns the outcome and the carrier's first speed."""
    shooter = disc("shooter", x - 30, 225)
    table = table_of(shooter, stack("wyvern", x, 225), *others, **measurements)
    return simulate(table, Launch(shooter, 0, speed)), 1.75 * speed * LOAD / (1 + LOAD)


@pytest.mark.parametrize(
    ("speed", "seat"),
    [(935, Posture.SEATED), (950, Posture.LEANING), (1230, Posture.LEANING), (1245, Posture.FLAT)],
)
def test_a_rider_leans_from_0_94_and_falls_from_1_24_metres_a_second(speed, seat):
    assert square_hit(speed)[0].seats == {"wyvern_rider": seat}


@pytest.mark.parametrize("speed", [300, 900, 1200])
def test_a_rider_slips_until_the_speeds_match_and_then_rides_along(speed):
    outcome, start = square_hit(speed)
    time = start / SLIP_SLOWING
    shared = SLOWING * time
    carrier = 300 + (start + shared) / 2 * time + shared**2 / (2 * SLOWING)
    assert outcome.rests["wyvern"].at == approx((carrier, 225), abs=0.01)
    assert outcome.rests["wyvern_rider"].at == approx((carrier - start * time / 2, 225), abs=0.01)


@pytest.mark.parametrize("speed", [1300, 1600, 2500])
def test_a_dropped_rider_slides_on_the_mat(speed):
    outcome, start = square_hit(speed)
    time = (start - sqrt(start**2 - 2 * SLIP_SLOWING * 30)) / SLIP_SLOWING
    freed = start - CARRIER_SLOWING * time
    carrier = 300 + (start + freed) / 2 * time + freed**2 / (2 * SLOWING)
    assert outcome.rests["wyvern"].at == approx((carrier, 225), abs=0.01)
    assert outcome.rests["wyvern_rider"].at == approx((300 + SLOWING * time**2, 225), abs=0.01)


@pytest.mark.parametrize(("grip", "creep"), [(0.3, 0), (0.5, 0), (0.27, 1)])
def test_a_flicked_stack_moves_as_one_only_if_the_grip_holds(grip, creep):
    wyvern = stack("wyvern", 100, 225)
    rests = simulate(table_of(stack_friction=grip), Launch(wyvern, 0, 600)).rests
    rider_slowing = grip * 9810 if creep else SLOWING
    carrier_slowing = SLOWING * (1 + LOAD) - rider_slowing * LOAD
    assert rests["wyvern"].at.x == approx(100 + 600**2 / (2 * carrier_slowing), abs=0.01)
    assert rests["wyvern_rider"].at.x == approx(100 + 600**2 / (2 * rider_slowing), abs=0.01)


def test_a_rider_with_no_grip_is_left_behind():
    outcome, _ = square_hit(1500, stack_friction=0)
    assert outcome.seats == {"wyvern_rider": Posture.FLAT}
    assert outcome.rests["wyvern_rider"].at == approx((300, 225), abs=0.01)


def test_a_rider_leaves_the_mat_seated_on_its_carrier():
    outcome, _ = square_hit(1200, x=695)
    assert outcome.rests["wyvern"].exited
    assert outcome.seats == {"wyvern_rider": Posture.SEATED}


def test_an_undisturbed_rider_is_not_reported():
    outcome, _ = square_hit(500, stack("other", 500, 100))
    assert list(outcome.seats) == ["wyvern_rider"]


def test_a_thrown_rider_passes_over_what_it_lands_on_and_hits_what_lies_beyond():
    wyvern = stack("wyvern", 100, 225)
    table = table_of(wyvern, disc("post", 150, 225, fixed=True), disc("beyond", 260, 225))
    outcome = simulate(table, Launch(wyvern, 0, 1500))
    assert [hit[1:3] for hit in outcome.contacts] == [
        ("wyvern", "post"),
        ("wyvern_rider", "beyond"),
    ]
    assert outcome.contacts[1].speed == approx(sqrt(1500**2 - 2 * SLOWING * 135))
    assert outcome.seats == {"wyvern_rider": Posture.FLAT}


def test_a_piece_that_a_rider_only_passes_over_is_not_disturbed():
    wyvern = stack("wyvern", 100, 225)
    post = Cylinder(Point(125, 225), 5)
    table = table_of(wyvern, disc("beneath", 140, 225, 7), obstacles=[post])
    outcome = simulate(table, Launch(wyvern, 0, 1500))
    assert set(outcome.rests) == {"wyvern", "wyvern_rider"}
    assert outcome.rests["wyvern_rider"].at == approx((100 + 1500**2 / (2 * SLOWING), 225))


def test_a_disc_that_keeps_pushing_a_stack_is_listed_once():
    outcome, _ = square_hit(1000, restitution=0)
    assert [hit[1:3] for hit in outcome.contacts] == [("shooter", "wyvern")]
    assert outcome.rests["wyvern"].at.x - outcome.rests["shooter"].at.x == approx(30, abs=0.2)
    assert len(outcome.paths["shooter"]) < 10


def integrate_slip(carrier, rider, grip, step=4e-6):
    """Plain small steps of the friction laws. Each argument is [x, y, vx, vy]."""
    for _ in range(round(0.4 / step)):
        slip_x, slip_y = rider[2] - carrier[2], rider[3] - carrier[3]
        slip, speed = hypot(slip_x, slip_y) + 1e-9, hypot(*carrier[2:]) + 1e-9
        if slip < 0.2 and speed < 0.2:
            break
        for axis, slipping in enumerate((slip_x / slip, slip_y / slip)):
            braking = SLOWING * (1 + LOAD) * carrier[2 + axis] / speed
            carrier[2 + axis] += (grip * LOAD * slipping - braking) * step
            rider[2 + axis] -= grip * slipping * step
            carrier[axis] += carrier[2 + axis] * step
            rider[axis] += rider[2 + axis] * step
    return carrier[:2], rider[:2]


@pytest.mark.parametrize(("offset", "grip"), [(10, 0.3), (24, 0.3), (18, 0.45), (27, 0.285)])
def test_a_curving_slip_agrees_with_tiny_steps(offset, grip):
    wyvern = stack("wyvern", 100, 225)
    table = table_of(wyvern, disc("target", 140, 225 + offset), stack_friction=grip, rim_friction=0)
    outcome = simulate(table, Launch(wyvern, 0, 700))
    assert len(outcome.contacts) == 1
    nx, ny = sqrt(30**2 - offset**2) / 30, offset / 30
    rider_slowing = min(grip * 9810, SLOWING)
    carrier_slowing = SLOWING * (1 + LOAD) - rider_slowing * LOAD
    speed = sqrt(700**2 - 2 * carrier_slowing * (40 - 30 * nx))
    time = (700 - speed) / carrier_slowing
    lost = 1.75 * speed * nx * LOAD / (1 + LOAD)
    carrier, rider = integrate_slip(
        [140 - 30 * nx, 225, speed - lost * nx, -lost * ny],
        [100 + (700 - rider_slowing * time / 2) * time, 225, 700 - rider_slowing * time, 0],
        grip * 9810,
    )
    assert dist(outcome.rests["wyvern"].at, carrier) < 0.05
    assert dist(outcome.rests["wyvern_rider"].at, rider) < 0.05
