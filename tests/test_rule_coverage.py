import pytest

from tests.support.tables import FLAT, hero, lay, monster, planned, wyvern
from tools.rule_coverage import never_shown, rules_shown


def shown_by(table, move):
    before = table.game
    move()
    return set(rules_shown(before, table.game))


def test_a_hit_on_a_loyal_rider_shows_its_rules_and_none_about_unseating():
    riding = wyvern("w", (300, 225)), hero("ada", "w", loyal=True, health=1)
    table = lay(*riding, monster("orc", (200, 225), "stun melee")).act("orc")
    shown = shown_by(table, lambda: table.hit("ada"))
    assert shown & {"W20", "W25", "W26", "W29"} == {"W25", "W26", "W29"}


def test_unseating_by_one_who_cannot_mount_shows_w20():
    riding = wyvern("w", (300, 225)), hero("ada", "w")
    table = lay(*riding, monster("orc", (200, 225), may_ride=False)).act("orc")
    assert shown_by(table, lambda: table.hit("ada", FLAT)) >= {"W17", "W20"}


def test_a_template_with_a_modifier_shows_w7_but_not_the_transfers_of_w8():
    table = lay(hero("ada", (200, 225), "stun ring"), monster("orc", (240, 225))).act("ada")
    assert shown_by(table, lambda: table.template("ring")) & {"W1", "W7", "W8"} == {"W1", "W7"}


def test_the_rules_that_never_came_up_are_listed_in_order():
    shown = {f"{book}{number}" for book in "WV" for number in range(1, 48)}
    assert never_shown(shown - {"V2", "W10", "W9", "W47"}) == ["W9", "W10", "V2"]


def test_a_melee_on_a_free_wyvern_shows_w9_and_a_harmless_rush_does_not():
    for shot, expected in ("melee", {"W9"}), ("rush", set()):
        table = lay(wyvern("w", (300, 225)), hero("ada", (200, 225), shot)).act("ada")
        assert shown_by(table, lambda table=table: table.hit("w")) & {"W9"} == expected


def test_a_wyvern_that_jumps_to_a_rune_shows_w9():
    table = lay(wyvern("w", (300, 225), "move to rune"), hero("ada", "w")).act("ada")
    assert "W9" in shown_by(table, lambda: table.choose("top_left"))


def test_a_repeat_that_spurs_a_rider_shows_w22():
    riding = wyvern("w", (300, 225)), hero("ada", "w")
    table = lay(*riding, hero("bo", (200, 225), "repeat")).act("bo")
    assert "W22" in shown_by(table, lambda: table.hit("ada"))


def test_mounting_with_a_shot_to_spare_shows_w15_though_nothing_is_asked():
    table = lay(wyvern("w", (300, 225)), hero("ada", (200, 225), "rush > melee")).act("ada")
    assert "W15" in shown_by(table, lambda: table.hit("w"))


def test_a_template_counts_when_it_is_laid_and_w3_when_a_teammate_is_under_it():
    table = lay(hero("ada", (200, 225), "ring"), hero("bo", (240, 225)))
    assert "W5" not in shown_by(table, lambda: table.act("ada"))
    assert shown_by(table, lambda: table.template("ring")) & {"W3", "W5", "W6"} == {"W3", "W5"}


@pytest.mark.parametrize(("mode", "rule"), [("siege", "V8"), ("battlesites", "V20")])
def test_a_variants_set_up_counts_for_its_rule(mode, rule):
    table = planned(mode)
    assert rule in shown_by(table, lambda: table.play(table.prompt.options[0].move))
