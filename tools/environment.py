"""Makes and reuses a virtual environment in the clone, with the standard library alone."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_OLDEST_PYTHON = (3, 11)


def prepare(folder_name: str, extras: str = "") -> Path:
    """The Python of an environment that has this clone installed. Exits if it cannot be made."""
    folder = ROOT / folder_name
    python = _python_in(folder)
    stamp = folder / "installed.txt"
    wanted = _fingerprint(extras)
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    if folder.exists() and any(folder.iterdir()) and not (folder / "pyvenv.cfg").exists():
        sys.exit(f"{folder} is in the way: it is not a virtual environment.")
    print(f"Installing into {folder}. This happens once and takes about a minute.", flush=True)
    options = ["--no-compile"] if extras else []  # The checks use little of their large tools.
    pip_install(create(folder), *options, "-e", f".{extras}")
    stamp.write_text(wanted)
    return python


def create(folder: Path) -> Path:
    """The Python of a new, empty environment."""
    python = _python_in(folder)
    run_or_exit(
        [sys.executable, "-m", "venv", "--clear", str(folder)],
        "Python could not make an environment. On Debian or Ubuntu, install python3-venv.",
    )
    return python


def pip_install(python: Path, *arguments: str) -> None:
    run_or_exit(
        [str(python), "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments],
        "The libraries could not be installed. Check the network connection and try again.",
    )


def _python_in(folder: Path) -> Path:
    """Exits if the running Python is too old to make an environment from."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"Wylemuir Sim needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _fingerprint(extras: str) -> str:
    """Changes when the dependencies, the Python or the place of the clone do."""
    import tomllib  # Only now: an older Python lacks it, and must get as far as our message.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return hashlib.sha256(ascii((project, extras, sys.version, ROOT)).encode()).hexdigest()


def run_or_exit(command: "list[str]", advice: str) -> None:
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit(advice)
