import pytest

from tests.support.window import Window
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.drills import drills_folder
from wylemuir_sim.ui.app.opening import open_file
from wylemuir_sim.ui.editor.entry import edit_file
from wylemuir_sim.ui.practice.screen import PracticeScreen

DRILL = """format: 2
title: Drill #3
pieces:
  - {id: a, card: huntress, at: [100, 225]}
  - {id: b, card: marauder, at: [300, 225]}
goal: {by: a, hit: b}
"""


def open_from_the_list(app, _):
    app.screen.open(next(drill for drill in app.screen.drills if drill.id == "own/a"))


@pytest.mark.parametrize("way_in", [open_file, edit_file, open_from_the_list])
def test_every_way_into_a_file_warns(way_in):
    write_atomically(drills_folder() / "a.yaml", DRILL)
    with Window(PracticeScreen) as window:
        way_in(window.app, drills_folder() / "a.yaml")
        assert len(window.app.screens) == 2
        (toast,) = window.app.toasts.shown
        assert "a.yaml, line 2: '#' began a comment" in toast.words


def test_many_warnings_take_two_toasts_and_all_reach_the_log(home, caplog):
    cards = "".join(f"  c{n}: {{kind: monster, traits: {{shaddow: true}}}}\n" for n in range(9))
    write_atomically(home / "packs" / "mine.yaml", "cards:\n" + cards)
    with Window(PracticeScreen) as window:
        first, second = window.app.toasts.shown
    assert first.words.startswith("mine.yaml, line 2: shaddow: there is no trait 'shaddow'")
    assert "7 more warnings" in second.words
    assert len(caplog.records) == 9
