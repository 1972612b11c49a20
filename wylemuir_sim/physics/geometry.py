"""Questions about pieces at rest. Angles are degrees, clockwise on screen from the x axis."""

from collections.abc import Iterator
from math import atan2, cos, degrees, hypot, radians, sin, sqrt

from wylemuir_sim.physics.shapes import Shape, separation, shape_of, towards_point
from wylemuir_sim.physics.table import Body, Cylinder, Obstacle, Point, Table

TOLERANCE = 1e-3
"""Overlaps up to this depth count as touching, so that rounded positions stay legal."""


def polar(origin: tuple[float, float], angle: float, distance: float) -> Point:
    turn = radians(angle)
    return Point(origin[0] + distance * cos(turn), origin[1] + distance * sin(turn))


def bearing(origin: Point, target: Point) -> float:
    """The direction of `target`, from 0 up to but not including 360."""
    # The first remainder of a tiny negative angle rounds to 360.
    return degrees(atan2(target[1] - origin[1], target[0] - origin[0])) % 360 % 360


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one direction to another, from -180 to 180."""
    return (end - start + 180) % 360 - 180


def gap(body: Body, other: Body | Obstacle) -> float:
    """The distance from rim to rim, negative when the two overlap."""
    if isinstance(other, Body) and not (body.square or other.square):
        apart = hypot(other.at[0] - body.at[0], other.at[1] - body.at[1])
        return apart - body.radius - other.radius
    return separation(shape_of(body), shape_of(other)).gap


def half_span(body: Body) -> float:
    """How far the body reaches from its centre towards any edge of the mat."""
    return shape_of(body).extent(1, 0) if body.square else body.radius


def edge_gap(table: Table, body: Body) -> float:
    """The distance from the rim to the nearest edge, negative when the body overhangs."""
    x, y = body.at
    return min(x, y, table.width - x, table.height - y) - half_span(body)


def is_on_mat(table: Table, body: Body) -> bool:
    """Whether the body lies wholly on the mat."""
    return edge_gap(table, body) >= -TOLERANCE


def blocker(table: Table, body: Body) -> Body | Obstacle | None:
    """Something that the body overlaps. The table's body of the same id does not count."""
    x, y = body.at
    for other in table.bodies:
        near = 1.5 * (body.radius + other.radius)  # Beyond the corners of two squares.
        if (
            -near < other.at[0] - x < near
            and -near < other.at[1] - y < near
            and other.id != body.id
            and gap(body, other) < -TOLERANCE
        ):
            return other
    for obstacle in table.obstacles:
        span = obstacle.diameter if isinstance(obstacle, Cylinder) else sum(obstacle.size)
        near = 1.5 * body.radius + span / 2
        if (
            -near < obstacle.at[0] - x < near
            and -near < obstacle.at[1] - y < near
            and gap(body, obstacle) < -TOLERANCE
        ):
            return obstacle
    return None


def is_clear_on_mat(table: Table, body: Body) -> bool:
    """Whether the body lies wholly on the mat, and on top of nothing."""
    return is_on_mat(table, body) and blocker(table, body) is None


def sector_covers(
    centre: Point, angle: float, inner: float, outer: float, opening: float, body: Body
) -> bool:
    """Whether any part of the body is in a sector of a ring (W6). `opening` is the full angle."""

    def is_within_opening(point: Point) -> bool:
        return abs(turn_between(angle, bearing(centre, point))) <= opening / 2

    shape = shape_of(body)
    distance = hypot(shape.x - centre[0], shape.y - centre[1])
    if is_within_opening(body.at) and inner - body.radius <= distance <= outer + body.radius:
        if inner <= distance <= outer or not body.square:
            return True
    elif distance > outer + 1.5 * body.radius:
        return False
    # Otherwise the body has to cross the outline, or to hold all of it.
    for side in (angle - opening / 2, angle + opening / 2):
        if _meets_line(shape, polar(centre, side, inner), polar(centre, side, outer)):
            return True
    return body.square and any(
        is_within_opening(point)
        for radius in (inner, outer)
        for point in _crossings_with_circle(shape, centre, radius)
    )


def _meets_line(shape: Shape, start: Point, end: Point) -> bool:
    length = hypot(end.x - start.x, end.y - start.y)
    if not length:
        return towards_point(shape, *start)[0] <= 0
    along, across = (end.x - start.x) / length, (end.y - start.y) / length
    line = Shape((start.x + end.x) / 2, (start.y + end.y) / 2, 0, length / 2, 0, along, across)
    return separation(line, shape).gap <= 0


def _crossings_with_circle(shape: Shape, centre: Point, radius: float) -> Iterator[Point]:
    corners = shape.corners()
    for (x, y), (end_x, end_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        length = hypot(end_x - x, end_y - y)
        ux, uy = (end_x - x) / length, (end_y - y) / length
        ahead = (centre[0] - x) * ux + (centre[1] - y) * uy
        aside = (centre[0] - x) * uy - (centre[1] - y) * ux
        if abs(aside) <= radius:
            half_chord = sqrt(radius * radius - aside * aside)
            for distance in (ahead - half_chord, ahead + half_chord):
                if 0 <= distance <= length:
                    yield Point(x + distance * ux, y + distance * uy)
