"""Fits the chance of winning to self-play: `python tools/fit_chances.py team boss --games 300`.

Run it when the cards or the judge change. It rewrites those modes in assets/chances.json, and then
reports how well the fit foretells `--trials` further games, which it has not seen.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import product
from math import log, sqrt
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from tools.balance import QUICK, set_up
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer.chances import FITTED_FILE
from wylemuir_sim.players.computer.features import FEATURES, Features
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.review.decisions import mover
from wylemuir_sim.players.selfplay import play_out, with_computers
from wylemuir_sim.players.workers import core_count, in_parallel
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.setup import Setup

Numbers = NDArray[np.float64]

_BASE_MODE = "team"
_BASE_GAMES = tuple(product((QUICK, _BASE_MODE), ("steady", "casual")))
# Where a fit starts, and how firmly it is held there. Results say little about threats, and a
# weight that strayed below zero would teach the review to prefer having none.
_FIRST_GUESS = {
    "health": 1.4, "log_health": 0.4, "material": 0.2, "lasting_material": 0.9, "finishing": 0.45,
    "threats": 0.12, "next_threat": 0.45, "next_finishing": 0.9, "next_mount": 0.35,
    "yet_to_act": 0.6,
}  # fmt: skip
_PULL = np.array([3000.0 if name in ("threats", "owed") else 25.0 for name in FEATURES])
# Other modes take turns differently, but what a shot promises is held to Team Mode's weights.
# `owed` is let go, since a shot that is owed may be spent on a minion, which costs no pool.
_PROMISES = "finishing", "threats", "next_threat", "next_finishing", "next_mount"
_FIRMNESS = dict.fromkeys(_PROMISES, 100.0) | {"owed": 0.1}
_LEANING = np.array([_FIRMNESS.get(name, 1.0) for name in FEATURES])
_FORESIGHT = 0.96  # How much of a position's target comes from beyond the next position.
_PASSES, _NEWTON_STEPS = 12, 8


class Sample(NamedTuple):
    """Every position of one game, as its first team sees it."""

    features: Numbers
    health: Numbers  # Features of the two pools alone.
    to_move: Numbers  # 1 where that team must decide, and -1 where its rival must.
    has_won: float


def fixture(mode: str, number: int, first_seed: int = 0) -> Setup:
    """Games as `balance.py` plays them. Team Mode's take their set-ups and hands in turn."""
    kinds = _BASE_GAMES if mode == _BASE_MODE else ((mode, "steady"),)
    seed, kind = divmod(number, len(kinds))
    name, hand = kinds[kind]
    setup = set_up(name, shipped_library(), first_seed + seed, draft=mode != _BASE_MODE)
    return with_computers(setup, "normal", hand)


def sample(setup: Setup) -> Sample | None:
    team = setup.players[0].team
    rows, health, to_move = [], [], []

    def note(game: Game, *_: object) -> None:
        if game.state.round:
            player = mover(game)
            rows.append(Features(game.state, team, HANDS[player.hand]).of(game.state))
            ours = game.state.pools[team]
            theirs = sum(game.state.pools.values()) - ours
            health.append(((ours - theirs) / sqrt(ours + theirs), log(ours / theirs)))
            to_move.append(1 if player.team == team else -1)

    winner = play_out(setup, watch=note).winner
    if winner is None:
        return None
    return Sample(np.array(rows), np.array(health), np.array(to_move), float(winner == team))


def chance(features: Numbers, weights: Numbers) -> Numbers:
    return np.asarray(0.5 + 0.5 * np.tanh(features @ weights / 2))


def regress(features: Numbers, targets: Numbers, prior: Numbers, pull: Numbers) -> Numbers:
    """Logistic regression by Newton's method, with the weights pulled towards `prior`."""
    weights = prior.copy()
    for _ in range(_NEWTON_STEPS):
        stated = chance(features, weights)
        slope = features.T @ (stated - targets) + pull * (weights - prior)
        curve = (features.T * (stated * (1 - stated))) @ features + np.diag(pull)
        weights -= np.linalg.solve(curve, slope)
    return weights


def fit(samples: Sequence[Sample], prior: Numbers, firmness: Numbers | float) -> Numbers:
    """Temporal-difference learning: a position's target blends the chances that followed it.

    One result is a noisy verdict on all the positions of a game, and this needs far fewer games.
    """
    features = np.vstack([each.features for each in samples])
    weights = regress(features, _results(samples), prior, _PULL * firmness)
    for _ in range(_PASSES):
        targets = []
        for each in samples:
            target, backwards = each.has_won, []
            for stated in chance(each.features, weights)[::-1]:
                backwards.append(target)
                target = _FORESIGHT * target + (1 - _FORESIGHT) * stated
            targets += backwards[::-1]
        weights = regress(features, np.array(targets), prior, _PULL * firmness)
    # Those targets and the pull both make it too timid, so the results alone set its scale.
    odds, one = (features @ weights)[:, None], np.ones(1)
    return weights * regress(odds, _results(samples), one, one)


def _results(samples: Sequence[Sample]) -> Numbers:
    return np.concatenate([np.full(len(each.features), each.has_won) for each in samples])


def calibration(stated: Numbers, won: Numbers) -> Iterator[str]:
    """Stated chance against real wins, in each fifth of the range."""
    fifths = np.minimum((stated * 5).astype(int), 4)
    for fifth in np.unique(fifths):
        inside = fifths == fifth
        said, real = 100 * stated[inside].mean(), 100 * won[inside].mean()
        words = f"stated {said:4.1f}, won {real:4.1f}, off by {real - said:+.1f}"
        yield f"  {fifth * 20:2} to {fifth * 20 + 20:3}: {words} ({inside.sum()} positions)"


def report(weights: Numbers, fitted: Sequence[Sample], trials: Sequence[Sample]) -> Iterator[str]:
    """Each position counts for the team that must decide."""
    sides = np.concatenate([each.to_move for each in trials])
    features = np.vstack([each.features for each in trials]) * sides[:, None]
    won = 0.5 + (_results(trials) - 0.5) * sides
    stated = chance(features, weights)
    yield f"  {len(won)} positions of {len(trials)} games"
    yield from calibration(stated, won)
    seen, unseen = (np.vstack([each.health for each in games]) for games in (fitted, trials))
    by_health = chance(
        unseen * sides[:, None], regress(seen, _results(fitted), np.zeros(2), np.ones(2))
    )
    ours, health = (np.mean((guess - won) ** 2) for guess in (stated, by_health))
    yield f"  Brier score {ours:.4f}, against {health:.4f} for a fit to health alone"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="+", choices=sorted(modes()), metavar="MODE")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=core_count())
    parser.add_argument("--seed", type=int, default=8000)
    arguments = parser.parse_args()
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    for mode in arguments.modes:
        if modes()[mode].free_for_all or len(Game.start(fixture(mode, 1)).state.pools) != 2:
            parser.error(f"{mode} is not a race between two pools of health")

    def samples(mode: str, first: int, count: int) -> list[Sample]:
        tasks = (fixture(mode, first + number, arguments.seed) for number in range(count))
        played = in_parallel(sample, tasks, arguments.jobs)
        return list(filter(None, tqdm(played, total=count, unit="game", disable=None, leave=False)))

    fits = json.loads(FITTED_FILE.read_text("utf-8"))
    for mode in arguments.modes:
        base = _FIRST_GUESS if mode == _BASE_MODE else fits[_BASE_MODE]["weights"]
        fitted = samples(mode, 0, arguments.games)
        prior = np.array([base.get(name, 0.0) for name in FEATURES])
        weights = fit(fitted, prior, 1.0 if mode == _BASE_MODE else _LEANING)
        named = dict(zip(FEATURES, weights.round(4).tolist(), strict=True))
        fits[mode] = {"games": len(fitted), "weights": named}
        FITTED_FILE.write_text(json.dumps(fits, indent=2) + "\n", "utf-8", newline="\n")
        print(f"{mode}: fitted to {len(fitted)} games", flush=True)
        if trials := samples(mode, arguments.games, arguments.trials):
            print(*report(weights, fitted, trials), sep="\n", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
