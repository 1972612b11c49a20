"""How sliding and spinning wear each other down (Farkas, Bartels, Unger and Wolf, 2003).

With ε = v/Rω and even pressure, dv/dt = -μg·F(ε) and R·dω/dt = -2μg·T(ε). Scale aside, every slide
lies on one of two curves, which meet at ε = 0.653. A table of them gives each stretch of a slide.
"""

from bisect import bisect_right
from functools import cache
from itertools import pairwise
from math import exp, log, pi, sqrt
from typing import Final

SPEED_KEPT: Final = 0.22
"""Each stretch but the last ends at this part of its first speed."""

_ROWS_A_STRETCH: Final = 12
_STRETCHES: Final = 22  # Enough to bring either end of the table to where the curves meet.
_LEAST_RATIO: Final = 0.01
_MOST_RATIO: Final = 1000.0

# ε, and the three values that `stretch_from` returns.
_Row = tuple[float, float, float, float]


def friction_shares(ratio: float) -> tuple[float, float]:
    """F and T at this ε."""
    ratio = min(max(ratio, 1 / _MOST_RATIO), _MOST_RATIO)
    square = ratio * ratio
    k, e = _elliptic_integrals(min(ratio, 1 / ratio, 1 - 1e-12))
    if ratio <= 1:
        force = ((square + 1) * e + (square - 1) * k) / ratio
        torque = (4 - 2 * square) * e + (square - 1) * k
    else:
        force = (square + 1) * e - (square - 1) * k
        torque = ratio * ((4 - 2 * square) * e + (2 * square - 5 + 3 / square) * k)
    return force * 4 / (3 * pi), torque * 4 / (9 * pi)


def _elliptic_integrals(modulus: float) -> tuple[float, float]:
    """K and E, by the arithmetic-geometric mean."""
    high, low, apart = 1.0, sqrt(1 - modulus * modulus), modulus
    weight, lost = 0.5, modulus * modulus / 2
    while apart > 1e-9:
        high, low, apart = (high + low) / 2, sqrt(high * low), (high - low) / 2
        weight *= 2
        lost += weight * apart * apart
    return pi / (2 * high), pi / (2 * high) * (1 - lost)


def stretch_from(ratio: float) -> tuple[float, float, float]:
    """For a slide that starts at this ε: its length, its first stretch's, and the spin that keeps.

    Lengths are in units of v·(v + Rω)/2μg, which keeps them finite for any ε.
    """
    ratios, rows = _table()
    index = bisect_right(ratios, ratio)
    if not 0 < index < len(ratios):
        return rows[-1 if index else 0][1:]
    low, whole, first, kept = rows[index - 1]
    high, next_whole, next_first, next_kept = rows[index]
    part = (ratio - low) / (high - low)
    return (
        whole + (next_whole - whole) * part,
        first + (next_first - first) * part,
        kept + (next_kept - kept) * part,
    )


@cache
def _table() -> tuple[list[float], list[_Row]]:
    rows = sorted(_curve(_LEAST_RATIO) + _curve(_MOST_RATIO))
    return [row[0] for row in rows], rows


def _curve(ratio: float) -> list[_Row]:
    """Follow one slide in equal steps of log v, by the midpoint rule."""
    step = log(SPEED_KEPT) / _ROWS_A_STRETCH
    states = [(1.0, 1 / ratio)]  # v and Rω.
    for _ in range(_ROWS_A_STRETCH * _STRETCHES):
        speed, rim = states[-1]
        middle = speed / rim * exp(step * (1 - _spin_rate(speed / rim)) / 2)
        states.append((speed * exp(step), rim * exp(step * _spin_rate(middle))))
    left = [0.0]  # The slide that remains from each state, times 2μg, from the last one back.
    for (slow, slow_rim), (fast, fast_rim) in pairwise(reversed(states)):
        force, _ = friction_shares(sqrt(slow * fast / (slow_rim * fast_rim)))
        left.append(left[-1] + (fast * fast - slow * slow) / force)
    left.reverse()
    rows = []
    for index, (speed, rim) in enumerate(states[: -3 * _ROWS_A_STRETCH]):
        unit, end = speed * (speed + rim), index + _ROWS_A_STRETCH
        first = left[index] - left[end]
        rows.append((speed / rim, left[index] / unit, first / unit, states[end][1] / rim))
    return rows


def _spin_rate(ratio: float) -> float:
    """The slope of log ω against log v."""
    force, torque = friction_shares(ratio)
    return 2 * ratio * torque / force
