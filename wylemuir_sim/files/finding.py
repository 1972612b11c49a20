"""Finds YAML files in a folder, and shipped scenarios by name."""

import os
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.model.words import keyword, suggest
from wylemuir_sim.shipped import shipped_path

_SUFFIXES = (".yaml", ".yml")


def yaml_files(folder: Path) -> list[Path]:
    """A folder's YAML files in name order; none if it is missing or cannot be read."""
    return _ending_in(_SUFFIXES, folder)


def misnamed_files(folder: Path) -> list[Path]:
    """YAML files to which a text editor has added an ending of its own."""
    return _ending_in(tuple(f"{suffix}.txt" for suffix in _SUFFIXES), folder)


def _ending_in(endings: tuple[str, ...], folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    return [p for p in paths if p.name.lower().endswith(endings) and not p.name.startswith(".")]


def shipped_scenarios() -> dict[str, Path]:
    """Every shipped scenario, by a name such as `rules/mounting`."""
    root = shipped_path("scenarios")
    paths = sorted(root.rglob("*.yaml"))
    return {path.relative_to(root).with_suffix("").as_posix(): path for path in paths}


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped_path("scenarios").resolve())


def find_scenario(file: str | Path) -> Path:
    """The file itself if it exists, or else the shipped scenario so named. Raises FileError."""
    if os.path.exists(file):  # noqa: PTH110 - Path.exists raises for a name that is too long.
        return Path(file)
    shipped = shipped_scenarios()
    wanted = keyword(Path(file).as_posix().removesuffix(".yaml"))
    matches = [name for name in shipped if keyword(name) == wanted]
    matches = matches or [name for name, path in shipped.items() if keyword(path.stem) == wanted]
    if len(matches) == 1:
        return shipped[matches[0]]
    if matches:
        raise FileError(file, f"several shipped scenarios have this name: {', '.join(matches)}")
    nearby = [path.name for path in yaml_files(Path(file).parent)]
    hint = suggest(Path(file).name, [*nearby, *(path.stem for path in shipped.values())])
    raise FileError(file, f"there is no such file or shipped scenario{hint}")
