"""A taste of the long runs of tools/monkey.py and tools/soak.py."""

import gc
import weakref
from random import Random

import pytest

from tests.endurance import monkey
from tests.endurance.games import play_and_verify, random_history
from tests.endurance.matches import play_match
from tests.support.window import Window
from wylemuir_sim.files.records import RecordWriter
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.table import TableWidget


@pytest.mark.parametrize("start", monkey.starts())
def test_the_monkey_breaks_nothing(start, home):
    visit = monkey.visit(1, 30, home, start, most_moves=20)
    assert visit.error is None, visit.error
    assert visit.clipped == set()
    assert set(visit.screens) - {"Menu"}


@pytest.mark.parametrize(
    ("start", "screen"),
    [
        ("a result", "Victory"),
        ("a review", "Viewer review"),
        ("a kept shot", "PuzzleScreen My mistakes"),
        ("puzzles", "PuzzleScreen Rated puzzles"),
        ("a draft", "DraftScreen"),
        ("a card", "CardEditor Details"),
        ("a photo", "MarkingScreen"),
    ],
)
def test_a_start_leads_to_its_screen(start, screen, home):
    assert screen in monkey.visit(2, 1, home, start, most_moves=10).screens


@pytest.mark.parametrize(("owner", "name"), [(TableWidget, "on_press"), (RecordWriter, "parts")])
def test_the_monkey_notices_an_error_even_if_the_game_carries_on(owner, name, home, monkeypatch):
    monkeypatch.setattr(owner, name, lambda *_: 1 / 0)
    assert "ZeroDivisionError" in monkey.visit(1, 1000, home, "Quick match").error


def test_a_random_game_verifies_from_its_record(tmp_path):
    assert play_and_verify(7, tmp_path, most_moves=60).moves > 20


def test_a_match_that_is_over_is_let_go():
    with Window(Menu, size=(1024, 640)) as window:
        history = random_history("team", Random(1))
        play_match(window.app, history, Random(1), most_moves=6)
        assert history.scene.winner
        history = weakref.ref(history)
        gc.collect()
        assert history() is None
