"""A campaign at the play screen, through mouse and key events."""

from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.settings import save_settings
from wylemuir_sim.ui.campaign.panels import CampaignPanels, MapDialog
from wylemuir_sim.ui.campaign.route import RouteMap
from wylemuir_sim.ui.setup import SetupScreen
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


def after_oleira_fell(death_lasts, **window):
    """She has died in the first room, and Xoric has just cleared it."""
    scenario = f"""
    mode: campaign
    options: {{route: "sewers, healer, lair", lasting_death: {death_lasts}}}
    pieces:
      - {{id: oleira, card: oleira, at: [400, 200], health: 1}}
      - {{id: xoric, card: xoric, at: [300, 100]}}
      - {{id: elani, card: elani, at: [50, 100], status: [stunned]}}
      - {{id: marorg, card: marorg, at: [50, 300], status: [stunned]}}
      - {{id: orc, card: orc, at: [400, 100]}}
    moves:
      - {{act: oleira}}
      - {{skip: action}}
      - {{act: xoric}}
      - {{skip: action}}
      - {{act: orc, use: 1}}
      - {{flick: melee, angle: 90, speed: 900}}
    """
    seat = Seat(scenario, [CampaignPanels()], **window)
    seat.settle()
    seat.flick_at("xoric", "orc")
    return seat


def test_a_cleared_room_says_that_the_dead_will_be_back():
    with after_oleira_fell(death_lasts=False) as seat:
        assert seat.shows("Back in the next room, with 4 health.")
        press(seat, "Move on")
        assert seat.piece("oleira").health == 4


def test_where_death_lasts_the_healer_resurrects():
    save_settings({"interface_scale": 1.25})
    with after_oleira_fell(death_lasts=True, size=(1138, 640)) as seat:
        assert seat.shows("Waits for the Healer.")
        press(seat, "Move on")
        press(seat, "Resurrect (10 gold)")
        assert seat.piece("oleira").health == 2
        assert seat.focused().key == "heal oleira"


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
        window.click("length")
        window.click("Single")
        assert any(w.key and "room" in w.key for w in window.widgets(Clickable))
        window.click("Start")
        setup = window.screen.history.setup
        assert setup.options["route"] == "guard_post"
        assert [player.computer for player in setup.players] == [None, "easy"]
