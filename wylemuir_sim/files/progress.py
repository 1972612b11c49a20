"""Every player's results, in the user folder.

Each window writes files of its own and never rewrites another's, so two windows lose nothing of
each other's, and a file that cannot be read is left as it is.
"""

import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import AwareDatetime, Field

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import Stamp, stamp_of, user_path
from wylemuir_sim.files.document import read_model
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import FileModel, Flag, Name, Number, Text, Whole
from wylemuir_sim.files.finding import yaml_files
from wylemuir_sim.files.yaml_writing import write_yaml
from wylemuir_sim.game.drill_results import DrillResult

_FILE_RESULTS = 100  # A file is rewritten after each attempt, so it is kept short.


class _ResultKeys(FileModel):
    player: Name
    at: AwareDatetime
    drill: Text
    skill: Name
    met: Flag
    helped: Flag = False
    speed: Annotated[Number, Field(gt=0)] | None = None
    angle_error: Number | None = None
    speed_error: Number | None = None
    hand: Name | None = None
    rating: Whole | None = None


class _Sitting(FileModel):
    format: Whole = limits.FORMAT
    results: tuple[_ResultKeys, ...] = ()


def read_results(path: Path) -> list[DrillResult]:
    """Raises FileError."""
    return [DrillResult(**dict(keys)) for keys in read_model(path, _Sitting).results]


class Ledger:
    """One window's view of the results. `errors` are the files that `reload` had to skip."""

    def __init__(self) -> None:
        self.folder = user_path("progress")
        self.errors: list[FileError] = []
        self._read: dict[Path, tuple[Stamp, list[DrillResult]]] = {}
        self._own: dict[Path, list[DrillResult]] = {}
        self._is_behind = False  # Whether the last write failed.
        self.reload()

    def reload(self) -> None:
        """Takes up what other windows have added."""
        known, self._read, self.errors = self._read, {}, []
        for path in yaml_files(self.folder):
            if path not in self._own:
                stamp, kept = stamp_of(path), known.get(path)
                try:
                    results = kept[1] if kept and kept[0] == stamp else read_results(path)
                except FileError as error:
                    self.errors.append(error)
                else:
                    self._read[path] = stamp, results

    def _all(self) -> Iterator[DrillResult]:
        for results in (*(results for _, results in self._read.values()), *self._own.values()):
            yield from results

    @property
    def players(self) -> list[str]:
        return sorted({result.player for result in self._all()}, key=str.casefold)

    def results(self, player: str) -> list[DrillResult]:
        return [result for result in self._all() if result.player == player]

    def add(self, result: DrillResult) -> None:
        """Raises FileError if it cannot be stored. It then counts, and is stored with the next."""
        path = next(reversed(self._own), None)
        if path is None or self._is_full(path):
            path = self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.yaml"
        results = self._own.setdefault(path, [])
        results.append(result)
        self._is_behind = True
        keys = {"format": limits.FORMAT, "results": [_keys(each) for each in results]}
        write_yaml(path, keys, _Sitting)
        self._is_behind = False

    def _is_full(self, path: Path) -> bool:
        return len(self._own[path]) >= _FILE_RESULTS and not self._is_behind


def _keys(result: DrillResult) -> dict[str, Any]:
    keys = {**result._asdict(), "at": result.at.isoformat(timespec="milliseconds")}
    defaults = DrillResult._field_defaults
    return {k: v for k, v in keys.items() if k not in defaults or v is not defaults[k]}
