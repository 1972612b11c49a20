"""Shaded areas and arrows on the mat, shared by marks, overlays and effects."""

from functools import lru_cache

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Rect
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, arc, polygon
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded, mix
from wylemuir_sim.ui.table.canvas import MatCanvas, around

_ORIGIN = (0.0, 0.0)
_STRIP = 32  # Pixels.
Outline = tuple[str, Rect]  # A path about the origin, and its bounds.


def _sector_loops(template: Template, centre: XY, angle: float) -> list[list[XY]]:
    inner, outer, opening = template
    if opening >= 360:
        return [arc(centre, radius, 0, 360) for radius in (outer, inner) if radius > 0]
    start, end = angle - opening / 2, angle + opening / 2
    near = arc(centre, inner, end, start) if inner > 0 else [centre]
    return [arc(centre, outer, start, end) + near]


@lru_cache(maxsize=128)
def sector(template: Template, angle: float = 0.0) -> Outline:
    loops = _sector_loops(template, _ORIGIN, angle)
    return "".join(map(polygon, loops)), around(loops[0] if loops else [_ORIGIN], 0)


def rectangle(size: XY, angle: float = 0.0) -> Outline:
    across, down = size[0] / 2, size[1] / 2
    ends = polar(_ORIGIN, angle, -across), polar(_ORIGIN, angle, across)
    corners = [
        polar(ends[end], angle + side, down) for end, side in ((0, -90), (1, -90), (1, 90), (0, 90))
    ]
    return polygon(corners), around(corners, 0)


def _grown(bounds: Rect, spare: float) -> Rect:
    return around([bounds[:2], bounds[2:]], spare)


def shade(
    canvas: MatCanvas,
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
    canvas.stamp(sketch, at, _grown(bounds, 4 * hair), opacity)


def field(canvas: MatCanvas, bounds: Rect, colour: Colour) -> None:
    """Like a shaded, dashed rectangle, but quick even when it covers the whole mat."""
    left, top = canvas.camera.to_pixels(bounds[:2])
    right, bottom = canvas.camera.to_pixels(bounds[2:])
    place = canvas.surface.get_clip().clip(left, top, right - left, bottom - top)
    strip = pygame.Surface((place.width, _STRIP), pygame.SRCALPHA)
    strip.fill(faded(colour, 0.24))
    for y in range(place.top, place.bottom, _STRIP):
        canvas.surface.blit(strip, (place.left, y), (0, 0, place.width, place.bottom - y))
    corners = [bounds[:2], (bounds.right, bounds.top), bounds[2:], (bounds.left, bounds.bottom)]
    canvas.dashes([*corners, corners[0]], colour, 2.2)


def wedge(canvas: MatCanvas, at: XY, angle: float, template: Template, colour: Colour) -> None:
    """Like a shaded sector, but quick enough to follow the pointer."""
    loops = [[*loop, loop[0]] for loop in _sector_loops(template, at, angle)]
    if not loops:
        return
    left, top, right, bottom = around([canvas.camera.to_pixels(point) for point in loops[0]], 1)
    place = canvas.surface.get_clip().clip(left, top, right - left, bottom - top)
    layer = pygame.Surface(place.size, pygame.SRCALPHA)
    for loop, paint in zip(loops, (faded(colour, 0.42), faded(colour, 0)), strict=False):
        pixels = map(canvas.camera.to_pixels, loop)
        pygame.draw.polygon(layer, paint, [(x - place.left, y - place.top) for x, y in pixels])
    canvas.surface.blit(layer, place)
    for loop in loops:
        canvas.line(loop, mix(colour, WHITE, 0.35), 1.5)


def arrow(
    canvas: MatCanvas, at: XY, angle: float, span: XY, colour: Colour, breadth: float = 2.2
) -> None:
    """An arrow along `angle` between two distances from `at`, brightening toward its head."""
    start, end = span
    head = min(breadth * 4.2, (end - start) * 0.8)
    neck, sketch = end - head, Sketch()
    half = [(start, breadth * 0.45), (neck + head * 0.2, breadth * 0.75), (neck, head * 0.55)]
    points = [*half, (end, 0.0), *((x, -y) for x, y in reversed(half))]
    turned = [polar(polar(_ORIGIN, angle, x), angle + 90, y) for x, y in points]
    tail, tip = polar(_ORIGIN, angle, start), polar(_ORIGIN, angle, end)
    paint = sketch.ramp(tail, tip, (0, mix(colour, WHITE, 0.65)), (1, colour))
    sketch.path(polygon(turned), pen=Pen(faded(BLACK, 0.6), 2.6 * canvas.hair))
    sketch.path(polygon(turned), paint)
    canvas.stamp(sketch, at, around(turned, 3 * canvas.hair))
