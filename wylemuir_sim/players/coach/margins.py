"""Finds by simulation the least change that would turn a shot's outcome, and its window."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from wylemuir_sim.players.coach.shot_goals import Wish
from wylemuir_sim.rules.model.moves import Flick, UseTemplate

Aimed = Flick | UseTemplate
_Works = Callable[[float], bool]

_WIDEST_TURN = 60.0  # Degrees.
_WIDEST_CHANGE = 2.0  # The logarithm of a ratio of speeds.
FINEST_TURN, _FINEST_CHANGE = 0.1, 0.005
_GROWTH = 0.12
_LONGEST_STEP = 20  # Times the finest.
_HALVINGS = 7
_WINDOW_STEPS = 30
_DEGREES_A_CHANGE = 25.0  # A tenth more speed is about as large an error as 2.5°.


def _changed(wish: Wish, played: Aimed, turn: float, change: float = 0.0) -> Aimed:
    if isinstance(played, UseTemplate):
        return replace(played, angle=played.angle + turn)
    speed = min(played.speed * math.exp(change), wish.game.setup.physics.max_speed)
    return replace(played, angle=played.angle + turn, speed=speed)


def _steps(finest: float, widest: float) -> Iterator[float]:
    step = finest
    while step <= widest:
        yield step
        step += min(max(finest, step * _GROWTH), _LONGEST_STEP * finest)


def _first(works: _Works, finest: float, widest: float) -> float | None:
    """The smallest change, of either sign, that works."""
    failed = 0.0
    for step in _steps(finest, widest):
        for sign in (1, -1):
            if works(sign * step):
                return _edge(works, sign * failed, sign * step)
        failed = step
    return None


def _edge(works: _Works, bad: float, good: float) -> float:
    for _ in range(_HALVINGS):
        middle = (bad + good) / 2
        bad, good = (bad, middle) if works(middle) else (middle, good)
    return good


def nearest_success(wish: Wish, played: Aimed, known: Aimed | None) -> Aimed | None:
    def works(turn: float, change: float = 0.0) -> bool:
        return wish.is_granted_by(_changed(wish, played, turn, change))

    if isinstance(played, UseTemplate):
        turn = _first(works, FINEST_TURN, 180)
        return None if turn is None else _changed(wish, played, turn)
    turn = _first(works, FINEST_TURN, _WIDEST_TURN)
    change = _first(lambda change: works(0, change), _FINEST_CHANGE, _WIDEST_CHANGE)
    found = [pair for pair in ((turn, 0.0), (0.0, change)) if None not in pair]
    if found:
        turn, change = min(found, key=lambda pair: _size(pair[0] or 0, pair[1] or 0))
        return _changed(wish, played, turn or 0, change or 0)
    if isinstance(known, Flick) and known.shot == played.shot and wish.is_granted_by(known):
        direct = replace(known, origin=played.origin)
        return direct if wish.is_granted_by(direct) else known
    turns = [sign * step for step in (0.7, 1.5, 2.5, 4, 6, 8, 11, 14, 18) for sign in (1, -1)]
    changes = [sign * step for step in (0.05, 0.12, 0.2, 0.35, 0.55, 0.8) for sign in (1, -1)]
    pairs = sorted(product(turns, changes), key=lambda pair: _size(*pair))
    return next((_changed(wish, played, *pair) for pair in pairs if works(*pair)), None)


def run_round_zero(works: _Works, widest: float, steps: int) -> tuple[float, float]:
    """The two ends of the unbroken run of changes that work."""

    def end(step: float) -> float:
        failed = next((n for n in range(1, steps + 1) if not works(n * step)), None)
        return steps * step if failed is None else _edge(works, failed * step, (failed - 1) * step)

    return end(-widest / steps), end(widest / steps)


def middle_angle(wish: Wish, working: Aimed) -> tuple[Aimed, float]:
    """The shot turned to the middle of the angles that work, and their width in degrees."""
    widest = _WIDEST_TURN if isinstance(working, Flick) else 180
    left, right = run_round_zero(
        lambda turn: wish.is_granted_by(_changed(wish, working, turn)), widest, _WINDOW_STEPS
    )
    middle = _changed(wish, working, (left + right) / 2)
    return middle if wish.is_granted_by(middle) else working, right - left


def middle_speed(wish: Wish, working: Flick) -> tuple[Flick, float, float]:
    """The flick in the middle of the speeds that work, by ratio, and the least and most of them."""
    ends = run_round_zero(
        lambda change: wish.is_granted_by(_changed(wish, working, 0, change)),
        _WIDEST_CHANGE,
        _WINDOW_STEPS,
    )
    least, most = (
        min(working.speed * math.exp(e), wish.game.setup.physics.max_speed) for e in ends
    )
    middle = replace(working, speed=math.sqrt(least * most))
    return middle if wish.is_granted_by(middle) else working, least, most


def _size(turn: float, change: float) -> float:
    return math.hypot(turn, change * _DEGREES_A_CHANGE)


def nearest_failures(wish: Wish, played: Aimed) -> tuple[float | None, float | None]:
    """The least turn, and the least change of speed, that would spoil a shot that works."""

    def fails(turn: float, change: float = 0.0) -> bool:
        return not wish.is_granted_by(_changed(wish, played, turn, change))

    turn = _first(fails, FINEST_TURN, _WIDEST_TURN)
    if isinstance(played, UseTemplate):
        return turn, None
    return turn, _first(lambda change: fails(0, change), _FINEST_CHANGE, _WIDEST_CHANGE / 5)
