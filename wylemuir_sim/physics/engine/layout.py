"""What every shot on one table shares."""

from operator import itemgetter

from wylemuir_sim.physics.engine.checks import check_names, check_table
from wylemuir_sim.physics.engine.mover import Mover
from wylemuir_sim.physics.measurements import GRAVITY
from wylemuir_sim.physics.table import Block, Cylinder, Obstacle, Point, Table

_WALL_THICKNESS = 1000.0
_TABLES_REMEMBERED = 32


class Layout:
    """A checked table, indexed for finding what lies along a path. No shot changes it.

    Everything has an `order`: bodies first, then obstacles, then walls. Simultaneous impacts are
    resolved in that order.
    """

    def __init__(self, table: Table) -> None:
        check_table(table)
        self.table = table
        self.slowing = table.measurements.mat_friction * GRAVITY
        self.orders: dict[str, int] = {}
        self._resting: dict[int, Mover] = {}
        # Round things, as (x, y, radius, order), sorted by x.
        self.discs: list[tuple[float, float, float, int]] = []
        self.boxes: list[Mover] = []
        riders = []
        for order, (name, (x, y), radius, _, _, rider, square, _) in enumerate(table.bodies):
            self.orders[name] = order
            if rider:
                riders.append(rider.id)
            if square:
                self.boxes.append(self.resting(order))
            else:
                self.discs.append((x, y, radius, order))
        self.rider_ids = set(riders)
        if riders or len(self.orders) < len(table.bodies):
            check_names([body.id for body in table.bodies] + riders)
        fixtures = (*table.obstacles, *(_walls(table) if table.walls else ()))
        for order, obstacle in enumerate(fixtures, len(table.bodies)):
            piece = self._resting[order] = Mover.from_obstacle(order, obstacle)
            if isinstance(obstacle, Cylinder):
                self.discs.append((piece.x, piece.y, piece.radius, order))
            else:
                self.boxes.append(piece)
        self.count = len(table.bodies) + len(fixtures)
        self.discs.sort(key=itemgetter(0))
        self.xs = [disc[0] for disc in self.discs]
        self.widest = max(map(itemgetter(2), self.discs), default=0.0)

    def resting(self, order: int) -> Mover:
        """A piece as it lies before the shot. It is shared, so it must not be moved."""
        piece = self._resting.get(order)
        if piece is None:
            body = self.table.bodies[order]
            piece = self._resting[order] = Mover.from_body(order, body, self.slowing)
            piece.enclose_sweep()
        return piece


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
