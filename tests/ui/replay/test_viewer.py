from random import Random

import pygame
import pytest

from tests.support.records import SAMPLES, branched_history
from tests.support.replays import opened, watching
from tests.support.window import Window
from wylemuir_sim.cli.main import main
from wylemuir_sim.files import listing
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import CATACOMB
from wylemuir_sim.rules.model.moves import Concede, Flick
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.modes.castles.ready_tables import against_the_computer, quick_match
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.reference.rules import RulesScreen
from wylemuir_sim.ui.replay.clip import Aids
from wylemuir_sim.ui.replay.screen import Viewer


@pytest.fixture
def window(saved):
    with watching(opened(saved)) as window:
        yield window


def place(window):
    return window.find("place").caption


def test_it_steps_by_move_and_by_turn_with_keys_and_with_buttons(window):
    for key, button, move in [
        ("shift+right", "Next turn", 2),
        ("right", "Next move", 3),
        ("end", "To the end", 6),
        ("shift+left", "Back a turn", 4),
        ("left", "Back a move", 3),
        ("home", "To the start", 0),
    ]:
        start = window.screen.playhead.move
        for press, name in ((window.key, key), (window.click, button)):
            window.screen.playhead.seek(start)
            press(name)
            window.wait(1)
            assert place(window) == f"Move {move} of 6", name


def test_the_log_follows_the_pieces_and_opens_rules(window):
    line = "Ada mounts Sylvie"
    window.key("end", "left", "right")
    window.wait(0.3)
    assert line not in window.texts()
    window.wait(3)
    window.click(line)
    assert isinstance(window.screen, RulesScreen)


def test_dragging_scrubs_inside_a_shot_and_a_marker_plays_its_move(window):
    head, transport = window.screen.playhead, window.screen.transport
    window.key("shift+right")
    window.widgets()
    bar, y = transport.move_bar, transport.move_bar.track.centery
    window.drag(bar.track.midright, (bar.x_at(bar.share_of(head.clip.release + 0.1)), y))
    assert window.screen.table.frame.figure("ada").at.x == pytest.approx(145.3, abs=2)

    timeline = transport.timeline
    window.drag(timeline.track.midleft, (5000, 0))
    assert head.is_at_end
    window.click((timeline.x_at(timeline.share_of(4)), timeline.rect.top + 4))
    window.wait(4)
    assert (head.move, head.direction) == (4, 0)


def test_a_held_key_steps_again_but_does_not_flip_a_switch(window):
    for key in (pygame.K_RIGHT, pygame.K_2):
        for _ in range(2):
            window.send(pygame.KEYDOWN, key=key, mod=0, unicode="")
    assert window.screen.playhead.move == 2
    assert window.screen.aids == Aids.PATHS | Aids.CONTACTS


def test_speed_stays_between_a_tenth_and_four(window):
    window.key(*["s"] * 9)
    assert window.shows("0.1×")
    window.key(*["f"] * 9)
    assert window.shows("4×")


def test_a_retry_starts_a_saved_branch_and_keeps_the_original(window, saved):
    viewer = window.screen
    window.key("shift+right", "r")
    assert isinstance(window.screen, PlayScreen)
    window.screen.session.play([Flick("rush", 270, 500)], exactly=True)
    window.wait(2)
    window.key("p")
    window.click("Leave")
    assert window.screen is viewer
    assert (place(window), window.find("line").caption) == ("Move 2 of 2", "Branch 1")
    assert listing.record_paths() == [saved]
    again = opened(saved)
    assert len(again.main_line()) == 7
    assert [node.move for node in again.branches()] == [Flick("rush", 270, 500)]

    window.key("v")
    assert place(window) == "Move 2 of 6"
    window.key("v")
    window.click("Make this the main line")
    window.key("esc")
    assert len(opened(saved).main_line()) == 3


def test_a_person_retries_the_computers_shot():
    setup = against_the_computer(shipped_library(), 0)
    history, random = History.start(setup), Random(1)
    while not (isinstance(history.node.move, Flick) and history.node.parent.scene.turn == CATACOMB):
        history.play(random_move(history.game, random))
    with watching(history) as window:
        window.key("end", "r")
        assert window.screen.table.decision.prompt.team == CATACOMB


def test_a_comment_is_saved_in_place_and_continue_still_resumes_at_the_end(window, saved):
    window.key("shift+right", "p", "p")
    window.click("Leave")
    window.type("m" + "Zoë {0} was timid")
    window.key("enter")
    assert window.shows("Zoë {0} was timid")
    window.key("esc")
    again = opened(saved)
    assert again.main_line()[2].comment == "Zoë {0} was timid"
    assert again.node.depth == 6
    assert listing.record_paths() == [saved]


def test_every_branch_and_comment_can_be_reached():
    history = branched_history()
    with watching(history) as window:
        ends = set()
        for _ in range(3):
            window.key("v")
            ends.add(window.screen.playhead.story.line[-1])
        assert ends == {node for node in history.nodes if not node.children}
        window.click("Branches")
        window.click("Too timid")
        assert window.screen.playhead.node.comment == "Too timid"


def test_a_record_is_watched_with_no_rules_and_no_physics(monkeypatch):
    monkeypatch.delattr(Game, "start")
    monkeypatch.delattr(Game, "play")
    history = opened(SAMPLES / "record_match.yaml")
    with watching(history) as window:
        window.key(*["f"] * 4, "space")
        while window.screen.playhead.direction:
            window.wait(2, 0.25)
        window.screenshot()
        assert window.screen.playhead.shown is history.main_line()[-1]


def test_a_record_that_todays_rules_refuse_is_shown_but_not_played_on(saved):
    saved.write_text(saved.read_text("utf-8").replace("speed: 600", "speed: 700"), "utf-8")
    with Window(Menu) as window:
        window.drop(saved)
        window.key("end", "p")
        assert isinstance(window.screen, Viewer)
        assert "disagree with move 2" in window.toasts()[-1]


def test_secrets_are_kept_until_the_game_is_over():
    history = History.start(modes()["ambush"].setup(shipped_library(), Plan("ambush")))
    random = Random(1)
    while not any(event.audience for event in history.node.events):
        history.play(random_move(history.game, random))
    board = next(board for board in history.scene.boards if board.audience)
    told = [event.text for node in history.nodes for event in node.events if event.audience]

    def seen():
        with watching(history) as window:
            texts = []
            for _ in history.nodes:
                texts += window.texts()
                window.key("right")
                window.wait(2)
            window.click("Boards")
            return {*texts, *window.texts()}

    secrets = {board.title, *told}
    assert not [text for text in seen() for secret in secrets if secret in text]
    history.play(Concede(board.audience))
    assert secrets <= seen()


@pytest.mark.parametrize("concede", [False, True])
def test_the_pause_and_victory_menus_lead_to_the_replay_and_back(concede):
    history = History.start(quick_match(shipped_library(), 0))
    with Window(Menu, lambda app: PlayScreen(app, history)) as window:
        table = window.screen
        table.session.play([Concede("heroic") if concede else history.game.prompt.options[0].move])
        window.wait(4)
        window.key(*["p"] * (not concede))
        window.click("Watch the replay")
        window.key("end", "m")
        window.type("Bold")
        window.key("enter", "home", "p")
        assert [type(screen) for screen in window.app.screens] == [Menu, PlayScreen]
        assert window.screen is not table
    (path,) = listing.record_paths()
    assert opened(path).main_line()[1].comment == "Bold"


@pytest.mark.parametrize("scale", [1, 1.25])
def test_no_control_is_cut_short(scale):
    with watching(opened("team_self_play")) as window:
        window.app.change_settings(interface_scale=scale)
        window.key("1", "1", "2", "3")
        assert window.clipped() == []


def test_the_replay_command_opens_the_viewer(saved, monkeypatch):
    def launch(first, packs):
        with Window(first) as window:
            return 0 if isinstance(window.screen, Viewer) else 1

    monkeypatch.setattr("wylemuir_sim.ui.launch.launch", launch)
    assert main(["replay", str(saved)]) == 0
