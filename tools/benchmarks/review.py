"""Review

Quick matches of `hard` against `easy`, on seeds that no fit has seen. `tools/fit_chances.py`
measures the stated chances themselves.
"""

import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import count
from math import sqrt
from typing import NamedTuple

from tools.benchmarks import Row
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.players.review.decisions import review_move
from wylemuir_sim.players.review.results import LEAST_LOSS, MoveReview, Review, Verdict
from wylemuir_sim.players.review.reviewer import Reviewer
from wylemuir_sim.players.selfplay import deal_out, play_out, with_computers
from wylemuir_sim.players.workers import Workers, core_count, in_parallel
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match

_FIRST_SEED = 100_000
_GAMES = 20
_RECHECKED = 8  # In each game, the best moves that differ most from those played.
_FLICKS = 40


class Measured(NamedTuple):
    review: Review
    hard: str
    rechecked: list[MoveReview]


def _played(seed: int, levels: Sequence[str], hand: str | None = None) -> History:
    setup = quick_match(shipped_library(), _FIRST_SEED + seed)
    history = History.start(with_computers(setup, deal_out(setup, levels, seed), hand))
    play_out(history)
    return history


def measure(seed: int) -> Measured:
    history = _played(seed, ("hard", "easy"))
    review, line = Reviewer(history).finish(), history.main_line()
    worst = sorted(review.moves, key=lambda move: -move.loss)[:_RECHECKED]
    again = (review_move(history.game_at(line[move.move - 1]), move.best) for move in worst)
    hard = next(player.team for player in history.setup.players if player.computer == "hard")
    return Measured(review, hard, list(filter(None, again)))


def verdicts(games: Sequence[Measured]) -> Iterator[Row]:
    lucks = [move.luck for game in games for move in game.review.moves if move.is_flick]
    mean, error = statistics.fmean(lucks), statistics.stdev(lucks) / sqrt(len(lucks))
    result = f"{mean:+.2f} ± {error:.2f} over {len(lucks)} flicks"
    yield Row("Mean luck per flick", result, "within 0.5", abs(mean) <= 0.5)

    pairs = []
    for review, hard, _ in games:
        accuracy = {team: summary.accuracy or 0.0 for team, summary in review.teams.items()}
        pairs.append((accuracy.pop(hard), accuracy.popitem()[1]))
    ahead = sum(ours > theirs for ours, theirs in pairs)
    means = " and ".join(f"{statistics.fmean(each):.0f}" for each in zip(*pairs, strict=True))
    result = f"{ahead} of {len(games)} games; means {means}"
    yield Row("`hard` is more accurate than `easy`", result, "90%", ahead >= 0.9 * len(games))

    losses = [move.loss for game in games for move in game.rechecked]
    bad = sum(loss >= LEAST_LOSS[Verdict.MISTAKE] for loss in losses)
    result = f"{bad} of {len(losses)}; largest loss {max(losses):.1f}"
    yield Row("The best move, reviewed, is a mistake", result, "under 1%", bad < len(losses) / 100)


def exact_luck() -> Row:
    review = Reviewer(_played(0, ("easy",), "exact")).finish()
    lucks = [abs(move.luck) for move in review.moves if move.is_flick]
    result = f"{max(lucks)} over {len(lucks)} flicks"
    return Row("Largest luck with the `exact` hand", result, "0", max(lucks) == 0)


def speed(flicks: int = _FLICKS) -> Iterator[Row]:
    """From a record whose positions must be rebuilt, with two workers that must be started."""
    for seed in count():
        played = _played(seed, ("normal",))
        shots = [node for node in played.main_line() if isinstance(node.move, Flick)]
        if len(shots) >= flicks:
            break
    history = History(played.setup, played.root.events, played.root.scene)
    for node in shots[flicks - 1].path():
        if node.move:
            history.node = history.attach(history.node, node.move, node.events, node.scene)
    with Workers(2) as workers:
        start, reviewer = time.perf_counter(), Reviewer(history, workers)
        while not reviewer.is_plotted:
            reviewer.advance()
        plotted = time.perf_counter() - start
        reviewer.finish()
        whole = time.perf_counter() - start
    yield Row("The graph", f"{plotted:.2f} s", "1 s", plotted <= 1)
    yield Row(f"A match of {flicks} flicks, on two cores", f"{whole:.1f} s", "10 s", whole <= 10)


def run(quick: bool) -> Iterator[Row]:
    yield from speed(4 if quick else _FLICKS)
    if not quick:
        yield exact_luck()
        yield from verdicts(list(in_parallel(measure, range(_GAMES), core_count())))
