"""Whatever the game writes, it can read; or else it says so and keeps what was there."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

import pytest
import yaml

from tests.support.records import TABLE, branched_history, new_history, rush, scenario
from wylemuir_sim.files import limits
from wylemuir_sim.files.autosave import Autosave
from wylemuir_sim.files.designs import save_anew
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.files.records import dump_record, save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.drill_results import DrillResult
from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.setup import Player

SETUP = scenario(TABLE).setup


def reopen(path):
    return open_history(path, shipped_library())


def test_a_record_holds_more_cards_than_one_pack_may(home):
    brute = SETUP.cards["brute"]
    cards = {f"c{n}": replace(brute, id=f"c{n}") for n in range(limits.CARDS)}
    save_record(History.start(replace(SETUP, cards=SETUP.cards | cards)), home / "a.yaml")
    assert reopen(home / "a.yaml").setup.cards == SETUP.cards | cards


@pytest.mark.parametrize("seed", [10**46, 2**256, -(10**99)])
def test_a_long_seed_is_read_back(home, seed):
    save_record(History.start(replace(SETUP, seed=seed)), home / "a.yaml")
    assert reopen(home / "a.yaml").setup.seed == seed


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seed": 10**100}, "seed: .* 100 digits"),
        ({"players": (Player("x" * 10_001, "heroic"), Player("B", "catacomb"))}, "10,000 char"),
        ({"cards": SETUP.cards | {"x" * 101: SETUP.cards["brute"]}}, "100 characters"),
    ],
)
def test_a_game_that_cannot_be_stored_says_so_before_the_first_move(home, changes, cause):
    history = History.start(replace(SETUP, **changes))
    assert "cannot be saved" in Autosave(history).warning
    with pytest.raises(FileError, match=cause):
        save_record(history, home / "a.yaml")
    assert list(home.iterdir()) == []


def test_a_move_that_cannot_be_stored_leaves_the_old_record(home):
    history = new_history()
    save_record(history, home / "a.yaml")
    rush(history, angle=360e9)
    with pytest.raises(FileError, match="angle"):
        save_record(history, home / "a.yaml")
    assert len(reopen(home / "a.yaml").nodes) == 1


def test_a_long_game_is_warned_in_time_and_its_last_record_still_opens(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 22)
    history = new_history()
    saver, told = Autosave(history), []
    for turn in range(12):
        rush(history, 100, 180 * turn)
        saver.flush()
        told.append(saver.warning)
    assert told[:9] == [None] * 9
    assert "nearly too long" in told[9]
    assert "limit of 22 moves" in told[11]
    assert reopen(saver.path).node.depth == 22


@pytest.mark.parametrize("limit", ["FILE_BYTES", "VALUES"])
def test_the_writer_gives_up_no_later_than_the_reader(home, monkeypatch, limit):
    history = branched_history()
    text = dump_record(history)
    values = sum(isinstance(e, yaml.NodeEvent) for e in yaml.parse(text, yaml.CBaseLoader))
    needed = values if limit == "VALUES" else len(text.encode())
    monkeypatch.setattr(limits, limit, needed - 1)
    with pytest.raises(FileError, match="more than the limit"):
        save_record(history, home / "a.yaml")
    monkeypatch.setattr(limits, limit, needed + 50)
    save_record(history, home / "a.yaml")
    assert len(reopen(home / "a.yaml").nodes) == len(history.nodes)


def test_the_editor_refuses_a_table_that_it_could_not_open(home):
    pieces = tuple(SETUP.pieces[0]._replace(id=f"p{n}") for n in range(limits.PIECES + 1))
    with pytest.raises(FileError, match="pieces: more than the limit of 500"):
        save_anew(Design(replace(SETUP, pieces=pieces)), shipped_library())
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("player", ["Zoë: {0}", "null", " ", "a\tb", "x" * 101])
@pytest.mark.parametrize("speed", [500.0, 0.0, float("nan")])
def test_progress_is_never_stored_unreadably(player, speed):
    with suppress(FileError):
        Ledger().add(DrillResult(player, datetime.now(UTC), "own/a", "aim", True, speed=speed))
    assert Ledger().errors == []
