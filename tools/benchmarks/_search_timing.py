"""Prints the CPU seconds of one search, for whichever checkout is on the Python path."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Any

_RECORD = Path(__file__).resolve().parents[2] / "tests/samples/format1/records/team_finished.yaml"
_DRILLS = (
    "on_a_coin", "thin_cut", "three_at_a_stroke", "off_the_pillar", "between_friends",
    "just_enough", "spread_wide",
)  # fmt: skip


def _module(*names: str) -> Any:
    """A module by its name of today, or else by the one that it had in the first release."""
    paths = (f"wylemuir_sim.{name}" for name in names)
    return import_module(next(path for path in paths if find_spec(path)))


def _setup(mode: str | Path, seed: int) -> Any:
    """A mode's default set-up in this checkout, or a record's, which is the same in every one."""
    library = _module("files.packs").shipped_library()
    if isinstance(mode, Path):
        return replace(_module("files.scenarios").read_scenario(mode, library).setup, seed=seed)
    plan = _module("rules.plans", "rules.model.plans").Plan(mode, seed)
    return _module("rules.catalogue").modes()[mode].setup(library, plan)


def _self_play(mode: str | Path, level_name: str, seed: int, most_moves: int) -> tuple[float, int]:
    """The seconds and the simulations of a game's decisions."""
    computer, hand, setup = _module("players.computer"), _module("players.hand"), _setup(mode, seed)
    game, level = _module("game.game").Game.start(setup), computer.LEVELS[level_name]
    if getattr(level, "plays_the_odds", False):  # The first release has only the judge to time.
        level = level._replace(plays_the_odds=False, simulations=level.simulations // 2)
    moves: list[object] = []
    seconds, simulations = 0.0, 0
    while game.prompt and len(moves) < most_moves:
        start = time.process_time()
        choice = computer.decide(game, level, moves)
        move, tried = choice.aim, choice.simulations
        seconds += time.process_time() - start if tried else 0.0
        simulations += tried
        if hasattr(move, "speed"):
            move = level.hand.release(move, hand.luck(seed, len(moves)), setup.physics.max_speed)
        moves.append(move)
        game = game.play(move, paths=False)
    return seconds, simulations


def _per_simulation(mode: str | Path, level: str, games: int, most_moves: int) -> float:
    played = [_self_play(mode, level, seed, most_moves) for seed in range(games)]
    return sum(seconds for seconds, _ in played) / sum(count for _, count in played)


def _maps(count: int) -> float:
    goals = _module("players.coach.shot_goals", "players.coach.wishes")
    survey, library = _module("players.coach.survey"), _module("files.packs").shipped_library()
    coached = getattr(survey, "CoachedShot", None) or survey.Shot
    seconds = []
    for name in _DRILLS[:count]:
        drill = _module("files.drills").read_drill(name, library)
        wish = goals.drill_wish(drill, drill.begin().play(drill.solution[0]), drill.solution[:1])
        shot, start = coached(wish, wish.game.prompt.flicks[0]), time.process_time()
        survey.Survey.begin().finished(shot)
        seconds.append(time.process_time() - start)
    return fmean(seconds)


MEASURES: dict[str, Callable[[bool], float]] = {
    "alike": lambda quick: _per_simulation(_RECORD, "hard", *((1, 6) if quick else (3, 20))),
    "hard": lambda quick: _per_simulation("team", "hard", *((1, 6) if quick else (3, 20))),
    "normal": lambda quick: _per_simulation("team", "normal", *((1, 8) if quick else (5, 200))),
    "campaign": lambda quick: _per_simulation(
        "campaign", "normal", *((1, 12) if quick else (3, 50))
    ),
    "map": lambda quick: _maps(1 if quick else len(_DRILLS)),
}

if __name__ == "__main__":
    print(MEASURES[sys.argv[1]]("--quick" in sys.argv))
