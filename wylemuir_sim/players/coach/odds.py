"""The chance that one aim succeeds, given the hand that lets it go."""

from dataclasses import replace
from statistics import NormalDist

from wylemuir_sim.players.coach.shot_goals import Wish
from wylemuir_sim.players.hand import Hand, rounded
from wylemuir_sim.rules.model.moves import Flick

# Neighbouring Fibonacci numbers. Their lattice covers the hand's errors far more evenly than
# chance does, so a few hundred flicks do the work of thousands.
_POINTS, _STRIDE = 233, 144


def odds_of(wish: Wish, aim: Flick, hand: Hand) -> float:
    """From 0 to 1. The hand's errors are spread as `Hand.release` spreads them."""
    in_angle, in_speed = hand.spreads(aim.speed)
    if not (in_angle or in_speed):
        return float(wish.is_granted_by(aim))
    fastest = wish.game.setup.physics.max_speed
    errors = [NormalDist().inv_cdf((index + 0.5) / _POINTS) for index in range(_POINTS)]
    granted = 0
    for index, aside in enumerate(errors):
        speed = aim.speed + in_speed * errors[index * _STRIDE % _POINTS]
        flick = replace(aim, angle=aim.angle + in_angle * aside, speed=speed)
        granted += wish.is_granted_by(rounded(flick, fastest))
    return granted / _POINTS
