"""Sun-cracked mud, the last pools, and the bones of a wyvern."""

import math
from random import Random

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.ui.art.faces.motifs import blob, bone, pebbles, scatter, tuft
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, curve, line, polygon, worn
from wylemuir_sim.ui.art.theme import WHITE, Colour, faded

BORDER: Colour = (92, 60, 38)
_INK: Colour = (112, 78, 48)
_BONE: Colour = (226, 210, 174)
_PLATE = 31
_POOLS = ((0.1, 0.9, 105, 58), (0.29, 0.95, 30, 15), (0.86, 0.09, 92, 44), (0.69, 0.1, 17, 10))


def wash(size: tuple[int, int]) -> Field:
    mud = blend(0.5 + 0.42 * clouds(size, (4, 3), 21, layers=6), (180, 142, 96), (212, 182, 130))
    return blend(0.5 * clouds(size, (5, 4), 8) - 0.1, mud, (222, 208, 176))


def _nearer_side(corners: list[XY], seed: XY, rival: XY) -> list[XY]:
    """The part of a polygon that is nearer to `seed` than to `rival`."""
    sides = [math.dist(at, seed) ** 2 - math.dist(at, rival) ** 2 for at in corners]
    kept = []
    for n, (x, y) in enumerate(corners):
        if (sides[n] < 0) != (sides[n - 1] < 0):
            share, (a, b) = sides[n] / (sides[n] - sides[n - 1]), corners[n - 1]
            kept.append((x + (a - x) * share, y + (b - y) * share))
        if sides[n] < 0:
            kept.append((x, y))
    return kept


def _cracked_mud(sketch: Sketch, size: XY, random: Random) -> None:
    seeds = list(scatter(size, _PLATE, random))
    for seed in seeds:
        x, y = seed
        cell: list[XY] = [polar(seed, angle, _PLATE * 1.5) for angle in range(0, 360, 90)]
        for rival in seeds:
            if rival is not seed and math.dist(seed, rival) < _PLATE * 1.9:
                cell = _nearer_side(cell, seed, rival)
        dryness = 0.6 + 0.4 * math.sin(x / 90 + 2 * math.sin(y / 70)) * math.cos(y / 110)
        shrink = 1 - dryness * random.uniform(0.04, 0.09)
        plate = worn([(x + (a - x) * shrink, y + (b - y) * shrink) for a, b in cell], 0.16)
        sketch.path(polygon(cell) + plate, faded(_INK, 0.4 * dryness))
        sketch.path(plate, faded(random.choice((WHITE, _INK)), random.uniform(0, 0.08)))


def _pool(sketch: Sketch, at: XY, across: float, down: float, random: Random) -> None:
    shore = blob((0, 0), across, down, random, corners=11)
    for grow, paint in (
        (1.36, faded((232, 220, 190), 0.3)),
        (1.22, faded(_INK, 0.13)),
        (1.1, faded((150, 126, 88), 0.75)),
        (1.0, (150, 172, 150)),
        (0.86, (128, 164, 152)),
        (0.62, (114, 154, 150)),
    ):
        sketch.path(worn([(at[0] + x * grow, at[1] + y * grow) for x, y in shore]), paint)
    for x, y in blob(at, across * 0.45, down * 0.45, random, corners=int(across / 14)):
        sketch.path(f"M{x - 5:.1f} {y:.1f}q2.5 1.5 5 0t5 0", pen=Pen(faded(WHITE, 0.35), 0.6))
    for x, y in shore[::2]:
        reeds = (tuft((at[0] + x + n * 4, at[1] + y + n % 2 * 2), 8 + n * 2) for n in range(3))
        sketch.path("".join(reeds), pen=Pen((112, 122, 70), 0.7))


def _skeleton(sketch: Sketch) -> None:
    def stroke(outline: str, width: float) -> None:
        sketch.path(outline, pen=Pen(faded(_INK, 0.45), width + 1.3))
        sketch.path(outline, pen=Pen(_BONE, width))

    spine = [(x, 13 * math.sin(x / 38)) for x in range(-132, 72, 6)]
    shoulder, elbow, wrist = spine[26], (2, -30), (34, -62)
    for tip in ((-52, -74), (-46, -48), (-14, -92)):
        stroke(curve([wrist, ((wrist[0] + tip[0]) / 2, tip[1] - 9), tip]), 1.5)
    stroke(line([shoulder, elbow, wrist, (42, -66)]), 3)
    for n, (x, y) in enumerate(spine[17:28]):
        length = 12 + 19 * math.sin((n + 1) / 12 * math.pi)
        for side in (-0.6, 1):
            stroke(curve([(x, y), (x + 7, y + side * length / 2), (x - 7, y + side * length)]), 2)
    for n, (x, y) in enumerate(spine):
        size = 1.2 + 2.6 * min(1, n / 20)
        sketch.box((x - 2.4, y - size, 4.8, 2 * size), _BONE, Pen(faded(_INK, 0.6), 0.5), 1.6)
    with sketch.placed(spine[-1], -8):
        outline = Pen(faded(_INK, 0.65), 0.7)
        sketch.path("M8-8Q-2-20-16-19Q-3-13 1-3ZM6 6L36 17L38 14L14 3Z", _BONE, outline)
        skull = "M0 0Q2-12 16-10L26-5L42-2L44 4L40 8L38 4L35 8L32 4L29 8L26 4L12 7Q2 8 0 0Z"
        sketch.path(skull, _BONE, outline)
        sketch.path("M12-5Q19-7 22-1Q15 2 12-5ZM36-1L40 0L37 1.5Z", faded(_INK, 0.7))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    width, height = size
    _cracked_mud(sketch, size, random)
    for x, y, across, down in _POOLS:
        _pool(sketch, (x * width, y * height), across, down, random)
    for at in scatter((width, height * 0.7), 85, random):
        if at[1] > height * 0.22:
            pebbles(sketch, at, (186, 168, 138), random)
            sketch.path(tuft(polar(at, random.uniform(0, 360), 40), 6), pen=Pen(_INK, 0.4))
    with sketch.placed((width * 0.76, height * 0.83), -9, 1.1):
        _skeleton(sketch)
    for x, y in ((0.14, 0.14), (0.17, 0.16), (0.4, 0.1), (0.5, 0.9)):
        at = (x * width, y * height)
        bone(sketch, at, polar(at, random.uniform(0, 180), 14), 1.8, _BONE)
