"""Every modifier and effect against a wyvern (W9) and against a loyal rider (W26)."""

import pytest

from tests.support.tables import hero, lay, monster, near, refused, wyvern
from wylemuir_sim.rules.core.ruleset import aviary
from wylemuir_sim.rules.model.sequences import Modifier

AS_IN_FORMAT_1 = {"exact_wyvern_magic": False}


@pytest.mark.parametrize("modifier", Modifier)
def test_w26_a_modified_melee_is_a_plain_one_against_a_loyal_rider(modifier):
    def after(shot):
        leech = monster("leech", (200, 225), shot, health=3)
        leech = leech._replace(entrant=leech.entrant._replace(health=1))
        table = lay(wyvern("w", (300, 225)), hero("ada", "w", loyal=True), leech)
        table.act("leech").hit("ada")
        pieces = [piece._replace(card=None) for piece in table.game.pieces.values()]
        return pieces, table.actors

    assert after(f"{modifier} melee") == after("melee")


@pytest.mark.parametrize("modifier", Modifier)
def test_w9_a_modified_melee_only_pushes_a_free_wyvern(modifier):
    def after(shot):
        rat = monster("rat", (200, 225), shot, size="small", health=3)
        rat = rat._replace(entrant=rat.entrant._replace(health=1))
        table = lay(wyvern("w", (300, 225)), rat).act("rat").hit("w")
        return table["w"], table["rat"].health, table["rat"].at, table.actors

    assert after(f"{modifier} melee") == after("melee")


@pytest.mark.parametrize("shot", ["ice", "net", "grapple"])
def test_w9_no_effect_holds_or_pulls_a_free_wyvern(shot):
    table = lay(wyvern("w", (300, 225)), hero("ada", (200, 225), shot)).act("ada").hit("w")
    assert (table["w"].status, table["w"].at.x >= 300, table.actors) == ((), True, {"ada"})


def test_w26_regeneration_still_feeds_on_a_hero_beside_the_loyal_rider():
    leech = monster("leech", (250, 225), "regeneration ring", health=3)
    leech = leech._replace(entrant=leech.entrant._replace(health=1))
    riding = wyvern("w", (300, 225)), hero("ada", "w", loyal=True)
    table = lay(*riding, hero("bo", (200, 225)), leech).act("leech").template("ring")
    assert (table.damage("ada", "bo"), table["leech"].health) == ([1, 1], 2)


def test_w9_a_teleported_wyvern_is_not_in_the_aviary_and_its_sender_brings_it_back():
    discs = hero("ada", (100, 225), "teleport"), monster("orc", (600, 225)), wyvern("w", (350, 225))
    table = lay(*discs).act("ada").choose("w")
    assert (table["w"].on_mat, aviary(table.game.state)) == (False, [])
    table.act("orc").miss().act("ada")
    with refused("C41"):
        table.place("w", (350, 225))
    assert (table.place("w", (350, 17.5))["w"].at, table["w"].status) == (near(350, 17.5), ())


def test_c42_a_ridden_wyvern_is_not_offered_apart_from_its_rider():
    others = wyvern("w", (350, 225)), monster("orc", "w"), wyvern("free", (500, 225))
    assert lay(hero("ada", (100, 225), "teleport"), *others).act("ada").answers == {"ada", "free"}


def test_in_format_1_a_lone_character_is_asked_nothing_but_one_of_two_may_name_a_wyvern():
    discs = hero("ada", (100, 225), "teleport"), wyvern("w", (350, 225))
    assert not lay(*discs, options=AS_IN_FORMAT_1).act("ada")["ada"].on_mat
    table = lay(*discs, hero("bo", (100, 100)), options=AS_IN_FORMAT_1).act("ada")
    assert table.answers == {"ada", "bo", "w"}


@pytest.mark.parametrize(("options", "answers"), [({}, set()), (AS_IN_FORMAT_1, {"orc"})])
def test_w9_a_wyvern_does_not_swap_places_by_its_own_temporal_shift(options, answers):
    riding = wyvern("w", (200, 225), "temporal shift melee"), hero("ada", "w")
    table = lay(*riding, monster("orc", (300, 225), health=3), options=options)
    assert table.act("ada").hit("orc").answers == answers
