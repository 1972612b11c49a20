"""The shots that Catacombs adds, on a practice table."""

import pytest

from tests.support.tables import (
    FLAT,
    card,
    castles,
    disc,
    foe,
    hero,
    lay,
    monster,
    near,
    refused,
    speed_for,
    wyvern,
)
from wylemuir_sim.rules.model.errors import SequenceError
from wylemuir_sim.rules.model.pieces import Zone
from wylemuir_sim.rules.notation import parse_sequence

START, AHEAD = (100, 225), (200, 225)
# Either side of the shooter's line, so that one flick along it touches both.
PAIR = (200, 212), (200, 238)


def into_both(table, shot, origin=None):
    return table.flick(shot, 0, 1500, origin)


def test_c28_a_roll_hurts_only_the_foe_that_the_shooter_picks():
    table = lay(hero("ada", START, "roll"), foe("a", PAIR[0]), foe("b", PAIR[1]))
    assert into_both(table.act("ada"), "roll").answers == {"a", "b"}
    assert table.choose("b").damage("a", "b") == [0, 2]


def test_c33_c37_ice_freezes_without_damage_and_the_frozen_cannot_act():
    table = lay(hero("ada", START, "ice"), foe("grub", AHEAD)).act("ada").hit("grub")
    assert (table["grub"].status, table["grub"].damage) == (("frozen",), 0)
    with refused("C37"):
        table.act("grub")


def test_c33_ice_freezes_a_friend_too():
    table = lay(hero("ada", START, "ice"), hero("bo", AHEAD)).act("ada").hit("bo")
    assert table["bo"].status == ("frozen",)


def test_c37_a_template_neither_hurts_nor_thaws():
    table = lay(hero("ada", START, "short"), foe("grub", AHEAD, status=("frozen",)))
    table.act("ada").template("short")
    assert (table["grub"].status, table["grub"].damage) == (("frozen",), 0)


def test_c37_the_defences_of_the_frozen_are_off():
    statue = foe("grub", AHEAD, status=("frozen",), reflects=("missile",))
    assert lay(hero("ada", START, "missile"), statue).act("ada").hit("grub")["ada"].damage == 0


def test_c38_a_hit_thaws_without_damage_and_the_next_one_hurts():
    table = lay(hero("ada", START, "melee > melee"), foe("grub", AHEAD, status=("frozen",)))
    table.act("ada").hit("grub")
    assert (table["grub"].status, table["grub"].damage) == ((), 0)
    assert table.hit("grub")["grub"].damage == 1


def test_c38_a_second_hand_bump_thaws():
    frozen = foe("far", (240, 225), status=("frozen",))
    table = lay(hero("ada", START), foe("near", AHEAD), frozen).act("ada").hit("near", 700)
    assert table["far"].status == ()


def test_c35_c39_devour_hurts_all_and_swallows_one_survivor():
    table = lay(foe("maw", START, "devour"), hero("a", PAIR[0]), hero("b", PAIR[1]))
    into_both(table.act("maw"), "devour").choose("a")
    assert table.damage("a", "b") == [1, 1]
    assert (table["a"].status, table["a"].on_mat, table["b"].on_mat) == (("devoured",), False, True)
    with refused():
        table.act("a")


def test_c35_the_dead_are_not_swallowed():
    table = lay(hero("maw", START, "devour"), monster("a", PAIR[0]), foe("b", PAIR[1]))
    into_both(table.act("maw"), "devour")
    assert (table["a"].zone, table["b"].status) == (Zone.OUT, ("devoured",))


def test_c39_captives_lose_their_stun_and_come_out_where_the_devourer_fell():
    table = lay(
        monster("maw", START, "devour"),
        hero("ada", AHEAD, status=("stunned",)),
        hero("bo", (178, 300), "short"),
    )
    fell_at = table.act("maw").hit("ada", 100)["maw"].at
    table.act("bo").template("short", 270)
    assert (table["ada"].at, table["ada"].status) == (near(*fell_at), ())
    assert "ada" in table.actors


def test_c39_c42_only_oneself_and_teammates_on_the_mat_can_be_teleported():
    table = lay(
        foe("maw", START, "devour"),
        hero("ada", AHEAD),
        hero("wiz", (400, 100), "teleport"),
        hero("bo", (400, 300)),
    )
    assert table.act("maw").hit("ada").act("wiz").answers == {"wiz", "bo"}


def test_c41_the_teleported_shed_stun_and_come_back_on_the_edge_with_one_melee():
    table = lay(
        hero("wiz", START, "teleport"),
        hero("bo", (400, 100), "missile > missile", status=("stunned",)),
        foe("grub", (600, 225)),
    )
    table.act("wiz").choose("bo")
    assert (table["bo"].status, table["bo"].on_mat) == (("teleported",), False)
    assert table.uses("bo") == {1}
    table.act("bo")
    with refused("C41"):
        table.place("bo", (350, 225))
    assert table.place("bo", (687.5, 225)).shots == {"melee"}
    assert table.hit("grub")["grub"].damage == 1
    assert (table["bo"].status, table.shots) == ((), set())


@pytest.mark.parametrize(("status", "rule"), [("stunned", "C58"), ("frozen", "C37")])
def test_c41_the_stunned_and_the_frozen_cannot_teleport_themselves(status, rule):
    with refused(rule):
        lay(hero("wiz", START, "teleport", status=(status,)), foe("grub", AHEAD)).act("wiz")


def test_c41_a_teleported_hero_sits_out_the_round_of_a_match_and_is_not_beaten():
    pieces = hero("wiz", START, "teleport"), foe("grub", AHEAD)
    table = castles(*pieces, mode="team").act("wiz")
    assert (table.game.winner, table.actors) == (None, {"grub"})
    assert table.act("grub", "pass").actors == {"wiz"}


def spirit_and(*others):
    table = lay(monster("spirit", START, "transform"), hero("ada", AHEAD), *others)
    return table.act("spirit").hit("ada", 600)


def test_c43_c44_a_transform_is_a_melee_and_may_leave_a_wall_that_never_acts():
    table = spirit_and().choose("fire_wall")
    assert (table["ada"].damage, table["spirit"].is_character) == (1, False)
    assert table.actors == {"ada"}
    assert "spirit" in spirit_and().skip().actors


def test_c43_a_transform_that_hits_no_hero_offers_nothing():
    table = lay(monster("spirit", START, "transform"), hero("pet", AHEAD, kind="familiar"))
    assert table.act("spirit").hit("pet").answers == set()


def test_c43_a_wall_slides_and_burns_a_hero_whoever_pushed():
    table = spirit_and(foe("grub", (400, 225), "rush")).choose("fire_wall")
    before = table["spirit"].at
    table.act("grub").hit("ada", 1200)
    assert table.damage("ada", "grub") == [2, 0]
    assert table["spirit"].at != before


def test_c47_the_shooter_may_take_the_portals_place():
    def opened():
        table = lay(hero("ada", START, "open portal")).act("ada")
        return table.flick("open_portal", 0, speed_for(200), (130, 225))

    assert opened().choose("enter")["ada"].at == near(330, 225)
    assert opened().skip()["ada"].at == START


def test_c47_a_portal_hurts_nobody():
    table = lay(hero("ada", START, "magic portal"), foe("grub", AHEAD)).act("ada").hit("grub")
    assert table["grub"].damage == 0


def test_c48_a_character_moves_to_any_free_rune():
    table = lay(hero("ada", START, "move to rune"), foe("grub", (175, 112.5))).act("ada")
    assert table.answers == {"top_right", "bottom_left", "bottom_right"}
    assert table.choose("bottom_right")["ada"].at == (525, 337.5)


def test_c49_a_runic_shift_sends_whom_it_hit_to_a_rune_unhurt():
    table = lay(hero("ada", START, "runic shift"), foe("grub", AHEAD))
    table.act("ada").hit("grub").choose("top_right")
    assert (table["grub"].at, table["grub"].damage) == ((525, 112.5), 0)


def wounded(name, where, health, *sequences, **details):
    piece = hero(name, where, *sequences, **details)
    return piece._replace(entrant=piece.entrant._replace(health=health))


def test_c68_heal_restores_one_and_never_more_than_the_start():
    table = lay(wounded("ada", START, 2, "heal > heal 4"), wounded("bo", AHEAD, 6))
    table.act("ada").choose("ada").choose("bo")
    assert (table["ada"].health, table["bo"].health) == (3, 8)


def test_c68_heal_all_mends_every_living_teammate_and_no_foe():
    enemy = wounded("grub", (400, 225), 3, team="catacomb")
    table = lay(wounded("ada", START, 2, "heal all"), wounded("bo", AHEAD, 6), enemy).act("ada")
    assert [table[name].health for name in ("ada", "bo", "grub")] == [3, 7, 3]


def test_only_an_amount_can_follow_heal():
    with pytest.raises(SequenceError, match="amount"):
        parse_sequence("heal everybody")


def test_c57_a_cure_returns_one_chosen_card():
    def cured(answer):
        table = lay(hero("ada", START, "cure"), hero("bo", AHEAD, poison=(1, 3, 1)))
        return table.act("ada").choose(answer)["bo"].poison

    assert (cured("bo"), cured("bo 1")) == ((1, 1), (3, 1))


def test_c75_refresh_readies_an_ability_every_time_but_an_item_once_a_room():
    cards = card("trick", "ability", "rush"), card("tool", "item", "rush")
    table = lay(hero("ada", START, "refresh", cards=("trick", "tool")), cards=cards)
    for name in ("trick", "tool"):
        table.act("ada", name).skip().act("ada").act("ada", name).skip()
        if name == "trick":
            table.act("ada")
    assert table.uses("ada") == {"trick", "pass"}


def test_c40_c2_a_summon_makes_a_melee_then_its_sequence_while_the_pool_lasts():
    imp = card("imp", "monster", "missile", count=1)
    table = lay(foe("lich", START, "summon imp > rush"), hero("ada", AHEAD), cards=[imp])
    assert table.act("lich").hit("ada", 700).shots == {"missile"}
    assert (table.hit("ada")["ada"].damage, table.shots) == (2, {"rush"})
    assert table.act("lich").shots == {"rush"}


def test_c102_the_cube_is_a_square_whose_corner_reaches_beyond_a_disc():
    def damage(**shape):
        # It passes 29 mm from the centre: 25 mm touches a disc, and 30.2 mm a square's corner.
        cube = foe("cube", (200, 254), angle=45, **shape)
        return lay(hero("ada", START), cube).act("ada").flick("melee", 0, 1200)["cube"].damage

    assert (damage(square=True), damage()) == (1, 0)


# Against wyverns and their riders


def rider(loyal):
    return wyvern("w", AHEAD), foe("grub", "w", loyal=loyal)


@pytest.mark.parametrize("shot", ["roll", "ice", "devour", "transform", "open portal"])
def test_w9_nothing_sticks_to_a_free_wyvern(shot):
    table = lay(hero("ada", START, shot, may_ride=False), wyvern("w", AHEAD)).act("ada").hit("w")
    assert (table["w"].on_mat, table["w"].status, table["w"].damage) == (True, (), 0)


@pytest.mark.parametrize("impact", [300, FLAT + 700])
@pytest.mark.parametrize("shot", ["roll", "ice", "devour", "transform", "bite"])
def test_w28_nothing_harms_a_wild_rider_even_in_the_flick_that_unseats_it(shot, impact):
    table = lay(hero("ada", START, shot), *rider(loyal=False)).act("ada").hit("w", impact)
    assert (table["grub"].on_mat, table["grub"].status, table["grub"].damage) == (True, (), 0)
    assert (table["grub"].rides is None) == (impact > FLAT)


@pytest.mark.parametrize(("shot", "damage"), [("roll", 2), ("devour", 1), ("transform", 1)])
def test_w25_w26_a_loyal_rider_takes_base_damage_and_is_not_swallowed(shot, damage):
    table = lay(hero("ada", START, shot), *rider(loyal=True)).act("ada").hit("w")
    assert (table["grub"].rides, table["grub"].status, table["grub"].damage) == ("w", (), damage)


def test_w26_in_castles_a_loyal_rider_is_swallowed_and_its_wyvern_stays():
    table = castles(hero("ada", START, "devour"), *rider(loyal=True)).act("ada").hit("w")
    assert (table["grub"].status, table["w"].on_mat) == (("devoured",), True)


def test_w25_ice_is_no_modifier_so_it_freezes_a_loyal_rider_until_its_wyvern_is_bumped():
    table = lay(hero("ada", START, "ice > missile"), *rider(loyal=True)).act("ada").hit("w")
    assert table["grub"].status == ("frozen",)
    assert (table.hit("w")["grub"].status, table["grub"].damage) == ((), 0)


@pytest.mark.parametrize(("loyal", "damage"), [(True, 1), (False, 0)])
def test_c43_w28_a_wall_burns_a_loyal_rider_but_not_a_wild_one(loyal, damage):
    wall = disc("token", "wall", AHEAD, team="catacomb", traits={"burns": True})
    table = lay(wyvern("w", START, "rush"), hero("ada", "w", loyal=loyal), wall)
    assert table.act("ada").hit("wall")["ada"].damage == damage


@pytest.mark.parametrize("loyal", [True, False])
def test_w9_a_teleported_rider_takes_its_wyvern_along(loyal):
    table = lay(hero("wiz", START, "teleport"), wyvern("w", AHEAD), hero("bo", "w", loyal=loyal))
    assert not table.act("wiz").choose("bo")["w"].on_mat
    assert "egg" not in table.uses("wiz")  # The wyvern is not in the Aviary.
    table.act("bo").place("bo", (350, 17.5))
    assert (table["w"].at, table["bo"].rides, table.shots) == ((350, 17.5), "w", {"melee"})


@pytest.mark.parametrize("loyal", [True, False])
def test_w9_portals_and_runes_move_a_wyvern_with_its_rider(loyal):
    table = lay(wyvern("w", START, "move to rune > open portal"), hero("ada", "w", loyal=loyal))
    assert table.act("ada").choose("top_left")["ada"].at == (175, 112.5)
    table.flick("open_portal", 0, speed_for(100), (210, 112.5)).choose("enter")
    assert table["w"].at == table["ada"].at == near(310, 112.5)


@pytest.mark.parametrize("riders", [(), rider(True)[1:], rider(False)[1:]])
def test_w9_a_runic_shift_works_on_a_wyvern(riders):
    table = lay(hero("ada", START, "runic shift", may_ride=False), wyvern("w", AHEAD), *riders)
    table.act("ada").hit("w").choose("top_right")
    assert {table[name].at for name in table.game.pieces if name != "ada"} == {(525, 112.5)}


@pytest.mark.parametrize("loyal", [True, False])
def test_c68_a_rider_can_be_healed_and_cured(loyal):
    patient = wounded("bo", "w", 3, loyal=loyal, poison=(2,))
    table = lay(hero("ada", START, "heal > heal all > cure"), wyvern("w", AHEAD), patient)
    assert (table.act("ada")["bo"].health, table["bo"].poison) == (5, ())


def test_c61_chain_spares_whoever_the_second_flick_of_the_shot_before_struck():
    table = lay(hero("ada", (100, 225), "target > chain missile"), foe("grub", (200, 225)))
    table.act("ada").miss().hit("grub").hit("grub")
    assert table.damage("grub") == [1]
    assert table.events("blocked")[-1].rule == "C53"


def test_k37_a_captive_that_was_teleported_gives_up_a_turn_and_then_comes_back():
    captive = hero("bo", (100, 100), status=("captured",))
    table = castles(
        hero("ada", (100, 225), "teleport"), captive, foe("zed", (600, 225)), mode="team"
    )
    table.act("ada").choose("bo").act("zed", "pass")
    table.act("ada", "pass").act("zed", "pass")
    assert table["bo"].status == ("teleported",)
    assert table.act("bo").place("bo", (12.5, 100))["bo"].on_mat


def test_k66_a_lord_that_hits_with_a_transform_stays_a_lord():
    lord = foe("lord", (200, 225), "transform", kind="lord")
    table = castles(hero("ada", (100, 225)), lord, mode="boss").act("lord").hit("ada")
    assert table.damage("ada") == [1]
    assert table.actors == {"ada"}
