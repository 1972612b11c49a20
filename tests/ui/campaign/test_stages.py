"""The pages of the rooms with no battle."""

from dataclasses import replace

import pytest

from tests.support.table import Seat
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.settings import save_settings
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.moves import Act, Choose
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.modes.campaign.journey import deck
from wylemuir_sim.ui.campaign.panels import CampaignPanels
from wylemuir_sim.ui.campaign.rooms import room_card
from wylemuir_sim.ui.play.panels.choices import PickCard
from wylemuir_sim.ui.widgets import Screen, Scroll

HURT = {"xoric": {"health": 2, "poison": (3,)}}


def at_the_gate(route, heroes=HURT, **window):
    """`heroes` holds, for a hero, fields of its Entrant. Each starts with 5 gold."""
    setup = modes()["campaign"].setup(shipped_library(), Plan("campaign", options={"route": route}))
    pieces = tuple(piece._replace(**heroes.get(piece.id, {})) for piece in setup.pieces)
    seat = Seat(History.start(replace(setup, pieces=pieces)), [CampaignPanels()], **window)
    seat.settle()
    return seat


def on_the_way(*arguments, **window):
    seat = at_the_gate(*arguments, **window)
    press(seat, "Fill up with the usual ones")
    return seat


def press(seat, name):
    assert seat.clipped() == []
    seat.wait(0.5)
    seat.click(name)
    seat.settle()


def healths(seat):
    return [hero.health for hero in seat.history.game.state.party()]


@pytest.mark.parametrize(("size", "scale"), [((1138, 640), 1.25), ((1280, 720), 1)])
def test_every_special_room_is_played_with_the_mouse(size, scale):
    save_settings({"interface_scale": scale})
    heroes = {"xoric": {"health": 2, "poison": (3, 2), "gold": 40}}
    with on_the_way("nest, healer, merchant, spring, forge", heroes, size=size) as seat:
        press(seat, "elani")
        assert "wyvern_familiar" in seat.piece("elani").cards
        press(seat, "Move on")
        assert seat.shows("Only the first cure is free")
        press(seat, "Cure 3 (free)")
        press(seat, "Cure 2 (20 gold)")
        press(seat, "Heal 1")
        assert (seat.piece("xoric").health, seat.piece("xoric").poison) == (3, ())
        press(seat, "Move on")
        sale = next(o for o in seat.history.game.prompt.options if o.piece == "oleira")
        press(seat, sale.move.answer)
        assert sale.card in seat.piece("oleira").cards
        press(seat, "Move on")
        press(seat, "drink xoric")
        assert seat.piece("xoric").health >= 5
        press(seat, "Move on")
        assert seat.shows("Suppresses ice")
        press(seat, "Arrange everything")
        assert seat.history.scene.round == 1


def test_enter_alone_leads_through_the_rooms_and_the_mat_never_shows_between_them():
    with at_the_gate("healer, merchant, spring") as seat:
        for room in ("Healer", "Merchant", "Secret Spring"):
            seat.key("enter")
            assert seat.focused().caption == "Move on"
            assert seat.play.session.scene.chapter.endswith(room)
        seat.key("enter")
        assert seat.history.scene.winner == "heroic"


def test_a_double_click_on_the_way_out_leaves_one_room():
    with on_the_way("healer, merchant, spring") as seat:
        seat.double_click("Move on")
        assert seat.history.scene.chapter == "Room 2: Merchant"


def test_a_spell_that_runs_out_keeps_its_place():
    with at_the_gate("healer") as seat:
        place, following = seat.spot("fireball"), seat.spot("flame_breath")
        for _ in range(3):
            seat.click(place)
        assert seat.piece("varesh").cards == ("fireball", "fireball")
        assert seat.toasts() == ["Every copy of Fireball is taken."]
        assert seat.spot("flame_breath") == following


def test_a_sold_item_keeps_its_place_and_the_focus():
    with on_the_way("merchant, lair", {"xoric": {"gold": 90}}) as seat:
        seat.key("up", "enter")
        [bought] = seat.moves[1:]
        assert seat.focused().key == bought.answer
        seat.key("enter")
        assert seat.moves[1:] == [bought]
        assert seat.texts().count("Buy for") == 6 - 1


@pytest.mark.parametrize(("route", "offered"), [("merchant, lair", False), ("merchant, 1", True)])
def test_the_merchant_offers_a_look_at_the_rooms_only_if_one_is_face_down(route, offered):
    with on_the_way(route) as seat:
        assert seat.shows("Reveal every room") is offered


def test_one_click_heals_a_hero_in_full_a_point_a_move():
    with on_the_way("healer, lair", {"oleira": {"health": 4}}) as seat:
        press(seat, "Heal 4")
        assert seat.moves[1:] == [Choose("heal oleira")] * 4
        assert healths(seat) == [12, 8, 8, 9]
        assert sum(piece.gold for piece in seat.history.scene.pieces) == 20 - 4 * 3


@pytest.mark.parametrize(
    ("gold", "button", "after"),
    [
        (5, "Heal 6, weakest first (18 gold)", [6, 6, 8, 9]),
        (40, "Heal everyone (42 gold)", [12, 8, 8, 9]),
    ],
)
def test_one_click_heals_the_party_as_far_as_the_gold_goes(gold, button, after):
    heroes = {"xoric": {"health": 2, "gold": gold}, "oleira": {"health": 4}}
    with on_the_way("healer, lair", heroes) as seat:
        press(seat, button)
        assert healths(seat) == after


@pytest.mark.parametrize("room", ["healer", "spring"])
def test_an_enter_too_many_does_not_leave_the_room(room):
    with on_the_way(f"{room}, lair", {"elani": {"health": 8}}) as seat:
        seat.key("up", "enter", "enter")
        assert seat.piece("elani").health == 9
        assert seat.history.scene.chapter.startswith("Room 1")


def test_the_keyboard_starts_on_an_answer_in_the_nest_and_tabs_straight_to_the_others():
    with on_the_way("nest, forge") as seat:
        assert seat.focused().key == "xoric"
        assert seat.shows("A hatchling that darts in")
        seat.key("tab", "tab", "enter")
        assert "wyvern_familiar" in seat.piece("varesh").cards
        assert seat.focused().caption == "Move on"


def test_a_side_with_nobody_in_the_room_is_not_listed():
    with on_the_way("healer, forge") as seat:
        assert "Overseer" not in seat.texts()


@pytest.mark.parametrize(
    ("route", "goal"),
    [("moonlit_ruin, lair", "must kill every monster."), ("lair", "must destroy Vasesak.")],
)
def test_a_battle_says_what_wins_it_until_the_first_round(route, goal):
    with on_the_way(route) as seat:
        press(seat, "Arrange for me")
        assert seat.shows(goal)
        press(seat, "Arrange for me")
        assert not seat.shows(goal)


@pytest.mark.parametrize("size", [(1138, 640), (1024, 768)])
def test_every_ware_every_room_and_the_longest_names_on_the_map_show_whole(size):
    save_settings({"interface_scale": 1.25})
    cards = shipped_library().cards("catacombs", foreign=False)
    rooms = sorted(deck(cards, Kind.ROOM), key=lambda room: -len(room.name))
    route = ", ".join(["merchant", *(room.id for room in rooms[:8]), "lair"])
    with on_the_way(route, {"xoric": {"gold": 99}}, size=size) as seat:
        while seat.shows("See another Item"):
            seat.play.session.play([Choose("another")])
        assert seat.clipped() == []
        seat.key("b")
        assert seat.clipped() == []
        state = seat.history.game.state
        sheets = Scroll(*(room_card(state, room, 250) for room in rooms))
        seat.app.push(type("Rooms", (Screen,), {"build": lambda _: sheets})(seat.app))
        assert seat.clipped() == []


def test_a_fork_is_chosen_with_the_mouse_and_the_room_then_suggests_its_mat():
    with on_the_way("healer / sunken_bog, lair", size=(1366, 768)) as seat:
        assert seat.shows("The way forks")
        press(seat, "right")
        assert seat.shows("Dry lake bed (suits the room)")
        press(seat, "lake_bed")
        assert seat.shows("kill every monster but the Shambling Mound")


def test_a_mounds_rule_is_on_its_card_in_a_low_window_and_pass_is_not_among_the_spells():
    with on_the_way("sunken_bog", size=(1280, 720)) as seat:
        press(seat, "Arrange everything")
        seat.move(seat.pixel("shambling_mound"))
        assert seat.shows("You need not kill it")
        press(seat, "Varesh")
        press(seat, "More")
        assert "Pass" not in [card.pick.label for card in seat.widgets(PickCard)]
        press(seat, "Pass")
        assert seat.moves[-1] == Act("varesh", "pass")


def test_the_merchants_news_does_not_lie_under_the_next_rooms_sign():
    with on_the_way("merchant, lair") as seat:
        press(seat, "See another Item (1 gold)")
        press(seat, "Move on")
        assert seat.shows("The heroes must destroy")
        assert not any(widget.key == "news" for widget in seat.widgets())
