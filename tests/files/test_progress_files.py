from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.progress import Ledger, read_results
from wylemuir_sim.game.drill_results import DrillResult

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def result(number, player="Ada"):
    return DrillResult(player, NOON + timedelta(seconds=number), "drills/x", "cuts", met=True)


def test_the_frozen_sample_opens_whole():
    first, second = read_results(Path(__file__).parents[1] / "samples" / "progress.yaml")
    at = datetime(2026, 3, 1, 18, 30, 0, 250_000, UTC)
    assert first == DrillResult(
        "Zoë", at, "drills/long_slide", "distance", False, False, 1435, -1.25, 0.08
    )
    assert (second.player, second.met, second.helped, second.speed) == ("no", True, True, None)


@pytest.mark.parametrize("name", ["Ζωή", "no", "045", "a: b", "../up", "{x}"])
def test_any_name_comes_back(name):
    stored = result(1, name)._replace(speed=900.0, angle_error=0.0, speed_error=-1e-4)
    Ledger().add(stored)
    assert Ledger().players == [name]
    assert Ledger().results(name) == [stored]


def test_two_windows_lose_nothing_of_each_others():
    windows = Ledger(), Ledger()
    for number in range(6):
        windows[number % 2].add(result(number))
    windows[0].reload()
    for ledger in (windows[0], Ledger()):
        assert sorted(ledger.results("Ada")) == [result(number) for number in range(6)]


def test_a_long_sitting_is_split_into_short_files(home, monkeypatch):
    monkeypatch.setattr("wylemuir_sim.files.progress._FILE_RESULTS", 2)
    ledger = Ledger()
    for number in range(5):
        ledger.add(result(number))
    assert len(list((home / "progress").iterdir())) == 3
    assert len(Ledger().results("Ada")) == 5


@pytest.mark.parametrize("text", ["results: [{player: A", "format: 3\nscores: []", "\0\0\0"])
def test_an_unreadable_file_is_named_and_left_alone(home, text):
    Ledger().add(result(1))
    bad = home / "progress" / "bad.yaml"
    bad.write_text(text)
    ledger = Ledger()
    ledger.add(result(2))
    assert ["bad.yaml" in str(error) for error in ledger.errors] == [True]
    assert len(Ledger().results("Ada")) == 2
    assert bad.read_text() == text


def test_a_result_that_could_not_be_stored_goes_with_the_next(home):
    home.mkdir()
    (home / "progress").write_text("in the way")
    ledger = Ledger()
    with pytest.raises(FileError, match="cannot be written"):
        ledger.add(result(1))
    (home / "progress").unlink()
    ledger.add(result(2))
    assert Ledger().results("Ada") == [result(1), result(2)]
