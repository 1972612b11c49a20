"""Where a disc may be set down."""

import math
from dataclasses import dataclass
from random import Random

from wylemuir_sim.physics.geometry import TOLERANCE, blocker, is_on_mat, polar
from wylemuir_sim.physics.placement import nearest_free_spot
from wylemuir_sim.physics.table import Body, Circle, Point, Rect, Table
from wylemuir_sim.rules.model.errors import IllegalMoveError

Region = Circle | Rect


@dataclass(frozen=True)
class Area:
    """The free spots for a body whose centre lies in one of `regions`."""

    table: Table
    body: Body
    regions: tuple[Region, ...]
    outside: str  # What to tell a player who strays from the regions.
    rule: str | None = None

    def refusal(self, at: Point, angle: float = 0.0) -> str | None:
        """Why the body cannot go there, or None if it can."""
        if not any(region.holds(at, TOLERANCE) for region in self.regions):
            return self.outside
        body = self.body._replace(at=at, angle=angle, radius=self.body.radius - TOLERANCE)
        if not is_on_mat(self.table, body):
            return "It must lie wholly on the mat"
        in_the_way = blocker(self.table, body)
        if in_the_way is None:
            return None
        return f"It would lie on {'a piece' if isinstance(in_the_way, Body) else 'an obstacle'}"

    def require(self, at: Point, angle: float = 0.0) -> None:
        """Raise IllegalMoveError unless the body can go there."""
        refusal = self.refusal(at, angle)
        if refusal is not None:
            raise IllegalMoveError(refusal, self.rule)

    def nearest(self, at: Point) -> Point | None:
        """The legal spot closest to a point, or None if the area is full."""
        body = self.body._replace(at=at)
        spots = (nearest_free_spot(self.table, body, region) for region in self.regions)
        return min(filter(None, spots), key=lambda spot: math.dist(spot, at), default=None)

    def sample(self, random: Random) -> Point | None:
        """Some legal spot, or None if the area is full."""
        return self.nearest(self._any_point(random))

    def _any_point(self, random: Random) -> Point:
        region = random.choice(self.regions)
        if isinstance(region, Circle):
            return polar(region.at, random.uniform(0, 360), region.radius * random.random() ** 0.5)
        x = random.uniform(region.left, region.right)
        return Point(x, random.uniform(region.top, region.bottom))
