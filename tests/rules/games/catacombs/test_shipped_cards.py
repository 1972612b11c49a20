"""The shipped characters against what the rules say of them."""

from collections import Counter

import pytest

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.rules.model.sequences import Modifier

CARDS = shipped_library().cards("catacombs", foreign=False)


@pytest.mark.parametrize(
    ("rule", "name", "size", "health", "sequences"),
    [
        ("C90", "xoric", "medium", 12, ["melee"]),
        ("C91", "oleira", "medium", 8, ["melee"]),
        ("C92", "varesh", "medium", 8, ["melee"]),
        ("C93", "elani", "medium", 9, ["melee > rush"]),
        ("C94", "roosan", "small", 10, ["melee"]),
        ("C95", "marorg", "large", 10, ["melee"]),
        ("C96", "orc", "medium", 1, ["melee", "missile"]),
        ("C97", "skeleton_warrior", "medium", 1, ["melee"]),
        ("C98", "fire_spirit", "medium", 1, ["melee", "transform"]),
        ("C99", "zombie", "medium", 1, ["melee"]),
        ("C99", "centaur", "medium", 1, ["rush > missile"]),
        ("C100", "sewer_rat", "extra_small", 1, ["poison melee"]),
        ("C100", "armoured_beetle", "extra_small", 1, ["melee", "poison rush"]),
        ("C101", "minotaur", "medium", 2, ["rush > melee"]),
        ("C103", "vasesak", "large", 6, ["shield > stun melee > melee"]),
        ("C80", "stone_antient", "extra_large", 1, ["melee > melee"]),
        ("C80", "spirit_familiar", "small", 1, ["melee"]),
    ],
)
def test_a_characters_disc_health_and_shots(rule, name, size, health, sequences):
    card = CARDS[name]
    assert (card.size, card.health or 1, list(map(str, card.sequences))) == (
        size,
        health,
        sequences,
    )


@pytest.mark.parametrize(
    ("rule", "name", "sequence"),
    [
        ("C73", "magic_missile", "missile > missile"),
        ("C73", "heal", "heal 4"),
        ("C74", "drain_energy", "regeneration missile"),
        ("C74", "ice_blast", "ice"),
        ("C90", "berserker_battle_axe", " > ".join(["chain melee"] * 4)),
        ("C94", "feathers_of_fury", "fear melee > fear melee"),
    ],
)
def test_a_cards_shots(rule, name, sequence):
    assert list(map(str, CARDS[name].sequences)) == [sequence]


def test_c95_c97_c101_the_printed_defences():
    assert CARDS["marorg"].nullifies == ("poison",)
    assert CARDS["skeleton_warrior"].nullifies == CARDS["minotaur"].reflects == ("missile",)


def test_w13_w46_the_expansions_discs():
    names = "succubus", "goblin_fighter", "shambling_mound", "ettin", "poisonwood_golem"
    assert [CARDS[name].count for name in names] == [4, 2, 2, 2, 1]
    assert [CARDS[name].can_ride for name in names] == [True, False, True, True, False]
    assert all(CARDS[name].can_ride for name in ("goblin_captain", "wylissa", "kraesus"))


def test_w7_each_of_the_four_modifiers_is_on_some_template():
    shots = (shot for card in CARDS.values() for each in card.sequences for shot in each.shots)
    templates = shipped_library().templates
    carried = {modifier for shot in shots if shot.name in templates for modifier in shot.modifiers}
    assert carried >= {Modifier.PETRIFY, Modifier.STUN, Modifier.CORROSION, Modifier.POISON}


def test_26_monsters_and_four_lords_are_as_reported_and_every_card_names_its_source():
    reported = Counter(card.kind for card in CARDS.values() if card.source == "reported")
    assert reported == {"monster": 26, "lord": 4}
    assert {card.source for card in CARDS.values()} == {"printed", "reported", "house"}
    lords = "vasesak", "shargila", "hmotha", "phoshar"
    assert [CARDS[lord].health for lord in lords] == [6, 6, 8, 10]


def test_w12_medium_monsters_and_a_small_and_a_large_hero_can_ride():
    assert all(CARDS[name].can_ride for name in ("troll", "minotaur", "phantom"))
    riding_heroes = (card for card in CARDS.values() if card.kind == "hero" and card.can_ride)
    assert {card.size for card in riding_heroes} >= {"small", "medium", "large"}


def test_w7_w9_wyverns_have_a_portal_a_rune_and_a_corroding_spread():
    wyverns = [card for card in CARDS.values() if card.kind == "wyvern"]
    shots = {str(shot) for card in wyverns for each in card.sequences for shot in each.shots}
    assert len(wyverns) == 8
    assert shots >= {"open_portal", "move_to_rune", "corrosion spread"}


def test_rooms_are_of_the_reported_sizes_and_every_monster_is_met_somewhere():
    sizes = {0: {5}, 1: {6, 7}, 2: {7, 8}}
    for room in CARDS.values():
        if room.kind == "room" and (monsters := room.traits.get("monsters")):
            assert sum(monsters.values()) in sizes[room.level], room.id
            assert room.level or {CARDS[m].level for m in monsters if m != "mercenary"} == {1}
    met = {name for card in CARDS.values() for name in card.traits.get("monsters", ())}
    assert met >= {card.id for card in CARDS.values() if card.kind == "monster"}
