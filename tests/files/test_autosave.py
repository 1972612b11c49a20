import errno
import os
import threading

import pytest

from tests.support.records import SAMPLES, TABLE, new_history, rush, scenario
from wylemuir_sim.files import listing
from wylemuir_sim.files.autosave import Autosave
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.moves import Act, Concede, Flick
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match


def listed():
    return [listing.read_entry(path) for path in listing.record_paths()]


def reopen(path):
    return open_history(path, shipped_library())


def saved(history, *moves):
    saver = Autosave(history)
    for move in moves:
        history.play(move)
    saver.close()
    assert saver.warning is None
    return saver.path


def test_a_game_resumes_in_mid_sequence():
    history = new_history()
    resumed = reopen(saved(history, Act("ada", 2), Flick("melee", 90, 700)))
    assert resumed.game.prompt == history.game.prompt
    assert [offer.name for offer in resumed.game.prompt.flicks] == ["rush"]
    saved(resumed, Flick("rush", 0, 100))
    assert [entry.moves for entry in listed()] == [3]


def test_a_game_with_no_move_leaves_no_file(home):
    assert saved(new_history()) is None
    assert not home.exists()


def test_play_does_not_wait_for_the_disk(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: released.wait(30))
    history = new_history()
    saver = Autosave(history)
    rush(history)
    rush(history)
    assert listed() == []
    released.set()
    saver.close()
    assert reopen(saver.path).node.depth == 4


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_warns_and_the_next_save_makes_up_for_it(monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    history = new_history()
    saver = Autosave(history)
    with monkeypatch.context() as failing:
        failing.setattr(os, "fsync", fail)
        rush(history)
        saver.flush()
    assert os.strerror(code).lower() in saver.warning
    rush(history)
    saver.flush()
    assert saver.warning is None
    assert reopen(saver.path).node.depth == 4


def test_two_windows_on_one_record_keep_both_games():
    path = saved(new_history(), Act("ada"))
    first, second = reopen(path), reopen(path)
    assert saved(first, Flick("rush", 0, 111)) == path
    other = saved(second, Flick("rush", 0, 222))
    assert [reopen(each).node.move.speed for each in (path, other)] == [111, 222]


def test_a_record_from_elsewhere_is_left_untouched(tmp_path, home):
    original = (SAMPLES / "record.yaml").read_bytes()
    write_atomically(tmp_path / "gift.yaml", original)
    path = saved(reopen(tmp_path / "gift.yaml"), Flick("melee", 0, 100))
    assert path.parent == home / "records"
    assert (tmp_path / "gift.yaml").read_bytes() == original


def test_the_shelf_lists_players_and_results_beside_a_damaged_file(home):
    unfinished = saved(new_history(), Act("ada"))
    match = History.start(quick_match(shipped_library(), 1))
    won = saved(match, Concede("heroic"))
    write_atomically(home / "records" / "cut.yaml", won.read_bytes()[:-300])
    entries = {entry.path: entry for entry in listed()}
    assert "cut short" in entries[home / "records" / "cut.yaml"].error
    assert entries[won].players == tuple(player.name for player in match.setup.players)
    assert [side.team for side in match.scene.sides if side.name == entries[won].winner] == [
        "catacomb"
    ]
    assert [piece.at for piece in entries[unfinished].preview.pieces] == [
        piece.at for piece in scenario(TABLE).setup.pieces
    ]
    assert listing.latest_unfinished() is None  # One is won, one cut short, and one a free table.


def test_rename_copy_and_delete():
    path = saved(new_history(), Act("ada"))
    date = listing.read_entry(path).saved
    listing.rename_record(path, "../no: 'Ünï'\nseed: 3")
    copy = listing.copy_record(path)
    assert reopen(path).title == "../no: 'Ünï'\nseed: 3"
    listing.delete_record(path)
    (entry,) = listed()
    assert (entry.path, entry.title, entry.saved) == (copy, "../no: 'Ünï'\nseed: 3 (copy)", date)


def test_a_damaged_record_is_not_renamed_and_other_files_are_not_deleted(home):
    write_atomically(home / "records" / "a.yaml", "format: 3")
    write_atomically(home / "b.yaml", "kept")
    with pytest.raises(FileError, match="newer"):
        listing.rename_record(home / "records" / "a.yaml", "New")
    with pytest.raises(FileError, match="only a file in the records or scenarios folder"):
        listing.delete_record(home / "b.yaml")
    assert sorted(path.read_text() for path in home.rglob("*.yaml")) == ["format: 3", "kept"]


def test_a_new_game_clears_away_only_long_abandoned_drafts(home):
    names = [".0123456789ab.tmp", ".ba9876543210.tmp", ".notes.tmp"]
    for name in names:
        write_atomically(home / "records" / name, "half")
    for name in (names[0], names[2]):
        os.utime(home / "records" / name, (0, 0))
    saved(new_history(), Act("ada"))
    assert sorted(path.name for path in (home / "records").glob(".*")) == names[1:]
