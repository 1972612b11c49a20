from random import Random

import pytest

from tests.support.window import Window
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.settings import load_settings, save_settings
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.setup import SetupScreen
from wylemuir_sim.ui.setup.draft import CardDraft, can_draft
from wylemuir_sim.ui.setup.planner import Planner


def planner_for(mode, **details):
    return Planner(modes()[mode], shipped_library(), Plan(mode, **details))


def free_cards(draft):
    return [card for card, refusal in draft.choices().items() if not refusal]


def test_a_draft_by_mouse_and_keys_becomes_the_line_up():
    with Window(SetupScreen) as window:
        planner = window.app.screen.planner
        window.click("Draft")
        draft, barred = window.app.screen.draft, {"heroic": "huntress", "catacomb": "assassin"}
        for _ in barred:
            window.click(f"card {barred[draft.turn.roster.id]}")
        assert window.shows("Barred: Huntress")
        turn = draft.turn
        window.click(f"card {barred[turn.roster.id]}")
        assert draft.turn == turn
        for _ in range(3 + 3 + 2):
            window.key("enter")
        assert isinstance(window.app.screen, SetupScreen)
    cards = {piece.card for piece in planner.setup(0).pieces}
    assert cards >= {"watch_commander", "ranger", "mage_princess", "marauder", "vampire_princess"}
    assert not cards & set(barred.values())


def test_a_draft_that_is_left_changes_nothing():
    with Window(SetupScreen) as window:
        planner = window.app.screen.planner
        window.click("Draft")
        for key in "enter", "enter", "enter", "escape":
            window.key(key)
        assert (type(window.app.screen), planner.picks) == (SetupScreen, {})


@pytest.mark.parametrize("mode", ["team", "wyvern_war", "ambush"])
@pytest.mark.parametrize("seed", range(3))
def test_the_sides_take_equal_turns_and_no_wyvern_is_drafted_twice(mode, seed):
    planner, random, teams = planner_for(mode), Random(seed), []
    draft = CardDraft(planner, random)
    while draft.turn:
        teams.append(draft.turn.team)
        draft.choose(random.choice(free_cards(draft)))
    assert teams.count("heroic") == teams.count("catacomb")
    wyverns = [p.card.id for p in Game.start(planner.setup(0)).pieces.values() if p.is_wyvern]
    assert len(set(wyverns)) == len(wyverns) > 0


def test_the_computer_makes_its_own_picks():
    players = Player("Ada", "heroic"), Player("Computer", "catacomb", computer="easy")
    draft = CardDraft(planner_for("team", players=players), Random(1))
    while draft.turn:
        assert draft.turn.team == "heroic"
        draft.choose(free_cards(draft)[0])
    assert len(draft.picks["catacomb"]) == 3
    assert not can_draft(planner_for("boss"))


def test_an_option_that_is_set_back_to_its_default_is_not_remembered():
    with Window(SetupScreen) as window:
        for name in "Options", "Rails", "Armour", "Armour":
            window.click(name)
        assert window.app.screen.planner.plan().options == {"rails": True}


def test_old_settings_keep_what_was_chosen_and_pin_no_old_default():
    old = "format: 1\nsetups: {wyvern_war: {options: {strike_hits_loyal_riders: true, health: 9}}}"
    user_path("settings.yaml").parent.mkdir(parents=True, exist_ok=True)
    user_path("settings.yaml").write_text(old, encoding="utf-8")
    assert load_settings().plan("wyvern_war").options == {"health": 9}
    chosen = Plan("wyvern_war", options={"strike_hits_loyal_riders": True})
    save_settings({"setups": load_settings().setups_with(chosen)})
    assert load_settings().plan("wyvern_war").options == chosen.options
