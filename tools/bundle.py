"""Makes an archive in dist/ that runs with no Python: `python3 tools/bundle.py`.

It is for the kind of system that it is made on. Making it needs only Python and the network.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, create, pip_install, run_or_exit

_FOLDERS = ("wylemuir_sim", "assets", "scenarios")
_FILES = ("pyproject.toml", "README.md", "LICENSE")
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def install(python: Path, copy: Path) -> None:
    """From a copy, since compiling leaves files among the sources."""
    for folder in _FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in _FILES:
        shutil.copy(ROOT / file, copy)
    pip_install(python, "--no-compile", f"{copy}[bundle]")
    again = [str(python), "-m", "pip", "install", "-q", "--no-deps", "--force-reinstall", str(copy)]
    if subprocess.call(again, env=os.environ | {"HATCH_BUILD_HOOKS_ENABLE": "1"}) != 0:
        print("The engine could not be compiled. Going on with the plain one.", flush=True)


def freeze(python: Path, scratch: Path) -> Path:
    """The finished folder, which the recipe names after the version."""
    recipe, frozen = ROOT / "tools" / "bundling" / "wylemuir.spec", scratch / "frozen"
    places = ["--workpath", str(scratch / "work"), "--distpath", str(frozen)]
    # The installed copy must be frozen, not the clone. So -I keeps the clone off the path, and
    # `bundling` has no __init__.py, which would make PyInstaller put it back.
    command = [str(python), "-I", "-m", "PyInstaller", "--log-level", "WARN", *places, str(recipe)]
    run_or_exit(command, "PyInstaller could not make the program.")
    return next(frozen.glob("wylemuir-*"))


def pack(folder: Path) -> Path:
    name = ROOT / "dist" / f"{folder.name}-{_SYSTEM}-{platform.machine().lower()}"
    kind = "zip" if _SYSTEM == "windows" else "gztar"  # A zip would lose the links.
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))


def main() -> None:
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        print("Installing the game and compiling its engine. This takes a few minutes.", flush=True)
        python = create(scratch / "environment")
        install(python, scratch / "source")
        folder = freeze(python, scratch)
        trial = [str(folder / "wylemuir"), "selfplay", "--quick", "--games", "2", "--jobs", "2"]
        run_or_exit(trial, "The program was made, but it does not work.")
        engine = "compiled" if any(folder.rglob("physics/engine/shot.*")) else "plain"
        archive = pack(folder)
    print(f"Made {archive}: {archive.stat().st_size / 1e6:.0f} MB, with the {engine} engine.")


if __name__ == "__main__":
    main()
