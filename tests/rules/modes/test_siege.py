import math
from dataclasses import replace

import pytest

from tests.support.tables import Play, castles, hero, planned, refused, shipped, speed_for
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.modes.siege.land import Purse

MIDDLE = 280
# Places in the event deck: two cards for each region, then these.
STORM, DRAGON_OF_3 = 10, 13
MONSTERS = [
    f"siege_{name}"
    for name in ("monster", "cinder_fiend", "mire_hulk", "amber_scarab", "dusk_wraith")
]
IDLE = shipped("siege_monster", (25, 25), "besiegers")  # Keeps the usual enemies away.


def spot(region, distance, turn=0):
    angle = math.radians(270 + 72 * region + turn)
    return MIDDLE + distance * math.cos(angle), MIDDLE + distance * math.sin(angle)


def place_of(piece):
    """A piece's region and band, from the sizes that the mat is drawn with."""
    x, y = piece.at.x - MIDDLE, piece.at.y - MIDDLE
    distance = math.hypot(x, y)
    band = "city" if distance <= 72.8 else "inner" if distance <= 168 else "outer"
    return round((math.degrees(math.atan2(y, x)) - 270) / 72) % 5, band


def troop(name, where, card="siege_troop"):
    return shipped(card, where, "besiegers", name)


def siege(*discs, seed=0, hunger=0, choose=True, **changes):
    mat = Mat(width=560, height=560)
    options = {"actions": 1, "hunger": hunger, "choose_crystals": choose}
    game = castles(*discs, mode="siege", mat=mat, seed=seed, options=options).game
    return Play(Game(replace(game.state, extra=game.state.extra._replace(**changes))))


def status(table):
    return table.game.state.extra


def night(card, *discs, drawn=(), **changes):
    """The table after the first night on which that card comes up."""
    for seed in range(200):
        table = siege(hero("ada", (540, 540)), *discs, seed=seed, drawn=drawn, **changes)
        if status(table.act("ada", "pass").choose("draw")).drawn == (*drawn, card):
            return table
    raise AssertionError(f"card {card} never came up")


def outwit(purse, **changes):
    """Ada taps the dragon from the first region."""
    changes = {"purses": {"ada": purse}, "facing": 2, "shards": (2, 2), **changes}
    table = siege(hero("ada", spot(0, 100), "rush"), IDLE, **changes)
    return table.act("ada").hit("volfyirion", 100)


def test_v8_an_immovable_dragon_holds_five_shards_in_a_city_of_30_defence():
    table = siege(hero("ada", spot(0, 100)), IDLE)
    assert (status(table).shards, status(table).defence) == ((1, 2, 2, 3, 3), 30)
    assert table.act("ada").hit("volfyirion", 2000)["volfyirion"].at == (MIDDLE, MIDDLE)


def test_v8_the_dragon_faces_a_random_region():
    assert {status(planned("siege", seed=seed)).facing for seed in range(25)} == set(range(5))


def test_v9_every_region_starts_with_a_troop_a_reserve_and_a_parasite():
    table = planned("siege")
    places = {
        kind: [place_of(p) for p in table.game.pieces.values() if p.card.id == f"siege_{kind}"]
        for kind in ("troop", "golem")
    }
    assert sorted(places["troop"]) == [(region, "outer") for region in range(5)]
    assert [band for _, band in set(places["golem"])] == ["outer", "outer"]
    assert (status(table).reserves, status(table).nodes) == ((3,) * 5, (True,) * 5)


def test_v9_a_kill_pays_a_crystal_of_where_the_troop_stood_not_where_it_slid():
    table = siege(hero("ada", spot(1, 130, -10)), troop("t", spot(1, 130, 25)))
    table.act("ada").hit("t", 1200)
    assert status(table).purses["ada"].crystals == (0, 1, 0, 0, 0)
    assert status(table).reserves == (3, 4, 3, 3, 3)


@pytest.mark.parametrize(("aside", "picked"), [(23, 1), (24, 0)])
def test_v10_a_hero_picks_up_a_parasite_that_it_passes_over(aside, picked):
    x, y = spot(0, 280 * 0.72)
    table = siege(hero("ada", (x - 100, y + aside), "rush"), IDLE)
    table.act("ada").flick("rush", 0, speed_for(200))
    assert status(table).purses["ada"].parasites == picked
    assert sum(status(table).nodes) == 5 - picked


@pytest.mark.parametrize(("answer", "count"), [("refill", 5), ("leave", 0)])
def test_v10_empty_nodes_may_all_be_refilled_when_a_turn_starts(answer, count):
    table = night(STORM, IDLE, nodes=(False,) * 5)
    assert sum(status(table.choose(answer)).nodes) == count


def test_v11_the_days_actions_go_in_rotation_and_then_night_falls():
    table = castles(hero("ada", None), hero("bo", None), mode="siege", options={"actions": 3})
    for name in ("ada", "bo", "ada"):
        assert table.actors == {name}
        table.act(name, "pass")
    with refused("V12"):
        table.act("bo")
    assert table.choose("draw").actors == {"bo"}


def test_v11_a_shard_costs_parasites_and_crystals_from_three_regions():
    table = outwit(Purse(3, (0, 1, 5, 5, 1)))
    assert status(table).purses["ada"] == Purse(1, (0, 0, 5, 5, 0), (2,))


@pytest.mark.parametrize(
    ("paid", "left"), [("2 Sapphire", (1, 1, 5, 0, 0)), ("1 Sapphire and 1 Ruby", (2, 0, 5, 0, 0))]
)
def test_v11_the_player_chooses_which_crystals_within_reach_to_pay(paid, left):
    table = outwit(Purse(2, (3, 1, 5, 0, 0)))
    assert [o.label for o in table.prompt.options] == ["2 Sapphire", "1 Sapphire and 1 Ruby"]
    assert status(table.choose(paid)).purses["ada"] == Purse(0, left, (2,))


def test_v11_one_way_to_pay_or_the_winning_shard_raises_no_question():
    assert outwit(Purse(2, (0, 3, 5, 0, 0))).prompt.rule == "V12"
    assert outwit(Purse(2, (3, 3, 0, 0, 3)), shards=(2,)).game.winner == "heroic"


@pytest.mark.parametrize(
    ("held", "left"), [((1, 4, 0, 0, 2), (1, 2, 0, 0, 2)), ((2, 2, 0, 0, 2), (1, 2, 0, 0, 1))]
)
def test_v11_without_the_choice_each_crystal_comes_from_the_largest_pile(held, left):
    assert status(outwit(Purse(2, held), choose=False)).purses["ada"].crystals == left


@pytest.mark.parametrize(
    ("purse", "facing"),
    [(Purse(1, (5,) * 5), 2), (Purse(9, (1, 0, 5, 5, 0)), 2), (Purse(2, (5,) * 5), 0)],
)
def test_v11_a_hero_who_cannot_pay_in_full_spends_nothing(purse, facing):
    table = outwit(purse, facing=facing)
    assert len(table.events("drawn")) == 1
    assert (status(table).purses["ada"], status(table).shards) == (purse, (2, 2))


def test_v11_a_missile_makes_no_attempt():
    table = siege(hero("ada", spot(0, 120), "missile"), IDLE)
    assert table.act("ada").hit("volfyirion").events("drawn") == []


def test_v12_a_first_card_turns_the_dragon_and_advances_golems_before_troops():
    sides = troop("near", spot(1, 180, -25)), troop("left", spot(4, 200))
    table = night(0, *sides, troop("golem", spot(1, 250, 10), "siege_golem"), facing=3)
    assert status(table).facing == 0
    assert [place_of(table[name]) for name in ("golem", "left")] == [(0, "inner")] * 2
    assert place_of(table["near"]) == (1, "outer")
    fresh = sorted(place_of(table[event.piece]) for event in table.events("entered"))
    assert (fresh, status(table).reserves[0]) == ([(1, "outer"), (4, "outer")], 1)


def test_v12_a_second_card_only_empties_the_reserve_and_a_short_one_costs_5():
    table = night(1, troop("t", spot(1, 200)), drawn=(0,), facing=3, reserves=(1, 3, 3, 3, 3))
    assert (status(table).facing, place_of(table["t"])) == (3, (1, "outer"))
    assert (status(table).defence, status(table).reserves[0]) == (25, 0)


def test_v12_a_storm_brings_a_monster_and_sends_one_from_each_inner_band_into_the_city():
    band = troop("a", spot(0, 100)), troop("b", spot(0, 150, 20)), troop("c", spot(2, 140))
    table = night(STORM, *band)
    assert [place_of(table[name])[1] for name in "abc"] == ["city", "inner", "city"]
    assert [place_of(table[event.piece])[1] for event in table.events("entered")] == ["outer"]


def stormy(*discs, seed=0):
    """The table after a night on which only the storm can come up."""
    drawn = tuple(place for place in range(14) if place != STORM)
    table = siege(hero("ada", (540, 540)), *discs, seed=seed, drawn=drawn)
    return table.act("ada", "pass").choose("draw")


def test_v12_a_storm_draws_any_monster_of_the_deck_and_it_rises_in_its_own_region():
    tables = (stormy(troop("t", spot(0, 200)), seed=seed) for seed in range(30))
    risen = {table[event.piece] for table in tables for event in table.events("entered")}
    assert {p.card.id: place_of(p) for p in risen} == {
        card: (region, "outer") for region, card in enumerate(MONSTERS)
    }


@pytest.mark.parametrize("gone", [4, 5])
def test_v12_no_monster_is_drawn_twice(gone):
    table = stormy(*(troop(f"m{n}", (25 + 40 * n, 25), MONSTERS[n]) for n in range(gone)))
    assert [event.piece for event in table.events("entered")] == MONSTERS[gone:]


def test_v12_a_dragon_card_counts_parasites_and_monsters_and_then_refills():
    table = night(DRAGON_OF_3, IDLE, nodes=(True, True, False, False, False))
    assert (status(table).defence, status(table).nodes) == (30 - (3 * 2 + 3), (True,) * 5)


def test_v12_the_deck_is_shuffled_whole_once_five_regions_have_appeared():
    others = tuple(place for place in range(14) if place not in (8, 9))
    table = siege(hero("ada", (540, 540)), IDLE, drawn=others)
    assert status(table.act("ada", "pass").choose("draw")).drawn == ()


def test_v12_hunger_costs_defence_on_a_night_that_would_be_free():
    assert status(night(STORM, IDLE, hunger=2)).defence == 28


def test_v13_a_hero_in_the_way_keeps_an_enemy_out_of_the_city():
    table = night(STORM, troop("t", spot(0, 160)), hero("bo", spot(0, 120)))
    assert place_of(table["t"]) == (0, "inner")


def test_v14_the_last_shard_wins():
    assert outwit(Purse(2, (2, 0, 0, 0, 0)), shards=(2,)).game.winner == "heroic"


def test_v14_the_shards_go_back_when_a_hero_can_no_longer_get_one():
    purses = {"ada": Purse(2, (2, 0, 0, 0, 0), (1, 2, 3, 3)), "bo": Purse()}
    party = hero("ada", spot(0, 100), "rush"), hero("bo", (540, 540))
    table = siege(*party, IDLE, purses=purses, shards=(2,), facing=2)
    table.act("ada").hit("volfyirion", 100)
    assert (table.game.winner, status(table).shards) == (None, (1, 2, 2, 3, 3))


def test_v14_the_heroes_lose_at_no_defence_or_with_five_enemies_inside():
    assert night(DRAGON_OF_3, IDLE, defence=18).game.winner == "besiegers"
    assert night(DRAGON_OF_3, IDLE, defence=19).game.winner is None
    ring = [troop(f"t{region}", spot(region, 120)) for region in range(5)]
    assert night(STORM, *ring).game.winner == "besiegers"
    assert night(STORM, *ring[:4]).game.winner is None
