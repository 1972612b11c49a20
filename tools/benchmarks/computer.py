"""Computer

Team Mode's default set-up. Times are CPU time, and leave out the four answers that set the table.
"""

import statistics
import time
from collections.abc import Iterator

from tools.benchmarks import Row
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer import LEVELS, Level, decide
from wylemuir_sim.players.seats import Seat
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import Player

_GAMES = {"easy": 10, "normal": 10, "hard": 3}
_QUICK_MOVES = 7
_LONGEST_DECISION = 1.0
_LONGEST_GAME = 2.0


def run(quick: bool) -> Iterator[Row]:
    for name, count in _GAMES.items():
        games = [_timed(LEVELS[name], seed, quick) for seed in range(1 if quick else count)]
        seconds = sorted(taken for game in games for taken in game)
        times = f"{statistics.median(seconds) * 1000:.0f} ms, {seconds[-1] * 1000:.0f} ms"
        row = Row(f"A decision at {name}: median, longest", times)
        if name == "hard":
            row = row._replace(target="about 1 s", met=seconds[-1] <= _LONGEST_DECISION)
        yield row
        if name == "normal" and not quick:
            each = sum(seconds) / len(games)
            yield Row("A whole game at normal", f"{each:.2f} s", "2 s", each <= _LONGEST_GAME)


def _timed(level: Level, seed: int, quick: bool) -> list[float]:
    """The seconds of each decision of one game."""
    game = Game.start(modes()["team"].setup(shipped_library(), Plan("team", seed)))
    moves: list[Move] = []
    seat, costs = Seat(Player("", "", computer=level.name)), []
    while game.prompt and not (quick and len(moves) == _QUICK_MOVES):
        start = time.process_time()
        choice = decide(game, level, moves)
        if choice.simulations:
            costs.append(time.process_time() - start)
        moves.append(seat.release(game, choice.aim, len(moves)))
        game = game.play(moves[-1], paths=False)
    return costs
