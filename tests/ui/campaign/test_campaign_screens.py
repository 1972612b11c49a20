"""A campaign at the play screen, through mouse and key events."""

import pytest

from tests.support.table import Seat
from tests.support.window import Window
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


def press(seat, name):
    seat.settle()
    assert seat.clipped() == []
    seat.click(name)
    seat.settle()


def test_a_cleared_room_shows_the_spoils_and_leads_on():
    with Seat(SKIRMISH, [CampaignPanels()]) as seat:
        seat.settle()
        seat.flick_at("xoric", "orc")
        assert seat.shows("+1 gold")
        press(seat, "Move on")
        assert seat.history.scene.chapter.startswith("Room 2")
        press(seat, "cavern")
        assert seat.history.scene.mat.id == "cavern"


@pytest.mark.parametrize(
    ("lasts", "fate"), [("false", "Back in the next room, with 4 health."), ("true", "the Healer")]
)
def test_a_cleared_room_says_what_becomes_of_the_dead(lasts, fate):
    scenario = SKIRMISH.replace("{route", f"{{lasting_death: {lasts}, route")
    scenario = scenario.replace("at: [100, 225]", "at: [400, 200], health: 1")
    scenario += """moves:
  - {act: oleira}
  - {skip: action}
  - {act: xoric}
  - {skip: action}
  - {act: orc, use: 1}
  - {flick: melee, angle: 90, speed: 900}
"""
    with Seat(scenario, [CampaignPanels()]) as seat:
        seat.settle()
        seat.flick_at("xoric", "orc")
        assert seat.shows(fate)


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
