"""What is tried in a replay never disturbs the game itself, and can be thrown away."""

import pytest

from tests.support.records import branched_history
from tests.support.replays import opened, watching
from tests.support.window import Window
from wylemuir_sim.files import listing
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.settings import save_settings
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.replay.screen import Viewer

SPELLS = ("fireball", "heal")


@pytest.fixture
def window():
    """At the menu, after two choices in a campaign."""
    save_settings({"tutorial_offered": True})
    with Window(Menu) as window:
        click(window, "Campaign", "Start", *SPELLS, "pause", "Leave")
        yield window


def click(window, *names):
    for name in names:
        window.click(name)


def choices(node):
    return tuple(step.move.answer for step in node.path()[1:] if isinstance(step.move, Choose))


def continued(window):
    window.app.home()
    window.click("Continue")
    return window.screen.history


def try_from_the_start(window, spell):
    window.key("home", "p")
    window.click(spell)


@pytest.mark.parametrize("spell", ["shield", "fireball"], ids=["a branch", "the same move"])
@pytest.mark.parametrize("way", [("Replays", "Watch"), ("Continue", "pause", "Watch the replay")])
def test_continue_resumes_the_game_itself(window, way, spell):
    click(window, *way)
    try_from_the_start(window, spell)
    window.click("pause")
    assert window.shows("not to this branch")
    assert choices(continued(window).node) == SPELLS


def test_an_undo_on_a_trip_leaves_the_main_line_alone(window):
    click(window, "Replays", "Watch")
    try_from_the_start(window, "fireball")
    click(window, "undo", "shield")
    assert choices(continued(window).main_line()[-1]) == SPELLS


def test_a_move_taken_back_in_one_sitting_is_replaced_in_the_next(window):
    click(window, "Continue", "undo", "pause", "Leave", "Continue", "shield")
    history = continued(window)
    assert choices(history.node) == choices(history.main_line()[-1]) == ("fireball", "shield")


def test_playing_on_from_the_end_of_a_replay_is_the_game_itself(window):
    click(window, "Replays", "Watch")
    window.key("end", "p")
    window.click("shield")
    assert choices(continued(window).node) == (*SPELLS, "shield")


def test_a_branch_that_is_made_the_main_line_is_continued(window):
    click(window, "Replays", "Watch")
    try_from_the_start(window, "shield")
    click(window, "pause", "Leave", "Make this the main line")
    assert choices(continued(window).node) == ("shield",)


@pytest.mark.parametrize("is_own", [True, False])
def test_a_branch_in_another_game_does_not_take_over_continue(window, tmp_path, is_own):
    (other,) = listing.record_paths()
    if not is_own:
        other = other.replace(tmp_path / "gift.yaml")
    click(window, "Campaign", "Start", "heal", "pause", "Leave")
    window.app.push(Viewer(window.app, opened(other)))
    window.wait(0.1)
    try_from_the_start(window, "shield")
    assert choices(continued(window).node) == ("heal",)


def test_the_free_table_does_not_take_over_continue(window):
    click(window, "Practice", "Free table")
    window.key("n", "n", "1", "t", "space")  # The first piece would ask for a target.
    assert window.screen.history.root.children
    assert choices(continued(window).node) == SPELLS


def test_a_branch_cannot_be_deleted_from_under_its_table(window):
    click(window, "Replays", "Watch")
    try_from_the_start(window, "shield")
    click(window, "pause", "Watch the replay")
    window.key("delete")
    assert "on the table" in window.toasts()[-1]


def test_branches_are_deleted_only_on_purpose_and_the_main_line_never():
    path = listing.records_folder() / "game.yaml"
    save_record(branched_history(), path)
    with watching(opened(path)) as window:
        window.key("delete")
        assert "cannot be deleted" in window.toasts()[-1]
        window.key("v", "delete")
        assert window.shows("1 more branching off it")
        window.key("enter")
        assert len(window.screen.history.branches()) == 2
        window.key("v", "backspace", "right", "enter")
        assert len(window.screen.history.branches()) == 1
        click(window, "Branches", "Branch 1, from move 2", "Delete branch", "Delete")
        assert window.clipped() == []
    again = opened(path)
    assert again.nodes == again.main_line()
    assert again.node.depth == 5
