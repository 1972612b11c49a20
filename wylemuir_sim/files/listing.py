"""The user's records and the shipped scenarios: listing, renaming, copying and deleting."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from wylemuir_sim.files.disk import delete_file, stamp_of, user_path, write_atomically
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import Whole
from wylemuir_sim.files.finding import shipped_scenarios, yaml_files
from wylemuir_sim.files.move_results import load_result
from wylemuir_sim.files.packs import load_library
from wylemuir_sim.files.records import LAST_LINE, RecordWriter, Snapshot
from wylemuir_sim.files.restoring import check_whole
from wylemuir_sim.files.scenario_keys import HeadKeys, PlayerKeys, ScenarioKeys
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.game.positions import PRACTICE
from wylemuir_sim.rules.model.scene import Scene

_HEAD_BYTES = 64 * 1024
_END_OF_HEAD = b"\nseed: "


class _Head(HeadKeys):
    seed: Whole = 0


@dataclass(frozen=True)
class ListedFile:
    """A file on the shelf. A damaged one has an `error` and little else."""

    path: Path
    title: str
    mode: str = ""
    players: tuple[str, ...] = ()
    saved: datetime | None = None  # In local time. None unless it is a record.
    moves: int = 0
    winner: str | None = None
    finished: bool = False
    error: str | None = None
    stored_preview: str | None = None
    played: datetime | None = None  # None if it has only been watched, or tried in a replay.
    description: str = ""  # A scenario's.
    seats: tuple[PlayerKeys, ...] = ()
    seed: int = 0

    @cached_property
    def preview(self) -> Scene | None:
        """A record's table as it was saved, for a thumbnail."""
        with suppress(ValueError):
            return load_result(self.stored_preview or "", None, {})[1]
        return None


def records_folder() -> Path:
    return user_path("records")


def scenarios_folder() -> Path:
    return user_path("scenarios")


def fresh_record_path(folder: Path, mode: str) -> Path:
    """A name that sorts by date and that no other window will pick."""
    word = re.sub(r"[^a-z0-9_]", "", mode)[:30]
    return folder / f"{datetime.now():%Y-%m-%d-%H%M}-{word}-{os.urandom(4).hex()}.yaml"


def record_paths() -> list[Path]:
    """Newest first, by the files' own times, so that none of them need be read."""
    return sorted(yaml_files(records_folder()), key=stamp_of, reverse=True)


def scenario_paths() -> list[Path]:
    """The user's own, then the shipped games, the rule examples and the rest."""
    shipped = sorted(shipped_scenarios().values(), key=_shelf_order)
    return [*yaml_files(scenarios_folder()), *shipped]


def _shelf_order(path: Path) -> tuple[bool, bool]:
    return path.parent.name != "games", path.parent.name != "rules"


def is_users(path: Path) -> bool:
    return path.absolute().parent in (records_folder().absolute(), scenarios_folder().absolute())


def latest_unfinished(mode: str | None = None) -> ListedFile | None:
    """The game that "Continue" resumes, or the latest of one mode. Never a practice table."""
    latest, latest_time = None, -math.inf
    for path in record_paths():
        written = next(iter(stamp_of(path)), 0) / 1e9
        if written <= latest_time:  # No game was played after its file was written.
            break
        # A record's name tells its mode, so the others need not be read.
        if mode is not None and f"-{mode}-" not in path.name:
            continue
        entry = read_entry(path)
        if entry.played and not entry.finished and entry.mode != PRACTICE:
            time = written if entry.played == entry.saved else entry.played.timestamp()
            if time > latest_time:
                latest, latest_time = entry, time
    return latest


def played_before(path: Path | None) -> str:
    """A record's `played`, for a save that does not move its game on."""
    played = read_entry(path).played if path else None
    return played.isoformat(timespec="milliseconds") if played else "never"


def read_entry(path: Path) -> ListedFile:
    try:
        keys = _read_head(path) or _read_whole(path)
    except FileError as error:
        return ListedFile(path, path.stem, error=str(error))
    title = keys.title or path.stem
    players = tuple(player.name for player in keys.players)
    summary = keys.record
    entry = ListedFile(path, title, keys.mode, players, seats=keys.players, seed=keys.seed)
    if summary is not None:
        played = summary.played or summary.saved
        return replace(
            entry,
            saved=_local(summary.saved),
            moves=summary.moves,
            winner=summary.winner,
            finished=summary.winner is not None,  # On the main line, wherever it was left.
            stored_preview=summary.preview,
            played=None if played == "never" else _local(played),
        )
    if isinstance(keys, ScenarioKeys):
        return replace(entry, moves=len(keys.moves), description=keys.description or keys.comment)
    return entry


def _local(moment: datetime) -> datetime:
    try:
        return moment.astimezone()
    except (OverflowError, OSError, ValueError):
        return datetime.fromtimestamp(0, UTC)


def _read_head(path: Path) -> _Head | None:
    """The first keys of a record that is laid out as we write them, or else None."""
    with suppress(OSError, ValueError, FileError), path.open("rb") as file:
        head, found, rest = file.read(_HEAD_BYTES).partition(_END_OF_HEAD)
        file.seek(-len(LAST_LINE), os.SEEK_END)
        if found and file.read() == LAST_LINE.encode():
            text = (head + found + rest.partition(b"\n")[0]).decode()
            keys = Document.parse(text, str(path)).validate(_Head)
            return keys if keys.record else None
    return None


def _read_whole(path: Path) -> ScenarioKeys:
    document = Document.read(path)
    check_whole(document)
    return document.validate(ScenarioKeys)


def rename_record(path: Path, title: str) -> None:
    """Give a record another title. It keeps its file and its date. Raises FileError."""
    before = stamp_of(path)
    write_atomically(path, _retitled(path, title), expected=before)
    with suppress(OSError):
        os.utime(path, ns=(before[0], before[0]))  # Renaming does not make it the latest game.


def copy_record(path: Path) -> Path:
    """Copy a record into the records folder. Raises FileError."""
    entry = read_entry(path)
    copy = fresh_record_path(records_folder(), entry.mode)
    write_atomically(copy, _retitled(path, f"{entry.title} (copy)"), expected=())
    return copy


def _retitled(path: Path, title: str) -> Iterator[str]:
    history = read_scenario(path, load_library()[0]).history()
    snapshot = Snapshot.of(history)
    saved = read_entry(path).saved or snapshot.saved
    snapshot = snapshot._replace(title=title, saved=saved, played=played_before(path))
    return RecordWriter(history.setup, history.nodes if history.source else ()).parts(snapshot)


def delete_record(path: Path) -> None:
    """Delete one of the user's records or scenarios, damaged or not. Raises FileError."""
    if not is_users(path):
        raise FileError(path, "only a file in the records or scenarios folder can be deleted")
    delete_file(path)
