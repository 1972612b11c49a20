"""C67."""

import pytest

from tests.rules.modes.campaign.test_battles import AHEAD, ASIDE, FAR, START, battle
from tests.support.tables import disc, hero, monster, wyvern


def shot_at(family, shot, *, on=True, own="melee", **details):
    victim = monster("m", AHEAD, own, **{"health": 4, "traits": {"family": family}, **details})
    ada = hero("ada", START, shot)
    ada = ada._replace(entrant=ada.entrant._replace(health=4))
    table = battle(ada, hero("bo", ASIDE), victim, monster("far", FAR), vulnerabilities=on)
    return table.act("ada").hit("m")


@pytest.mark.parametrize(
    ("family", "shot", "plain", "exploited"),
    [
        ("dungeon", "missile", 1, 2),
        ("dungeon", "fireball", 1, 1),
        ("dungeon", "stun missile", 1, 1),
        ("undead", "fireball", 1, 2),
        ("undead", "missile", 1, 1),
        ("infernal", "ice", 0, 1),
    ],
)
def test_the_damage_of_a_shot_without_and_with_the_option(family, shot, plain, exploited):
    assert [shot_at(family, shot, on=on)["m"].damage for on in (False, True)] == [plain, exploited]


@pytest.mark.parametrize(("family", "shot"), [("dungeon", "missile"), ("infernal", "ice")])
def test_defences_come_first(family, shot):
    assert shot_at(family, shot, nullifies=(shot,))["m"].damage == 0


def test_ice_freezes_an_infernal_monster_only_if_it_lives():
    assert shot_at("infernal", "ice")["m"].status == ("frozen",)
    slain = shot_at("infernal", "ice", health=1)["m"]
    assert (slain.on_mat, slain.status) == (False, ())


def test_a_melee_regenerates_against_a_mythological_monster():
    assert shot_at("mythological", "melee")["ada"].health == 5


@pytest.mark.parametrize(
    ("size", "own", "flees"),
    [
        ("extra_small", "melee", True),
        ("large", "melee", False),
        ("extra_small", "fear melee", False),
    ],
)
def test_only_extra_small_vermin_with_no_fear_shot_take_fright(size, own, flees):
    assert (shot_at("vermin", "missile", own=own, size=size).prompt.rule == "C55") == flees


def test_a_wyverns_shot_is_not_a_heros():
    orc = monster("m", AHEAD, health=4, traits={"family": "dungeon"})
    table = battle(wyvern("w", START, "missile"), hero("ada", "w"), orc, vulnerabilities=True)
    assert table.act("ada").hit("m")["m"].damage == 1


@pytest.mark.parametrize(("family", "damage"), [("undead", 1), ("dungeon", 0)])
def test_a_fire_wall_burns_the_undead(family, damage):
    wall = disc("token", "wall", (240, 225), traits={"burns": True}, team="catacomb")
    pushed = monster("m", AHEAD, health=4, traits={"family": family})
    table = battle(hero("ada", START, "rush"), pushed, wall, vulnerabilities=True)
    assert table.act("ada").hit("m", 500)["m"].damage == damage
