"""Forks, the wyvern on every route, and the mats that rooms suggest."""

from random import Random

import pytest

from tests.rules.modes.campaign.test_rooms import CARDS, campaign, rooms
from tests.support.tables import planned, refused
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.modes.campaign.drawing import draw_rooms


@pytest.mark.parametrize("length", ["full", "forked", "classic", "short"])
def test_c83_some_battle_has_a_wyvern_whichever_way_the_party_goes(length):
    state = planned("campaign", options={"length": length}).game.state
    for seed in range(40):
        journey = draw_rooms(state, state.extra, Random(seed))
        places = map(journey.ways, range(len(journey.route)))
        assert any(all(CARDS[way.room].wyvern for way in ways) for ways in places)


def test_w40_w41_the_merchant_comes_before_the_nest_and_a_battle_after_the_spring():
    route = planned("campaign").game.state.extra.route
    assert route.index("merchant") < route.index("nest")
    assert route[route.index("spring") + 1].isdecimal()


def test_w41_the_merchant_sells_the_familiar_and_its_owner_then_gets_no_egg():
    table = campaign("merchant, nest", xoric={"gold": 50})
    while "another" in table.answers:
        table.choose("another")
    table.choose("wyvern_familiar for xoric").choose("leave")
    assert [table[name].cards.count("wyvern_egg") for name in ("xoric", "elani")] == [0, 1]


@pytest.mark.parametrize(
    ("side", "room", "fights"), [("left", "Healer", 1), ("right", "Sewers", 2)]
)
def test_c83_at_a_fork_the_party_enters_only_the_room_that_it_chose(side, room, fights):
    table = campaign("healer / sewers, lair")
    assert table.game.scene.boards[0].rows[0].label == "Healer or Sewers"
    with refused():
        table.choose("leave")
    assert table.choose(side).game.scene.chapter == f"Room 1: {room}"
    assert [card.name for card in rooms(table)] == [room, "Lair"]
    assert table.game.state.extra.fights_left == fights


def test_c82_neither_room_of_a_fork_is_known_until_it_is_face_up():
    tables = [campaign("merchant, 0 / 1, 2", seed=seed) for seed in range(4)]
    assert len({table.game.view("heroic").state.extra.ways(1) for table in tables}) == 1
    assert [option.card for option in tables[0].choose("leave").prompt.options] == [None, None]
    shown = tables[1].choose("rooms").choose("leave").prompt.options
    assert [CARDS[option.card].level for option in shown] == [0, 1]


@pytest.mark.parametrize(
    ("route", "cause"), [("0 / 1 / 2", "two ways"), ("0 / lair", "fork"), ("0 /", "no room fits")]
)
def test_a_bad_fork_is_refused_with_its_cause(route, cause):
    with pytest.raises(SetupError, match=cause):
        campaign(route)


def test_c11_a_room_gets_the_mat_that_it_suggests_unless_the_overseer_picks_another():
    table = campaign("beetle_burrow")
    assert table.prompt.options[0].move.answer == "cavern"
    assert table.choose("arrange").game.scene.mat.id == "cavern"
    assert campaign("beetle_burrow").choose("highlands").game.scene.mat.id == "highlands"
