"""The shipped characters against what the rules say of them."""

import pytest

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.rules.model.sequences import Modifier

CARDS = shipped_library().cards("catacombs", foreign=False)
LORDS_OTHER = "rush > melee"


@pytest.mark.parametrize(
    ("rule", "name", "size", "health", "sequences"),
    [
        ("C90", "xoric", "medium", 12, ["melee"]),
        ("C91", "oleira", "medium", 8, ["melee"]),
        ("C92", "varesh", "medium", 8, ["melee"]),
        ("C93", "elani", "medium", 9, ["melee > rush"]),
        ("C94", "roosan", "medium", 10, ["melee"]),
        ("C95", "marorg", "medium", 10, ["melee"]),
        ("C96", "orc", "medium", 1, ["melee", "missile"]),
        ("C97", "skeleton_warrior", "medium", 1, ["melee"]),
        ("C98", "fire_spirit", "medium", 1, ["transform"]),
        ("C99", "zombie", "medium", 1, ["melee"]),
        ("C99", "centaur", "medium", 1, ["melee"]),
        ("C100", "sewer_rat", "extra_small", 1, ["rush > melee"]),
        ("C100", "armoured_beetle", "extra_small", 1, ["rush > melee"]),
        ("C101", "minotaur", "large", 2, ["melee"]),
        ("C103", "vasesak", "large", 8, ["fireball > shield", LORDS_OTHER]),
        ("C104", "shargila", "large", 8, ["petrify missile", LORDS_OTHER]),
        ("C105", "hmotha", "large", 10, ["summon zombie", LORDS_OTHER]),
        ("C106", "phoshar", "large", 12, [" > ".join(["chain fireball"] * 3), LORDS_OTHER]),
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
