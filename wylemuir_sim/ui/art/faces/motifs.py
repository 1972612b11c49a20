"""Small drawings that several faces share, and ways to spread them over a mat."""

import math
from collections.abc import Iterator
from random import Random

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, line, polygon, worn
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded, mix


def scatter(size: XY, spacing: float, random: Random) -> Iterator[XY]:
    """Evenly spread but irregular points, row by row, so that near things cover far ones."""
    for row in range(int(size[1] / spacing) + 2):
        for column in range(int(size[0] / spacing) + 2):
            x = column - row % 2 / 2 + random.uniform(-0.36, 0.36)
            yield x * spacing, (row + random.uniform(-0.36, 0.36)) * spacing


def blob(at: XY, across: float, down: float, random: Random, corners: int = 9) -> list[XY]:
    points = (polar((0, 0), 360 * n / corners, random.uniform(0.78, 1.15)) for n in range(corners))
    return [(at[0] + x * across, at[1] + y * down) for x, y in points]


def pebbles(sketch: Sketch, at: XY, colour: Colour, random: Random) -> None:
    for size in (3.4, 2.2, 1.5)[random.randrange(2) :]:
        at = polar(at, random.uniform(0, 180), size * 2.2)
        points = blob(at, size, size * 0.7, random, corners=6)
        sketch.path(worn([(x + 0.6, y + 0.7) for x, y in points]), faded(BLACK, 0.16))
        sketch.path(worn(points, 0.3), colour, Pen(mix(colour, BLACK, 0.35), 0.35))


def tuft(at: XY, height: float) -> str:
    """The outline of a few blades of grass."""
    x, y = at
    return "".join(
        f"M{x + lean * 0.35:.1f} {y:.1f}q0 {-tall * 0.6:.1f} {lean * height / 4:.1f} {-tall:.1f}"
        for lean, tall in ((-2.2, height * 0.65), (-0.4, height), (2, height * 0.75))
    )


def crack(at: XY, length: float, random: Random) -> str:
    heading, points = random.uniform(0, 360), [at]
    for _ in range(5):
        points.append(polar(points[-1], heading + random.uniform(-45, 45), length / 5))
    return line(points) + line([points[2], polar(points[2], heading + 60, length / 4)])


def flagstone(sketch: Sketch, corners: list[XY], random: Random, gap: float = 0.8) -> None:
    """A slab, given clockwise from its top left corner, which the wash shows through."""
    x, y = (sum(values) / len(corners) for values in zip(*corners, strict=True))
    inset = [
        (a + math.copysign(gap * random.uniform(0.4, 1.5), x - a),
         b + math.copysign(gap * random.uniform(0.4, 1.5), y - b))
        for a, b in corners
    ]  # fmt: skip
    tint = random.choice((BLACK, BLACK, WHITE, (255, 226, 180)))
    slab = worn(inset, 0.07)
    sketch.path(polygon(corners) + slab, faded(BLACK, 0.24))
    sketch.path(slab, faded(tint, random.uniform(0, 0.07)))
    lit = [(a + 0.7, b + 0.7) for a, b in (inset[3], inset[0], inset[1])]
    lit = [(lit[0][0], lit[0][1] - 4), lit[1], (lit[2][0] - 4, lit[2][1])]
    sketch.path(line(lit), pen=Pen(faded(WHITE, 0.11), 0.8))
    if random.random() < 0.16:
        sketch.path(crack((x, y), 20, random), pen=Pen(faded(BLACK, 0.2), 0.45))


def pave(sketch: Sketch, size: XY, course: float, lengths: XY, random: Random) -> None:
    """Rows of flagstones whose lengths lie between the two given."""
    rows = max(1, round(size[1] / course))
    for row in range(rows):
        top, bottom = size[1] * row / rows, size[1] * (row + 1) / rows
        left = -random.uniform(0, lengths[0])
        while left < size[0]:
            right = left + random.uniform(*lengths)
            flagstone(sketch, [(left, top), (right, top), (right, bottom), (left, bottom)], random)
            left = right


def lamplight(sketch: Sketch, at: XY, reach: float, colour: Colour, strength: float) -> None:
    stops = ((0, 1), (0.25, 0.55), (0.6, 0.16), (1, 0))
    paint = sketch.glow(at, reach, *((way, faded(colour, strength * left)) for way, left in stops))
    sketch.circle(at, reach, paint)


def compass_rose(sketch: Sketch, at: XY, radius: float, dark: Colour, light: Colour) -> None:
    ink = faded(dark, 0.5)
    for share, width in ((0.8, 0.014), (0.72, 0.007), (0.42, 0.007)):
        sketch.circle(at, radius * share, pen=Pen(ink, radius * width))
    ticks = (
        line([polar(at, a, radius * 0.72), polar(at, a, radius * 0.8)]) for a in range(0, 360, 5)
    )
    sketch.path("".join(ticks), pen=Pen(ink, radius * 0.007))
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = polar(at, angle, radius * (0.62 if angle % 90 else 1))
        for side, paint in ((-45, ink), (45, faded(light, 0.45))):
            sketch.path(polygon([at, polar(at, angle + side, radius * 0.17), tip]), paint)


def bone(sketch: Sketch, start: XY, end: XY, width: float, colour: Colour) -> None:
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    for paint, grow in ((mix(colour, BLACK, 0.4), 0.4), (colour, 0)):
        sketch.path(line([start, end]), pen=Pen(paint, width + 2 * grow))
        for tip in (start, end):
            for side in (-90, 90):
                sketch.circle(polar(tip, heading + side, width * 0.5), width * 0.7 + grow, paint)
