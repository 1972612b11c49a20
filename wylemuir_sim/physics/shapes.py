"""One shape for every piece and obstacle, and the distance between two of them."""

from math import cos, hypot, radians, sin
from typing import NamedTuple

from wylemuir_sim.physics.table import Block, Body, Cylinder, Obstacle


class Shape(NamedTuple):
    """A turned box padded by `radius`. A disc has no box, and a box has no padding."""

    x: float
    y: float
    radius: float
    half_width: float = 0.0
    half_height: float = 0.0
    cos: float = 1.0
    sin: float = 0.0

    def corners(self) -> list[tuple[float, float]]:
        x, y, _, half_width, half_height, along, across = self
        if not half_width:
            return [(x, y)]
        ax, ay = half_width * along, half_width * across
        bx, by = -half_height * across, half_height * along
        return [
            (x + ax + bx, y + ay + by),
            (x - ax + bx, y - ay + by),
            (x - ax - bx, y - ay - by),
            (x + ax - bx, y + ay - by),
        ]

    def axes(self) -> list[tuple[float, float]]:
        """The normals of the flat sides, one for each opposite pair."""
        return [(self.cos, self.sin), (-self.sin, self.cos)] if self.half_width else []

    def extent(self, nx: float, ny: float) -> float:
        """How far the shape reaches from its centre along a unit direction."""
        _, _, radius, half_width, half_height, along, across = self
        return (
            radius
            + half_width * abs(nx * along + ny * across)
            + half_height * abs(ny * along - nx * across)
        )


class Separation(NamedTuple):
    """The gap between two shapes, and the unit direction from the first towards the second."""

    gap: float
    nx: float
    ny: float


def box(x: float, y: float, half_width: float, half_height: float, angle: float) -> Shape:
    turn = radians(angle)
    return Shape(x, y, 0.0, half_width, half_height, cos(turn), sin(turn))


def shape_of(thing: Body | Obstacle) -> Shape:
    x, y = thing.at
    if isinstance(thing, Cylinder):
        return Shape(x, y, thing.diameter / 2)
    if isinstance(thing, Block):
        return box(x, y, thing.size[0] / 2, thing.size[1] / 2, thing.angle)
    if thing.square:
        return box(x, y, thing.radius, thing.radius, thing.angle)
    return Shape(x, y, thing.radius)


def separation(first: Shape, second: Shape) -> Separation:
    """Exact when the shapes are apart; minus the least depth when they overlap."""
    if not second.half_width:
        gap, nx, ny = towards_point(first, second.x, second.y)
        return Separation(gap - second.radius, nx, ny)
    if not first.half_width:
        gap, nx, ny = towards_point(second, first.x, first.y)
        return Separation(gap - first.radius, -nx, -ny)
    widest = widest_side_gap(first, second)
    if widest.gap <= 0:
        return widest
    gap, nx, ny = min(towards_point(second, x, y) for x, y in first.corners())
    forwards = min(towards_point(first, x, y) for x, y in second.corners())
    return Separation(*min(forwards, (gap, -nx, -ny)))


def widest_side_gap(first: Shape, second: Shape) -> Separation:
    """The gap across whichever flat side parts two boxes best. Never more than the true gap."""
    dx, dy = second.x - first.x, second.y - first.y
    options = []
    for nx, ny in first.axes() + second.axes():
        ahead = dx * nx + dy * ny
        gap = abs(ahead) - first.extent(nx, ny) - second.extent(nx, ny)
        options.append((gap, nx, ny) if ahead >= 0 else (gap, -nx, -ny))
    return Separation(*max(options))


def towards_point(shape: Shape, x: float, y: float) -> tuple[float, float, float]:
    """The signed distance from a shape's rim to a point, and the outward normal there."""
    centre_x, centre_y, radius, half_width, half_height, along, across = shape
    dx, dy = x - centre_x, y - centre_y
    if not half_width:
        distance = hypot(dx, dy)
        return (distance - radius, dx / distance, dy / distance) if distance else (-radius, 1, 0)
    local_x, local_y = dx * along + dy * across, dy * along - dx * across
    out_x, out_y = abs(local_x) - half_width, abs(local_y) - half_height
    if out_x > 0 and out_y > 0:
        distance = hypot(out_x, out_y)
        nx, ny = out_x / distance, out_y / distance
    elif out_x > out_y:
        distance, nx, ny = out_x, 1.0, 0.0
    else:
        distance, nx, ny = out_y, 0.0, 1.0
    if local_x < 0:
        nx = -nx
    if local_y < 0:
        ny = -ny
    return distance - radius, nx * along - ny * across, nx * across + ny * along
