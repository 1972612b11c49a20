"""Slide and spin stop together, against tiny steps of friction summed over the disc's face."""

from functools import cache
from math import degrees, hypot, radians

import numpy as np
import pytest
from pytest import approx

from tests.support.physics import SLOWING, disc, stack, table_of
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.engine.mover import Mover
from wylemuir_sim.physics.engine.spin import friction_shares
from wylemuir_sim.physics.table import Launch

# ε, F, T, and the slide over v²/2μg.
KNOWN = [
    (0.25, 0.2480, 0.6358, 3.567),
    (0.5, 0.4838, 0.5478, 1.967),
    (0.653, 0.6160, 0.4717, 1.623),
    (1, 0.8488, 0.2829, 1.275),
    (2, 0.9677, 0.1278, 1.065),
    (5, 0.9950, 0.0502, 1.010),
]


@cache
def summed_friction():
    """Rows of v/(v + Rω), F and T, from points of equal area on half a unit disc."""
    radii, turns = np.meshgrid(np.sqrt((np.arange(150) + 0.5) / 150), (np.arange(60) + 0.5) / 60)
    x, y = radii * np.sin(turns * np.pi), radii * np.cos(turns * np.pi)
    rows = []
    for share in np.linspace(0, 1, 201):
        vx, vy = share - (1 - share) * y, (1 - share) * x
        speed = np.hypot(vx, vy)
        rows.append((share, np.mean(vx / speed), np.mean((x * vy - y * vx) / speed)))
    return np.array(rows).T


def integrate(speed, rim):
    """Distances, and the speed and the rim's speed at each."""
    shares, forces, torques = summed_friction()
    states, step = [(0.0, speed, rim)], max(speed, rim) / SLOWING / 1500
    while min(speed, rim) > 2 * SLOWING * step / 100:
        share = speed / (speed + rim)
        slower = speed - SLOWING * np.interp(share, shares, forces) * step
        rim -= 2 * SLOWING * np.interp(share, shares, torques) * step
        states.append((states[-1][0] + (speed + slower) / 2 * step, slower, rim))
        speed = slower
    return np.array(states).T


def slide(speed, rim):
    """The same from the engine, at many moments of each stretch."""
    piece = Mover.from_body(0, disc("disc", 0, 0), SLOWING)
    piece.vx, piece.spin = float(speed), degrees(rim / 12.5)
    states = []
    piece.slide(SLOWING, True)
    while piece.moving:
        for time in np.linspace(piece.start, piece.end, 30).tolist():
            x, _, vx, _ = piece.motion_at(time)
            states.append((x, vx, radians(piece.spin_at(time)) * 12.5))
        piece.advance(piece.end)
        piece.slide(SLOWING, True)
    return np.array(states).T


@pytest.mark.parametrize(("ratio", "force", "torque", "length"), KNOWN)
def test_friction_and_slides_match_the_known_values(ratio, force, torque, length):
    assert friction_shares(ratio) == approx((force, torque), abs=1e-4)
    places, speeds, rims = slide(800, 800 / ratio)
    assert places[-1] == approx(length * 800**2 / (2 * SLOWING), rel=0.003)
    assert (speeds[-1], rims[-1]) == approx((0, 0), abs=1e-6)
    assert min(rims[:-1]) > 0


@pytest.mark.parametrize("speed", [200, 1500])
@pytest.mark.parametrize("ratio", [0.1, 0.4, 0.8, 1.3, 2.5, 7, 30])
def test_spin_is_within_a_tenth_of_tiny_steps_until_the_last_millimetre(speed, ratio):
    places, _, rims = slide(speed, speed / ratio)
    true_places, _, true_rims = integrate(speed, speed / ratio)
    assert places[-1] == approx(true_places[-1], rel=0.01)
    left, true_left = places[-1] - places, true_places[-1] - true_places
    expected = np.interp(-left, -true_left, true_rims)
    assert rims[left > 1] == approx(expected[left > 1], rel=0.1)


def second_impact(gap, **effects):
    """A cut sends a disc on to a third. Returns its first stretch, and its spin on arrival."""
    shooter, target = disc("shooter", 100, 225), disc("target", 140, 240)
    first = simulate(table_of(shooter, target, **effects), Launch(shooter, 0, 1400))
    start = first.paths["target"][0]
    scale = (gap + 25) / hypot(*start.velocity)
    third = disc("third", 140 + start.velocity.x * scale, 240 + start.velocity.y * scale)
    outcome = simulate(table_of(shooter, target, third, **effects), Launch(shooter, 0, 1400))
    time = outcome.contacts[1].time
    last = [segment for segment in outcome.paths["target"] if segment.start < time][-1]
    return start, max(abs(last.spin) - last.spin_fade * (time - last.start), 0)


@pytest.mark.parametrize("gap", [20, 100, 135])
def test_the_spin_of_a_cut_reaches_the_next_impact(gap):
    start, spin = second_impact(gap, coupled_spin=True)
    places, _, rims = integrate(hypot(*start.velocity), radians(abs(start.spin)) * 12.5)
    assert radians(spin) * 12.5 == approx(np.interp(gap, places, rims), rel=0.1)


def test_uncoupled_spin_is_gone_by_then():
    assert second_impact(100)[1] == 0


def test_a_ridden_wyvern_spins_until_it_stops():
    shooter = disc("shooter", 100, 225)
    table = table_of(shooter, stack("wyvern", 140, 245), coupled_spin=True)
    *_, last = simulate(table, Launch(shooter, 0, 1100)).paths["wyvern"]
    assert hypot(*last.velocity) > 0
    assert abs(last.spin) == approx(last.spin_fade * last.duration) != 0
