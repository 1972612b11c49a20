from dataclasses import replace

import pytest

from tests.support.evening import take_a_turn
from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.game_night.tally import tallies
from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.physics.table import Block, Point
from wylemuir_sim.rules.catalogue import modes, shot_types
from wylemuir_sim.rules.model.moves import Act, Concede, Flick, Skip
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.play.victory import Victory
from wylemuir_sim.ui.reference.rules import RulesScreen

DUEL = """
mode: team
options: {health: 2, takebacks: %s}
cards:
  knight: {kind: hero, sequences: [melee > melee]}
pieces:
  - {id: ada, card: knight, name: Ada, team: heroic, at: [300, 225]}
  - {id: bo, card: knight, name: Bo, team: catacomb, at: [390, 225]}
players:
  - {name: Zoë, team: heroic, hand: exact}
  - {name: Дима, team: catacomb, hand: exact}
mat: {home: catacomb}
"""


def duel(takebacks="free", **more):
    return Seat(DUEL % takebacks, **more)


def test_a_whole_match_by_mouse_alone():
    setup = quick_match(shipped_library(), 3)
    setup = replace(setup, options={**setup.options, "health": 4})
    with Seat(History.start(setup), saved=True) as seat:
        for _ in range(600):
            if seat.history.scene.winner:
                break
            take_a_turn(seat)
            seat.settle()
        seat.wait(3, 1)
        assert isinstance(seat.screen, Victory)
        pools = seat.history.game.pools
        assert min(pools.values()) == 0 < pools[seat.history.scene.winner]
        dealt = sum(tally.damage for tally in tallies(seat.history).values())
        assert dealt == sum(piece.damage for piece in seat.history.scene.pieces)
        assert seat.clipped() == []
        seat.click("Rematch")
        assert seat.screen.history.game.pools == {"heroic": 4, "catacomb": 4}
        saved = open_history(seat.play.autosave.path, shipped_library())
        assert saved.scene.winner == seat.history.scene.winner


def test_quick_match_takes_one_click_and_continue_resumes_in_mid_sequence():
    with Window(Menu) as window:
        window.click("Quick match")
        window.key("n")
        if window.screen.table.aiming is None:  # The deal is random, and a longbow names a foe.
            window.key("n")
        window.key("space", "space", "space")
        history = window.screen.history
        window.key("p")
        window.click("Leave")
        window.click("Continue")
        assert isinstance(window.screen, PlayScreen)
        assert window.screen.history.node.depth == 2
        assert window.shows(history.game.prompt.text)


def test_setting_up_by_hand_with_a_turned_block():
    history = History.start(modes()["team"].setup(shipped_library(), Plan("team")))
    with Seat(history) as seat:
        seat.click(next(chip for chip in seat.chips() if "block" in chip.lower()))
        seat.click(seat.pixel(Point(30, 225)))
        assert seat.moves == []
        seat.wheel(seat.pixel(Point(230, 100)), 2)
        seat.click(seat.pixel(Point(230, 100)))
        assert seat.history.scene.obstacles == (Block(Point(230, 100), (60, 25), 30),)
        seat.click("Arrange everything")
        seat.settle()
        assert seat.table.decision.actors


def test_the_victory_screen_counts_each_players_shots():
    with duel() as seat:
        assert seat.find("whose turn").caption == "Zoë"
        seat.flick_at("ada", "bo")
        seat.flick("ada", 90, 100)
        assert seat.find("whose turn").caption == "Дима"
        seat.click("Pass")
        seat.flick_at("ada", "bo")
        seat.wait(3, 1)
        texts = seat.texts()
        assert "Victory for Zoë!" in texts
        assert texts[texts.index("Zoë") :][1:5] == ["3", "2", "2", "0"]
        assert texts.index("Castle") < texts.index("Zoë") < texts.index("Catacomb")


def test_one_space_too_many_after_the_last_shot_begins_no_rematch():
    with duel() as seat:
        seat.play.session.play((Concede("heroic"),))
        seat.wait(3, 1)
        assert seat.shows("Unseatings")
        seat.key("space")
        assert seat.screen is seat.play


def test_the_card_says_what_the_shot_that_is_aimed_does():
    with duel() as seat:
        seat.key("n")
        assert f"Melee. {shot_types()['melee'].summary}" in seat.texts()


def test_a_hand_adds_its_error_and_the_record_holds_what_came_out():
    setup = duel_setup(hand="shaky")
    with Seat(History.start(setup)) as seat:
        seat.flick("ada", 90, 600)
        flick = seat.moves[-1]
        assert 0 < abs(flick.angle - 90) < 15
        assert bearing(Point(300, 225), seat.piece("ada").at) == pytest.approx(flick.angle)


def duel_setup(hand):
    with duel() as seat:
        return replace(seat.history.setup, players=(Player("Zoë", "heroic", hand=hand),))


def test_frame_timing_does_not_change_play():
    scenes = []
    for step in (1 / 30, 1 / 144, 5):
        with duel() as seat:
            seat.flick("ada", 3, 1200, settle=False)
            seat.wait(5, step)
            scenes.append(seat.play.session.scene)
    assert scenes[0] == scenes[1] == scenes[2]
    assert scenes[0].piece("bo").damage == 1


def test_the_panels_wait_for_the_pieces_and_a_click_skips():
    with duel() as seat:
        seat.flick("ada", 0, 1200, settle=False)
        assert seat.find("count catacomb").caption == "2"
        seat.click(seat.pixel(Point(100, 100)))
        seat.app.advance(0)
        assert seat.find("count catacomb").caption == "1"
        assert len(seat.moves) == 2


def test_one_key_replays_the_last_shot_slowly_and_changes_nothing():
    with duel() as seat:
        seat.flick("ada", 90, 600)
        node = seat.history.node
        seat.key("r")
        seat.wait(0.8)  # The slide itself took 600 / (0.3 * 9810) = 0.2 s.
        assert seat.table.is_moving
        seat.wait(0.4)
        assert seat.history.node is node
        assert seat.table.aiming is not None


def test_undo_takes_back_a_flick_with_its_declaration_and_redo_restores_it():
    with duel() as seat:
        seat.flick("ada", 90, 600)
        seat.click("undo")
        assert seat.moves == []
        assert seat.table.decision.draft == Act("ada", 1)
        seat.click("redo")
        assert seat.moves == [Act("ada", 1), Flick("melee", 90, 600)]


@pytest.mark.parametrize(("takebacks", "left"), [("none", 3), ("last", 2), ("free", 0)])
def test_the_takebacks_option_limits_undo(takebacks, left):
    with duel(takebacks) as seat:
        seat.flick("ada", 90, 300)
        seat.flick("ada", 90, 300)
        seat.key("ctrl+z", "ctrl+z", "ctrl+z")
        assert len(seat.moves) == left
        assert seat.toasts()


def test_conceding_asks_first():
    with duel() as seat:
        seat.click("pause")
        seat.click("Concede for Castle")
        assert seat.history.scene.winner is None
        seat.click("Concede")
        seat.wait(3, 1)
        assert seat.shows("Victory for Дима!")


def test_a_log_line_opens_its_rule():
    with duel() as seat:
        seat.flick_at("ada", "bo")
        seat.click("K43")
        assert isinstance(seat.screen, RulesScreen)
        assert seat.shows("K43")


def test_a_folder_that_cannot_be_written_warns_and_play_goes_on(home):
    home.mkdir(exist_ok=True)
    (home / "records").write_text("in the way")
    with duel(saved=True) as seat:
        seat.flick("ada", 90, 300)
        seat.play.autosave.flush()
        seat.wait(0.1)
        assert seat.shows("not being saved")
        seat.flick("ada", 90, 300)
        assert len(seat.moves) == 3


class Plodder(Extension):
    def plays_for(self, player):
        return player.name == "Дима"

    def next_move(self, game, player):
        if game.scene.action is None:
            return Act("bo")
        return Skip("action") if game.scene.action.done else Flick("melee", 90, 500)


def test_an_extension_plays_a_seat_and_shows_its_aim_first():
    with duel(extensions=[Plodder()]) as seat:
        seat.click("Pass")
        seat.wait(0.7)
        assert seat.moves[-1] == Act("bo")
        assert seat.table.aiming.move == Flick("melee", 90, 500)
        seat.flick("bo", 0, 900, settle=False)
        seat.wait(2)
        assert seat.moves[-2:] == [Flick("melee", 90, 500), Skip("action")]
        seat.key("ctrl+z")
        assert seat.moves == []


def test_fast_forward_skips_the_aiming():
    with duel(extensions=[Plodder()]) as seat:
        seat.click("Fast-forward for the computer (F)")
        seat.click("Pass")
        seat.wait(0.4)
        assert seat.moves[-1] == Skip("action")


@pytest.mark.parametrize("scale", [1.0, 1.25])
def test_nothing_is_clipped_in_the_smallest_window(scale):
    with Seat(History.start(quick_match(shipped_library(), 0)), size=(1024, 640)) as seat:
        seat.app.change_settings(interface_scale=scale)
        assert seat.clipped() == []
        for _ in seat.table.decision.actors:
            seat.key("n")
            assert seat.clipped() == []
        seat.screenshot()
