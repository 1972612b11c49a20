"""A castle's great hall: flagstones, a worn carpet and a mosaic under torchlight."""

from random import Random

from wylemuir_sim.ui.art.faces.motifs import compass_rose, lamplight, pave, pebbles
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, arc, line, polygon, star
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded, mix

BORDER: Colour = (62, 46, 44)
_GOLD: Colour = (196, 164, 104)
_CARPET: Colour = (122, 74, 70)
_MORTAR: Colour = (104, 94, 84)
# Each ring of the mosaic: outer radius, inner radius, tiles and their alternating colours.
_RINGS: tuple[tuple[float, float, int, Colour, Colour], ...] = (
    (112, 98, 28, (160, 150, 132), (150, 140, 124)),
    (98, 92, 84, _GOLD, (116, 106, 98)),
    (92, 74, 32, (116, 128, 132), (130, 140, 140)),
    (74, 69, 64, (180, 156, 110), (168, 144, 102)),
    (69, 0, 16, (168, 158, 138), (158, 148, 130)),
)


def wash(size: tuple[int, int]) -> Field:
    return blend(0.5 + 0.36 * clouds(size, (9, 6), 31, layers=6), (128, 122, 114), (168, 158, 140))


def _carpet(sketch: Sketch, width: float, middle: float) -> None:
    sketch.box((0, middle - 44, width, 90), faded(BLACK, 0.16))
    sketch.box((0, middle - 43, width, 86), faded(_CARPET, 0.96))
    for side in (-1, 1):
        for offset, pen in (
            (35.5, Pen(faded(BLACK, 0.16), 9)),
            (40, Pen(faded(_GOLD, 0.7), 1)),
            (31, Pen(faded(_GOLD, 0.7), 1)),
        ):
            y = middle + side * offset
            sketch.path(line([(0, y), (width, y)]), pen=pen)
        zigzag = [(n * 5, middle + side * (33.5 + n % 2 * 4)) for n in range(int(width / 5) + 2)]
        sketch.path(line(zigzag), pen=Pen(faded(_GOLD, 0.45), 0.7))
        for n in range(int(width / 104) + 1):
            at = (width / 2 + side * (n + 0.75) * 52, middle)
            sketch.path(polygon(star(at, 25, 17.7, 4)), pen=Pen(faded(_GOLD, 0.3), 0.8))
            sketch.path(polygon(star(at, 13, 4, 4)), faded(_GOLD, 0.28))


def _mosaic(sketch: Sketch, at: XY, random: Random) -> None:
    sketch.circle(at, 114, faded(BLACK, 0.25))
    for outer, inner, tiles, *colours in _RINGS:
        for n in range(tiles):
            start, end = 360 * n / tiles, 360 * (n + 1) / tiles
            tile = polygon(arc(at, outer, start, end) + arc(at, inner, end, start))
            colour = mix(colours[n % 2], random.choice((BLACK, WHITE)), random.uniform(0, 0.05))
            sketch.path(tile, colour, Pen(_MORTAR, 0.55))
    compass_rose(sketch, at, 68, (92, 84, 84), (236, 208, 140))


def _torch(sketch: Sketch, at: XY, turn: float) -> None:
    lamplight(sketch, at, 120, (255, 196, 110), 0.5)
    with sketch.placed(at, turn):
        sketch.path("M-17-8H17V3L11 9H-11L-17 3Z", (118, 108, 98), Pen((78, 68, 62), 0.8))
        sketch.path("M-7 3L-4 11H4L7 3Z", (84, 70, 60))
        sketch.path("M-5 11Q-8 17-2 22Q-2 19 1 27Q9 18 5 11Z", (238, 168, 84))
        sketch.path("M-2.5 11Q-4 16 .5 20Q4 15 2.5 11Z", (252, 226, 150))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    width, height = size
    pave(sketch, size, 41, (44, 74), random)
    _carpet(sketch, width, height / 2)
    _mosaic(sketch, (width / 2, height / 2), random)
    for share in (0.18, 0.5, 0.82):
        for y, turn, inward in ((12.0, 0, 1), (height - 12, 180, -1)):
            _torch(sketch, (width * share, y), turn)
            rubble = (width * share + random.uniform(40, 90), y + inward * random.uniform(14, 40))
            pebbles(sketch, rubble, (152, 144, 130), random)
