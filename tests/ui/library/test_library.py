import shutil
from dataclasses import replace

import pytest

from tests.support.replays import opened, short_game
from tests.support.window import Window
from wylemuir_sim.files import listing
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.library.screen import LibraryScreen
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.replay.screen import Viewer


@pytest.fixture
def window():
    with Window(Menu, size=(1024, 640)) as window:
        yield window


def finish_reading(window):
    """A frame reads for a fixed time, so a slow machine needs more of them."""
    while window.screen.previews.is_reading:
        window.wait(0.1)


def titles():
    return sorted(listing.read_entry(path).title for path in listing.record_paths())


def test_a_record_is_renamed_copied_and_deleted_only_when_confirmed(saved, window):
    window.click("Replays")
    window.key("f2", "ctrl+a")
    window.type("Ωmega")
    window.key("enter")
    window.click("Copy")
    assert titles() == ["Ωmega", "Ωmega (copy)"]
    window.key("delete", "enter")
    assert len(titles()) == 2
    window.key("delete")
    window.click("Delete")
    assert titles() == ["Ωmega"]
    window.key("enter")
    assert window.screen.history.title == "Ωmega"


def test_a_damaged_file_is_listed_with_its_fault_and_left_alone(saved, window):
    cut = saved.with_name("cut.yaml")
    cut.write_bytes(half := saved.read_bytes()[:3000])
    window.click("Replays")
    assert window.shows("Zoë's table")
    window.click("Cannot be read")
    window.key("enter", "f2", "c")
    assert window.shows("cut.yaml")
    assert window.toasts()
    assert (cut.read_bytes(), len(titles())) == (half, 2)


def test_hundreds_of_records_are_not_read_before_the_list_shows(saved, window, monkeypatch):
    for number in range(300):
        shutil.copy(saved, saved.with_stem(str(number)))
    read = []
    monkeypatch.setattr(
        "wylemuir_sim.ui.library.previews.read_entry",
        lambda path: read.append(path) or listing.read_entry(path),
    )
    window.click("Replays")
    assert window.shows("Your games (301)")
    assert len(read) < 15


def test_a_newcomer_finds_the_shipped_games_which_cannot_be_deleted(window):
    window.click("Replays")
    window.key("ctrl+f")
    window.type("SELF-PLAY boss")
    finish_reading(window)
    window.key("enter", "delete")
    assert window.toasts() == ["This comes with the game."]
    window.click("Watch")
    assert window.screen.history.title == "Boss Mode: computer self-play"


def test_a_thumbnail_shows_the_table(saved, window):
    window.click("Replays")
    blank = window.screenshot().copy()
    for _ in range(3):
        window.wait(0.1)
        painted = window.screenshot()
    spot = window.find("Zoë's table").rect.move(-50, 0).bottomleft
    assert sum(painted.get_at(spot)) > sum(blank.get_at(spot)) + 100


def test_a_dropped_file_is_watched(saved, window):
    window.click("Replays")
    window.drop(saved)
    assert isinstance(window.screen, Viewer)


@pytest.mark.parametrize("mode", ["team", "boss", "raid"])
def test_the_shipped_games_are_finished_and_say_who_played(mode):
    history = opened(f"{mode}_self_play")
    assert history.scene.winner
    assert "computer self-play" in history.title
    assert all(player.computer for player in history.setup.players)


def test_a_search_needs_no_accents(saved, window):
    window.click("Replays")
    window.click("search")
    window.type("zoe")
    finish_reading(window)
    assert window.shows("Zoë's table")
    window.type("x")
    assert window.shows("Nothing matches")


def test_a_shared_game_is_the_whole_record_under_its_title(saved, window, home):
    window.click("Replays")
    window.click("Share")
    assert window.shows("zoë-s-table.yaml")
    assert (home / "exports" / "zoë-s-table.yaml").read_bytes() == saved.read_bytes()


def test_a_game_left_on_a_branch_is_watched_and_played_on_its_main_line(window):
    history = short_game()
    history.go_to(history.main_line()[1])
    history.play(Flick("rush", 270, 500))
    save_record(history, listing.records_folder() / "game.yaml")
    window.click("Replays")
    window.click("Watch")
    assert window.find("line").caption == "Main line"
    window.key("esc")
    window.click("Play on")
    assert window.screen.history.node.depth == 6
    assert "kept under Replays" in window.toasts()[-1]


@pytest.mark.parametrize(("size", "scale"), [((1024, 640), 1), ((1280, 720), 1.25)])
def test_no_words_are_cut_short_with_eight_players_or_any_shipped_file(size, scale):
    setup = quick_match(shipped_library(), 0)
    names = ["Zoë", "Δημήτρης", "Светлана", "Alexandra"] * 2
    players = tuple(setup.players[n // 4]._replace(name=name) for n, name in enumerate(names))
    history = History.start(replace(setup, players=players, title="Светлана против Δημήτρης"))
    save_record(history, listing.records_folder() / "game.yaml")
    with Window(LibraryScreen, size=size) as window:
        window.app.change_settings(interface_scale=scale)
        cut = window.clipped()
        for key in "so":
            window.key(key)
            cut += window.clipped()
            window.key("esc")
        window.key("t")
        for _ in listing.scenario_paths()[::4]:
            cut += window.clipped()
            window.key("pagedown")
        assert cut == []
