"""A basalt floor over a fire: glowing seams, iron grates and a smith's seal."""

from random import Random

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.ui.art.faces.motifs import crack, lamplight, pave, pebbles, scatter
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, line, polygon, star
from wylemuir_sim.ui.art.theme import BLACK, BRASS, WHITE, Colour, faded

BORDER: Colour = (44, 24, 20)
_EMBER: Colour = (255, 138, 52)
_IRON: Colour = (58, 52, 54)


def wash(size: tuple[int, int]) -> Field:
    basalt = blend(0.5 + 0.4 * clouds(size, (8, 5), 67, layers=6), (82, 72, 72), (116, 100, 92))
    return blend(0.8 * clouds(size, (5, 4), 29, layers=5) - 0.3, basalt, (132, 88, 66))


def _seam(sketch: Sketch, at: XY, random: Random) -> None:
    split = crack(at, random.uniform(34, 62), random)
    for pen in (
        Pen(faded(_EMBER, 0.07), 8),
        Pen(faded(BLACK, 0.3), 2.2),
        Pen(faded(_EMBER, 0.6), 0.8),
    ):
        sketch.path(split, pen=pen)


def _grate(sketch: Sketch, at: XY) -> None:
    lamplight(sketch, at, 84, _EMBER, 0.34)
    with sketch.placed(at):
        sketch.box((-34, -14, 68, 28), (176, 84, 36), corner=2)
        lamplight(sketch, (0, 0), 30, (255, 214, 120), 0.7)
        bars = "".join(line([(x, -14), (x, 14)]) for x in range(-27, 28, 6))
        sketch.path(f"{bars}M-34 0H34", pen=Pen(_IRON, 2.4))
        sketch.box((-34, -14, 68, 28), pen=Pen(_IRON, 4), corner=2)


def _seal(sketch: Sketch, at: XY) -> None:
    inlay = Pen(faded(BRASS, 0.4), 1)
    sketch.circle(at, 92, faded(_IRON, 0.4), Pen(faded(WHITE, 0.1), 1))
    for radius in (86, 72, 26):
        sketch.circle(at, radius, pen=inlay)
    sketch.path(polygon(star(at, 70, 38, 12)), faded(BRASS, 0.1), inlay)
    for angle in range(0, 360, 15):
        sketch.circle(polar(at, angle, 79), 1.8, faded(BRASS, 0.4))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    width, height = size
    pave(sketch, size, 56, (50, 84), random)
    for at in scatter(size, 88, random):
        if random.random() < 0.55:
            _seam(sketch, at, random)
        else:
            pebbles(sketch, at, (70, 62, 62), random)
    _seal(sketch, (width / 2, height / 2))
    for y in (34, height - 34):
        for share in (0.22, 0.5, 0.78):
            _grate(sketch, (width * share, y))
