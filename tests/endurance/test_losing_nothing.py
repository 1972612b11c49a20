"""A kill, a slow disk or an unexpected error costs no finished move."""

import os
import threading
import time
from random import Random

import pygame
import pytest

from tests.endurance.kills import kill_once
from tests.endurance.sitter import take_turn
from tests.support.records import TABLE
from tests.support.table import Seat
from wylemuir_sim.files import autosave
from wylemuir_sim.files.listing import latest_unfinished, record_paths
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.moves import Act
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.launch import launch
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.widgets import Message


def saved_moves():
    history = open_history(record_paths()[0], shipped_library())
    return [node.move for node in history.node.path()[1:]]


def test_a_killed_game_has_every_move_that_it_showed(home):
    killed = kill_once(16, home, most_moves=4)
    assert killed.finished > 0
    assert killed.lost == 0


def test_a_move_is_on_a_slow_disk_before_it_shows_as_finished(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: time.sleep(0.1))
    with Seat(TABLE, saved=True) as seat:
        seat.play.session.play((Act("ada"),))  # It has no animation for the save to hide behind.
        assert saved_moves() == [Act("ada")]
        seat.flick("ada", 0, 600)
        assert saved_moves() == seat.moves
        seat.key("ctrl+z")
        assert saved_moves() == seat.moves


def test_a_stalled_disk_warns_and_play_goes_on(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: released.wait(30))
    monkeypatch.setattr(autosave, "_PATIENCE", 0.01)
    with Seat(TABLE, saved=True) as seat:
        seat.flick("ada", 0, 600)
        seat.flick("ada", 0, 600)
        warned = seat.shows("not saved yet")
        released.set()
        seat.play.autosave.flush()
        seat.wait(0.1)
        assert warned
        assert not seat.shows("not saved yet")
        assert saved_moves() == seat.moves
        assert len(seat.moves) == 4


@pytest.mark.parametrize(
    ("owner", "name"), [(TableWidget, "draw"), (PlayScreen, "build"), (History, "enter")]
)
def test_an_error_in_a_match_saves_it_with_a_report_and_says_where(owner, name, home, monkeypatch):
    history, random, told = History.start(quick_match(shipped_library(), 1)), Random(1), []
    sound, frame = getattr(owner, name), App.frame

    def faulty(*arguments):
        if history.node.depth >= 4:
            raise ZeroDivisionError("a fault")
        return sound(*arguments)

    def play_then_read(app, seconds):
        if isinstance(app.screen, PlayScreen):
            take_turn(app.screen, random)
        frame(app, 5)
        if history.node.depth > 20:  # The fault was never met.
            app.quit()
        if isinstance(app.screen, Message):
            told.append(app.screen.words)
            assert not any(widget.cut_short for widget in app.screen.tree.root.walk())
            app.quit()

    monkeypatch.setattr(owner, name, faulty)
    monkeypatch.setattr(App, "frame", play_then_read)
    pygame.display.init()
    pygame.event.clear()
    assert launch(lambda app: PlayScreen(app, history)) == 1
    monkeypatch.setattr(owner, name, sound)
    (report,) = (home / "reports").iterdir()
    assert "ZeroDivisionError: a fault" in report.read_text()
    assert str(report) in told[0]
    assert str(latest_unfinished().path) in told[0]
    assert saved_moves() == [node.move for node in history.node.path()[1:]]
