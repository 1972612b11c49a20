"""Searching

Times are CPU time. With WYLEMUIR_AGAINST set to the folder of another checkout, both run at the
same moment, so that a busy machine slows them alike. The targets are against 773a004.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.benchmarks import Row

_HERE = Path(__file__).resolve().parent
_TARGET = 2.0
# What the timing script calls it, its label, and whether it has a target.
_ROWS = (
    ("alike", "A flick played and judged at hard, in the same format 1 match", True),
    ("hard", "The same in each release's own Team Mode", True),
    ("normal", "The same in whole games at normal", False),
    ("campaign", "The same in a campaign's first rooms, at normal", False),
    ("map", "A whole odds map: mean of the drills", True),
)


def run(quick: bool) -> Iterator[Row]:
    other = os.environ.get("WYLEMUIR_AGAINST")
    checkouts = [_HERE.parents[1], *([Path(other).resolve()] if other else [])]
    for measure, label, has_target in _ROWS[:1] if quick else _ROWS:
        running = [_start(checkout, measure, quick) for checkout in checkouts]
        ours, *theirs = (float(process.communicate()[0]) for process in running)
        if not theirs:
            yield Row(label, _shown(ours))
            continue
        gain = theirs[0] / ours
        row = Row(label, f"{_shown(ours)} against {_shown(theirs[0])}: {gain:.2f} times as fast")
        yield row._replace(target="twice as fast", met=gain >= _TARGET) if has_target else row


def _start(checkout: Path, measure: str, quick: bool) -> subprocess.Popen[bytes]:
    if not (checkout / "wylemuir_sim").is_dir():
        raise SystemExit(f"{checkout} is not a checkout of Wylemuir Sim")
    script = [sys.executable, "-P", str(_HERE / "_search_timing.py"), measure, *["--quick"] * quick]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return subprocess.Popen(script, stdout=subprocess.PIPE, cwd=checkout, env=environment)


def _shown(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.2f} ms"
