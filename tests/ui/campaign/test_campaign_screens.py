"""A campaign at the play screen, through mouse and key events."""

from dataclasses import replace

import pytest

from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.plans import Plan
from wylemuir_sim.ui.campaign.panels import CampaignPanels, MapDialog
from wylemuir_sim.ui.campaign.route import RouteMap
from wylemuir_sim.ui.screens.setup import SetupScreen
from wylemuir_sim.ui.widgets import Clickable

SKIRMISH = """
mode: campaign
options: {route: "sewers, 0, healer, lair"}
pieces:
  - {id: oleira, card: oleira, at: [100, 225], cards: [elven_arrow]}
  - {id: xoric, card: xoric, at: [300, 100]}
  - {id: orc, card: orc, at: [400, 100]}
"""


def on_the_way(route, **window):
    setup = modes()["campaign"].setup(shipped_library(), Plan("campaign", options={"route": route}))
    hurt = {"health": 2, "poison": (3,)}
    pieces = tuple(p._replace(**hurt) if p.id == "xoric" else p for p in setup.pieces)
    return Seat(History.start(replace(setup, pieces=pieces)), [CampaignPanels()], **window)


def press(seat, name):
    seat.settle()
    assert seat.clipped() == []
    seat.click(name)
    seat.settle()


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_every_special_room_is_played_with_the_mouse(size):
    with on_the_way("nest, healer, merchant, spring, forge", size=size) as seat:
        press(seat, "cure_poison")
        press(seat, "Fill up with the usual ones")
        assert seat.piece("varesh").cards[0] == "cure_poison"
        press(seat, "elani")
        assert "wyvern_familiar" in seat.piece("elani").cards
        press(seat, "Move on")
        press(seat, "Cure poison 3 (free)")
        press(seat, "Heal 1 (3 gold)")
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


def test_enter_alone_leads_through_the_rooms_with_no_battle():
    with on_the_way("healer, merchant, spring") as seat:
        for _ in range(4):
            seat.settle()
            seat.key("enter")
        assert seat.history.scene.winner == "heroic"


def test_a_cleared_room_shows_the_spoils_and_leads_on():
    with Seat(SKIRMISH, [CampaignPanels()]) as seat:
        seat.settle()
        seat.flick_at("xoric", "orc")
        assert seat.shows("+1 gold")
        press(seat, "Move on")
        assert seat.history.scene.chapter.startswith("Room 2")
        press(seat, "cavern")
        assert seat.history.scene.mat.id == "cavern"


def test_a_click_on_a_heros_card_picks_it():
    with Seat(SKIRMISH, [CampaignPanels()]) as seat:
        press(seat, "oleira elven_arrow")
        assert seat.table.decision.offer.name == "missile"
        assert seat.moves == []


def test_the_map_names_no_face_down_room():
    with Seat(SKIRMISH, [CampaignPanels()]) as seat:
        seat.settle()
        seat.key("b")
        assert isinstance(seat.screen, MapDialog)
        [route] = seat.widgets(RouteMap)
        assert [stop.caption for stop in route.stops] == ["Sewers", "Easy battle", "Healer", "Lair"]


def test_the_set_up_screen_starts_one_room_against_the_computer():
    with Window(lambda app: SetupScreen(app, "campaign")) as window:
        window.click("Single")
        assert any(w.key and "room" in w.key for w in window.widgets(Clickable))
        window.click("Start")
        setup = window.screen.history.setup
        assert setup.options["route"] == "guard_post"
        assert [player.computer for player in setup.players] == [None, "easy"]


def test_the_keyboard_starts_on_an_answer_in_the_nest_and_tabs_straight_to_the_others():
    with on_the_way("nest, forge") as seat:
        press(seat, "Fill up with the usual ones")
        assert seat.focused().key == "xoric"
        assert seat.shows("A hatchling that darts in")
        seat.key("tab", "tab", "enter")
        assert "wyvern_familiar" in seat.piece("varesh").cards
        assert seat.focused().caption == "Move on"


def test_a_side_with_nobody_in_the_room_is_not_listed():
    with on_the_way("healer, forge") as seat:
        press(seat, "Fill up with the usual ones")
        assert "Overseer" not in seat.texts()


def test_one_arrow_leads_from_the_way_out_to_the_healers_offers():
    with on_the_way("healer, forge") as seat:
        press(seat, "Fill up with the usual ones")
        seat.key("left", "enter")
        assert seat.piece("xoric").health == 3
