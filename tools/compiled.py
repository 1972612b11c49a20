"""Builds the engine with mypyc in a scratch copy, and runs the physics tests on it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import ROOT

_FOLDERS = ("wylemuir_sim", "assets", "scenarios", "tests", "tools")
_ENGINE = Path("wylemuir_sim", "physics", "engine")


def check_in(copy: Path) -> int:
    for folder in _FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    sources = [_ENGINE / path.name for path in (copy / _ENGINE).glob("[!_]*.py")]

    def run(*arguments: str | Path) -> int:
        environment = os.environ | {"PYTHONPATH": str(copy)}
        return subprocess.call([sys.executable, "-m", *arguments], cwd=copy, env=environment)

    if failure := run("mypyc", *sources):
        return failure
    shutil.copy(ROOT / "pyproject.toml", copy)  # Only now, as an old setuptools would refuse it.
    for source in sources:  # So that the tests cannot pass on plain Python.
        (copy / source).unlink()
    return run("pytest", "-q", "tests/physics")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(check_in(Path(scratch)))
