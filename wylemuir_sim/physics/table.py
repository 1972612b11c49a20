"""What goes into a simulation. Positions are centres; y points down; angles are degrees."""

from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from wylemuir_sim.physics.measurements import Measurements


class Point(NamedTuple):
    x: float
    y: float


class Circle(NamedTuple):
    at: Point
    radius: float

    def holds(self, point: Point, slack: float) -> bool:
        return hypot(point[0] - self.at[0], point[1] - self.at[1]) <= self.radius + slack


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def size(self) -> tuple[float, float]:
        return self.right - self.left, self.bottom - self.top

    def holds(self, point: Point, slack: float) -> bool:
        (x, y), (left, top, right, bottom) = point, self
        return left - slack <= x <= right + slack and top - slack <= y <= bottom + slack


class Cylinder(NamedTuple):
    at: Point
    diameter: float


class Block(NamedTuple):
    at: Point
    size: tuple[float, float]
    angle: float = 0.0


Obstacle = Cylinder | Block


class Rider(NamedTuple):
    """A disc centred on top of a body."""

    id: str
    radius: float
    mass: float
    angle: float = 0.0


class Body(NamedTuple):
    """A piece lying on the mat. For a square one, `radius` is half its side."""

    id: str
    at: Point
    radius: float
    mass: float
    angle: float = 0.0
    rider: Rider | None = None
    square: bool = False
    fixed: bool = False


@dataclass(frozen=True)
class Table:
    """Everything at rest before a shot."""

    width: float
    height: float
    walls: bool
    measurements: Measurements
    obstacles: tuple[Obstacle, ...] = ()
    bodies: tuple[Body, ...] = ()


class Launch(NamedTuple):
    """One flick. `body` stands in for the table's body of the same id, or joins the table."""

    body: Body
    angle: float
    speed: float
