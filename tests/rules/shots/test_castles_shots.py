import math

import pytest

from tests.support.tables import (
    FLAT,
    SEATED,
    card,
    castles,
    foe,
    hero,
    near,
    refused,
    speed_for,
    wyvern,
)

LEFT, MIDDLE = (100, 225), (300, 225)
GRUB = foe("grub", MIDDLE)
ASIDE = foe("aside", (100, 400))
RIDDEN = wyvern("w", MIDDLE), foe("grub", "w")
LOYAL = wyvern("w", MIDDLE), foe("grub", "w", loyal=True)
IMP = card("imp", "warrior", "missile", count=1)


def reach(table, piece, anchor):
    """From the anchor's centre to the piece's edge."""
    return math.dist(table[piece].at, table[anchor].at) - table.radius(table[piece])


def shield_of(table, owner):
    [shield] = [piece for piece in table.game.pieces.values() if piece.owner == owner]
    return shield.id


@pytest.mark.parametrize("shot", ["target", "longbow"])
def test_k28_k32_a_target_is_named_first_and_a_hit_ends_the_shot(either, shot):
    table = either(hero("ada", LEFT, shot), hero("bo", (100, 50)), GRUB, ASIDE).act("ada")
    assert table.answers == {"grub", "aside"}
    with refused():
        table.flick(shot, 0, 1000, (130, 225))
    table.choose("grub").hit("grub")
    assert (table["grub"].damage, table.shots) == (1, set())


@pytest.mark.parametrize("shot", ["target", "longbow"])
def test_k28_k32_only_the_named_enemy_is_hurt_and_a_miss_has_one_more_flick(either, shot):
    table = either(hero("ada", LEFT, shot), GRUB, ASIDE).act("ada").choose("grub").hit("aside")
    assert (table["aside"].damage, table.shots) == (0, {shot})
    assert table.hit("aside").damage("aside", "grub") == [0, 0]
    assert table.shots == set()


def test_k28_w28_a_wild_rider_is_not_offered_as_a_target_but_a_record_may_name_one(either):
    riding = wyvern("w", (400, 380)), foe("rider", "w")
    table = either(hero("ada", LEFT, "longbow"), GRUB, *riding).act("ada")
    assert table.answers == {"grub"}
    assert "cannot be hurt" in table.choose("rider").prompt.text


def test_k28_the_second_flick_starts_where_the_piece_stopped(either):
    table = either(hero("ada", LEFT, "target"), GRUB).act("ada")
    table.flick("target", 0, speed_for(100), (130, 225))
    assert table.prompt.flicks[0].disc.at == near(230, 225)
    with refused():
        table.flick("target", 0, 1000, (130, 225))
    assert table.flick("target", 0, speed_for(50))["grub"].damage == 1


def test_k22_k28_a_target_piece_that_leaves_the_mat_keeps_its_second_flick(either):
    table = either(hero("ada", LEFT, "target"), GRUB).act("ada")
    table.flick("target", 90, 3000, (130, 225))
    assert table.prompt.flicks[0].disc.at == near(130, 450 - 9.5)
    assert table.hit("grub")["grub"].damage == 1


def test_k29_a_shield_is_harmless_and_set_beside_its_owner_when_the_sequence_ends(either):
    table = either(hero("ada", LEFT, "shield > rush"), GRUB).act("ada").hit("grub", 600)
    shield = shield_of(table, "ada")
    assert (table["grub"].damage, table["grub"].at.x > 301) == (0, True)
    table.flick("rush", 90, speed_for(100))
    with refused():
        table.place(shield, (100 + 25.1 + 17.5, 325))
    table.place(shield, (100 + 25 + 17.5, 325))
    assert table[shield].at == near(142.5, 325)
    assert table.actors == {"ada", "grub"}


def test_k29_a_shield_is_flicked_from_where_it_lies_or_from_beside_its_owner(either):
    table = either(hero("ada", LEFT, "shield", "rush")).act("ada").miss()
    shield = shield_of(table, "ada")
    table.place(shield, (140, 225)).act("ada", 2).flick("rush", 90, speed_for(100))
    assert table[shield].at == (140, 225)
    table.act("ada").flick("shield", 0, speed_for(50))
    assert table[shield].at == near(190, 225)
    table.place(shield, (140, 325)).act("ada").flick("shield", 180, speed_for(10), (60, 325))
    assert table[shield_of(table, "ada")].at == near(50, 325)


def test_k30_a_shield_slides_and_hitting_it_hurts_nobody():
    table = castles(hero("ada", LEFT, "shield"), GRUB).act("ada").miss()
    shield = shield_of(table, "ada")
    table.place(shield, (135, 225)).act("grub").hit(shield, 900)
    assert table["ada"].at.x < 99
    assert (table.pools, table["grub"].rides) == ((12, 12), None)


@pytest.mark.parametrize("shot", ["longbow", "shuriken"])
def test_k31_thin_discs_push_less_than_a_full_one_of_their_size(shot):
    def pushed(name):
        return castles(hero("ada", LEFT, name), GRUB).act("ada").hit("grub", 1000)["grub"].at.x

    assert 300 < pushed(shot) < pushed("target")


def test_k32_a_shuriken_flies_twice_and_hurts_each_enemy_once():
    table = castles(hero("ada", LEFT, "shuriken"), GRUB, ASIDE)
    table.act("ada").hit("grub").hit("grub")
    assert (table["grub"].damage, table.shots) == (1, set())
    table.act("ada").hit("grub").hit("aside")
    assert table.damage("grub", "aside") == [2, 1]


def test_k32_k46_a_shurikens_two_flicks_share_one_choice_of_transfer():
    table = castles(hero("ada", LEFT, "shuriken +health"), GRUB, ASIDE, pools={"heroic": 5})
    table.act("ada").hit("grub").choose("health").hit("aside")
    assert (table.answers, table.pools) == (set(), (7, 10))


@pytest.mark.parametrize("side", [foe, hero])
def test_k33_k34_a_grapple_pulls_friend_or_enemy_beside_the_shooter(side):
    table = castles(hero("ada", LEFT, "grapple > melee"), side("x", MIDDLE)).act("ada").hit("x")
    assert table.prompt.team == "heroic"
    with refused():
        table.place("x", (100 + 25.1 + 12.5, 225))
    table.place("x", (100, 225 + 37.5))
    assert (table["x"].at, table["x"].damage, table.shots) == ((100, 262.5), 0, {"melee"})


def test_k33_a_grapple_pulls_even_one_who_cannot_be_hurt():
    table = castles(hero("ada", LEFT, "grapple"), foe("x", MIDDLE, kind="antient"))
    assert reach(table.act("ada").hit("x").skip("action"), "x", "ada") <= 25.01


def test_k34_only_the_first_character_is_pulled():
    table = castles(hero("ada", LEFT, "grapple"), foe("b", (330, 225)), foe("a", (250, 246.5)))
    table.act("ada").flick("grapple", 0, 1300, (130, 225))
    assert [offer.name for offer in table.prompt.places] == ["a"]


@pytest.mark.parametrize("pieces", [RIDDEN, LOYAL, RIDDEN[:1]], ids=["wild", "loyal", "empty"])
def test_k34_wyverns_and_riders_cannot_be_grappled(pieces):
    table = castles(hero("ada", LEFT, "grapple > melee"), *pieces).act("ada").hit("w")
    assert (table.shots, table["w"].at.x > 300) == ({"melee"}, True)


def test_k35_k36_a_net_captures_the_first_enemy_and_hurts_nobody():
    pieces = hero("bo", (180, 249.99)), foe("a", (250, 245)), foe("b", (320, 205))
    table = castles(hero("ada", LEFT, "net"), *pieces).act("ada").flick("net", 0, 1400, (130, 225))
    assert table["b"].at != (320, 205)
    assert [table[name].status for name in ("bo", "a", "b")] == [(), ("captured",), ()]
    assert table.pools == (12, 12)


@pytest.mark.parametrize(
    ("pieces", "status"),
    [(RIDDEN, ()), ([foe("grub", MIDDLE, kind="lord")], ()), (LOYAL, ("captured",))],
    ids=["wild", "lord", "loyal"],
)
def test_k36_who_is_immune_to_a_net(pieces, status):
    table = castles(hero("ada", LEFT, "net"), *pieces).act("ada").hit("grub")
    assert table["grub"].status == status
    assert all(not piece.status for piece in table.game.pieces.values() if piece.is_wyvern)


def test_k37_a_captive_is_pushed_and_hurt_but_can_only_forfeit_its_turn():
    table = castles(hero("ada", LEFT), foe("grub", MIDDLE, status=("captured",)))
    table.act("ada").hit("grub")
    assert (table["grub"].damage, table["grub"].at.x > 301) == (1, True)
    assert table.uses("grub") == {"pass"}
    with refused("K37"):
        table.act("grub")
    assert table.act("grub", "pass")["grub"].status == ()


def test_k37_a_captured_rider_cannot_dismount():
    table = castles(wyvern("w", MIDDLE), foe("grub", "w", loyal=True, status=("captured",)))
    with refused():
        table.dismount("grub", (340, 225))


@pytest.mark.parametrize(("shot", "freed"), [("rush", True), ("missile", True), ("ring", False)])
def test_k37_a_teammates_direct_hit_frees_a_captive(shot, freed):
    table = castles(hero("ada", (250, 225), shot), hero("bo", MIDDLE, status=("captured",)))
    table.act("ada").template("ring") if shot == "ring" else table.act("ada").hit("bo")
    assert (table["bo"].status == ()) is freed


def test_k38_k39_the_first_teammate_hit_acts_at_once_and_the_shooter_goes_on():
    pieces = hero("bo", (250, 249.5), "missile"), hero("cy", (330, 225), "fireball")
    table = castles(hero("ada", LEFT, "repeat > rush"), *pieces).act("ada")
    table.flick("repeat", 0, 1300)
    assert (table.prompt.piece, table.shots) == ("bo", {"missile"})
    assert (table.miss().prompt.piece, table.shots) == ("ada", {"rush"})


def test_k39_a_repeat_does_nothing_to_an_enemy():
    table = castles(hero("ada", LEFT, "repeat"), GRUB).act("ada").hit("grub")
    assert (table.pools, table.shots) == ((12, 12), set())


def test_k39_one_repeat_works_in_a_turn_and_grants_no_ability():
    pieces = hero("ada", LEFT, "repeat"), hero("bo", MIDDLE, "repeat", "rush", charge=3)
    table = castles(*pieces).act("ada").hit("bo")
    assert table.answers == {1, 2}
    assert table.choose(1).hit("ada").shots == set()
    assert table.act("ada").hit("bo").answers == {1, 2}


@pytest.mark.parametrize("loyal", [False, True])
def test_w22_k38_a_repeat_on_a_teammates_wyvern(loyal):
    pieces = hero("ada", LEFT, "repeat"), wyvern("w", MIDDLE), hero("bo", "w", loyal=loyal)
    table = castles(*pieces).act("ada").hit("w", SEATED)
    assert (table.prompt.piece, table.shots) == ("bo", {"strike"})
    assert castles(*pieces).act("ada").hit("w", FLAT).shots == set()


def test_w22_a_repeat_in_catacombs(either):
    pieces = hero("ada", LEFT, "repeat"), wyvern("w", MIDDLE), hero("bo", "w"), foe("x", (50, 50))
    table = either(*pieces).act("ada").hit("w", SEATED)
    assert table.prompt.piece == "bo"
    assert (table if table.shots else table.act("bo")).shots == {"strike"}


def test_k40_a_summoned_piece_makes_a_melee_then_its_sequence_and_the_summoner_goes_on(either):
    table = either(hero("ada", LEFT, "summon imp > rush"), GRUB, cards=[IMP]).act("ada")
    with refused():
        table.flick("summon", 0, 100, (100 + 25.1 + 12.5, 225))
    table.hit("grub", 600)
    assert (table["imp"].team, table["grub"].damage, table.shots) == ("heroic", 1, {"missile"})
    table.hit("grub")
    assert (table["grub"].damage, table.prompt.piece, table.shots) == (2, "ada", {"rush"})


def test_k40_a_summon_needs_an_unused_piece(either):
    table = either(hero("ada", LEFT, "summon imp > rush"), cards=[IMP]).act("ada").miss()
    assert table.skip().skip().act("ada").shots == {"rush"}


def test_k40_w14_a_summoned_piece_can_mount_with_its_melee(either):
    table = either(hero("ada", LEFT, "summon imp > rush"), wyvern("w", MIDDLE), cards=[IMP])
    table.act("ada").hit("w")
    assert (table["imp"].rides, table["ada"].rides, table.shots) == ("w", None, {"strike"})
    assert table.skip("action").shots == {"rush"}


AVIARY = wyvern("w", None), wyvern("v", None)


def test_w42_a_hatched_wyvern_deals_one_and_stays_where_it_stops(either):
    table = either(hero("ada", LEFT), GRUB, *AVIARY).act("ada", "egg")
    assert table.answers == {"w", "v"}
    table.choose("v")
    with refused():
        table.flick("hatch", 0, 500, (100 + 25.1 + 17.5, 225))
    table.hit("grub")
    assert (table["grub"].damage, table["ada"].at, table["ada"].rides) == (1, LEFT, None)
    assert (table["v"].at.x > 260, table["w"].on_mat, table.shots) == (True, False, set())
    assert table.act("grub").hit("v")["grub"].rides == "v"


def test_k41_only_heroes_hatch_and_the_first_to_come_is_served():
    others = foe("lord", (500, 100), kind="lord"), foe("minion", (500, 300), kind="warrior")
    table = castles(hero("ada", LEFT), GRUB, *others, AVIARY[0])
    assert {name for name in table.actors if "egg" in table.uses(name)} == {"ada", "grub"}
    table.act("grub", "egg").miss()
    with refused():
        table.act("ada", "egg")


def test_k42_the_aviary_is_the_only_limit_on_eggs():
    table = castles(hero("ada", (100, 100)), *LOYAL, *(wyvern(f"e{n}", None) for n in (1, 2, 3)))
    table.act("ada", "egg").choose("e1").miss()
    table.act("ada", "egg").choose("e2").miss()
    with refused("W21"):
        table.act("grub", "egg")
    table.dismount("grub", (340, 225)).act("grub", "egg").miss()
    assert all(table[f"e{n}"].on_mat for n in (1, 2, 3))
    assert "egg" not in table.uses("ada")


def test_k42_the_option_of_one_egg_a_game_for_those_with_no_loyal_wyvern():
    riders = *LOYAL, wyvern("wild", (500, 100)), hero("bo", "wild")
    eggs = wyvern("e1", None), wyvern("e2", None)
    table = castles(hero("ada", LEFT), *riders, *eggs, options={"one_egg_each": True})
    table.act("ada", "egg").choose("e1").miss().dismount("grub", (340, 225))
    for name in ("ada", "grub", "bo"):
        with refused():
            table.act(name, "egg")
    assert table.dismount("bo", (540, 100)).act("bo", "egg").shots == {"hatch"}
