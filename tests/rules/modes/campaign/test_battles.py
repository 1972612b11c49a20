"""The Battle and Resolution Phases, on tables that a scenario lays out."""

import pytest

from tests.support.tables import card, disc, foe, hero, lay, monster, refused, shipped, wyvern
from wylemuir_sim.rules.model.pieces import Zone

START, AHEAD, ASIDE, FAR = (100, 225), (200, 225), (100, 400), (600, 60)
HALL = card("hall", "room", traits={"monsters": {"orc": 1}})


def battle(*pieces, route="hall, hall", cards=(), **options):
    options = {"route": route, **options}
    return lay(*pieces, mode="campaign", options=options, cards=[HALL, *cards])


def next_battle(table):
    return table.choose("leave").choose("arrange_all")


def passing(table, *names):
    for name in names:
        table.act(name, "pass")
    return table


def test_c12_c13_all_the_heroes_act_in_any_order_and_then_all_the_monsters():
    table = battle(hero("ada", START), hero("bo", ASIDE), monster("a", AHEAD), monster("b", FAR))
    assert table.actors == {"ada", "bo"}
    assert passing(table, "bo").actors == {"ada"}
    assert passing(table, "ada").actors == {"a", "b"}
    assert (passing(table, "b", "a").actors, table.game.scene.round) == ({"ada", "bo"}, 2)


def test_c15_c16_the_last_kill_clears_the_room_and_each_hero_is_paid_for_its_own():
    table = battle(
        hero("ada", START, "melee > melee"),
        hero("bo", ASIDE),
        monster("a", AHEAD, gold=3),
        monster("b", (200, 400), gold=2),
    )
    assert table.act("bo").hit("b")["bo"].gold == 5
    table.act("ada").hit("a")
    assert (table["ada"].gold, table["bo"].gold, table.answers) == (8, 7, {"leave"})


def test_c93_the_thief_earns_one_more_for_each_kill():
    table = battle(shipped("elani", START), monster("a", AHEAD)).act("elani").hit("a")
    assert table["elani"].gold == 5 + 2


def test_c2_gold_that_the_treasury_lacks_is_not_paid():
    table = battle(hero("ada", START), monster("a", AHEAD, gold=4), treasury=7)
    assert table.act("ada").hit("a")["ada"].gold == 7


def test_c15_c37_a_frozen_monster_counts_as_beaten_and_pays_whoever_froze_it():
    table = battle(hero("ada", START, "ice"), monster("a", AHEAD, health=4, gold=4))
    assert (table.act("ada").hit("a")["ada"].gold, table.answers) == (9, {"leave"})


def test_c38_a_monster_thawed_by_the_last_kill_keeps_the_room_open():
    table = battle(
        hero("ada", START), monster("a", AHEAD), monster("b", (240, 225), status=("frozen",))
    )
    assert table.act("ada").hit("a", 700).actors == {"b"}


def test_c15_a_teleported_monster_keeps_the_room_open():
    table = battle(hero("ada", START), monster("a", AHEAD, "teleport"))
    assert passing(table, "ada").act("a").actors == {"ada"}
    assert passing(table, "ada").actors == {"a"}


def test_c15_everyone_comes_back_and_stuns_shields_and_walls_go():
    table = battle(
        hero("ada", START, "shield > melee"),
        hero("bo", ASIDE, "teleport"),
        hero("cy", FAR, status=("stunned",)),
        disc("token", "wall", (400, 400), traits={"burns": True}),
        monster("a", AHEAD),
    )
    table.act("bo").choose("bo").act("ada").flick("shield", 180, 100, (68, 225)).hit("a")
    on_mat = {piece.id: piece.status for piece in table.game.pieces.values() if piece.on_mat}
    assert on_mat == {"ada": (), "bo": (), "cy": ()}


def test_w44_mounds_neither_keep_a_room_open_nor_pay():
    mound = shipped("shambling_mound", AHEAD, name="mound")
    table = battle(hero("ada", START, "missile > missile"), mound, monster("a", ASIDE))
    table.act("ada").hit("mound").skip().hit("a")
    assert (table["ada"].gold, table.answers) == (6, {"leave"})


def test_w35_w10_a_hero_keeps_one_claw_and_only_a_loyal_wyvern():
    table = battle(
        wyvern("mine", START),
        hero("ada", "mine", loyal=True, claws=3),
        wyvern("wild", ASIDE),
        hero("bo", "wild"),
        monster("a", AHEAD),
    )
    next_battle(table.act("ada").hit("a"))
    assert (table["ada"].claws, table["bo"].claws) == (1, 0)
    assert (table["ada"].rides, table["bo"].rides, table["wild"].on_mat) == ("mine", None, False)


def test_w10_a_hero_who_ended_a_room_on_foot_starts_the_next_in_the_saddle():
    table = battle(wyvern("w", ASIDE), hero("ada", START, bond="w"), monster("a", AHEAD))
    assert next_battle(table.act("ada").hit("a"))["ada"].rides == "w"


def lose_ada(**options):
    """Ada makes a kill and dies, and Bo clears the room."""
    table = battle(
        hero("ada", START, "missile", health=9, cards=("elven_arrow",)),
        hero("bo", (200, 400), "missile"),
        monster("a", (100, 100)),
        monster("b", AHEAD, "petrify missile"),
        **options,
    )
    return passing(table.act("ada").hit("a"), "bo").act("b").hit("ada").act("bo").hit("b")


def test_c70_c71_c72_the_dead_return_at_half_health_with_their_belongings_and_no_pay():
    table = lose_ada()
    assert table["ada"].zone is Zone.OUT
    ada = next_battle(table)["ada"]
    assert (ada.on_mat, ada.health, ada.gold, ada.cards) == (True, 4, 5, ("elven_arrow",))


def test_c70_c85_under_the_advanced_rule_only_the_healer_brings_them_back():
    assert next_battle(lose_ada(lasting_death=True))["ada"].zone is Zone.OUT
    table = lose_ada(lasting_death=True, route="hall, healer, hall").choose("leave")
    ada = table.choose("resurrect ada")["ada"]
    assert (ada.on_mat, ada.health, ada.gold + table["bo"].gold) == (True, 2, 11 - 10)


@pytest.mark.parametrize("shot", ["petrify melee", "stun melee", "ice", "devour"])
def test_c17_c18_the_overseer_wins_when_no_hero_can_act(shot):
    pet = hero("pet", ASIDE, kind="familiar", owner="ada")
    table = passing(battle(hero("ada", START), pet, monster("a", AHEAD, shot)), "ada", "pet")
    assert table.act("a").hit("ada").game.winner == "catacomb"


def test_c18_c41_a_teleported_hero_is_still_in_the_fight_and_returns_next_round():
    table = battle(hero("ada", START, "teleport"), monster("a", AHEAD)).act("ada")
    assert (table.game.winner, table.actors) == (None, {"a"})
    assert passing(table, "a").uses("ada") == {1}


def test_c17_the_lords_death_wins_though_minions_remain():
    lord = foe("lord", AHEAD, kind="lord", health=1)
    table = battle(hero("ada", START), lord, monster("a", FAR), route="lair")
    assert table.act("ada").hit("lord").game.winner == "heroic"


def test_c18_when_both_sides_fall_to_one_shot_the_overseer_wins():
    table = battle(
        hero("ada", START, health=1),
        foe("lord", (200, 207), kind="lord", health=1),
        monster("a", (205, 238), reflects=("melee",)),
        route="lair",
    )
    table.act("ada").flick("melee", 0, 1500)
    assert (table["lord"].zone, table.game.winner) == (Zone.OUT, "catacomb")


def test_c60_a_hero_roused_by_a_friend_still_acts_that_round():
    table = battle(hero("ada", START), hero("bo", AHEAD, status=("stunned",)), monster("a", FAR))
    assert 1 in table.act("ada").hit("bo").uses("bo")


def party_with_pet(**details):
    pet = hero("pet", START, kind="familiar", owner="ada", health=1)
    owner = hero("ada", ASIDE, cards=("spirit_familiar",), **details)
    return battle(owner, pet, hero("bo", FAR), monster("a", AHEAD))


def test_c77_a_familiar_acts_just_before_or_after_its_owner_even_a_stunned_one():
    assert passing(party_with_pet(), "ada").actors == {"pet"}
    assert passing(party_with_pet(), "pet").actors == {"ada"}
    assert 1 in party_with_pet(status=("stunned",)).uses("pet")


def test_c77_a_familiar_earns_no_gold_and_starts_every_room_beside_its_owner():
    table = next_battle(party_with_pet().act("pet").hit("a"))
    assert table["ada"].gold == 5
    assert table.gap("ada", "spirit_familiar") <= 25 - 12.5 + 1e-3


def test_c79_c80_an_antient_serves_its_summoner_first_and_then_each_side_in_turn():
    table = battle(
        hero("ada", START, cards=("antient_scroll",)), monster("a", (300, 225), health=4)
    )
    table.act("ada", "antient_scroll").hit("a").skip("action")
    assert (table["a"].damage, table.actors) == (1, {"a", "stone_antient"})
    passing(table.act("stone_antient").hit("ada").skip(), "a")
    assert (table["ada"].damage, table.actors) == (1, {"ada", "stone_antient"})
    assert table.act("stone_antient").hit("a")["a"].damage == 2


def test_c11_c75_cards_that_work_once_a_room_are_ready_again_in_the_next():
    table = battle(shipped("xoric", START), monster("a", AHEAD))
    next_battle(table.act("xoric", "berserker_battle_axe").hit("a"))
    assert "berserker_battle_axe" in table.uses("xoric")


@pytest.mark.parametrize(("route", "can_summon"), [("hall", False), ("lair", True)])
def test_c69_a_kill_is_out_of_the_pool_until_resolution_except_in_the_lair(route, can_summon):
    imp = card("imp", "monster", "melee", count=1)
    caller = foe("caller", FAR, "summon imp", kind="lord" if route == "lair" else "monster")
    table = battle(hero("ada", START), shipped("imp", AHEAD), caller, route=route, cards=[imp])
    assert (1 in table.act("ada").hit("imp").uses("caller")) == can_summon


def test_c83_c89_a_room_suppresses_for_both_sides_but_not_for_a_lord():
    banned = {"type": "lair", "suppresses": ["critical", "bite", "missile"]}
    sequence = "critical melee > bite > missile > fireball"
    pieces = hero("ada", START, sequence, "missile"), monster("a", ASIDE, sequence)
    lord = foe("lord", FAR, sequence, kind="lord")
    table = battle(*pieces, lord, route="still", cards=[card("still", "room", traits=banned)])
    with refused("C83"):
        table.act("ada", 2)
    performed = []
    for name in ("ada", "a", "lord"):
        performed.append(str(table.act(name).game.scene.action.sequence))
        table.skip("action")
    assert performed == ["melee > rush > fireball", "melee > rush > fireball", sequence]


def test_c102_the_cubes_second_blow_changes_with_the_round():
    table = battle(hero("ada", START), shipped("gelatinous_cube", FAR, name="cube"))
    blows = []
    for _ in range(5):
        blows.append(str(passing(table, "ada").act("cube").game.scene.action.sequence.shots[1]))
        table.skip("action")
    assert blows == ["corrosion melee", "fear melee", "devour", "critical melee", "corrosion melee"]


def test_w42_only_a_hero_with_an_egg_hatches_and_only_once():
    table = battle(
        hero("ada", START, cards=("wyvern_egg",)), hero("bo", ASIDE), monster("a", AHEAD, health=2)
    )
    assert "egg" not in table.uses("bo")
    table.act("ada", "egg").choose("owlvern").hit("a")
    assert (table["a"].damage, table["owlvern"].on_mat, table["ada"].cards) == (1, True, ())
    assert table.actors == {"bo"}
