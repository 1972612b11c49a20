import pytest

from tests.support.tables import card, castles, foe, hero, refused, wyvern

LEFT, MIDDLE = (240, 225), (300, 225)
GRUB = foe("grub", MIDDLE)
BELOW = foe("below", (240, 285))
FLURRY = card("flurry", "ability", "melee > melee > melee")
FRIENDS = hero("bo", (100, 100), "missile"), hero("cy", (100, 350), "fireball")


def ring(shot, *others, charge=0, **details):
    table = castles(hero("ada", LEFT, shot, charge=charge), *others, **details)
    return table.act("ada").template("ring")


def test_k43_k44_any_heros_damage_comes_from_the_pool_token_for_token():
    table = ring("critical ring", GRUB, BELOW)
    assert table.pools == (12, 8)
    assert (table["grub"].health, table["ada"].charge) == (None, 3)


def test_k44_a_hero_is_never_eliminated():
    table = castles(hero("ada", LEFT, "critical ring"), GRUB)
    for _ in range(5):
        table.act("ada").template("ring")
    assert (table.pools, table["grub"].damage, table["grub"].on_mat) == ((12, 2), 10, True)


def test_k44_the_attacker_takes_no_more_tokens_than_the_pool_held():
    table = ring("critical ring", GRUB, pools={"catacomb": 1})
    assert (table.pools, table["ada"].charge) == ((12, 0), 1)


def test_k45_k47_with_no_icon_the_tokens_become_charge_unasked():
    table = ring("ring", GRUB)
    assert (table["ada"].charge, table.answers) == (1, set())


@pytest.mark.parametrize("icon", ["health", "void", "assist", "capture"])
def test_k45_k46_an_icon_is_one_choice_for_the_shot_and_no_extra_damage(icon):
    table = ring(f"ring +{icon}", GRUB, BELOW, FRIENDS[0], pools={"heroic": 5})
    assert table.answers == {"power", icon}
    table.choose("power")
    assert (table.pools, table["ada"].charge, table.answers) == ((5, 10), 2, set())


def test_k46_a_miss_asks_nothing():
    assert ring("ring +health", foe("far", (600, 225))).answers == set()


def test_k47_k53_charge_starts_at_none_and_stops_at_three():
    assert castles(hero("ada", LEFT))["ada"].charge == 0
    table = ring("critical ring", GRUB, charge=2)
    assert (table["ada"].charge, table.pools) == (3, (12, 10))


@pytest.mark.parametrize(("before", "after"), [(5, 7), (11, 12), (12, 12)])
def test_k48_health_refills_the_pool_up_to_its_starting_size(before, after):
    table = ring("critical ring +health", GRUB, pools={"heroic": before}).choose("health")
    assert (table.pools, table["ada"].charge) == ((after, 10), 0)


@pytest.mark.parametrize(("before", "after"), [(3, 2), (0, 0)])
def test_k49_void_takes_one_charge_from_the_victim(before, after):
    table = ring("critical ring +void", foe("grub", MIDDLE, charge=before)).choose("void")
    assert (table.pools, table["ada"].charge, table["grub"].charge) == ((12, 10), 0, after)


def test_k50_assist_charges_a_chosen_teammate():
    table = ring("critical ring +assist", GRUB, FRIENDS[0], hero("cy", (100, 350), charge=2))
    assert table.choose("assist").answers == {"bo", "cy"}
    table.choose("cy")
    assert [table[name].charge for name in ("ada", "bo", "cy")] == [0, 0, 3]


def test_k51_capture_takes_one_victim_and_no_tokens():
    table = ring("ring +capture", GRUB, BELOW).choose("capture").choose("below")
    assert (table["grub"].status, table["below"].status) == ((), ("captured",))
    assert (table.pools, table["ada"].charge) == ((12, 10), 0)


def test_k51_a_lord_cannot_be_captured():
    table = ring("ring +capture", foe("grub", MIDDLE, kind="lord"))
    if table.answers:
        table.choose("capture")
    assert (table["grub"].damage, table["grub"].status) == (1, ())


def test_k52_k53_an_ability_costs_two_charge_and_can_be_charged_again():
    table = castles(hero("ada", LEFT, "ring", charge=1, cards=("flurry",)), GRUB, cards=[FLURRY])
    with refused("K53"):
        table.act("ada", "flurry")
    table.act("ada").template("ring").act("ada", "flurry")
    assert (table["ada"].charge, table.pools) == (0, (12, 11))
    table.hit("grub").hit("grub").hit("grub")
    assert (table["ada"].charge, table.pools) == (0, (12, 8))


@pytest.mark.parametrize("repaid", [False, True])
@pytest.mark.parametrize("use", ["blast", "team_action"])
def test_k47_a_paid_action_earns_no_charge_unless_the_option_says_so(use, repaid):
    ada = hero("ada", LEFT, "ring", charge=3, cards=("blast",))
    blast, options = card("blast", "ability", "ring", cost=3), {"paid_actions_charge": repaid}
    table = castles(ada, FRIENDS[0], GRUB, cards=[blast], options=options).act("ada", use)
    if use == "team_action":
        table.choose("ada")
    assert (table.template("ring").pools, table["ada"].charge) == ((12, 11), int(repaid))
    if use == "team_action":
        table.skip("action")
    assert table.act("ada").template("ring")["ada"].charge == 1 + repaid


def test_k46_k47_an_ability_takes_its_own_transfer_unasked():
    ada = hero("ada", LEFT, charge=2, cards=("mend",))
    table = castles(ada, GRUB, cards=[card("mend", "ability", "ring +health")], pools={"heroic": 5})
    assert table.act("ada", "mend").template("ring").pools == (6, 11)


def test_k52_a_hero_can_use_only_the_ability_that_it_holds():
    with refused():
        castles(hero("ada", LEFT, charge=3), cards=[FLURRY]).act("ada", "flurry")


def test_k54_a_rider_dismounts_to_use_its_ability():
    pieces = wyvern("w", LEFT), hero("ada", "w", charge=2, cards=("flurry",))
    table = castles(*pieces, cards=[FLURRY])
    with refused("W21"):
        table.act("ada", "flurry")
    assert table.dismount("ada", (280, 225)).act("ada", "flurry").shots == {"melee"}


def test_w38_k54_riders_lead_and_join_a_team_action_with_wyvern_sequences():
    leader = wyvern("w", LEFT), hero("ada", "w", "missile", charge=3)
    mate = wyvern("v", (100, 100)), hero("bo", "v", "missile", claws=1)
    table = castles(*leader, *mate).act("ada", "team_action").choose("bo")
    assert table.answers == {1, 2}
    assert (table.choose(2).shots, table["bo"].claws) == ({"rush"}, 0)
    assert (table.skip("action").prompt.piece, table.shots) == ("ada", {"strike"})


def test_k55_a_team_action_costs_three_and_takes_up_to_two_teammates_in_any_order():
    with refused("K55"):
        castles(hero("ada", LEFT, charge=2), *FRIENDS).act("ada", "team_action")
    table = castles(hero("ada", LEFT, charge=3), *FRIENDS, hero("di", (500, 100)), GRUB)
    table.act("ada", "team_action")
    assert (table["ada"].charge, table.answers) == (0, {"ada", "bo", "cy", "di"})
    assert table.choose("cy").shots == {"fireball"}
    assert table.miss().choose("bo").shots == {"missile"}
    assert (table.miss().prompt.piece, table.shots) == ("ada", {"melee"})
    assert "grub" in table.miss().actors


def test_k55_captives_stay_out_of_a_team_action():
    captive = hero("di", (500, 100), status=("captured",))
    table = castles(hero("ada", LEFT, charge=3), *FRIENDS, captive).act("ada", "team_action")
    assert table.answers == {"ada", "bo", "cy"}


def test_k56_k57_armour_is_off_unless_asked_for():
    assert castles(GRUB)["grub"].armour == 0
    others = foe("lord", LEFT, kind="lord"), foe("minion", (50, 50), kind="warrior")
    table = castles(GRUB, *others, options={"armour": True})
    assert [table[name].armour for name in ("grub", "lord", "minion")] == [1, 0, 0]


def test_k56_k57_armour_cancels_one_damage_once_and_transfers_nothing():
    table = ring("ring +capture", GRUB, foe("far", (600, 225)), options={"armour": True})
    assert (table.pools, table["ada"].charge, table.answers) == ((12, 12), 0, set())
    assert (table["grub"].armour, table["far"].armour) == (0, 1)
    assert table.act("ada").template("ring").pools == (12, 11)
    assert ring("critical ring", GRUB, options={"armour": True}).pools == (12, 11)


def test_k60_tokens_that_a_warrior_takes_are_discarded():
    table = castles(hero("ada", LEFT), foe("grub", MIDDLE, "melee +health", kind="warrior"))
    table.act("grub").hit("ada")
    assert (table.pools, table["grub"].charge, table.answers) == ((11, 12), 0, set())


@pytest.mark.parametrize(("health", "alive"), [(None, False), (2, True)])
def test_k64_a_warriors_death_costs_the_pool_nothing_and_pays_one_charge(health, alive):
    table = ring("ring", foe("grub", MIDDLE, kind="warrior", health=health))
    assert (table["grub"].on_mat, table["ada"].charge, table.pools) == (alive, not alive, (12, 12))


def test_k65_a_lord_charges_and_has_an_ability_but_no_team_action():
    lord = foe("grub", MIDDLE, "critical ring", kind="lord", charge=1, cards=("flurry",))
    table = castles(hero("ada", LEFT), lord, foe("x", (500, 99), kind="warrior"), cards=[FLURRY])
    table.act("grub").template("ring")
    assert (table["grub"].charge, table.uses("grub")) == (3, {1, "flurry", "pass"})
