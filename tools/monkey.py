"""Sends random clicks, drags, keys and resizes to every screen, and reports what broke."""

import argparse
import os
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from tests.endurance import monkey
from wylemuir_sim.players.workers import in_parallel

EVENTS_A_VISIT = 1000


def _visit(start: str | None, live: bool, seed: int) -> Any:
    with tempfile.TemporaryDirectory() as home:
        return monkey.visit(seed, EVENTS_A_VISIT, Path(home), start, live)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first visit's; they count up")
    parser.add_argument("--start", choices=monkey.starts(), help="begin every visit here")
    parser.add_argument("--live", action="store_true", help="use real worker processes")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + -(-arguments.events // EVENTS_A_VISIT))
    job = partial(_visit, arguments.start, arguments.live)
    visits = []
    for visit in in_parallel(job, seeds, arguments.jobs):
        visits.append(visit)
        outcome = visit.error or ("clipped text" if visit.clipped else "fine")
        print(f"Seed {visit.seed}, from {visit.start}: {outcome}", flush=True)
    _report(visits)
    return int(any(visit.error or visit.clipped for visit in visits))


def _report(visits: list[Any]) -> None:
    screens: Counter[str] = sum((visit.screens for visit in visits), Counter())
    print("\nClipped text:")
    for screen, words in sorted({each for visit in visits for each in visit.clipped}):
        print(f"  {screen}: {words!r}")
    print("\nEvents by screen:")
    for screen, count in sorted(screens.items()):
        print(f"  {count:7,}  {screen}")
    missed = monkey.all_screens() - {screen.split()[0] for screen in screens}
    print(f"\nNot reached: {', '.join(sorted(missed)) or 'none'}")
    gestures = sum(visit.gestures for visit in visits)
    failed = sum(bool(visit.error) for visit in visits)
    print(f"{screens.total():,} events in {gestures:,} gestures; {failed} visits failed.")


if __name__ == "__main__":
    sys.exit(main())
