import itertools

import pytest

from tests.support.tables import (
    FLAT,
    foe,
    hero,
    near,
    refused,
    shipped,
    speed_for,
    wyvern,
)
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.rules.model.errors import SetupError

LEFT, MIDDLE = (100, 225), (300, 225)
OWN = wyvern("own", LEFT)
RIDER = OWN, hero("ada", "own")
WYVERNS = (
    *("faevern", "frostvern", "monarch", "sylvern"),
    *("wylamander", "wrystal", "rockvern", "owlvern"),
)


@pytest.mark.parametrize(("use", "cost"), [(1, 0), (2, 1), (3, 2)])
def test_w30_a_sequence_is_paid_for_every_time(either, use, cost):
    table = either(OWN, hero("ada", "own", claws=5))
    for times in (1, 2):
        assert table.act("ada", use).skip("action")["ada"].claws == 5 - times * cost


@pytest.mark.parametrize("claws", [0, 1])
def test_w30_a_sequence_needs_its_claws(either, claws):
    with refused("W30"):
        either(OWN, hero("ada", "own", claws=claws)).act("ada", claws + 2)


def test_w31_the_wyvern_is_flicked_bare_and_its_rider_put_back(either):
    table = either(*RIDER).act("ada").flick("strike", 0, speed_for(400))
    assert table["own"].at == near(500, 225)
    table.flick("melee", 90, speed_for(100))
    assert (table["ada"].rides, table["ada"].status) == ("own", ())
    assert table["ada"].at == near(500, 325)


def test_w31_a_crash_cannot_throw_the_lifted_rider(either):
    table = either(*RIDER, foe("wall", MIDDLE, size="extra_large")).act("ada").hit("wall", 3000)
    assert table.skip("action")["ada"].rides == "own"
    assert table["ada"].status == ()


def test_w31_nobody_starts_lifted_and_so_out_of_reach(either):
    table = either(hero("ada", LEFT), foe("grub", MIDDLE, status=("lifted",)))
    assert table.act("ada").hit("grub")["grub"].damage == 1


def test_w32_a_strike_deals_one_each_and_earns_one_claw_in_all(either):
    table = either(*RIDER, foe("a", (250, 254.5)), foe("b", (330, 225)))
    table.act("ada").flick("strike", 0, 1300)
    assert (table.damage("a", "b"), table["ada"].claws) == ([1, 1], 1)


def test_w32_only_a_strike_on_an_opponent_earns_a_claw(either):
    table = either(*RIDER, hero("bo", MIDDLE), foe("grub", (380, 225)))
    table.act("ada").hit("bo", 700)
    assert table["grub"].at.x > 381
    table.skip()
    assert (table["ada"].claws, table["grub"].damage) == (0, 0)
    table = either(*RIDER, foe("grub", MIDDLE)).act("ada").miss().hit("grub")
    assert (table["ada"].claws, table["grub"].damage) == (0, 1)


def test_w32_a_strike_that_kills_earns_its_claw(either):
    table = either(*RIDER, foe("grub", MIDDLE, kind="warrior", health=1)).act("ada").hit("grub")
    assert (table["grub"].on_mat, table["ada"].claws) == (False, 1)


@pytest.mark.parametrize("loyal", [False, True])
def test_w33_a_strike_on_a_wyvern_does_nothing(either, loyal):
    table = either(*RIDER, wyvern("w", MIDDLE), foe("grub", "w", loyal=loyal))
    table.act("ada").hit("w")
    assert (table["grub"].damage, table["ada"].claws) == (0, 0)
    assert table.hit("w")["grub"].damage == loyal


def test_w33_a_strike_can_still_unseat_but_earns_nothing(either):
    table = either(*RIDER, wyvern("w", MIDDLE), foe("grub", "w")).act("ada").hit("w", 2200)
    assert (table["grub"].rides, table["grub"].damage, table["ada"].claws) == (None, 0, 0)


@pytest.mark.parametrize(
    ("rider", "counts"),
    [(foe("r", "w", loyal=True), 1), (foe("r", "w"), 0), (hero("r", "w", loyal=True), 0)],
    ids=["loyal", "wild", "teammate"],
)
def test_w33_the_option_lets_a_strike_hit_loyal_opponents(either, rider, counts):
    table = either(*RIDER, wyvern("w", MIDDLE), rider, options={"strike_hits_loyal_riders": True})
    table.act("ada").hit("w")
    assert (table["r"].damage, table["ada"].claws) == (counts, counts)


def test_w34_a_rider_holds_five_claws_at_most(either):
    table = either(OWN, hero("ada", "own", claws=5), foe("grub", MIDDLE)).act("ada").hit("grub")
    assert (table["ada"].claws, table["grub"].damage) == (5, 1)
    with pytest.raises(SetupError):
        either(OWN, hero("ada", "own", claws=6))


def test_w34_the_supply_is_41(either):
    hoarders = [hero(f"h{n}", (50 + 40 * n, 30), claws=5) for n in range(8)]
    table = either(*RIDER, foe("grub", MIDDLE), *hoarders)
    for _ in range(2):
        assert table.act("ada").hit("grub").skip()["ada"].claws == 1
    with pytest.raises(SetupError):
        either(*hoarders, hero("more", MIDDLE, claws=2))


def test_w34_claws_stay_with_an_unseated_rider(either):
    table = either(hero("ada", LEFT), wyvern("w", MIDDLE), foe("grub", "w", claws=3))
    table.act("ada").hit("w", FLAT)
    assert (table["grub"].rides, table["grub"].claws, table["ada"].claws) == (None, 3, 0)


@pytest.mark.parametrize("order", sorted(set(itertools.permutations(["rush", "rush", "ring"]))))
def test_w45_the_sylverns_rushes_and_critical_ring_come_in_any_order(either, order):
    pieces = shipped("sylvern", LEFT), hero("ada", "sylvern", claws=2), foe("grub", (160, 225))
    table = either(*pieces).act("ada", 3)
    for shot in order:
        table.template("ring") if shot == "ring" else table.flick("rush", 180, 50)
    assert (table["grub"].damage, table["ada"].claws, table.shots) == (2, 0, set())


@pytest.mark.parametrize("name", WYVERNS)
def test_w47_every_free_sequence_can_strike_and_can_hurt_a_loyal_rider(either, name):
    def hurts(shot, distance):
        rider = wyvern("w", (100 + distance, 225)), foe("grub", "w", loyal=True)
        table = either(shipped(name, LEFT), hero("ada", name), *rider).act("ada")
        while shot not in table.shots:
            table.skip()
        is_template = shot in [offer.name for offer in table.prompt.templates]
        return (table.template(shot) if is_template else table.hit("w", shot=shot))["grub"].damage

    card = either(shipped(name, LEFT))[name].card
    free = [shot.name for shot in card.sequences[0].shots]
    assert (card.source, "strike" in free) == ("house", True)
    assert any(hurts(shot, distance) for shot in free for distance in (80, 150))


@pytest.mark.parametrize("rules", ["castles", "catacombs"])
def test_w47_no_two_wyverns_play_alike(rules):
    cards = shipped_library().cards(rules)
    assert {len(cards[name].sequences) for name in WYVERNS} == {3}
    assert len({cards[name].sequences[0] for name in WYVERNS}) == 8
