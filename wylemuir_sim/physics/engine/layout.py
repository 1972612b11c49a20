"""What every shot on one table shares."""

from bisect import bisect_left, bisect_right
from collections.abc import Container
from math import sqrt
from operator import itemgetter

from wylemuir_sim.physics.engine.checks import check_table
from wylemuir_sim.physics.engine.forecast import TOUCHING
from wylemuir_sim.physics.engine.piece import STILL, Piece
from wylemuir_sim.physics.measurements import GRAVITY
from wylemuir_sim.physics.table import Block, Cylinder, Obstacle, Point, Table

_WALL_THICKNESS = 1000.0
_TABLES_REMEMBERED = 32
_TIE = 1e-7  # Millimetres. Rounding must not decide which of two discs is hit first.


class Layout:
    """A checked table, indexed for finding what lies along a path. No shot changes it.

    Everything has an `order`: bodies first, then obstacles, then walls. Simultaneous impacts are
    resolved in that order.
    """

    def __init__(self, table: Table) -> None:
        check_table(table)
        self.table = table
        self.slowing = table.measurements.mat_friction * GRAVITY
        self.orders = {body.id: order for order, body in enumerate(table.bodies)}
        self.rider_ids = {body.rider.id for body in table.bodies if body.rider}
        self._resting: dict[int, Piece] = {}
        # Round things, as (x, y, radius, order), sorted by x.
        self._discs = [
            (x, y, radius, order)
            for order, (_, (x, y), radius, _, _, _, square, _) in enumerate(table.bodies)
            if not square
        ]
        self.boxes = [self.resting(order) for order, body in enumerate(table.bodies) if body.square]
        fixtures = (*table.obstacles, *(_walls(table) if table.walls else ()))
        for order, obstacle in enumerate(fixtures, len(table.bodies)):
            piece = self._resting[order] = Piece.from_obstacle(order, obstacle)
            if isinstance(obstacle, Cylinder):
                self._discs.append((piece.x, piece.y, piece.radius, order))
            else:
                self.boxes.append(piece)
        self.count = len(table.bodies) + len(fixtures)
        self._discs.sort(key=itemgetter(0))
        self._xs = [disc[0] for disc in self._discs]
        self._widest = max([disc[2] for disc in self._discs], default=0.0)

    def resting(self, order: int) -> Piece:
        """A piece as it lies before the shot. It is shared, so it must not be moved."""
        piece = self._resting.get(order)
        if piece is None:
            body = self.table.bodies[order]
            piece = self._resting[order] = Piece.from_body(order, body, self.slowing)
            piece.enclose_sweep()
        return piece

    def discs_near(self, piece: Piece, gone: Container[int]) -> list[Piece]:
        """The resting discs and cylinders that reach into the box round a piece's stretch."""
        first = bisect_left(self._xs, piece.left - self._widest)
        last = bisect_right(self._xs, piece.right + self._widest)
        return [
            self.resting(order)
            for _, y, radius, order in self._discs[first:last]
            if piece.top - radius < y < piece.bottom + radius and order not in gone
        ]

    def first_in_line(self, disc: Piece, gone: Container[int]) -> tuple[float, int] | None:
        """When a lone, sliding disc hits the first resting disc or cylinder, and which."""
        x, y, radius, slowing = disc.x, disc.y, disc.radius, self.slowing
        speed = (disc.end - disc.start) * slowing
        ux, uy = disc.vx / speed, disc.vy / speed
        nearest = speed * speed / (2.0 * slowing)
        margin, run = radius + self._widest, nearest * ux
        first = bisect_left(self._xs, (x if run > 0.0 else x + run) - margin)
        last = bisect_right(self._xs, (x + run if run > 0.0 else x) + margin)
        line, hit = x * uy - y * ux, -1
        for other_x, other_y, reach, order in self._discs[first:last]:
            if order in gone:
                continue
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
        arrival = sqrt(abs(speed * speed - 2.0 * slowing * nearest))
        return disc.start + 2.0 * nearest / (speed + arrival), hit


# Keyed by identity, because hashing a table costs as much as preparing it. A layout keeps its
# table alive, so no other table can take that identity.
_layouts: dict[int, Layout] = {}


def layout_of(table: Table) -> Layout:
    layout = _layouts.get(id(table))
    if layout is None:
        if len(_layouts) >= _TABLES_REMEMBERED:
            _layouts.clear()
        layout = _layouts[id(table)] = Layout(table)
    return layout


def _walls(table: Table) -> tuple[Obstacle, ...]:
    width, height, depth = table.width, table.height, _WALL_THICKNESS
    upright, level = (depth, height + 2 * depth), (width + 2 * depth, depth)
    return (
        Block(Point(-depth / 2, height / 2), upright),
        Block(Point(width + depth / 2, height / 2), upright),
        Block(Point(width / 2, -depth / 2), level),
        Block(Point(width / 2, height + depth / 2), level),
    )
