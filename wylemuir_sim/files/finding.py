"""Finds YAML files in a folder, and shipped scenarios by name."""

import os
import re
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.model.words import keyword, suggest
from wylemuir_sim.shipped import shipped_path

OFF = ".off"  # Added to a pack's name, it switches the pack off.
PACK_FOLDER = ".pack"  # A folder with this ending holds packs and their pictures.
WORKSHOP = f"workshop{PACK_FOLDER}"  # It loads last, so that a change made there shows.
_SUFFIXES = (".yaml", ".yml")
_ADDED = (".txt", ".rtf", ".doc", ".docx", ".odt", ".pages", ".html")  # By editors, on saving.
_PACK_KEY = re.compile(rb'(?im)^(\W{0,3}|.*")(cards|templates|mats|physics)"?: *(\{|#|\r?$)')


def yaml_files(folder: Path) -> list[Path]:
    """A folder's YAML files in name order; none if it is missing or cannot be read."""
    return _ending_in(_SUFFIXES, folder)


def pack_files(folder: Path) -> list[tuple[Path, str]]:
    """A folder's packs, on or off, and then those that are not read, each with the reason."""
    endings = (*_SUFFIXES, *(suffix + OFF for suffix in _SUFFIXES))
    inner = [path for path in _ending_in((PACK_FOLDER,), folder) if path.is_dir()]
    packs = [path for each in (folder, *inner) for path in _ending_in(endings, each)]
    packs.sort(key=lambda p: (p.parent.name == WORKSHOP, p.parent / p.name.removesuffix(OFF)))
    others = (path for each in (folder, *inner) for path in _ending_in(("",), each))
    strays = [stray for path in others if path not in inner for stray in _strays(path)]
    return [(path, "") for path in packs] + strays


def _strays(path: Path) -> list[tuple[Path, str]]:
    name, ending = path.name.lower(), path.suffix.lower()
    if path.is_dir():
        inside = sorted(each for suffix in _SUFFIXES for each in path.rglob(f"[!.]*{suffix}"))
        cause = f"packs in subfolders are not read; move it up into {path.parent.name!r}"
        return [(each, cause) for each in inside]
    if ending in _ADDED and name.removesuffix(ending).endswith(_SUFFIXES):
        if ending != ".txt":
            return [(path, "a pack is plain text; save it as plain text, ending in .yaml")]
        return [(path, "a pack's name must end in .yaml; take off the .txt that the editor added")]
    is_kept_aside = name.endswith(_SUFFIXES) or re.search(r"\.ya?ml[.~]|~$|\.(bak|old|off)$", name)
    if not is_kept_aside and _looks_like_a_pack(path):
        return [(path, "this looks like a pack, but a pack's name must end in .yaml; rename it")]
    return []


def _looks_like_a_pack(path: Path) -> bool:
    if path.suffix.lower() == ".md" or not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            return bool(_PACK_KEY.search(file.read(4096).replace(b"\0", b"")))
    except OSError:
        return False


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
