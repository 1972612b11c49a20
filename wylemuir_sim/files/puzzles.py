"""Rated puzzles on the disk: the shipped ones, and those mined since, which are only a cache.

A file has a line of JSON for each puzzle. A line with no id holds the cards and measurements of
those that follow, which give only what differs from it.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

from wylemuir_sim.files.codec import codec_for
from wylemuir_sim.files.disk import read_text, user_path, write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.game.puzzles import Puzzle
from wylemuir_sim.shipped import shipped_path

SHIPPED_FILE = shipped_path("assets", "puzzles.jsonl")


def write_puzzles(path: Path, puzzles: Sequence[Puzzle]) -> None:
    """Raises FileError."""
    write_atomically(
        path, (json.dumps(row, separators=(",", ":")) + "\n" for row in _rows(puzzles))
    )


def _rows(puzzles: Sequence[Puzzle]) -> Iterator[object]:
    dump = codec_for(Puzzle).dump
    for _, group in groupby(puzzles, key=lambda puzzle: puzzle.setup.cards):
        first, *others = group
        base = Puzzle("", replace(first.setup, pieces=(), obstacles=()))
        yield dump(base, None, {})
        yield from (dump(puzzle, base, {}) for puzzle in (first, *others))


def read_puzzles(path: Path) -> list[Puzzle]:
    """Raises FileError."""
    load, base, puzzles = codec_for(Puzzle).load, None, []
    try:
        for row in map(json.loads, read_text(path).splitlines()):
            if isinstance(row, dict) and row.get("id") == "":
                base = load(row, None, {})
            else:
                puzzles.append(load(row, base, {}))
    except ValueError as error:
        raise FileError(path, f"these puzzles are damaged: {error}") from None
    return puzzles


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    return tuple(read_puzzles(SHIPPED_FILE))


def _cache_folder() -> Path:
    return user_path("cache", "puzzles")


def cached_puzzles() -> list[Puzzle]:
    puzzles = []
    for path in sorted(_cache_folder().glob("*.jsonl")):
        with suppress(FileError):
            puzzles += read_puzzles(path)
    return puzzles


def cache_puzzles(puzzles: Sequence[Puzzle]) -> None:
    """A failure to write costs only the time to mine others, so it passes in silence."""
    if puzzles:
        with suppress(FileError):
            write_puzzles(_cache_folder() / f"{os.urandom(6).hex()}.jsonl", puzzles)
