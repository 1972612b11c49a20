"""The engine against mechanics worked out by hand. Positions must agree within 0.01 mm."""

from math import asin, cos, degrees, hypot, radians, sin, sqrt

import pytest
from pytest import approx

from tests.support.physics import SLOWING, cube, disc, stack, table_of
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.table import Block, Cylinder, Launch, Point

SHOOTER = disc("shooter", 100, 225)


def near(*values):
    return approx(values, abs=0.01)


def speed_after(speed, distance):
    return sqrt(speed**2 - 2 * SLOWING * distance)


def slide(x, y, vx, vy):
    scale = hypot(vx, vy) / (2 * SLOWING)
    return near(x + vx * scale, y + vy * scale)


def flick(table, angle, speed):
    return simulate(table, Launch(table.bodies[0], angle, speed))


@pytest.mark.parametrize(("angle", "speed"), [(0, 0), (0, 1), (10, 1500), (-100, 900), (725, 300)])
def test_a_free_slide_covers_v_squared_over_two_mu_g(angle, speed):
    outcome = flick(table_of(SHOOTER, disc("bystander", 600, 50)), angle, speed)
    vx, vy = speed * cos(radians(angle)), speed * sin(radians(angle))
    assert outcome.rests["shooter"].at == slide(100, 225, vx, vy)
    assert outcome.duration == approx(speed / SLOWING)
    assert set(outcome.rests) == set(outcome.paths) == {"shooter"}
    assert outcome.contacts == ()


@pytest.mark.parametrize("radius", [7, 12.5, 22])
@pytest.mark.parametrize("fullness", [0, 0.1, -0.5, 0.8, 0.999])
@pytest.mark.parametrize("friction", [0, 0.2])
def test_a_cut_shares_momentum_by_mass_and_rim_friction_throws_it(radius, fullness, friction):
    reach = 12.5 + radius
    target = disc("target", 250, 225 + fullness * reach, radius)
    table = table_of(SHOOTER, target, size=(2000, 2000), rim_friction=friction)
    nx, ny = cos(asin(fullness)), fullness
    impact_x = 250 - reach * nx
    speed = speed_after(1300, impact_x - 100)
    reduced = 1 / (1 / SHOOTER.mass + 1 / target.mass)
    push = 1.75 * speed * nx * reduced
    # The rims stop slipping after a third of the relative momentum has passed.
    drag = max(-friction * push, min(friction * push, -speed * ny * reduced / 3))
    px, py = push * nx - drag * ny, push * ny + drag * nx

    outcome = flick(table, 0, 1300)

    mine, theirs = outcome.rests["shooter"], outcome.rests["target"]
    assert mine.at == slide(impact_x, 225, speed - px / SHOOTER.mass, -py / SHOOTER.mass)
    assert theirs.at == slide(*target.at, px / target.mass, py / target.mass)
    spin = -2 * drag / (target.mass * radius)
    assert theirs.angle == approx(degrees(spin * abs(spin) * 3 * radius / (8 * SLOWING)), abs=1e-3)
    (contact,) = outcome.contacts
    assert (contact.first, contact.second) == ("shooter", "target")
    assert contact.at == near(impact_x + 12.5 * nx, 225 + 12.5 * ny)
    assert (contact.speed, contact.impulse) == approx((speed * nx, push))
    assert contact.time == approx((1300 - speed) / SLOWING)


def test_a_disc_that_just_misses_touches_nothing():
    assert flick(table_of(SHOOTER, disc("target", 250, 250.001)), 0, 1500).contacts == ()


@pytest.mark.parametrize(
    "cushion", [{"walls": True}, {"obstacles": [Block(Point(350, 455), (10, 700), 90)]}]
)
def test_a_bank_shot_keeps_its_speed_along_the_cushion(cushion):
    run = 450 - 12.5 - 225
    speed = speed_after(1900, run * sqrt(2)) / sqrt(2)
    outcome = flick(table_of(SHOOTER, rim_friction=0, **cushion), 45, 1900)
    assert outcome.rests["shooter"].at == slide(100 + run, 437.5, speed, -0.6 * speed)
    assert [(hit.first, hit.second) for hit in outcome.contacts] == [("shooter", None)]


@pytest.mark.parametrize(
    ("obstacle", "reach"),
    [(Cylinder(Point(300, 235), 40), 32.5), (Block(Point(320, 255), (40, 40)), 12.5)],
)
def test_a_disc_glances_off_a_cylinder_and_a_corner(obstacle, reach):
    ny = 10 / reach
    nx = sqrt(1 - ny * ny)
    x = 300 - reach * nx
    speed = speed_after(1400, x - 100)
    outcome = flick(table_of(SHOOTER, obstacles=[obstacle], rim_friction=0), 0, 1400)
    lost = 1.6 * speed * nx
    assert outcome.rests["shooter"].at == slide(x, 225, speed - lost * nx, -lost * ny)


def test_a_fixed_body_is_named_and_does_not_move():
    outcome = flick(table_of(SHOOTER, disc("shield", 300, 225, fixed=True)), 0, 1400)
    assert outcome.rests["shooter"].at == slide(275, 225, -0.75 * speed_after(1400, 175), 0)
    assert "shield" not in outcome.rests
    assert outcome.contacts[0].second == "shield"


def test_a_rebounding_disc_meets_one_that_is_still_moving():
    table = table_of(disc("shooter", 600, 225), disc("target", 665, 225), walls=True)
    arrival = speed_after(1500, 40)
    slow, fast = 0.125 * arrival, 0.875 * arrival
    at_wall = speed_after(fast, 22.5)
    out = (fast - at_wall) / SLOWING
    apart = 22.5 - (slow * out - SLOWING * out**2 / 2)
    closing = 0.6 * at_wall + slow - SLOWING * out
    back = (closing - sqrt(closing**2 - 4 * SLOWING * apart)) / (2 * SLOWING)
    first, _, third = flick(table, 0, 1500).contacts[:3]
    assert third.time - first.time == approx(out + back)
    assert (third.first, third.second) == ("target", "shooter")


@pytest.mark.parametrize("gap", [0, 1e-9, 0.01, -5e-4])
def test_a_touching_row_passes_the_blow_along_one_pair_at_a_time(gap):
    row = table_of(SHOOTER, disc("middle", 125 + gap, 225), disc("last", 150 + 2 * gap, 225))
    rests = flick(row, 0, 1000).rests
    # 125 and 109.4 mm/s after two impacts, so the first two discs meet once more.
    for name, start, speed in [("shooter", 100, 111.3), ("middle", 125, 123), ("last", 150, 765.6)]:
        assert rests[name].at.x == approx(start + speed**2 / (2 * SLOWING), abs=0.05)


@pytest.mark.parametrize(
    ("angle", "expected"),
    [(0, (712.5, 225)), (90, (100, 462.5)), (180, (-12.5, 225)), (270, (100, -12.5))],
)
def test_c8_a_piece_stops_as_soon_as_it_is_clear_of_the_mat(angle, expected):
    rest = flick(table_of(SHOOTER), angle, 4000).rests["shooter"]
    assert rest.exited
    assert rest.at == near(*expected)


@pytest.mark.parametrize("angle", [45, 135, 225, 315])
def test_c8_a_disc_leaves_a_corner_when_its_rim_clears_the_point(angle):
    rest = flick(table_of(disc("shooter", 200, 200), size=(400, 400)), angle, 3000).rests["shooter"]
    assert rest.exited
    assert hypot(rest.at.x - 200, rest.at.y - 200) == approx(200 * sqrt(2) + 12.5, abs=0.01)


def test_c8_an_overhanging_piece_has_not_exited():
    rest = flick(table_of(SHOOTER), 180, sqrt(2 * SLOWING * 112)).rests["shooter"]
    assert not rest.exited
    assert rest.at == near(-12, 225)


def test_c8_an_exited_piece_collides_with_nothing():
    outcome = flick(table_of(disc("shooter", 600, 225), disc("target", 680, 225)), 0, 4000)
    assert len(outcome.contacts) == 1
    assert outcome.rests["target"].at == near(712.5, 225)
    assert outcome.rests["shooter"].at == slide(655, 225, speed_after(4000, 55) / 8, 0)


def test_a_launched_body_joins_the_table_or_stands_in_for_its_namesake():
    table = table_of(disc("archer", 300, 225))
    assert simulate(table, Launch(disc("arrow", 200, 225), 0, 1000)).contacts[0].second == "archer"
    assert simulate(table, Launch(disc("archer", 200, 225), 0, 1000)).contacts == ()


@pytest.mark.parametrize("shooter", [SHOOTER, cube("shooter", 100, 225)])
def test_a_square_hit_in_the_middle_of_a_face_slides_without_turning(shooter):
    target = cube("cube", 250, 225)
    given = 1.75 * speed_after(1400, 125) * shooter.mass / (shooter.mass + target.mass)
    rest = flick(table_of(shooter, target), 0, 1400).rests["cube"]
    assert rest.at == slide(250, 225, given, 0)
    assert rest.angle == approx(0, abs=1e-6)


def test_a_square_hit_off_centre_leaves_along_its_normal_and_spins():
    target = cube("cube", 250, 220)
    moment = target.mass * 25**2 / 6
    push = 1.75 * speed_after(1400, 125) / (1 / SHOOTER.mass + 1 / target.mass + 5**2 / moment)
    outcome = flick(table_of(SHOOTER, target, rim_friction=0), 0, 1400)
    assert outcome.rests["cube"].at == slide(250, 220, push / target.mass, 0)
    assert outcome.paths["cube"][0].spin == approx(degrees(-5 * push / moment))


def test_a_square_rebounds_flat_from_a_wall():
    rest = flick(table_of(cube("cube", 600, 225), walls=True), 0, 1400).rests["cube"]
    assert rest.at == slide(687.5, 225, -0.6 * speed_after(1400, 87.5), 0)
    assert rest.angle == approx(0, abs=1e-6)


def test_a_square_and_a_stack_rebound_from_a_cylinder():
    table = table_of(obstacles=[Cylinder(Point(300, 225), 40)])
    for body in (cube("piece", 100, 225), stack("piece", 100, 225)):
        (contact,) = simulate(table, Launch(body, 0, 1200)).contacts
        assert contact.at == near(280, 225)
        assert contact.speed == approx(speed_after(1200, 180 - body.radius))


def test_a_turned_square_is_clear_of_the_mat_only_when_its_corner_is():
    rest = flick(table_of(cube("cube", 600, 225, 45)), 0, 2000).rests["cube"]
    assert rest.exited
    assert rest.at == near(700 + 12.5 * sqrt(2), 225)


def test_a_spinning_square_strikes_with_a_corner_what_its_face_would_miss():
    bystander = disc("bystander", 250 + 5, 214 - 27)
    table = table_of(SHOOTER, cube("cube", 250, 214), bystander, rim_friction=0)
    assert ("cube", "bystander") in [hit[1:3] for hit in flick(table, 0, 1400).contacts]


def test_a_contact_names_first_the_disc_that_ran_into_the_other():
    """In a row of equal discs with restitution 0.3, each blow passes on 0.65 of the closing speed.

    The shooter keeps 700 mm/s. The middle disc gets 1300 and, 1 mm on, is left with about 455.
    So the shooter runs into it again, though it is the middle disc whose course has just changed.
    """
    row = SHOOTER, disc("middle", 125.5, 225), disc("last", 151.5, 225)
    contacts = flick(table_of(*row, restitution=0.3), 0, 2000).contacts
    pairs = [(contact.first, contact.second) for contact in contacts[:3]]
    assert pairs == [("shooter", "middle"), ("middle", "last"), ("shooter", "middle")]


@pytest.mark.parametrize("speed", [0.2, 0.5, 0.9])
def test_the_gentlest_tap_sends_a_disc_no_further_than_its_energy_allows(speed):
    """Discs part at 1 mm/s or more, which must not come free. Friction's work is the energy."""
    table = table_of(SHOOTER, disc("target", 125, 225))
    rests = flick(table, 0, speed).rests
    slides = [abs(rests[body.id].at.x - body.at.x) for body in table.bodies]
    assert slides[1] > 0
    assert sum(slides) <= speed**2 / (2 * SLOWING) * 1.001
