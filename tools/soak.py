"""Long trials: random games of every mode, kills in mid-play, and memory over many matches."""

import argparse
import multiprocessing
import os
import re
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import linear_regression
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from wylemuir_sim.players.workers import in_parallel
from wylemuir_sim.rules.catalogue import modes

_MOVES_A_GAME = 1000
_MOVES_A_MATCH = 120
_SECONDS_A_LOOK = 2
_MOST_MEGABYTES = 250
_MOST_GROWTH = 0.2  # Megabytes a match, once the caches have filled.


def _attempt(trial: Callable[[int, Path], Any], seed: int) -> Any:
    """A failure is printed and answers None, so that the rest of the run still counts."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            return trial(seed, Path(folder))
        except Exception:
            print(f"Seed {seed} failed:\n{traceback.format_exc()}", flush=True)
            return None


def _successes(trial: Callable[[int, Path], Any], seeds: range, jobs: int) -> list[Any]:
    results = [each for each in in_parallel(partial(_attempt, trial), seeds, jobs) if each]
    print(f"{len(results)} of {len(seeds)} ran without an error.")
    return results


def games(seeds: range, jobs: int) -> bool:
    from tests.endurance.games import play_and_verify

    played = _successes(partial(play_and_verify, most_moves=_MOVES_A_GAME), seeds, jobs)
    for mode in sorted({game.mode for game in played}):
        own = [game for game in played if game.mode == mode]
        moves, won = sum(game.moves for game in own), sum(game.is_won for game in own)
        print(f"{mode}: {len(own)} games, {won} played to a win, {moves:,} moves")
        options = Counter(option for game in own for option in game.options.items())
        print("   ", ", ".join(f"{k}={v} ×{n}" for (k, v), n in sorted(options.items())))
    return len(played) == len(seeds)


def kills(seeds: range, jobs: int) -> bool:
    from tests.endurance.kills import kill_once

    killed = _successes(kill_once, seeds, jobs)
    lost = sum(each.lost for each in killed)
    print(f"{sum(each.finished for each in killed)} moves were finished, and {lost} were lost.")
    return len(killed) == len(seeds) and not lost


def _megabytes(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6


def _memory_after_each_match(seeds: range) -> Iterator[float]:
    from tests.endurance.games import mode_for, random_history
    from tests.endurance.matches import look_in, play_match
    from tests.endurance.starts import starts
    from tests.support.window import Window
    from wylemuir_sim.ui.menu.screen import Menu

    window = Window(Menu, size=(1920, 1080))
    app = window.app
    # The deepest come first, so that their caches have filled before growth is measured.
    others = cycle([each for each in reversed(starts().items()) if each[0] not in modes()])
    for seed, (name, start) in zip(seeds, others, strict=False):
        random, mode = Random(seed), mode_for(seed)
        levels = (None, None, None, "easy")
        play_match(app, random_history(mode, random, levels), random, _MOVES_A_MATCH)
        look_in(window, start, random, _MOVES_A_MATCH, _SECONDS_A_LOOK)
        now, peak = _megabytes("VmRSS"), _megabytes("VmHWM")
        print(f"Seed {seed}, {mode} and {name}: {now:.0f} MB, at most {peak:.0f} MB", flush=True)
        assert not multiprocessing.active_children(), "a worker outlived its match"
        yield now
    app.quit()


def memory(seeds: range, jobs: int) -> bool:
    """Another screen is opened after each match. Needs Linux, whose /proc it reads."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["WYLEMUIR_HOME"] = home
        later = list(_memory_after_each_match(seeds))[len(seeds) // 2 :]
    growth, peak = linear_regression(range(len(later)), later).slope, _megabytes("VmHWM")
    print(f"At most {peak:.0f} MB. Over the second half: {growth:+.2f} MB a match.")
    return peak < _MOST_MEGABYTES and growth < _MOST_GROWTH


TRIALS = {"games": (games, 1000), "kills": (kills, 100), "memory": (memory, 50)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=TRIALS)
    parser.add_argument("--count", type=int, help="by default 1000 games, 100 kills or 50 matches")
    parser.add_argument("--seed", type=int, default=0, help="the first one's; they count up")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    trial, usual = TRIALS[arguments.trial]
    seeds = range(arguments.seed, arguments.seed + (arguments.count or usual))
    return int(not trial(seeds, arguments.jobs))


if __name__ == "__main__":
    sys.exit(main())
