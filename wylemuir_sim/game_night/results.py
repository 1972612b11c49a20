"""Who played each record of a folder, and who won. The cache may be thrown away at any time."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from wylemuir_sim import __version__
from wylemuir_sim.files.disk import read_text, stamp_of, user_path, write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.finding import yaml_files
from wylemuir_sim.files.listing import ListedFile, read_entry
from wylemuir_sim.game.positions import PRACTICE
from wylemuir_sim.rules.catalogue import modes

BAD_CACHE = (FileError, ValueError, LookupError, TypeError, AttributeError)


class Sitter(NamedTuple):
    name: str
    team: str
    computer: str | None


class Result(NamedTuple):
    path: Path
    played: float  # Seconds since 1970.
    seed: int
    moves: int
    winner: str | None  # The team that won the main line, if it is finished.
    seats: tuple[Sitter, ...]


def cache_path(kind: str, source: Path) -> Path:
    name = hashlib.sha256(os.fsencode(source.absolute()) + __version__.encode()).hexdigest()
    return user_path("cache", kind, f"{name[:32]}.json")


def read_results(folder: Path) -> tuple[list[Result], list[str]]:
    """The games, oldest first, and what is wrong with the files that were left out.

    Practice tables and scenarios are no games, and a copy of a record is the same game.
    """
    cache = cache_path("results", folder)
    kept, rows, errors = _kept(cache), {}, []
    for path in yaml_files(folder):
        stamp = list(stamp_of(path))
        if path.name in kept and kept[path.name][0] == stamp:
            rows[path.name] = kept[path.name]
        elif (entry := read_entry(path)).error:
            errors.append(entry.error)
        else:
            rows[path.name] = stamp, _facts(entry)
    if rows != kept:
        with suppress(FileError):  # It costs only the time to read the records again.
            write_atomically(cache, json.dumps(rows))
    games = {facts: name for name, (_, facts) in reversed(rows.items()) if facts}
    results = [Result(folder / name, *facts) for facts, name in games.items()]
    return sorted(results, key=lambda result: (result.played, result.path.name)), errors


def _kept(cache: Path) -> dict[str, tuple[list[int], Any]]:
    try:
        rows = json.loads(read_text(cache))
        return {name: (stamp, facts and _typed(*facts)) for name, (stamp, facts) in rows.items()}
    except BAD_CACHE:
        return {}


def _typed(played: float, seed: int, moves: int, winner: str | None, seats: Any) -> Any:
    return float(played), seed, moves, winner, tuple(Sitter(*seat) for seat in seats)


def _facts(entry: ListedFile) -> Any:
    if entry.played is None or entry.mode == PRACTICE:
        return None
    seats = [(seat.name, seat.team, seat.computer) for seat in entry.seats]
    return _typed(entry.played.timestamp(), entry.seed, entry.moves, _winning_team(entry), seats)


def _winning_team(entry: ListedFile) -> str | None:
    """A record's summary has the side's name, and its picture says which team that is."""
    if entry.winner is None:
        return None
    mode, scene = modes().get(entry.mode), entry.preview
    teams = {name: team for team, name in mode.teams({}).items()} if mode else {}
    teams |= {side.name: side.team for side in scene.sides} if scene else {}
    return teams.get(entry.winner, entry.winner)
