"""The review in the viewer, by mouse and by keyboard."""

from dataclasses import replace

import pytest

from tests.support.drills import work_on_the_spot
from tests.support.records import SAMPLES
from tests.support.replays import opened, watching
from tests.support.reviews import AT_THE_NEAR_FOE, last_token, played
from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.rules.model.moves import Act, Concede, Flick
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.screen import PlayScreen


@pytest.fixture(autouse=True)
def _no_processes(monkeypatch):
    work_on_the_spot(monkeypatch)


def missed_win():
    wide = replace(AT_THE_NEAR_FOE, angle=200, speed=300)
    return played(last_token("exact"), Act("ada"), wide, Concede("heroic"))


def reviewed(window):
    window.wait(0.1)
    while window.screen.reviewing.progress is not None or not window.screen.reviewing.review.moves:
        window.wait(0.1)
    window.wait(0.1)


def test_a_mistake_is_found_watched_and_tried_with_the_mouse():
    history = missed_win()
    with watching(history) as window:
        window.click("Review")
        reviewed(window)
        window.click("Next mistake")
        assert window.screen.playhead.move == 2
        assert window.shows("Blunder")
        assert window.shows("A poor aim")
        assert window.clipped() == []

        window.click("Watch it")
        window.wait(10)
        assert window.screen.table.frame.scene.winner == "heroic"
        assert len(history.nodes) == 4

        window.click("Try it")
        assert isinstance(window.screen, PlayScreen)
        window.wait(0.3)
        window.key("space")
        assert history.scene.winner == "heroic"
        assert isinstance(history.node.move, Flick)
        assert history.main_line()[-1].scene.winner == "catacomb"

        window.wait(10)
        window.click("Look at the table")
        window.click("Back to the review")
        reviewed(window)
        assert window.shows("Good")
        window.click("Back to the main line")
        reviewed(window)
        assert window.shows("Blunder")


def test_a_try_that_began_at_the_result_leads_back_to_the_review():
    with Window(Menu, lambda app: PlayScreen(app, missed_win())) as window:
        window.wait(0.1)
        window.click("Review")
        reviewed(window)
        for name in ("Next mistake", "Try it", "Back to the review"):
            window.click(name)
        reviewed(window)
        assert window.shows("Blunder")


def test_a_better_play_that_names_a_target_is_lined_up():
    history = last_token("exact", shot="longbow")
    with watching(played(history, Act("cy", "pass"), Concede("heroic"))) as window:
        window.click("Review")
        reviewed(window)
        window.key("x", "y")
        window.wait(0.5)
        window.key("space")
        assert history.scene.winner == "heroic"


def test_the_keys_do_the_same_and_a_second_review_needs_no_thought(monkeypatch):
    with watching(missed_win()) as window:
        window.key("c")
        reviewed(window)
    monkeypatch.delattr(Workers, "submit")
    with watching(missed_win()) as window:
        window.key("c")
        window.wait(0.1)
        window.key("u", "w")
        window.wait(0.1)
        assert window.shows("The better play")
        window.key("home")
        window.wait(0.1)
        assert not window.shows("The better play")
        window.key("c")
        assert not window.shows("Next mistake")


def test_the_result_leads_to_the_review_in_one_click():
    with Seat(missed_win()) as seat:
        seat.wait(0.5)
        seat.click("Review")
        reviewed(seat)
        assert seat.shows("Accuracy")
        assert seat.shows("Ann")


def test_a_game_with_secrets_to_keep_is_not_reviewed():
    with watching(opened(SAMPLES / "format1/records/ambush_unfinished.yaml")) as window:
        window.key("c")
        assert not window.shows("Accuracy")
        assert "secrets" in window.toasts()[-1]
