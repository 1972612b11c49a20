"""Spells, Abilities, Items and Combos (C14, C73 to C76)."""

import pytest

from tests.support.tables import card, foe, hero, lay, refused, wyvern

START = (100, 225)
CARDS = (
    card("zap", "spell", "fireball"),
    card("trick", "ability", "bite"),
    card("bow", "item", "missile", traits={"times": 2}),
    card("wand", "item", "missile", traits={"per": "always"}),
    card("bomb", "item", "ring", traits={"per": "game"}),
    card("boots", "item", "rush", traits={"combo": "before"}),
    card("skates", "item", "roll", traits={"combo": "before"}),
    card("dart", "item", "missile", traits={"combo": "after", "per": "always"}),
)


def holding(*cards, where=START, others=(), caster=True, **details):
    owner = hero("ada", where, cards=cards, traits={"caster": caster}, **details)
    return lay(owner, foe("grub", (200, 225)), *others, cards=CARDS)


def times_usable(table, name):
    for count in range(4):
        if name not in table.uses("ada"):
            return count
        table.act("ada", name).skip("action")
    return "always"


@pytest.mark.parametrize(
    ("cards", "times"),
    [
        (["zap"], 1),
        (["zap"] * 2, 2),
        (["trick"], 1),
        (["bow"], 2),
        (["bomb"], 1),
        (["wand"], "always"),
    ],
)
def test_c73_c75_how_often_each_kind_of_card_works(cards, times):
    assert times_usable(holding(*cards), cards[0]) == times


def test_c14_a_card_takes_the_place_of_the_heros_own_sequence():
    table = holding("trick").act("ada", "trick").hit("grub")
    assert (table["grub"].damage, table.shots) == (2, set())


def test_c73_a_caster_may_rush_before_its_spell_and_nobody_else_casts():
    table = holding("zap").act("ada", "zap")
    assert (table.shots, table.miss().shots) == ({"rush"}, {"fireball"})
    with refused("C73"):
        holding("zap", caster=False).act("ada", "zap")


def test_c76_a_combo_comes_before_the_action_and_is_the_only_one_that_turn():
    table = holding("boots", "skates", "dart").act("ada", "boots").miss()
    assert (table.actors, table.uses("ada")) == ({"ada"}, {1, "pass"})
    assert table.act("ada").miss().answers == set()
    assert "skates" in table.uses("ada")


def test_c76_a_combo_may_follow_the_action():
    table = holding("dart").act("ada").miss()
    assert table.choose("dart").hit("grub")["grub"].damage == 1
    assert (table.answers, table.uses("ada")) == (set(), {1, "pass"})


def test_c41_c76_a_combo_may_follow_the_melee_of_one_who_comes_back():
    table = holding("dart", "trick", others=[hero("wiz", (400, 400), "teleport")])
    assert table.act("wiz").choose("ada").uses("ada") == {1}
    assert table.act("ada").place("ada", (12.5, 225)).miss().answers == {"dart"}


@pytest.mark.parametrize("loyal", [True, False])
@pytest.mark.parametrize("name", ["zap", "trick", "bow", "boots"])
def test_w21_a_rider_must_dismount_to_play_a_card(name, loyal):
    table = holding(name, "dart", where="w", others=[wyvern("w", START)], loyal=loyal)
    with refused("W21"):
        table.act("ada", name)
    assert table.act("ada").skip("action").answers == set()
    assert name in table.dismount("ada", (100, 180)).uses("ada")


def test_c58_a_stunned_hero_plays_no_card():
    with refused("C58"):
        holding("bow", status=("stunned",)).act("ada", "bow")
