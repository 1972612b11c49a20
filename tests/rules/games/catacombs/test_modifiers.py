"""The modifiers (C50 to C62), on flicks and on templates (W7)."""

import pytest

from tests.support.tables import card, castles, foe, hero, lay, monster, near, refused, speed_for
from tests.support.tables import wyvern as wyvern_at
from wylemuir_sim.rules.model.pieces import Zone

START, AHEAD = (100, 225), (200, 225)
PAIR = (200, 212), (200, 238)
ALL = ["critical", "corrosion", "devour", "fear", "petrify", "poison", "stun", "temporal shift"]


def struck_by(sequence, victim=None, *others, **details):
    victim = victim or hero("ada", AHEAD)
    table = lay(foe("grub", START, sequence), victim, *others, **details).act("grub")
    return table.template("short") if "short" in table.shots else table.hit(victim.entrant.id)


def assert_untouched(table, name, damage):
    piece = table[name]
    assert (piece.damage, piece.on_mat) == (damage, True)
    assert (piece.status, piece.poison) == ((), ())
    assert piece.gold in (0, 5)
    assert "grub" in table.actors  # No question about it is open.


def test_c50_one_of_those_hit_suffers_a_flicks_modifier():
    table = lay(foe("grub", START, "stun melee"), hero("a", PAIR[0]), hero("b", PAIR[1]))
    table.act("grub").flick("melee", 0, 1500).choose("b")
    assert (table["a"].status, table["b"].status) == ((), ("stunned",))
    assert table.damage("a", "b") == [1, 1]


@pytest.mark.parametrize(
    ("modifier", "suffered"),
    [
        ("stun", lambda piece: piece.status == ("stunned",)),
        ("petrify", lambda piece: piece.zone is Zone.OUT),
        ("poison", lambda piece: len(piece.poison) == 1),
        ("corrosion", lambda piece: piece.gold == 2),
    ],
)
def test_w7_everyone_under_a_template_suffers_it_but_only_in_catacombs(modifier, suffered):
    pieces = foe("grub", START, f"{modifier} short"), hero("a", PAIR[0]), hero("b", PAIR[1])
    table = lay(*pieces).act("grub").template("short")
    assert [suffered(table[name]) for name in "ab"] == [True, True]
    assert not suffered(castles(*pieces).act("grub").template("short")["a"])


def test_c51_a_rush_carries_its_modifier_but_fear_and_poison_need_damage():
    assert struck_by("stun rush")["ada"].status == ("stunned",)
    assert struck_by("petrify rush")["ada"].zone is Zone.OUT
    assert_untouched(struck_by("poison rush"), "ada", 0)
    assert_untouched(struck_by("fear rush"), "ada", 0)


def test_c54_corrosion_takes_an_item_and_its_piece_and_no_spell_or_gold():
    cards = card("pet", "familiar", "melee"), card("zap", "spell", "missile")
    owner = hero("ada", AHEAD, cards=("zap", "pet"))
    pet = hero("tib", (400, 400), kind="familiar", owner="ada")
    table = struck_by("corrosion melee", owner, pet, cards=cards)
    assert (table["ada"].cards, table["ada"].gold, table["tib"].on_mat) == (("zap",), 5, False)


@pytest.mark.parametrize(("gold", "left"), [(5, 2), (2, 0)])
def test_c54_c62_with_no_item_corrosion_takes_three_gold_at_most(gold, left):
    ada = hero("ada", AHEAD)
    ada = ada._replace(entrant=ada.entrant._replace(gold=gold))
    assert struck_by("corrosion melee", ada)["ada"].gold == left


@pytest.mark.parametrize("status", [(), ("stunned",)])
def test_c55_the_shooter_flicks_the_frightened_victim_as_a_harmless_rush(either, status):
    table = either(foe("grub", START, "fear melee > rush"), hero("ada", AHEAD, status=status))
    x, y = table.act("grub").hit("ada")["ada"].at
    assert (table.prompt.team, table.prompt.flicks[0].disc.id) == ("catacomb", "ada")
    assert table.flick("rush", 90, speed_for(100))["ada"].at == near(x, y + 100)
    assert table.prompt.flicks[0].disc.id == "grub"


def test_c55_a_frightened_piece_hurts_nobody():
    table = struck_by("fear melee").hit("grub")
    assert table.damage("grub", "ada") == [0, 1]


def test_c56_petrify_kills_whatever_the_health():
    victim = struck_by("petrify missile", hero("ada", AHEAD, health=12))["ada"]
    assert (victim.zone, victim.health) == (Zone.OUT, 0)


def test_c57_c62_the_deck_is_five_each_of_one_two_and_three_and_then_it_kills():
    table = lay(foe("grub", START, "poison short"), hero("ada", AHEAD, health=99))
    for _ in range(15):
        table.act("grub").template("short")
    assert sorted(table["ada"].poison) == [1] * 5 + [2] * 5 + [3] * 5
    assert table.act("grub").template("short")["ada"].zone is Zone.OUT


@pytest.mark.parametrize(("health", "alive"), [(7, False), (8, True)])
def test_c57_poison_kills_at_the_starting_health(health, alive):
    # A friend holds all the other values, so the card drawn is a 1.
    hoarder = hero("bo", (500, 400), health=99, poison=(2,) * 5 + (3,) * 3)
    table = struck_by("poison melee", hero("ada", AHEAD, health=health, poison=(3, 3)), hoarder)
    assert (table["ada"].on_mat, table["ada"].poison) == (alive, (3, 3, 1) if alive else ())


def test_c57_a_card_may_call_for_more_poison_cards():
    table = lay(foe("grub", START, "poison melee", traits={"poison": 2}), hero("ada", AHEAD))
    assert len(table.act("grub").hit("ada")["ada"].poison) == 2


def test_c58_c60_a_stun_lasts_until_a_teammates_direct_hit():
    table = struck_by("stun melee", None, hero("bo", (400, 225), "missile", "short"))
    with refused("C58"):
        table.act("ada")
    assert table.act("grub").hit("ada")["ada"].status == ("stunned",)
    assert table.act("bo", 2).template("short", 180)["ada"].status == ("stunned",)
    assert table.act("bo").hit("ada")["ada"].status == ()


def test_c60_c62_monsters_are_stunned_but_ignore_poison_and_corrosion():
    table = lay(hero("ada", START, "poison corrosion stun melee"), monster("m", AHEAD, health=3))
    victim = table.act("ada").hit("m")["m"]
    assert (victim.status, victim.poison, table.events("gold")) == (("stunned",), (), [])


def test_c46_the_shooter_may_swap_places_with_one_foe_that_it_hit(either):
    table = either(
        foe("grub", START, "temporal shift melee"), hero("a", PAIR[0]), hero("b", PAIR[1])
    )
    table.act("grub").flick("melee", 0, 1000)
    before = table["grub"].at, table["b"].at
    assert table.answers == {"a", "b"}
    assert (table.choose("b")["b"].at, table["grub"].at) == before


def test_c35_devour_as_a_modifier_swallows_in_both_games(either):
    table = either(foe("grub", START, "devour missile"), hero("ada", AHEAD)).act("grub").hit("ada")
    assert table["ada"].status == ("devoured",)


@pytest.mark.parametrize("shot", ["melee", "short"])
@pytest.mark.parametrize("modifier", ALL)
@pytest.mark.parametrize(("loyal", "damage"), [(True, 1), (False, 0)])
def test_w26_w28_riders_ignore_every_modifier(loyal, damage, modifier, shot):
    table = struck_by(f"{modifier} {shot}", hero("ada", "w", loyal=loyal), wyvern_at("w", AHEAD))
    assert_untouched(table, "ada", damage)
    assert table["ada"].rides == "w"


@pytest.mark.parametrize("modifier", ALL)
def test_w9_a_wyvern_ignores_every_modifier(modifier):
    assert_untouched(struck_by(f"{modifier} missile", wyvern_at("w", AHEAD)), "w", 0)


@pytest.mark.parametrize("modifier", ["fear", "temporal shift"])
def test_w9_in_castles_fear_and_shifts_cannot_move_a_loyal_riders_wyvern(modifier):
    pieces = wyvern_at("w", AHEAD), hero("ada", "w", loyal=True)
    table = castles(foe("grub", START, f"{modifier} melee"), *pieces).act("grub").hit("w")
    assert_untouched(table, "ada", 1)


def test_w26_a_dismounted_loyal_rider_is_like_anyone_else():
    table = struck_by("stun melee", hero("ada", AHEAD, bond="w"), wyvern_at("w", (400, 400)))
    assert table["ada"].status == ("stunned",)


@pytest.mark.parametrize("shot", [f"{modifier} melee" for modifier in ALL] + ["devour", "ice"])
def test_c89_a_lord_feels_only_critical_and_cannot_be_frozen(shot):
    table = struck_by(shot, hero("boss", AHEAD, kind="lord"))
    assert_untouched(table, "boss", {"critical melee": 2, "ice": 0}.get(shot, 1))


@pytest.mark.parametrize("shot", [f"{modifier} melee" for modifier in ALL] + ["short", "ice"])
def test_c79_nothing_affects_an_antient(shot):
    assert_untouched(struck_by(shot, hero("old", AHEAD, kind="antient")), "old", 0)


def test_c77_a_familiar_ignores_poison_and_stun_but_can_be_swallowed():
    pet = hero("pet", AHEAD, kind="familiar")
    assert_untouched(struck_by("poison stun melee", pet), "pet", 1)
    assert struck_by("devour", pet)["pet"].status == ("devoured",)


def test_c70_c34_a_dead_hero_takes_its_familiar_and_shield_and_sheds_poison():
    pet = hero("pet", (400, 400), kind="familiar", owner="ada")
    table = lay(
        hero("ada", AHEAD, "shield", health=1, poison=(2,)), pet, foe("grub", START, "short")
    )
    table.act("ada").miss().skip().act("grub").template("short")
    assert [piece.id for piece in table.game.pieces.values() if piece.on_mat] == ["grub"]
    assert table["ada"].poison == ()


@pytest.mark.parametrize(("shot", "health"), [("stun melee", 6), ("stun rush", 5)])
def test_c59_only_a_shot_that_does_damage_regenerates(shot, health):
    """The rush lands its stun, so it has a victim, but it does no damage."""
    grub = foe("grub", START, f"regeneration {shot}")
    grub = grub._replace(entrant=grub.entrant._replace(health=5))
    table = lay(grub, hero("ada", AHEAD)).act("grub").hit("ada")
    assert table["ada"].status == ("stunned",)
    assert table["grub"].health == health


@pytest.mark.parametrize(("armour", "pool"), [(0, 6), (1, 5)])
def test_c59_a_hit_that_armour_takes_regenerates_nothing(armour, pool):
    discs = foe("grub", START, "regeneration melee"), hero("ada", AHEAD, armour=armour)
    table = castles(*discs, pools={"catacomb": 5}).act("grub").hit("ada")
    assert table.pools == (11 + armour, pool)
