"""What must hold for any shot."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from math import dist, inf, nan
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

from tests.support.physics import (
    cube,
    deepest_overlap,
    disc,
    energy_at,
    random_shot,
    stack,
    table_of,
)
from wylemuir_sim.physics.engine import shot, simulate
from wylemuir_sim.physics.geometry import TOLERANCE
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Block, Cylinder, Launch, Point

seeds = st.integers(0, 2**32)
off_and_on = pytest.mark.parametrize("effects", [False, True])


@off_and_on
@given(seed=seeds)
def test_energy_never_rises_but_by_a_riders_fall(effects, seed):
    table, launch = random_shot(Random(seed), effects=effects)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shot, "compact", tuple)  # Joined segments keep positions, not velocities.
        outcome = simulate(table, launch)
    times = [outcome.duration * step / 20 + 1e-9 for step in range(21)]
    times += [hit.time + aside for hit in outcome.contacts[:20] for aside in (-1e-7, 1e-7)]
    energies = [energy_at(table, outcome, time) for time in sorted(times) if time > 0]
    assert energies[0] > 0
    rises = [after - before * (1 + 1e-9) - 1e-6 for before, after in pairwise(energies)]
    riders = [body.rider for body in table.bodies if body.rider and effects]
    fallen = sum(rider.mass for rider in riders if outcome.seats.get(rider.id) is Posture.FLAT)
    assert sum(rise for rise in rises if rise > 0) <= fallen * 9810 * table.measurements.thickness
    assert energies[-1] == 0


@off_and_on
@given(seed=seeds)
def test_nothing_overlaps_on_the_way_or_at_rest(effects, seed):
    table, launch = random_shot(Random(seed), effects=effects)
    outcome = simulate(table, launch)
    assert deepest_overlap(table, outcome) <= TOLERANCE
    for step in range(20):
        assert deepest_overlap(table, outcome, outcome.duration * step / 20) < 0.1


@off_and_on
@given(seed=seeds)
def test_every_shot_ends_and_its_paths_lead_from_start_to_rest(effects, seed):
    table, launch = random_shot(Random(seed), effects=effects)
    outcome = simulate(table, launch)
    assert outcome.duration < 3
    assert [hit.time for hit in outcome.contacts] == sorted(hit.time for hit in outcome.contacts)
    assert set(outcome.paths) == set(outcome.rests)
    starts = {part.id: body.at for body in table.bodies for part in (body, body.rider) if part}
    for name, path in outcome.paths.items():
        assert pose_at(path, 0)[0] == approx(starts[name], abs=1e-5)
        at, angle = pose_at(path, outcome.duration)
        assert (*at, angle) == approx(
            (*outcome.rests[name].at, outcome.rests[name].angle), abs=1e-4
        )
        for earlier, later in pairwise(path):
            assert dist(pose_at((earlier,), later.start)[0], later.at) < 1e-4


@given(st.floats(0, 600), st.floats(-6.9, 6.9), st.booleans())
def test_the_smallest_disc_at_top_speed_cannot_tunnel(distance, offset, is_block):
    shooter = disc("shooter", 636 - distance, 225 + offset, 7)
    if is_block:
        table = table_of(shooter, obstacles=[Block(Point(643.05, 225), (0.1, 40))])
    else:
        table = table_of(shooter, disc("target", 650, 225, 7))
    first = simulate(table, Launch(shooter, 0, 4000)).contacts[0]
    assert 643 - 1e-5 <= first.at.x < 644


def mirror(table, point):
    return Point(point.x, table.height - point.y), lambda angle: -angle


def half_turn(table, point):
    return Point(table.width - point.x, table.height - point.y), lambda angle: angle + 180


def moved(table, change, thing):
    at, turn = change(table, thing.at)
    if isinstance(thing, Cylinder):
        return thing._replace(at=at)
    return thing._replace(at=at, angle=turn(thing.angle))


def assert_symmetric(table, launch, change):
    other_table = replace(
        table,
        bodies=tuple(moved(table, change, body) for body in table.bodies),
        obstacles=tuple(moved(table, change, obstacle) for obstacle in table.obstacles),
    )
    _, turn = change(table, launch.body.at)
    other_launch = Launch(other_table.bodies[0], turn(launch.angle), launch.speed)
    outcome, other = simulate(table, launch), simulate(other_table, other_launch)
    assume(len(outcome.contacts) < 40)  # A long rattle magnifies rounding errors.
    assert other.seats == outcome.seats
    assert set(other.rests) == set(outcome.rests)
    for name, rest in outcome.rests.items():
        assert other.rests[name].at == approx(change(table, rest.at)[0], abs=0.01)
        assert other.rests[name].exited == rest.exited


@pytest.mark.parametrize("change", [mirror, half_turn])
@off_and_on
@given(seed=seeds)
def test_a_mirrored_or_turned_shot_gives_the_mirrored_or_turned_result(change, effects, seed):
    assert_symmetric(*random_shot(Random(seed), effects=effects), change)


@pytest.mark.parametrize("change", [mirror, half_turn])
@given(x=st.floats(200, 400), y=st.floats(100, 300))
def test_two_discs_hit_at_the_same_instant_favour_neither_seat(change, x, y):
    table = table_of(disc("shooter", 100, y), disc("one", x, y - 13.1), disc("two", x, y + 13.1))
    assert_symmetric(table, Launch(table.bodies[0], 0, 1800), change)


def test_a_shot_gives_the_same_bits_whatever_came_before_it():
    shots = [random_shot(Random(seed)) for seed in range(50)]
    forwards = [simulate(*each) for each in shots]
    backwards = [simulate(replace(table), launch) for table, launch in reversed(shots)]
    assert backwards[::-1] == forwards
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda each: simulate(*each), shots)) == forwards


@given(seeds)
def test_paths_and_earlier_shots_on_the_same_table_change_nothing(seed):
    table, launch = random_shot(Random(seed))
    watched = simulate(table, launch)
    simulate(table, launch._replace(angle=launch.angle + 5))
    assert simulate(table, launch, paths=False) == watched._replace(paths={})


@pytest.mark.parametrize("restitution", [0, 0.3, 0.75, 1])
def test_a_long_touching_row_neither_sticks_nor_explodes(restitution):
    row = [disc(f"disc{number}", 100 + 25 * number, 225) for number in range(6)]
    table = table_of(*row, restitution=restitution)
    outcome = simulate(table, Launch(row[0], 0, 1200))
    assert deepest_overlap(table, outcome) <= TOLERANCE
    speeds = [path[0].velocity.x for path in outcome.paths.values()]
    assert sum(speeds) == approx(1200, rel=0.02)
    assert sum(speed**2 for speed in speeds) <= 1200**2 * 1.000001


@pytest.mark.parametrize("restitution", [0.6, 1])
def test_a_disc_wedged_between_two_blocks_stays_there(restitution):
    jaws = [Block(Point(x, 225), (20, 100)) for x in (77.5, 122.5)]
    table = table_of(disc("wedged", 100, 225), obstacles=jaws, obstacle_restitution=restitution)
    rest = simulate(table, Launch(table.bodies[0], 0, 2000), paths=False).rests["wedged"]
    assert rest.at == approx((100, 225), abs=0.01)


SHOOTER = disc("shooter", 100, 225)


@pytest.mark.parametrize(
    ("table", "launch", "cause"),
    [
        (table_of(), Launch(SHOOTER, 0, -1), "speed"),
        (table_of(), Launch(SHOOTER, 0, nan), "speed"),
        (table_of(), Launch(SHOOTER, 0, inf), "speed"),
        (table_of(), Launch(SHOOTER, nan, 100), "angle"),
        (table_of(), Launch(disc("lost", nan, 0), 0, 100), "lost"),
        (table_of(disc("speck", 9, 9, 0)), None, "speck"),
        (table_of(disc("twin", 50, 50), disc("twin", 90, 50)), None, "twin"),
        (table_of(stack("w", 50, 50)), Launch(disc("w_rider", 200, 200), 0, 1), "riding"),
        (table_of(obstacles=[Cylinder(Point(1, inf), 5)]), None, "obstacle"),
        (table_of(obstacles=[Block(Point(1, 1), (0, 5))]), None, "obstacle"),
        (table_of(size=(0, 450)), None, "mat"),
        (table_of(mat_friction=0), None, "mat_friction"),
        (table_of(restitution=1.1), None, "restitution"),
        (table_of(rim_friction=nan), None, "rim_friction"),
    ],
)
def test_bad_input_is_refused_by_name(table, launch, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(table, launch or Launch(SHOOTER, 0, 100))


@pytest.mark.parametrize("rim_friction", [0.2, 0.6])
def test_friction_at_a_squares_corner_adds_no_energy(rim_friction, monkeypatch):
    """With a perfect bounce nothing is lost that could hide a gain."""
    monkeypatch.setattr(shot, "compact", tuple)
    for angle in range(5, 90, 10):
        pieces = cube("shooter", 100, 225, angle), cube("target", 150, 232, 2 * angle)
        table = table_of(*pieces, restitution=1, rim_friction=rim_friction)
        outcome = simulate(table, Launch(pieces[0], 0, 1500))
        time = outcome.contacts[0].time
        before, after = (energy_at(table, outcome, time + aside) for aside in (-1e-9, 1e-9))
        assert after <= before * (1 + 1e-9), angle
