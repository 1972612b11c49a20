"""Rated puzzles on the disk: the shipped ones, and those mined since, which are only a cache.

A file has a line of JSON for each puzzle. Its first line is the set-up that they differ from.
"""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from wylemuir_sim.files.codec import codec_for
from wylemuir_sim.files.disk import read_text, user_path, write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.game.puzzles import Puzzle
from wylemuir_sim.shipped import shipped_path

SHIPPED_FILE = shipped_path("assets", "puzzles.jsonl")


def write_puzzles(path: Path, puzzles: Sequence[Puzzle]) -> None:
    """Raises FileError."""
    base = Puzzle("", replace(puzzles[0].setup, pieces=(), obstacles=()))
    dump = codec_for(Puzzle).dump
    rows = dump(base, None, {}), *(dump(puzzle, base, {}) for puzzle in puzzles)
    write_atomically(path, (json.dumps(row, separators=(",", ":")) + "\n" for row in rows))


def read_puzzles(path: Path) -> list[Puzzle]:
    """Raises FileError."""
    load = codec_for(Puzzle).load
    try:
        first, *rows = map(json.loads, read_text(path).splitlines())
        base = load(first, None, {})
        return [load(row, base, {}) for row in rows]
    except ValueError as error:
        raise FileError(path, f"these puzzles are damaged: {error}") from None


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
