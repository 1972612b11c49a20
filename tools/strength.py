"""Measures the levels against one another in Quick matches: `python tools/strength.py`."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tqdm import tqdm

from tools.balance import share
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.players.computer import LEVELS
from wylemuir_sim.players.selfplay import deal_out, play_out, with_computers
from wylemuir_sim.players.workers import core_count, in_parallel
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match

# The first level, the second, and the hand of both if it is not each level's own.
MATCHES = {
    "hard against random": ("hard", "random", None),
    "hard against easy": ("hard", "easy", None),
    "hard with easy's hand against easy": ("hard", "easy", LEVELS["easy"].hand_name),
    "hard against normal, with steady hands": ("hard", "normal", "steady"),
}


def first_wins(game: tuple[tuple[str, str, str | None], int]) -> bool:
    """Whether the first level wins the game with this seed.

    The seed picks the mat, so the sides swap after every four, when each mat has had its turn.
    """
    (first, second, hand), seed = game
    setup = quick_match(shipped_library(), seed)
    dealt = deal_out(setup, [first, second], seed // 4)
    return dealt.get(play_out(with_computers(setup, dealt, hand)).winner or "") == first


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--against", choices=list(LEVELS), help="only the matches against it")
    parser.add_argument("--jobs", type=int, default=core_count())
    arguments = parser.parse_args()
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    for name, levels in MATCHES.items():
        if arguments.against not in (None, levels[1]):
            continue
        games = [(levels, arguments.seed + number) for number in range(arguments.games)]
        played = in_parallel(first_wins, games, arguments.jobs)
        wins = sum(tqdm(played, total=len(games), unit="game", disable=None, leave=False))
        print(f"{name}: {share(wins, len(games))}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
