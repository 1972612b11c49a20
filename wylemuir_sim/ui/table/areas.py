"""Shaded areas and arrows on the mat, shared by marks, overlays and effects."""

from functools import lru_cache

from wylemuir_sim.physics.table import Rect
from wylemuir_sim.rules.cards import Template
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, arc, polar, polygon
from wylemuir_sim.ui.table.canvas import Canvas, around
from wylemuir_sim.ui.theme import BLACK, WHITE, Colour, faded, mix

_ORIGIN = (0.0, 0.0)
Outline = tuple[str, Rect]  # A path about the origin, and its bounds.


@lru_cache(maxsize=128)
def sector(template: Template, angle: float = 0.0) -> Outline:
    inner, outer, opening = template
    start, end = (0, 360) if opening >= 360 else (angle - opening / 2, angle + opening / 2)
    far = arc(_ORIGIN, outer, start, end)
    near = arc(_ORIGIN, inner, end, start) if inner > 0 else [_ORIGIN]
    if opening < 360:
        return polygon(far + near), around(far + near, 0)
    return polygon(far) + (polygon(near) if inner > 0 else ""), around(far, 0)


def rectangle(size: XY, angle: float = 0.0) -> Outline:
    across, down = size[0] / 2, size[1] / 2
    ends = polar(_ORIGIN, -across, angle), polar(_ORIGIN, across, angle)
    corners = [polar(ends[end], down, angle + side) for end, side in _CORNERS]
    return polygon(corners), around(corners, 0)


_CORNERS = ((0, -90), (1, -90), (1, 90), (0, 90))


def grown(bounds: Rect, spare: float) -> Rect:
    return around([bounds[:2], bounds[2:]], spare)


def shade(
    canvas: Canvas,
    outline: Outline,
    at: XY,
    colour: Colour,
    fill: float,
    *,
    dashed: bool = False,
    opacity: float = 1.0,
) -> None:
    """An area washed with `fill` of a colour, inside a bright edge."""
    (path, bounds), hair, sketch = outline, canvas.hair, Sketch()
    dashes = (7 * hair, 6 * hair) if dashed else None
    wash = faded(colour, fill) if fill else None
    sketch.path(path, wash, Pen(faded(BLACK, 0.35), 3.6 * hair, dashes))
    sketch.path(path, pen=Pen(mix(colour, WHITE, 0.35), 1.8 * hair, dashes))
    canvas.stamp(sketch, at, grown(bounds, 4 * hair), opacity)


def arrow(
    canvas: Canvas, at: XY, angle: float, span: XY, colour: Colour, breadth: float = 2.2
) -> None:
    """An arrow along `angle` between two distances from `at`, brightening toward its head."""
    start, end = span
    head = min(breadth * 4.2, (end - start) * 0.8)
    neck, sketch = end - head, Sketch()
    half = [(start, breadth * 0.45), (neck + head * 0.2, breadth * 0.75), (neck, head * 0.55)]
    points = [*half, (end, 0.0), *((x, -y) for x, y in reversed(half))]
    turned = [polar(polar(_ORIGIN, x, angle), y, angle + 90) for x, y in points]
    tail, tip = polar(_ORIGIN, start, angle), polar(_ORIGIN, end, angle)
    paint = sketch.ramp(tail, tip, (0, mix(colour, WHITE, 0.65)), (1, colour))
    sketch.path(polygon(turned), pen=Pen(faded(BLACK, 0.6), 2.6 * canvas.hair))
    sketch.path(polygon(turned), paint)
    canvas.stamp(sketch, at, around(turned, 3 * canvas.hair))
