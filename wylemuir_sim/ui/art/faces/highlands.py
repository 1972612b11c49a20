"""An old map of high meadows: peaks, fir woods, a stream and a track."""

import math
from random import Random

from wylemuir_sim.ui.art.faces.motifs import compass_rose, pebbles, scatter, tuft
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, curve, line, polygon
from wylemuir_sim.ui.art.theme import WHITE, Colour, faded, mix

BORDER: Colour = (44, 62, 42)
_INK: Colour = (50, 76, 52)
# Places are shares of the mat's width and height.
_STREAM = ((0.6, -0.05), (0.63, 0.12), (0.52, 0.25), (0.44, 0.37), (0.53, 0.52), (0.56, 0.65),
           (0.43, 0.77), (0.39, 0.9), (0.45, 1.05))  # fmt: skip
_TRACK = ((-0.03, 0.6), (0.1, 0.52), (0.22, 0.63), (0.36, 0.6), (0.46, 0.55), (0.6, 0.51),
          (0.7, 0.42), (0.82, 0.52), (0.92, 0.44), (1.03, 0.4))  # fmt: skip
_BRIDGE = (0.528, 0.53)
_WOODS = ((0.03, 0.95, 0.2, 0.22), (0.24, 1.0, 0.13, 0.13), (0.97, 0.07, 0.17, 0.22),
          (0.76, 0.03, 0.1, 0.13), (0.62, 0.98, 0.13, 0.15), (0.0, 0.3, 0.06, 0.13),
          (0.42, 0.12, 0.07, 0.08), (1.0, 0.68, 0.05, 0.1))  # fmt: skip
_PEAKS = ((0.13, 0.13, 44), (0.27, 0.12, 36), (0.05, 0.17, 34), (0.2, 0.19, 46), (0.32, 0.18, 26),
          (0.115, 0.235, 27), (0.805, 0.95, 26))  # fmt: skip


def wash(size: tuple[int, int]) -> Field:
    grass = blend(0.5 + 0.42 * clouds(size, (5, 3), 11, layers=6), (104, 136, 84), (152, 168, 100))
    return blend(0.5 * clouds(size, (4, 3), 5) - 0.05, grass, (184, 176, 116))


def fir(sketch: Sketch, at: XY, random: Random) -> None:
    green = mix((72, 110, 76), (104, 136, 80), random.random())
    with sketch.placed(at, scale=random.uniform(0.8, 1.2)):
        sketch.path("M-6 1Q3-3 11 1Q3 5-6 1Z", faded(_INK, 0.25))
        sketch.path("M0 1.5V-3", pen=Pen((88, 80, 56), 1.4))
        left = "M0-21L-3.8-13.5L-2-14L-5.8-7.5L-3.4-8L-7.4-1.6Q-3-.8 0-1.4"
        right = "Q3-.8 7.4-1.6L3.4-8L5.8-7.5L2-14L3.8-13.5Z"
        sketch.path(left + right, green, Pen(faded(_INK, 0.8), 0.5))
        sketch.path("M0-21L1-13L0-8L1-4L0-1.4" + right, faded(_INK, 0.38))


def _peak(sketch: Sketch, at: XY, height: float, random: Random) -> None:
    def rough(x: float, y: float) -> XY:
        return x + random.uniform(-2, 2), y + random.uniform(-1.5, 1.5)

    top = (0.0, -40.0)
    west = [rough(-42, 0), rough(-28, -11), rough(-21, -23), rough(-15, -22), rough(-8, -33)]
    east = [rough(8, -31), rough(13, -29), rough(20, -16), rough(27, -14), rough(43, 0)]
    ridge = [rough(3, -29), rough(-2, -21), rough(6, -12), rough(2, -4), rough(9, 6)]
    with sketch.placed(at, scale=height / 40):
        for points, colour in (
            ([*west, top, *east, (10, 6), (-20, 5)], (166, 172, 144)),
            ([top, *east, *ridge[::-1]], (104, 122, 110)),
        ):
            fade = (0, colour), (0.62, mix(colour, (128, 150, 94), 0.4)), (1, faded(colour, 0))
            sketch.path(polygon(points), sketch.ramp(top, (0, 5), *fade))
        snow = [west[-1], top, east[0], (5, -27), (2, -30), (-2, -25), (-4, -30), (-10, -27)]
        sketch.path(polygon(snow), faded((236, 238, 222), 0.6))
        sketch.path(line([*west, top, *east]), pen=Pen(faded(_INK, 0.75), 0.8))
        hatching = "".join(line([(x + 2, y + 2), (x + 9, y + 9)]) for x, y in ridge[:3])
        sketch.path(line([top, *ridge[:4]]) + hatching, pen=Pen(faded(_INK, 0.45), 0.5))


def _water(sketch: Sketch, points: list[XY]) -> None:
    for paint, width in (
        (faded(_INK, 0.1), 34),
        (faded((196, 190, 134), 0.6), 23),
        (faded(_INK, 0.55), 16.5),
        ((136, 172, 156), 15),
        ((112, 156, 152), 9),
    ):
        sketch.path(curve(points), pen=Pen(paint, width))
    for shift, dashes in ((-3, (9, 23)), (2.5, (6, 31))):
        ripples = curve([(x + shift, y) for x, y in points])
        sketch.path(ripples, pen=Pen(faded(WHITE, 0.35), 0.6, dashes))


def _bridge(sketch: Sketch, at: XY) -> None:
    with sketch.placed(at, -11):
        sketch.box((-15, -5, 32, 14), faded(_INK, 0.3))
        for plank in range(-16, 16, 4):
            sketch.box((plank, -6.5, 4, 13), (166, 146, 104), Pen((118, 104, 72), 0.45))
        sketch.path("M-17-6Q0-9 17-6M-17 6Q0 4 17 6", pen=Pen((122, 104, 72), 1.3))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    width, height = size

    def woodedness(at: XY) -> float:
        x, y = at[0] / width, at[1] / height
        return 1 - min(math.hypot((x - a) / wide, (y - b) / tall) for a, b, wide, tall in _WOODS)

    tufts = (tuft(at, random.uniform(3, 5)) for at in scatter(size, 24, random))
    sketch.path("".join(t for t in tufts if random.random() < 0.6), pen=Pen(faded(_INK, 0.33), 0.5))
    for x, y in scatter(size, 62, random):
        hill = f"M{x - 20:.1f} {y:.1f}c9-2 12-9 20-9s12 7 22 9"
        if random.random() < 0.45 and y > height / 4:
            shade = (0, faded(_INK, 0.15)), (1, faded(_INK, 0))
            sketch.path(hill, sketch.ramp((0, y - 9), (0, y), *shade), Pen(faded(_INK, 0.3), 0.6))
        elif random.random() < 0.35:
            pebbles(sketch, (x, y), (158, 164, 136), random)
        else:
            petal = faded(random.choice(((244, 238, 196), (190, 160, 196))), 0.55)
            for _ in range(7):
                sketch.circle((random.gauss(x, 6), random.gauss(y, 3.5)), 0.7, petal)
    track = curve([(x * width, y * height) for x, y in _TRACK])
    for breadth in (15, 10):
        sketch.path(track, pen=Pen(faded((204, 188, 134), 0.3), breadth))
    sketch.path(track, pen=Pen(faded((110, 96, 60), 0.4), 0.7, (3, 5)))
    _water(sketch, [(x * width, y * height) for x, y in _STREAM])
    _bridge(sketch, (_BRIDGE[0] * width, _BRIDGE[1] * height))
    for x, y, tall in _PEAKS:
        _peak(sketch, (x * width, y * height), tall, random)
    for at in sorted(scatter(size, 12.5, random), key=lambda at: at[1]):
        if woodedness(at) > random.uniform(-0.2, 0.35):
            fir(sketch, at, random)
    compass_rose(sketch, (width - 62, height - 62), 38, _INK, (240, 232, 190))
