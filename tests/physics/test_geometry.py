from dataclasses import replace
from math import dist, sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from tests.support.physics import cube, disc, random_shot, table_of
from wylemuir_sim.physics.geometry import (
    bearing,
    blocker,
    edge_gap,
    gap,
    is_on_mat,
    polar,
    sector_covers,
)
from wylemuir_sim.physics.outcome import Segment
from wylemuir_sim.physics.paths import compact, pose_at
from wylemuir_sim.physics.placement import SpotFinder, nearest_free_spot
from wylemuir_sim.physics.table import Block, Circle, Cylinder, Point, Rect

ORIGIN = Point(0, 0)
CORNER = 12.5 * sqrt(2)


@pytest.mark.parametrize(
    ("body", "other", "expected"),
    [
        (disc("a", 0, 0), disc("b", 30, 40, 7), 30.5),
        (disc("a", 0, 0), disc("b", 0, 0), -25),
        (disc("a", 0, 0), Cylinder(Point(0, 30), 40), -2.5),
        (disc("a", 0, 0), Block(Point(50, 0), (100, 10), 90), 32.5),
        (disc("a", 0, 0), Block(Point(40, 50), (20, 20)), 37.5),
        (disc("a", 0, 0), Block(Point(2, 0), (10, 50)), -15.5),
        (cube("a", 0, 0, 45), disc("b", 50, 0), 37.5 - CORNER),
        (cube("a", 0, 0), cube("b", 28, 29), 5),
        (cube("a", 0, 0), cube("b", 50, 0, 45), 37.5 - CORNER),
        (cube("a", 0, 0), Block(Point(10, 0), (1, 200)), -3),
    ],
)
def test_gap_runs_from_rim_to_rim(body, other, expected):
    assert gap(body, other) == approx(expected)


def test_a_piece_is_on_the_mat_only_when_all_of_it_is():
    assert edge_gap(table_of(), cube("a", 680, 200, 45)) == approx(20 - CORNER)
    assert is_on_mat(table_of(), disc("a", 12.5, 437.5))
    assert not is_on_mat(table_of(), disc("a", 100, 437.6))


def test_a_piece_is_not_blocked_by_itself_or_by_what_it_only_touches():
    post = Cylinder(Point(300, 100), 20)
    table = table_of(disc("a", 100, 100), disc("b", 125, 100), obstacles=[post])
    assert blocker(table, disc("a", 100, 100)) is None
    assert blocker(table, disc("a", 100.1, 100)).id == "b"
    assert blocker(table, disc("a", 280, 100)) == post


def test_angles_run_clockwise_on_screen():
    assert polar(Point(1, 1), 90, 5) == approx((1, 6))
    assert bearing(Point(1, 1), Point(1, -4)) == 270
    assert bearing(ORIGIN, Point(1, -1e-30)) == 0


@pytest.mark.parametrize("nudge", [-0.01, 0.01])
@pytest.mark.parametrize(
    ("inner", "opening", "start", "outwards"),
    [
        (120, 16, polar(ORIGIN, 353, 240), 353),
        (120, 16, polar(ORIGIN, 358, 120), 178),
        (120, 16, polar(ORIGIN, 6, 200), 96),
        (120, 16, polar(ORIGIN, 6, 240), 50),
        (120, 16, polar(ORIGIN, 350, 120), 220),
        (0, 36, ORIGIN, 170),
        (0, 360, polar(ORIGIN, 178, 240), 178),
    ],
)
def test_w6_a_sector_covers_a_disc_that_grazes_it(inner, opening, start, outwards, nudge):
    body = disc("a", *polar(start, outwards, 12.5 + nudge))
    assert sector_covers(ORIGIN, 358, inner, 240, opening, body) == (nudge < 0)


@pytest.mark.parametrize(
    ("body", "covered"),
    [
        (cube("a", 240 + CORNER - 0.01, 0, 45), True),
        (cube("a", 240 + CORNER + 0.01, 0, 45), False),
        (cube("a", 252.49, 0), True),
        (cube("a", 252.51, 0), False),
        (cube("a", 107, 0), True),  # Its corners reach the inner arc, and its face does not.
        (cube("a", 106, 0), False),
        (cube("a", 180, 0), True),
        (cube("a", 180, 39), True),
        (cube("a", 180, 40), False),
    ],
)
def test_w6_a_sector_covers_a_square_by_its_true_outline(body, covered):
    assert sector_covers(ORIGIN, 0, 120, 240, 16, body) == covered


@pytest.mark.parametrize(
    ("body", "others", "expected"),
    [
        (disc("a", 300, 200), [], (300, 200)),
        (disc("a", 712.5, 200), [], (687.5, 200)),
        (disc("a", -9, -9), [], (12.5, 12.5)),
        (cube("a", 300, 470, 45), [], (300, 450 - CORNER)),
        (disc("a", -12.5, 203), [disc("b", 27.5, 200)], (12.5, 220)),
        (disc("a", 300, 201), [disc("b", 285, 200), disc("c", 315, 200)], (300, 220)),
        (disc("a", 100, 225), [disc("b", 100, 225)], (125, 225)),
        (disc("a", 600, 225), [disc("b", 600, 225)], (575, 225)),
        (disc("a", -12.5, 100), [disc("b", 12.5, 100)], (12.5, 125)),
        (disc("a", 712.5, 350), [disc("b", 687.5, 350)], (687.5, 325)),
    ],
)
def test_c8_the_nearest_free_spot(body, others, expected):
    assert nearest_free_spot(table_of(*others), body) == approx(expected)


def test_a_spot_can_be_confined_and_there_may_be_none():
    table, body = table_of(disc("b", 100, 100)), disc("a", 300, 100)
    assert nearest_free_spot(table, body, Circle(Point(100, 100), 37.5)) == approx((137.5, 100))
    assert nearest_free_spot(table, body, Rect(0, 150, 50, 450)) == approx((50, 150))
    assert nearest_free_spot(table, body, Circle(Point(100, 100), 24)) is None
    assert nearest_free_spot(table_of(size=(20, 20)), body) is None


@given(st.integers(0, 2**32), st.booleans())
def test_no_legal_spot_is_nearer_than_the_one_found(seed, square):
    random = Random(seed)
    table, _ = random_shot(random)
    start = polar(random.choice(table.bodies).at, random.uniform(0, 360), random.uniform(0, 20))
    body = cube("new", *start, 20) if square else disc("new", *start)

    def is_legal(at):
        placed = body._replace(at=at)
        return is_on_mat(table, placed) and blocker(table, placed) is None

    spot = nearest_free_spot(table, body)
    assert is_legal(spot)
    moved = dist(spot, start) - 0.05
    for distance in (moved, moved * 0.8, moved * 0.5) if moved > 0 else ():
        assert not any(is_legal(polar(start, angle, distance)) for angle in range(0, 360, 4))


def test_a_piece_waits_before_between_and_after_its_segments():
    first = Segment(1, 2, ORIGIN, Point(10, 0), Point(-5, 0), 5, -20, 20)
    second = Segment(4, 1, Point(10, 0), Point(0, 4), Point(0, -4), -5)
    poses = [pose_at((first, second), time) for time in (0, 1.5, 3.5, 4.5, 9)]
    assert poses == [((0, 0), 5), ((4.375, 0), -2.5), ((10, 0), -5), ((10, 1.5), -5), ((10, 2), -5)]


def test_compacting_joins_segments_of_one_curve_and_keeps_a_corner():
    ahead = [Segment(t, 1, Point(t * t, 0), Point(2 * t, 0), Point(2, 0)) for t in range(6)]
    aside = [Segment(t, 1, Point(36, t - 6), Point(0, 1), ORIGIN) for t in range(6, 12)]
    path = compact(ahead + aside)
    assert len(path) <= 3
    for time in (0, 2.5, 6, 7.25, 12):
        assert pose_at(path, time)[0] == approx(pose_at((*ahead, *aside), time)[0])


@pytest.mark.parametrize("within", [None, Rect(20, 20, 120, 180)])
@pytest.mark.parametrize(("make", "count"), [(disc, 30), (cube, 6)])
def test_a_finder_that_remembers_gives_the_spots_of_one_that_does_not(make, count, within):
    random = Random(1)
    table, finder = random_shot(random)[0], SpotFinder(within)
    for number in range(count):
        body = make(f"new{number}", random.uniform(0, 60), random.uniform(0, 200))
        spot, afresh = finder.nearest(table, body), nearest_free_spot(table, body, within)
        assert spot == (afresh and approx(afresh, abs=1e-6))
        if spot:
            table = replace(table, bodies=(*table.bodies, body._replace(at=spot)))
