import math

import pytest

from tests.support.tables import (
    FLAT,
    castles,
    foe,
    hero,
    lay,
    monster,
    near,
    refused,
    speed_for,
    wyvern,
)
from wylemuir_sim.physics.table import Block, Cylinder, Point

LEFT, MIDDLE = (100, 225), (300, 225)
GRUB = foe("grub", MIDDLE)
# A medium disc flicked along y = 225 grazes the first, and goes on into the second.
GRAZED_AND_STRUCK = foe("a", (250, 249.5)), foe("b", (330, 225))


def touches(table, *pair):
    contacts = table.events("flicked")[-1].motion.outcome.contacts
    return sum({contact.first, contact.second} == set(pair) for contact in contacts)


def test_c19_k15_then_fixes_the_order(either):
    table = either(hero("ada", LEFT, "rush > melee")).act("ada")
    with refused():
        table.flick("melee", 0, 100)
    assert table.miss().shots == {"melee"}
    with refused():
        table.miss().flick("melee", 0, 100)


def test_c19_k15_elastic_shots_come_in_any_order_within_their_group(either):
    table = either(hero("ada", LEFT, "rush ~ melee > ring")).act("ada")
    assert table.shots == {"rush", "melee"}
    assert table.flick("melee", 0, 100).shots == {"rush"}
    assert table.flick("rush", 0, 100).shots == {"ring"}


def test_c19_k15_one_alternative_is_declared_beforehand(either):
    table = either(hero("ada", LEFT, "melee", "rush"))
    for use in (0, 3, -1):
        with refused():
            table.act("ada", use)
    assert table.act("ada", 2).shots == {"rush"}
    with refused():
        table.flick("melee", 0, 100)


def test_c19_k16_any_shot_may_be_skipped(either):
    table = either(hero("ada", LEFT, "rush > ring > missile > melee")).act("ada")
    assert table.skip().shots == {"ring"}
    assert table.skip().shots == {"missile"}
    assert table.skip("action").shots == set()
    assert table["ada"].at == LEFT


@pytest.mark.parametrize(
    ("angle", "speed"), [(0, -1), (0, 4001), (0, math.nan), (math.nan, 500), (math.inf, 500)]
)
def test_c19_an_impossible_flick_is_refused(either, angle, speed):
    with refused():
        either(hero("ada", LEFT)).act("ada").flick("melee", angle, speed)


def test_c20_k17_one_flick_can_hurt_several(either):
    table = either(hero("ada", LEFT), *GRAZED_AND_STRUCK).act("ada").flick("melee", 0, 1300)
    assert table.damage("a", "b") == [1, 1]


def test_c20_k17_a_rebound_is_a_direct_hit(either):
    post = Cylinder(Point(400, 225), 40)
    table = either(hero("ada", (350, 225)), GRUB, obstacles=(post,))
    assert table.act("ada").flick("melee", 0, 1200)["grub"].damage == 1


def test_c20_k17_a_shoved_disc_hurts_nobody(either):
    table = either(hero("ada", LEFT), GRUB, foe("behind", (380, 225))).act("ada").hit("grub", 900)
    assert touches(table, "grub", "behind")
    assert table.damage("grub", "behind") == [1, 0]


def test_c20_k17_an_enemy_that_bounces_into_the_shooter_of_a_missile_harms_nobody(either):
    post = Cylinder(Point(200, 225), 40)
    table = either(hero("ada", LEFT, "fireball"), foe("grub", (160, 225)), obstacles=(post,))
    table.act("ada").hit("grub", 2500)
    assert table["ada"].at.x < 100
    assert table.damage("ada", "grub") == [0, 1]


@pytest.mark.parametrize("shot", ["melee", "critical missile"])
def test_c21_k19_teammates_are_pushed_but_not_hurt(either, shot):
    table = either(hero("ada", LEFT, shot), hero("bo", MIDDLE)).act("ada").hit("bo", 600)
    assert table["bo"].at.x > 301
    assert table.damage("ada", "bo") == [0, 0]


def test_c22_each_shot_can_hurt_the_same_target(either):
    table = either(hero("ada", LEFT, "missile > melee > melee"), GRUB).act("ada")
    assert table.hit("grub").hit("grub").hit("grub")["grub"].damage == 3


def test_c23_k18_touching_twice_is_one_hit(either):
    wall = Block(Point(325, 225), (10, 100))
    table = either(hero("ada", LEFT), GRUB, obstacles=(wall,)).act("ada").hit("grub", 1500)
    assert touches(table, "ada", "grub") > 1
    assert table["grub"].damage == 1


@pytest.mark.parametrize(("angle", "damage"), [(0, 1), (80, 1), (90, 0), (180, 0)])
def test_c23_a_disc_already_touching_must_be_pushed(either, angle, damage):
    table = either(hero("ada", (275, 225)), GRUB).act("ada").flick("melee", angle, 500)
    assert table["grub"].damage == damage


def test_k18_hits_are_settled_in_the_order_of_contact():
    table = castles(hero("ada", LEFT), *reversed(GRAZED_AND_STRUCK))
    table.act("ada").flick("melee", 0, 1300)
    assert [event.piece for event in table.events("damaged")] == ["a", "b"]


def test_c24_the_dead_are_removed_only_after_everything_stops():
    table = lay(hero("ada", LEFT), monster("grub", MIDDLE), foe("behind", (380, 225)))
    table.act("ada").hit("grub", 900)
    assert (table["grub"].on_mat, table["grub"].health) == (False, 0)
    assert table["behind"].at.x > 381
    with refused():
        table.act("grub")


def test_c24_the_dead_are_removed_before_discs_come_back():
    # The wall stops the monster where the shooter, sliding off past it, has to return.
    table = lay(hero("ada", (600, 225)), monster("grub", (687.5, 249.9), fixed=True))
    table.act("ada").flick("melee", 0, 2000)
    left = table.events("flicked")[0].motion.outcome.rests["ada"]
    assert left.exited
    assert table["ada"].at == near(687.5, left.at.y)


@pytest.mark.parametrize(
    ("shot", "damage"), [("rush", 0), ("melee", 1), ("missile", 1), ("fireball", 1)]
)
def test_c25_c26_c29_c30_k24_k25_k26_the_basic_shots(either, shot, damage):
    table = either(hero("ada", LEFT, shot), GRUB).act("ada").hit("grub")
    assert table["grub"].damage == damage
    assert (table["ada"].at == LEFT) is (shot in ("missile", "fireball"))
    assert {piece.id for piece in table.game.pieces.values() if piece.on_mat} == {"ada", "grub"}


def test_c27_a_bite_deals_two_to_each():
    table = lay(hero("ada", LEFT, "bite"), *GRAZED_AND_STRUCK).act("ada").flick("bite", 0, 1300)
    assert table.damage("a", "b") == [2, 2]


def test_c28_a_roll_deals_two_to_one_of_the_shooters_choice():
    table = lay(hero("ada", LEFT, "roll"), *GRAZED_AND_STRUCK).act("ada").flick("roll", 0, 1300)
    assert table.choose("b").damage("a", "b") == [0, 2]


@pytest.mark.parametrize(("shot", "radius"), [("missile", 7), ("fireball", 12.5)])
def test_c10_c29_c30_k20_a_ranged_disc_starts_within_25_mm_of_the_centre(either, shot, radius):
    table = either(hero("ada", MIDDLE, shot), foe("grub", (300, 270))).act("ada")
    too_far, on_ada, on_grub = (300 + 25.1 + radius, 225), (300 + 12.4 + radius, 225), (300, 255)
    for origin in (too_far, on_ada, on_grub, None, (math.nan, 225)):
        with refused():
            table.flick(shot, 0, 100, origin)
    assert table.flick(shot, 0, 100, (300 + 25 + radius, 225)).shots == set()


def test_c10_a_wyverns_ranged_shot_is_measured_from_its_centre(either):
    table = either(wyvern("w", MIDDLE, "missile"), hero("ada", "w")).act("ada")
    for x in (300 + 24.4, 300 + 32.1):
        with refused():
            table.flick("missile", 0, 100, (x, 225))
    assert table.flick("missile", 0, 100, (332, 225)).shots == set()


def test_c10_a_character_shot_cannot_start_somewhere_else(either):
    with refused():
        either(hero("ada", LEFT)).act("ada").flick("melee", 0, 100, MIDDLE)


def test_c10_a_shooter_with_no_room_beside_it_can_still_go_on(either):
    crowd = [hero("a", (37.5, 12.5)), hero("b", (12.5, 37.5)), hero("c", (37.5, 37.5))]
    table = either(hero("ada", (12.5, 12.5), "fireball > rush"), *crowd).act("ada")
    assert "fireball" not in table.shots
    assert (table if table.shots else table.skip()).shots == {"rush"}


def test_k27_a_critical_adds_one_for_a_single_chosen_enemy(either):
    table = either(hero("ada", LEFT, "critical melee"), *GRAZED_AND_STRUCK)
    table.act("ada").flick("melee", 0, 1300)
    assert table.answers == {"a", "b"}
    assert table.choose("b").damage("a", "b") == [1, 2]


def test_k27_a_critical_on_one_enemy_asks_nothing(either):
    table = either(hero("ada", LEFT, "critical melee"), hero("a", (250, 249.5)), GRUB)
    assert table.act("ada").flick("melee", 0, 1300)["grub"].damage == 2


@pytest.mark.parametrize(
    ("angle", "back"),
    [(0, (687.5, 225)), (90, (300, 437.5)), (180, (12.5, 225)), (270, (300, 12.5))],
)
def test_c7_k22_a_disc_returns_where_it_left_and_the_sequence_goes_on(either, angle, back):
    table = either(hero("ada", MIDDLE, "rush > melee")).act("ada").flick("rush", angle, 3000)
    assert table["ada"].at == near(*back)
    assert table.shots == {"melee"}


def test_c8_a_disc_stops_as_soon_as_it_is_wholly_off(either):
    table = either(hero("ada", (100, 100))).act("ada").flick("melee", -45, 3000)
    assert table["ada"].at == near(212.5, 12.5)


def test_c8_k23_an_overhanging_disc_is_pulled_in_and_keeps_its_hits(either):
    table = either(hero("ada", (500, 225)), foe("grub", (600, 249.99)))
    table.act("ada").flick("melee", 0, speed_for(208))
    assert (table["ada"].at.x, table["grub"].damage) == (pytest.approx(687.5), 1)


@pytest.mark.parametrize(("rules", "damage"), [("catacombs", 1), ("castles", 0)])
def test_c8_k22_only_castles_voids_the_hits_of_a_shooter_who_leaves(rules, damage):
    table = lay(hero("ada", LEFT, "melee > rush"), GRAZED_AND_STRUCK[0], rules=rules)
    table.act("ada").flick("melee", 0, 3000)
    assert (table["a"].damage, table.shots) == (damage, {"rush"})


@pytest.mark.parametrize(("rules", "kept"), [("catacombs", True), ("castles", False)])
def test_c8_k23_and_so_its_mounting_unseating_and_claw(rules, kept):
    table = lay(hero("ada", LEFT), wyvern("w", (250, 254.5)), rules=rules)
    assert (table.act("ada").flick("melee", 0, 3000)["ada"].rides == "w") is kept

    pieces = hero("ada", (500, 225), size="extra_large"), wyvern("w", (600, 245)), foe("r", "w")
    table = lay(*pieces, rules=rules).act("ada").flick("melee", 0, 2 * FLAT)
    assert (table["r"].rides is None) is kept

    table = lay(wyvern("w", LEFT), hero("ada", "w"), foe("grub", (250, 254.5)), rules=rules)
    table.act("ada").flick("strike", 0, 3000).skip()
    assert (table["ada"].claws, table["grub"].damage, table["ada"].rides) == (kept, kept, "w")


def test_k23_a_ranged_disc_that_leaves_keeps_its_hit():
    table = castles(hero("ada", LEFT, "fireball"), GRAZED_AND_STRUCK[0]).act("ada")
    assert table.flick("fireball", 0, 3000, (130, 225))["a"].damage == 1


def test_k23_knocking_the_target_off_cancels_nothing(either):
    table = either(hero("ada", (500, 225)), foe("grub", (600, 225))).act("ada").hit("grub", 1500)
    assert table["grub"].damage == 1
    assert table["grub"].at == near(687.5, 225)


def test_c9_k21_a_disc_that_would_lie_on_another_takes_the_closest_free_spot(either):
    # It leaves at x = 212.5, and the sitter is 24 mm further along the edge.
    table = either(hero("ada", (100, 100)), hero("sitter", (236.5, 12.5)))
    table.act("ada").flick("melee", -45, 3000)
    assert table["ada"].at == near(211.5, 12.5)
    assert table["sitter"].at == (236.5, 12.5)
