"""Mines the shipped puzzles from self-play: `python tools/mine_puzzles.py --count 210`.

It first proves those in assets/puzzles.jsonl under today's values, dropping any that fail, and
then plays new games until there are `--count`. Run it after the chances have been fitted again.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Collection
from itertools import compress, count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tqdm import tqdm

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.puzzles import SHIPPED_FILE, read_puzzles, write_puzzles
from wylemuir_sim.game.puzzles import Puzzle
from wylemuir_sim.players.puzzles.mining import mined, still_holds
from wylemuir_sim.players.workers import core_count, in_parallel

_MOST_OF_A_THEME = 0.4


def mine(task: tuple[int, Collection[str]]) -> list[Puzzle]:
    return mined(shipped_library(), *task)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=210)
    parser.add_argument("--file", type=Path, default=SHIPPED_FILE)
    parser.add_argument("--jobs", type=int, default=core_count())
    arguments = parser.parse_args()
    old = read_puzzles(arguments.file) if arguments.file.exists() else []
    proofs = tqdm(in_parallel(still_holds, old, arguments.jobs), total=len(old), disable=None)
    puzzles = list(compress(old, proofs))
    print(f"{len(puzzles)} of {len(old)} still hold.")
    themes = Counter(puzzle.theme for puzzle in puzzles)

    def full() -> set[str]:
        return {theme for theme, n in themes.items() if n >= _MOST_OF_A_THEME * arguments.count}

    # Progress knows a puzzle by its id, so a seed is never used twice.
    seeds = count(1 + max((int(puzzle.source) for puzzle in old), default=0))
    games = in_parallel(mine, ((seed, full()) for seed in seeds), arguments.jobs)
    with tqdm(initial=len(puzzles), total=arguments.count, disable=None) as bar:
        while len(puzzles) < arguments.count:
            if found := [puzzle for puzzle in next(games) if puzzle.theme not in full()]:
                puzzles += found
                themes.update(puzzle.theme for puzzle in found)
                write_puzzles(arguments.file, puzzles)
                bar.update(len(found))
    write_puzzles(arguments.file, puzzles)
    ratings = sorted(puzzle.rating for puzzle in puzzles)
    print(", ".join(f"{n} {theme}" for theme, n in themes.most_common()))
    print(f"Rated from {ratings[0]} to {ratings[-1]}; the median is {ratings[len(ratings) // 2]}.")


if __name__ == "__main__":
    main()
