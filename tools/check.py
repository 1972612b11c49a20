"""Runs every check, with no display: `python3 tools/check.py`. Needs only Python."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare

_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
CHECKS = {
    "ruff": ["-m", "ruff", "check"],
    "format": ["-m", "ruff", "format", "--check"],
    "imports": ["-c", _LINT_IMPORTS],
    "mypy": ["-m", "mypy"],
    "pytest": ["-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal"],
    "compiled": ["-m", "tools.compiled"],
}
_ON_REQUEST = ("compiled",)  # It needs a C compiler, and several minutes.
_CHUNK = 4096


def _start(python: str, name: str) -> "subprocess.Popen[bytes]":
    command = [python, *CHECKS[name]]
    return subprocess.Popen(command, 0, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=CHECKS, help="run just this check")
    parser.add_argument("--here", action="store_true", help="use this Python's own packages")
    arguments = parser.parse_args()
    python = sys.executable if arguments.here else str(prepare(".venv-check", "[dev]"))
    # The tests start many processes, and each would otherwise compile the whole package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    names = arguments.only or [name for name in CHECKS if name not in _ON_REQUEST]
    started, failed = time.monotonic(), []
    # They all run at once, since most use one core. Each is heard out in turn.
    for name, check in {name: _start(python, name) for name in dict.fromkeys(names)}.items():
        print(f"== {name}", flush=True)
        while check.stdout and (output := check.stdout.read(_CHUNK)):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
        if check.wait() != 0:
            failed.append(name)
    print(f"== took {time.monotonic() - started:.0f} s")
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
