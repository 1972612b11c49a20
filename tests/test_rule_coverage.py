from tests.support.tables import FLAT, hero, lay, monster, wyvern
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
