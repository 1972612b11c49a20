import math

import pytest

from tests.support.tables import castles, foe, hero, lay, near, refused, wyvern
from wylemuir_sim.physics.table import Block, Point

MIDDLE = (350, 225)
RADIUS = 12.5
SHAPES = {"short": (0, 110, 36), "spread": (0, 90, 100), "long": (120, 240, 16)}


def out(distance, angle=0.0):
    turn = math.radians(angle)
    return 350 + distance * math.cos(turn), 225 + distance * math.sin(turn)


def covered(lay, name, spot, angle=0):
    table = lay(hero("ada", MIDDLE, name), foe("grub", spot))
    return table.act("ada").template(name, angle)["grub"].damage == 1


@pytest.mark.parametrize(("side", "damage"), [("", 1), ("critical", 2)])
@pytest.mark.parametrize("name", ["short", "spread", "long", "ring"])
def test_w1_a_template_deals_one_or_two_and_moves_nothing(either, name, side, damage):
    spot = out(150 if name == "long" else 60)
    table = either(hero("ada", MIDDLE, f"{side} {name} > rush"), foe("grub", spot)).act("ada")
    with refused():
        table.flick(name, 0, 500)
    table.template(name)
    assert table["grub"].damage == damage
    assert table["grub"].at == near(*spot)
    assert table.shots == {"rush"}


def test_w1_only_the_template_in_the_sequence_can_be_used(either):
    table = either(hero("ada", MIDDLE, "melee > short")).act("ada")
    for name in ("short", "ring", "melee"):
        with refused():
            table.template(name)


@pytest.mark.parametrize("angle", [0, 90, 200, 359, -45, 725])
def test_w2_a_template_points_any_way(either, angle):
    assert covered(either, "short", out(80, angle), angle)
    assert not covered(either, "short", out(80, angle), angle + 90)


def test_w2_every_covered_opponent_takes_the_modifier_too(either):
    foes = [foe(name, out(60, angle)) for name, angle in [("a", -40), ("b", 0), ("c", 40)]]
    table = either(hero("ada", MIDDLE, "critical spread"), *foes).act("ada").template("spread")
    assert table.damage("a", "b", "c") == [2, 2, 2]


def test_w2_a_riders_template_starts_where_its_wyvern_now_is(either):
    table = either(wyvern("w", (100, 225)), hero("ada", "w", claws=1), foe("grub", (400, 225)))
    table.act("ada", 2).flick("rush", 0, 1100).template("short")  # It slides 206 mm.
    assert table["grub"].damage == 1


def test_w3_teammates_are_spared_and_obstacles_hide_nobody(either):
    wall = Block(Point(*out(65)), (10, 100))
    pieces = hero("ada", MIDDLE, "short"), hero("bo", out(35)), foe("grub", out(100))
    table = either(*pieces, obstacles=(wall,)).act("ada").template("short")
    assert table.damage("ada", "bo", "grub") == [0, 0, 1]


def test_w4_long_spares_a_disc_wholly_inside_its_arc(either):
    assert not covered(either, "long", out(120 - RADIUS - 0.1))
    assert covered(either, "long", out(120 - RADIUS + 0.1))


def test_w5_ring_covers_all_round_its_user(either):
    foes = [foe(f"f{n}", out(70 + RADIUS - 0.1, 90 * n)) for n in range(4)]
    table = either(hero("ada", MIDDLE, "ring"), *foes, foe("far", out(70 + RADIUS + 0.1, 45)))
    table.act("ada").template("ring", 17)
    assert table.damage("f0", "f1", "f2", "f3", "far", "ada") == [1, 1, 1, 1, 0, 0]


@pytest.mark.parametrize("name", SHAPES)
def test_w6_the_slightest_overlap_with_the_sector_counts(either, name):
    inner, outer, opening = SHAPES[name]
    assert covered(either, name, out(outer + RADIUS - 0.1))
    assert not covered(either, name, out(outer + RADIUS + 0.1))
    distance = (inner + outer) / 2 + 10
    grazing = opening / 2 + math.degrees(math.asin(RADIUS / distance))
    for side in (1, -1):
        assert covered(either, name, out(distance, side * (grazing - 0.1)))
        assert not covered(either, name, out(distance, side * (grazing + 0.1)))


def test_w6_a_disc_just_past_a_corner_is_clear(either):
    x, y = out(110, 18)
    for reach, expected in [(RADIUS - 0.1, True), (RADIUS + 0.1, False)]:
        spot = x + reach * math.cos(math.radians(63)), y + reach * math.sin(math.radians(63))
        assert covered(either, "short", spot) is expected


def test_w6_a_cube_is_covered_by_its_corner():
    reach = 70 + RADIUS * math.sqrt(2)
    cubes = [foe(n, out(reach + d, a), square=True) for n, d, a in [("a", -1, 45), ("b", 1, 225)]]
    table = lay(hero("ada", MIDDLE, "ring"), *cubes).act("ada").template("ring")
    assert table.damage("a", "b") == [1, 0]


@pytest.mark.parametrize("modifier", ["petrify", "stun", "corrosion", "poison"])
def test_w7_k58_castles_ignores_these_modifiers(modifier):
    table = castles(hero("ada", MIDDLE, f"{modifier} ring"), foe("grub", out(50)))
    table.act("ada").template("ring")
    assert table.pools == (12, 11)
    assert table["grub"].status == ()
    assert "grub" in table.actors


def test_w8_a_template_offers_its_transfer_beside_power():
    pieces = hero("ada", MIDDLE, "critical spread +void"), foe("grub", out(50), charge=2)
    table = castles(*pieces).act("ada").template("spread")
    assert table.answers == {"power", "void"}
    table.choose("void")
    assert (table.pools, table["ada"].charge, table["grub"].charge) == ((12, 10), 0, 1)


def test_w8_catacombs_has_no_transfers():
    table = lay(hero("ada", MIDDLE, "short +health"), foe("grub", out(50)))
    table.act("ada").template("short")
    assert (table["grub"].health, table["ada"].charge, table.answers) == (7, 0, set())
