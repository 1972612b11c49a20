"""The nearest legal spot for a piece (C8, C9).

The places where a centre may not go are bounded by lines and circles. The nearest free spot is
therefore the foot of a perpendicular to one of them, or a crossing of two. The search starts with
the mat's edges alone and takes in another piece only when that piece spoils the best spot so far.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import chain, count, product
from math import hypot, sqrt
from typing import NamedTuple

from wylemuir_sim.physics.geometry import (
    TOLERANCE,
    blocker,
    gap,
    half_span,
    is_clear_on_mat,
)
from wylemuir_sim.physics.shapes import Shape, shape_of
from wylemuir_sim.physics.table import Body, Circle, Obstacle, Point, Rect, Table

_ROUNDING = 1e-7


class _Line(NamedTuple):
    """The points p with p · n = offset."""

    nx: float
    ny: float
    offset: float


_Curve = _Line | Circle


def nearest_free_spot(
    table: Table, body: Body, within: Circle | Rect | None = None
) -> Point | None:
    """The nearest centre that puts the body wholly on the mat and on top of nothing.

    `within` bounds the centre. The table's body of the same id does not count as being in the
    way. Of equally near spots, the one nearest the mat's middle wins. None means there is no room.
    """
    return SpotFinder(within).nearest(table, body)


class SpotFinder:
    """Finds spots for bodies of one shape on a table that only gains pieces between searches.

    Each search starts from what the earlier ones learnt, so filling a mat stays quick.
    """

    def __init__(self, within: Circle | Rect | None = None) -> None:
        self._within = within
        self._curves: list[_Curve] = []
        self._corners: dict[Point, None] = {}  # Crossings that nothing is known to cover.
        self._in_the_way: list[Body | Obstacle] = []
        self._covers: dict[_Curve | None, Body | Obstacle] = {}  # What last lay on a curve's foot.

    def nearest(self, table: Table, body: Body) -> Point | None:
        """As `nearest_free_spot`."""
        within = self._within
        if _holds(within, body.at) and is_clear_on_mat(table, body):
            return body.at
        span = half_span(body)
        area = Rect(span, span, table.width - span, table.height - span)
        if within is None:  # Most strays have only to come straight back onto the mat.
            x, y = body.at
            inside = Point(min(max(x, area.left), area.right), min(max(y, area.top), area.bottom))
            if _holds(area, inside) and blocker(table, body._replace(at=inside)) is None:
                return inside
        return self._search(table, body, area)

    def _search(self, table: Table, body: Body, area: Rect) -> Point | None:
        middle = Point(table.width / 2, table.height / 2)
        spots: list[tuple[tuple[float, float, float], int, Point, _Curve | None]] = []
        latest_first = count(0, -1)

        def consider(spot: Point, foot_of: _Curve | None = None) -> bool:
            is_allowed = _holds(area, spot) and _holds(self._within, spot)
            if is_allowed:
                rank = _preference(spot, body.at, middle)
                heappush(spots, (rank, next(latest_first), spot, foot_of))
            return is_allowed

        for spot in (body.at, *self._corners):
            consider(spot)
        for curve in self._curves:
            consider(_foot(curve, body.at, middle), curve)
        new_curves = [] if self._curves else _outline(area) + _outline(self._within)
        while True:
            for curve in new_curves:
                consider(_foot(curve, body.at, middle), curve)
                crossings = (spot for old in self._curves for spot in _crossings(curve, old))
                self._corners |= dict.fromkeys(filter(consider, crossings))
                self._curves.append(curve)
            while spots:
                *_, spot, foot_of = heappop(spots)
                moved = body._replace(at=spot)
                if not self._is_covered(moved, foot_of):
                    break
                self._corners.pop(spot, None)
            else:
                return None
            spoiler = blocker(table, moved)
            if spoiler is None:
                return Point(*spot)
            self._in_the_way.append(spoiler)
            new_curves = _touching_outline(shape_of(body), shape_of(spoiler))

    def _is_covered(self, body: Body, foot_of: _Curve | None) -> bool:
        likeliest = self._covers.get(foot_of)
        for other in chain([likeliest] if likeliest else (), reversed(self._in_the_way)):
            if gap(body, other) < -TOLERANCE:
                self._covers[foot_of] = other
                return True
        return False


def _preference(spot: Point, origin: Point, middle: Point) -> tuple[float, float, float]:
    """Every part of this key is the same after the table is turned about its middle."""
    dx, dy = spot[0] - origin[0], spot[1] - origin[1]
    return (
        round(hypot(dx, dy), 7),
        round(hypot(spot[0] - middle.x, spot[1] - middle.y), 7),
        dx * (middle.y - origin[1]) - dy * (middle.x - origin[0]),
    )


def _holds(area: Circle | Rect | None, point: Point) -> bool:
    return area is None or area.holds(point, _ROUNDING)


def _outline(area: Circle | Rect | None) -> list[_Curve]:
    if area is None:
        return []
    if isinstance(area, Circle):
        return [area]
    left, top, right, bottom = area
    return [_Line(1, 0, left), _Line(1, 0, right), _Line(0, 1, top), _Line(0, 1, bottom)]


def _touching_outline(mover: Shape, other: Shape) -> list[_Curve]:
    """Curves that hold every centre at which the mover just touches the other shape."""
    curves: list[_Curve] = []
    for nx, ny in mover.axes() + other.axes():
        offset, reach = other.x * nx + other.y * ny, mover.extent(nx, ny) + other.extent(nx, ny)
        curves += [_Line(nx, ny, offset - reach), _Line(nx, ny, offset + reach)]
    if radius := mover.radius + other.radius:
        for (x, y), (dx, dy) in product(other.corners(), mover._replace(x=0, y=0).corners()):
            curves.append(Circle(Point(x + dx, y + dy), radius))
    return curves


def _foot(curve: _Curve, point: Point, middle: Point) -> Point:
    """The curve's nearest point. From the very centre of a circle, go towards `middle`."""
    x, y = point
    if isinstance(curve, _Line):
        shortfall = curve.offset - x * curve.nx - y * curve.ny
        return Point(x + shortfall * curve.nx, y + shortfall * curve.ny)
    (centre_x, centre_y), radius = curve
    for dx, dy in ((x - centre_x, y - centre_y), (middle.x - centre_x, middle.y - centre_y)):
        if (distance := hypot(dx, dy)) > _ROUNDING:
            return Point(centre_x + dx * radius / distance, centre_y + dy * radius / distance)
    return Point(centre_x + radius, centre_y)


def _crossings(first: _Curve, second: _Curve) -> Iterator[Point]:
    if isinstance(first, Circle):
        if isinstance(second, _Line):
            yield from _chord_ends(first, second)
        elif chord := _common_chord(first, second):
            yield from _chord_ends(first, chord)
    elif isinstance(second, Circle):
        yield from _chord_ends(second, first)
    elif abs(slant := first.nx * second.ny - first.ny * second.nx) > 1e-12:
        yield Point(
            (first.offset * second.ny - second.offset * first.ny) / slant,
            (second.offset * first.nx - first.offset * second.nx) / slant,
        )


def _common_chord(first: Circle, second: Circle) -> _Line | None:
    (x, y), radius = first
    dx, dy = second.at[0] - x, second.at[1] - y
    distance = hypot(dx, dy)
    if not _ROUNDING < distance <= radius + second.radius + _ROUNDING:
        return None
    ahead = (distance * distance + radius * radius - second.radius**2) / (2 * distance)
    nx, ny = dx / distance, dy / distance
    return _Line(nx, ny, x * nx + y * ny + ahead)


def _chord_ends(circle: Circle, line: _Line) -> Iterator[Point]:
    (x, y), radius = circle
    nx, ny, offset = line
    ahead = offset - x * nx - y * ny
    if abs(ahead) <= radius + _ROUNDING:
        half_chord = sqrt(max(radius * radius - ahead * ahead, 0.0))
        x, y = x + ahead * nx, y + ahead * ny
        yield Point(x - half_chord * ny, y + half_chord * nx)
        yield Point(x + half_chord * ny, y - half_chord * nx)
