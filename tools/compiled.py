"""Builds the engine and the judge with mypyc in a scratch copy, and runs the tests on them."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import ROOT

_FOLDERS = ("wylemuir_sim", "assets", "scenarios", "docs", "tests", "tools")
# Compiled code refuses an argument of the wrong type, so all that call it are tested.
_TESTS = ("tests/physics", "tests/rules", "tests/game", "tests/players", "tests/ui")


def compiled_sources() -> list[Path]:
    """Those that the wheel's build hook lists."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    hook = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["mypyc"]
    listed = (path for pattern in hook["include"] for path in ROOT.glob(pattern.lstrip("/")))
    return [path.relative_to(ROOT) for path in listed if path.name not in hook["exclude"]]


def check_in(copy: Path) -> int:
    for folder in _FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    sources = compiled_sources()

    def run(*arguments: str | Path) -> int:
        environment = os.environ | {"PYTHONPATH": str(copy)}
        return subprocess.call([sys.executable, "-m", *arguments], cwd=copy, env=environment)

    if failure := run("mypyc", *sources):
        return failure
    shutil.copy(ROOT / "pyproject.toml", copy)  # Only now, as an old setuptools would refuse it.
    for source in sources:  # So that the tests cannot pass on plain Python.
        (copy / source).unlink()
    return run("pytest", "-q", *_TESTS)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(check_in(Path(scratch)))
