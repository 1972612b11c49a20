import shutil

import pytest

from tests.support.replays import short_game
from tests.support.window import Window
from wylemuir_sim.files import listing
from wylemuir_sim.files.finding import find_scenario
from wylemuir_sim.files.records import save_record
from wylemuir_sim.ui.library.chooser import RecordChooser
from wylemuir_sim.ui.library.screen import LibraryScreen
from wylemuir_sim.ui.practice.drill_screen import DrillScreen
from wylemuir_sim.ui.replay.screen import Viewer


@pytest.fixture
def sent(downloads):
    path = downloads / "Φίλοι" / "от Светланы.yaml"
    save_record(short_game(), path)
    (path.parent / "photo.jpg").touch()
    return path


@pytest.fixture
def window(sent):
    with Window(LibraryScreen) as window:
        window.click("Open a file")
        yield window


def enter_path(window, words):
    window.key("ctrl+l", "ctrl+a")
    window.type(words)
    window.key("enter")


def test_the_mouse_finds_a_friends_record_and_the_folder_is_remembered(window, sent):
    window.click("Open")
    assert not window.shows("photo.jpg")
    window.click(sent.name)
    window.click("Open")
    assert window.screen.history.title == "Zoë's table"
    assert listing.record_paths() == []
    window.click("Back")
    window.click("Open a file")
    window.click("Copy to your games")
    assert window.shows("Your games (1)")


def test_the_keys_go_up_and_down_the_folders(window):
    window.key("backspace")
    assert not window.shows("Φίλοι")
    window.key("enter", "enter", "enter")
    assert isinstance(window.screen, Viewer)


def test_a_pasted_path_may_be_quoted_and_a_drill_is_played(window, downloads):
    shutil.copy(find_scenario("back_door"), downloads / "drill.yaml")
    enter_path(window, '"~/Downloads/drill.yaml"')
    assert isinstance(window.screen, DrillScreen)


@pytest.mark.parametrize(
    ("typed", "causes"),
    [
        ("gone.yaml", ["no such file"]),
        ("cut.yaml", ["cut short"]),
        ("x" * 300, ["cannot be read", "no such file"]),  # Windows calls too long a name missing.
    ],
)
def test_a_file_that_will_not_open_says_why_and_the_search_goes_on(window, sent, typed, causes):
    (sent.parents[1] / "cut.yaml").write_bytes(sent.read_bytes()[:3000])
    enter_path(window, typed)
    assert isinstance(window.screen, RecordChooser)
    assert any(map(window.shows, causes))
