"""From the menu to a branch and an export, with no mouse."""

from tests.support.replays import opened, short_game, watching
from tests.support.window import Window
from wylemuir_sim.files import listing
from wylemuir_sim.files.records import save_record
from wylemuir_sim.ui.editor.screen import EditorScreen
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.replay.story import Feature


def press(window, name):
    """Tabs to the control with these words, and presses it."""
    for _ in range(40):
        if window.focused() and name in (each.caption for each in window.focused().walk()):
            window.key("enter")
            return
        window.key("tab")
    raise AssertionError(f"Tab never comes to {name!r}")


def test_a_game_is_renamed_watched_branched_exported_edited_and_deleted(home, no_workers):
    path = listing.records_folder() / "game.yaml"
    save_record(short_game(), path)
    with Window(Menu) as window:
        press(window, "Replays")
        window.key("f2")
        window.type("Светлана και Zoë")
        window.key("enter", "enter", "home", "n")
        window.wait(3)
        assert window.find("place").caption == "Move 4 of 6"

        window.key("r", "up", "space")
        window.wait(3)
        window.key("p")
        press(window, "Leave")
        assert window.find("line").caption == "Branch 1"
        assert len(opened(path).branches()) == 1
        window.key("t", "t", "t", "up")
        assert window.find("line").caption == "Main line"
        window.key("v")
        press(window, "Make this the main line")
        assert window.find("place").caption == "Move 4 of 4"

        window.key("e")
        press(window, "Diagram (PNG)")
        press(window, "Export")
        window.wait(1)
        press(window, "Done")
        assert (home / "exports" / "светлана-και-zoë-move-4.png").exists()

        window.key("ctrl+e")
        assert isinstance(window.screen, EditorScreen)
        window.key("esc", "esc", "delete")
        press(window, "Delete")
        assert listing.record_paths() == []


def test_f3_explains_the_timelines_marks_which_differ_in_shape():
    assert len({feature.icon for feature in Feature}) == len(Feature)
    with watching(short_game()) as window:
        told = set()
        for _ in range(8):
            window.key("f3")
            window.wait(0.1)
            told.update(window.notices())
        assert {"Hit", "Mount", "Kill"} <= told
