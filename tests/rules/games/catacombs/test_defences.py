"""Defences (C63 to C66), and the Shambling Mound (W44)."""

import pytest

from tests.support.tables import (
    card,
    foe,
    hero,
    lay,
    monster,
    near,
    refused,
    shipped,
    wyvern,
)
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.rules.model.pieces import Zone

START, AHEAD = (100, 225), (200, 225)
CLOAK = card("cloak", "item", nullifies=("missile",), traits={"per": "room"})


def shot_at(sequence, **defences):
    return lay(hero("ada", START, sequence), foe("grub", AHEAD, **defences)).act("ada").hit("grub")


def test_c63_c65_a_nullified_shot_does_nothing_but_push():
    grub = shot_at("critical stun missile", nullifies=("missile",))["grub"]
    assert (grub.damage, grub.status) == (0, ())
    assert grub.at.x > AHEAD[0]
    assert shot_at("fireball", nullifies=("missile",))["grub"].damage == 1


def test_c63_a_reflected_shot_hurts_the_shooter_for_one():
    assert shot_at("critical bite", reflects=("bite",)).damage("ada", "grub") == [1, 0]


def test_c63_ice_can_be_nullified():
    assert shot_at("ice", nullifies=("ice",))["grub"].status == ()


def test_c65_a_defence_against_a_modifier_leaves_the_base_damage():
    grub = shot_at("critical stun melee", nullifies=("critical",))["grub"]
    assert (grub.damage, grub.status) == (1, ("stunned",))


def test_c24_a_shooter_killed_by_a_reflection_loses_its_other_shots():
    table = lay(monster("orc", START, "missile > melee"), shipped("minotaur", AHEAD, "heroic"))
    table.act("orc").hit("minotaur")
    assert (table["orc"].zone, table.shots) == (Zone.OUT, set())


def volley(guard=CLOAK, *others, where=AHEAD, **details):
    target = hero("ada", where, cards=(guard.id,), **details)
    table = lay(foe("grub", START, "missile > missile > missile"), target, *others, cards=[guard])
    return table.act("grub").hit("ada")


def test_c64_the_defender_chooses_when_to_use_a_once_per_room_defence():
    table = volley()
    assert (table.prompt.team, table.answers) == ("heroic", {"cloak"})
    table.skip().hit("ada").choose("cloak").hit("ada")
    assert (table["ada"].damage, table.answers, table["ada"].cards) == (2, set(), ("cloak",))


def test_c64_a_once_per_game_defence_is_used_up_and_a_permanent_one_never_asks():
    charm = card("charm", "item", reflects=("missile",), traits={"per": "game"})
    table = volley(charm).choose("charm")
    assert (table.damage("grub", "ada"), table["ada"].cards) == ([1, 0], ())
    assert volley(card("mail", "item", nullifies=("missile",))).hit("ada")["ada"].damage == 0


def test_c58_a_stunned_hero_cannot_use_an_item_to_defend():
    assert volley(status=("stunned",))["ada"].damage == 1


def test_w21_a_loyal_rider_keeps_its_own_defences_but_cannot_play_one():
    mount = wyvern("w", AHEAD)
    assert volley(CLOAK, mount, where="w", loyal=True)["ada"].damage == 1
    table = volley(CLOAK, mount, where="w", loyal=True, reflects=("missile",))
    assert table.damage("grub", "ada") == [1, 0]


def test_w28_a_wild_rider_is_not_hit_so_it_reflects_nothing():
    table = volley(CLOAK, wyvern("w", AHEAD), where="w", reflects=("missile",))
    assert (table.damage("grub", "ada"), table.answers) == ([0, 0], set())


@pytest.mark.parametrize(("loyal", "damage"), [(True, 1), (False, 0)])
def test_w25_w28_a_reflection_hurts_a_loyal_rider_but_not_a_wild_one(loyal, damage):
    mounted = wyvern("w", START, "missile"), hero("ada", "w", loyal=loyal)
    table = lay(*mounted, shipped("minotaur", AHEAD)).act("ada").hit("minotaur")
    assert table.damage("ada", "minotaur") == [damage, 0]


def test_a_misspelt_defence_is_refused_with_the_nearest_word():
    text = "rules: catacombs\ncards:\n  imp: {kind: monster, nullifies: [misile]}"
    with pytest.raises(FileError, match="missile"):
        parse_scenario(text, shipped_library())


PHANTOM = shipped("phantom", (650, 225))


@pytest.mark.parametrize(("impact", "zone"), [(300, Zone.MAT), (1500, Zone.OUT)])
@pytest.mark.parametrize("shot", ["petrify melee", "rush", "fireball"])
def test_c66_a_shadow_dies_only_when_a_hero_drives_it_off_the_mat(shot, impact, zone):
    table = lay(hero("ada", (550, 225), shot), PHANTOM).act("ada").hit("phantom", impact)
    assert (table["phantom"].zone, table["phantom"].damage) == (zone, 0)


def test_c66_neither_a_shove_nor_a_familiar_ends_a_shadow():
    table = lay(hero("ada", (500, 225)), hero("bo", (600, 225)), PHANTOM).act("ada").hit("bo", 2000)
    assert table["phantom"].at == near(687.5, 225)
    table = lay(hero("pet", (550, 225), kind="familiar"), PHANTOM).act("pet").hit("phantom", 2000)
    assert table["phantom"].at == near(687.5, 225)


@pytest.mark.parametrize("loyal", [True, False])
def test_c66_a_riding_hero_can_drive_a_shadow_off(loyal):
    table = lay(wyvern("w", (550, 225)), hero("ada", "w", loyal=loyal), PHANTOM)
    assert table.act("ada").hit("phantom", 1000)["phantom"].zone is Zone.OUT


def test_w44_a_mound_is_back_at_once_and_its_overseer_places_it_on_the_rear_line():
    table = lay(hero("ada", START), shipped("shambling_mound", AHEAD, name="mound"))
    table.act("ada").hit("mound")
    assert (table["mound"].at, table["mound"].health) == (near(687.5, 225), 1)
    assert table.prompt.team == "catacomb"
    with refused("W44"):
        table.place("mound", (600, 100))
    assert table.place("mound", (687.5, 100))["mound"].at == (687.5, 100)
