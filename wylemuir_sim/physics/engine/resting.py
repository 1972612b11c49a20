"""The round things that a shot has not disturbed yet."""

from bisect import bisect_left, bisect_right
from math import inf, sqrt

from wylemuir_sim.physics.engine.forecast import TOUCHING
from wylemuir_sim.physics.engine.layout import Layout
from wylemuir_sim.physics.engine.mover import STILL, Mover

_TIE = 1e-7  # Millimetres. Rounding must not decide which of two discs is hit first.


class Resting:
    """Sorted by x, so that a search reads only the strip of the mat that a piece crosses."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._discs = layout.discs.copy()
        self._xs = layout.xs.copy()
        self._widest = layout.widest

    def remove(self, order: int, x: float) -> None:
        index = bisect_left(self._xs, x)
        while self._discs[index][3] != order:
            index += 1
        del self._discs[index], self._xs[index]

    def near(self, piece: Mover) -> list[Mover]:
        """The resting discs and cylinders that reach into the box round a piece's stretch."""
        first = bisect_left(self._xs, piece.left - self._widest)
        last = bisect_right(self._xs, piece.right + self._widest)
        return [
            self._layout.resting(order)
            for _, y, radius, order in self._discs[first:last]
            if piece.top - radius < y < piece.bottom + radius
        ]

    def first_in_line(self, disc: Mover) -> tuple[float, int] | None:
        """When a lone, sliding disc hits the first resting disc or cylinder, and which.

        The time is infinite if that lies beyond the present stretch.
        """
        x, y, radius, slowing = disc.x, disc.y, disc.radius, disc.slowing
        kept = disc.speed_kept
        speed = (disc.end - disc.start) * slowing / (1.0 - kept)
        ux, uy = disc.vx / speed, disc.vy / speed
        stretch = speed * speed / (2.0 * slowing) * (1.0 - kept * kept)
        nearest = disc.slide_left if kept else stretch
        margin, run = radius + self._widest, nearest * ux
        first = bisect_left(self._xs, (x if run > 0.0 else x + run) - margin)
        last = bisect_right(self._xs, (x + run if run > 0.0 else x) + margin)
        line, hit = x * uy - y * ux, -1
        for other_x, other_y, reach, order in self._discs[first:last]:
            aside = other_x * uy - other_y * ux - line
            reach += radius
            if not -reach < aside < reach:
                continue
            ahead = (other_x - x) * ux + (other_y - y) * uy
            if speed * ahead <= STILL * reach or ahead - reach > nearest + _TIE:
                continue
            half_chord = sqrt(reach * reach - aside * aside)
            distance = ahead - half_chord if ahead - half_chord > TOUCHING else 0.0
            is_sooner = distance < nearest + (_TIE if order < hit else -_TIE)
            if is_sooner and speed * half_chord > STILL * reach:
                nearest, hit = distance, order
        if hit < 0:
            return None
        if kept and nearest > stretch:
            return inf, hit
        arrival = sqrt(abs(speed * speed - 2.0 * slowing * nearest))
        return disc.start + 2.0 * nearest / (speed + arrival), hit
