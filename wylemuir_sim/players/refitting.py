"""Solves a drill afresh for an owner's set, so that it trains the weight which that set needs."""

import math
from collections.abc import Callable
from dataclasses import replace

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.goals import Attempt
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.players.coach.margins import nearest_success, run_round_zero
from wylemuir_sim.players.coach.odds import odds_of
from wylemuir_sim.players.coach.shot_goals import Wish, drill_wish
from wylemuir_sim.players.hand import HANDS, rounded, rounded_angle
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError
from wylemuir_sim.rules.model.moves import Flick, Move, UseTemplate

FAIR_SHARE = 0.5
"""A flick is fair if a steady hand makes it at least this share as often as in the drill's own."""

_HAND = HANDS["steady"]
_AS_GOOD = 0.03  # Odds that differ by less are alike.
_WIDEST_TURN, _WIDEST_CHANGE = 10.0, 0.3  # Degrees, and a share of the speed.
_STEPS = 8


def refitted(drill: Drill, profile: Profile) -> Drill | None:
    """The drill on the owner's set with a solution for it, or None if no fair one is found.

    The new solution has the plan of the old: the same moves, with other angles and speeds.
    """
    moved = drill.on_set(profile)
    try:
        attempt = moved.begin()
        # What each flick of several is for is read from the solution, on the set that it was for.
        model = drill.on_set(Profile(mat=profile.mat))
        weight = math.sqrt(moved.setup.physics.mat_friction / drill.setup.physics.mat_friction)
        moves: list[Move] = []
        for old in moved.solution:
            move: Move | None = old
            if isinstance(old, Flick):
                guess = _set_down(replace(old, speed=old.speed * weight), attempt)
                move, odds = _flick(drill_wish(model, attempt, moves), guess)
                if odds < FAIR_SHARE and odds < FAIR_SHARE * _own_odds(drill, len(moves)):
                    return None
            elif isinstance(old, UseTemplate):
                move = _template(drill_wish(model, attempt, moves), old)
            if move is None:
                return None
            moves.append(move)
            attempt = attempt.play(move)
            if attempt.is_over:
                break
    except (SetupError, IllegalMoveError):
        return None
    return replace(moved, solution=tuple(moves)) if attempt.is_met or not moves else None


def _own_odds(drill: Drill, index: int) -> float:
    """Of one flick of the solution, on the drill's own set."""
    *before, flick = drill.solution[: index + 1]
    if not (drill.is_solved and isinstance(flick, Flick)):
        return 0
    return odds_of(drill_wish(drill, drill.begin().play(*before), before), flick, _HAND)


def _set_down(flick: Flick, attempt: Attempt) -> Flick:
    """With its piece on the nearest spot that other sizes of disc leave legal."""
    offers = attempt.game.prompt.flicks if attempt.game.prompt else ()
    area = next((offer.area for offer in offers if offer.name == flick.shot), None)
    origin = area.nearest(flick.origin) if area and flick.origin else flick.origin
    return rounded(replace(flick, origin=origin), attempt.game.setup.physics.max_speed)


def _flick(wish: Wish, guess: Flick) -> tuple[Flick | None, float]:
    """The best near the guess, and its odds."""
    found = guess if wish.is_granted_by(guess) else nearest_success(wish, guess, None)
    if not isinstance(found, Flick):
        return None, 0
    middle = rounded(_centred(wish, _centred(wish, found)), wish.game.setup.physics.max_speed)
    odds = {aim: odds_of(wish, aim, _HAND) for aim in (guess, middle) if wish.is_granted_by(aim)}
    # A player's power is measured against a flick into a ring, so that one must be central.
    is_measured = any(attempt.goal.stop for attempt in wish.attempts)
    liked = middle if is_measured else guess
    best = max(odds, key=lambda aim: odds[aim] + _AS_GOOD * (aim == liked), default=None)
    return best, odds[best] if best else 0


def _template(wish: Wish, old: UseTemplate) -> UseTemplate:
    """One that cannot finish the goal stays as it is, since more may follow it."""
    found = None if wish.is_granted_by(old) else nearest_success(wish, old, None)
    if found is None:
        return old
    turn = _middle(lambda turn: wish.is_granted_by(replace(old, angle=found.angle + turn)), 45)
    return replace(old, angle=rounded_angle(found.angle + turn))


def _centred(wish: Wish, flick: Flick) -> Flick:
    """In the middle of the angles that work at its speed, and then of the speeds."""
    angle, speed = flick.angle, flick.speed

    def works(turn: float, change: float) -> bool:
        return wish.is_granted_by(replace(flick, angle=angle + turn, speed=speed * (1 + change)))

    turn = _middle(lambda turn: works(turn, 0), _WIDEST_TURN)
    change = _middle(lambda change: works(turn, change), _WIDEST_CHANGE)
    return replace(flick, angle=angle + turn, speed=speed * (1 + change))


def _middle(works: Callable[[float], bool], widest: float) -> float:
    """Of the unbroken run of changes round zero that work."""
    return sum(run_round_zero(works, widest, _STEPS)) / 2
