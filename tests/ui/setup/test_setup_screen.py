from random import Random

import pytest

from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.settings import Settings, save_settings
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.setup import SetupScreen
from wylemuir_sim.ui.setup.planner import Planner
from wylemuir_sim.ui.widgets import Message, Tabs

MODES = [mode for mode in modes().values() if mode.group != "practice"]


@pytest.fixture
def started(monkeypatch):
    """The set-ups of the games that reach the table."""
    setups = []

    def table(app, history):
        setups.append(history.setup)
        return Message(app, "The table", "")

    monkeypatch.setattr("wylemuir_sim.ui.play.screen.PlayScreen", table)
    return setups


def test_what_is_chosen_is_played_and_remembered(started):
    with Window(SetupScreen) as window:
        window.click("name 0")
        window.type("Ζωή")
        for name in (
            "hand 0", "Shaky hand", "who 1", "Computer, hard", "join heroic", "Huntress", "Ranger",
            "owner ranger", "Player 2", "Mat", "Crypt", "Options", "Armour", "More", "Start",
        ):  # fmt: skip
            window.click(name)
    with Window(SetupScreen) as window:
        window.key("enter")
    assert len(started) == 2
    for setup in started:
        zoe, computer, _ = setup.players
        assert (zoe.name, zoe.hand) == ("Ζωή", "shaky")
        assert (computer.name, computer.computer) == ("Computer", "hard")
        assert "huntress" not in [piece.card for piece in setup.pieces]
        assert setup.player_of("heroic", "ranger").name == "Player 2"
        assert (setup.mat.id, setup.options["armour"], setup.options["health"]) == (
            "crypt",
            True,
            13,
        )


def test_eight_players_is_the_most_and_names_must_differ(started):
    with Window(SetupScreen) as window:
        for _ in range(4):
            window.click("join heroic")
            window.click("join catacomb")
        window.click("name 1")
        window.type("Player 1")
        window.click("Start")
        assert window.shows("Two players are called Player 1")
        window.type("0")
        window.click("Start")
    assert [len(setup.players) for setup in started] == [8]


def test_a_remembered_set_up_survives_cards_that_have_gone(started):
    library, mode = shipped_library(), modes()["team"]
    roster = mode.rosters(library, mode.full_options({}))[0]
    stale = Plan(
        "team",
        mat="gone",
        options={"gone": 1, "health": 0, "armour": True},
        picks={roster.id: (Pick("gone"), Pick("ranger", "gone", "gone")), "gone": ()},
        players=(Player("Ada", "heroic", ("gone",), "gone"), Player("Bo", "gone")),
    )
    save_settings({"setups": Settings().setups_with(stale)})
    with Window(SetupScreen) as window:
        window.click("Start")
    (setup,) = started
    assert "ranger" in [piece.card for piece in setup.pieces]
    assert (setup.players[0].name, setup.options["armour"]) == ("Ada", True)


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
def test_every_mode_fits_the_smallest_window_and_starts(mode, started):
    save_settings({"last_mode": mode.name, "interface_scale": 1.25})
    with Window(lambda app: SetupScreen(app, mode.group), size=(1138, 640)) as window:
        for tab in [each.caption for each in window.widgets(Tabs)[0].children]:
            window.click(tab)
            assert window.clipped() == []
        window.key("ctrl+enter")
        assert window.toasts() == []
    assert [setup.mode for setup in started] == [mode.name]


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
def test_shuffled_line_ups_start(mode):
    planner, random = Planner(mode, shipped_library(), Plan(mode.name)), Random(1)
    for seed in range(5):
        planner.shuffle(random)
        assert Game.start(planner.setup(seed)).prompt is not None


@pytest.mark.parametrize("scale", [0.8, 1, 1.25])
def test_the_menu_and_its_small_screens_fit(scale):
    save_settings({"interface_scale": scale, "tutorial_offered": True})
    with Window(Menu, size=(1138, 640)) as window:
        assert window.clipped() == []
        for name in ("Rules", "Settings"):
            window.click(name)
            assert window.clipped() == []
            window.key("esc")
        window.key("esc", "enter")
        assert not window.app.running


def test_a_bad_file_dropped_on_the_menu_is_explained(tmp_path):
    (tmp_path / "bad.yaml").write_text("format: 1\npeices: []\n")
    with Window(Menu) as window:
        window.drop(tmp_path / "bad.yaml")
        assert "did you mean 'pieces'" in window.toasts()[0]


def test_people_are_numbered_without_the_computer_and_a_new_one_can_be_named_at_once():
    with Window(lambda app: SetupScreen(app, "campaign")) as window:
        window.click("join heroic")
        assert window.focused().value == "Player 2"
        window.type("Zoë")
        window.click("join heroic")
        names = [player.name for player in window.screen.planner.seating.players]
        assert names == ["Player 1", "Computer", "Zoë", "Player 3"]


def test_the_abilities_of_teammates_say_that_they_swap():
    with Window(SetupScreen) as window:
        window.click("Twin Arrows")
        assert window.shows("Swaps with Mage Princess.")
        assert not window.shows("Swaps with Huntress.")


def test_a_campaign_that_is_left_can_be_continued_from_the_menu_or_after_other_games():
    save_settings({"tutorial_offered": True, "interface_scale": 1.25})
    with Window(Menu, size=(1138, 640)) as window:
        window.click("Campaign")
        assert not window.shows("Continue")
        for name in ("Start", "fireball", "pause", "Leave"):
            window.click(name)
        assert window.focused().caption == "Continue"
        window.click("Quick match")
        window.key("n", "0")  # Whoever is dealt can pass.
        assert window.screen.history.root.children
        window.app.home()
        window.click("Campaign")
        assert window.clipped() == []
        window.click("Continue the last one")
        assert window.screen.history.scene.piece("varesh").cards == ("fireball",)


def test_continue_drops_the_names_before_it_cuts_its_note():
    players = (Player("Anastasia Romanova", "heroic"), Player("Maximiliana Weber", "catacomb"))
    save_settings({"setups": Settings().setups_with(Plan("campaign", players=players))})
    save_settings({"tutorial_offered": True})
    with Window(Menu) as window:
        for name in ("Campaign", "Start", "fireball", "pause", "Leave"):
            window.click(name)
        assert window.clipped() == []
        assert "Maximiliana Weber" in window.find("Continue").tip


def test_the_lords_of_a_campaign_are_ranked_by_difficulty():
    with Window(lambda app: SetupScreen(app, "campaign"), size=(1024, 640)) as window:
        window.click("Vasesak")
        told = [words for words in window.texts() if words.startswith("Difficulty")]
        assert told == [f"Difficulty {rank} of 6" for rank in range(1, 7)]
        assert window.clipped() == []
