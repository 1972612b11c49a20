"""No accepted measurements freeze a piece in mid-slide."""

from dataclasses import replace
from math import hypot, sqrt
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx

from tests.support.physics import deepest_overlap, disc, random_shot, table_of
from wylemuir_sim.physics.engine import shot, simulate
from wylemuir_sim.physics.geometry import TOLERANCE
from wylemuir_sim.physics.table import Block, Launch, Point


def accepted(least, most):
    return st.sampled_from((least, most)) | st.floats(least, most)


def assert_all_slide_to_a_stop(table, launch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shot, "compact", tuple)  # Joined segments keep positions, not velocities.
        outcome = simulate(table, launch)
    assert deepest_overlap(table, outcome) <= TOLERANCE
    for name, (*_, last) in outcome.paths.items():
        (vx, vy), (ax, ay) = last.velocity, last.acceleration
        ends = last.start + last.duration
        is_struck_dead = any(abs(hit.time - ends) < 1e-3 for _, hit in outcome.met_by(name))
        if not (outcome.rests[name].exited or is_struck_dead):
            assert hypot(vx + ax * last.duration, vy + ay * last.duration) < 70, name


@given(
    st.integers(0, 2**32),
    st.fixed_dictionaries(
        {
            "rim_friction": accepted(0.0, 2.0),
            "restitution": accepted(0.0, 1.0),
            "obstacle_restitution": accepted(0.0, 1.0),
            "mat_friction": accepted(0.01, 2.0),
            "stack_friction": accepted(0.0, 2.0),
            "thickness": accepted(0.5, 100.0),
        }
    ),
)
@example(650, {"rim_friction": 2.0})  # A disc jams here.
def test_every_piece_slides_to_a_stop_whatever_the_measurements(seed, values):
    table, launch = random_shot(Random(seed), cubes=seed % 4 == 0)
    measurements = replace(table.measurements, **values)
    assert_all_slide_to_a_stop(replace(table, measurements=measurements), launch)


@pytest.mark.parametrize("effects", [False, True])
def test_a_rattling_disc_slides_on_along_a_channel_that_it_just_fits(effects):
    jaws = [Block(Point(x, 225), (20, 400)) for x in (77.5, 122.5)]
    table = table_of(
        disc("shooter", 100, 100),
        obstacles=jaws,
        obstacle_restitution=1,
        rim_friction=0,
        coupled_spin=effects,
    )
    rest = simulate(table, Launch(table.bodies[0], 45, 1000 * sqrt(2))).rests["shooter"]
    assert rest.at == approx((100, 100 + 1000**2 / (2 * 0.3 * 9810)), abs=0.01)


def test_a_long_rally_on_a_slick_mat_is_played_to_its_end():
    table = table_of(
        disc("shooter", 50, 50),
        walls=True,
        size=(100, 100),
        mat_friction=0.01,
        obstacle_restitution=1,
    )
    outcome = simulate(table, Launch(table.bodies[0], 0, 6000), paths=False)
    assert outcome.duration == approx(6000 / 98.1)
