"""Open water from an old chart, and the islands that a mode's round marks raise in it."""

from functools import lru_cache
from random import Random

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.ui.art.faces.highlands import fir
from wylemuir_sim.ui.art.faces.motifs import compass_rose, pebbles, scatter, tuft
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, line, worn
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded

BORDER: Colour = (26, 46, 60)
SHALLOWS = 1.3  # How far an island's picture reaches, in its radii.
_INK: Colour = (36, 74, 96)
_FOAM: Colour = (206, 232, 226)


def wash(size: tuple[int, int]) -> Field:
    return blend(0.5 + 0.4 * clouds(size, (5, 4), 51, layers=6), (56, 106, 132), (84, 142, 156))


def _ship(sketch: Sketch) -> None:
    ink = Pen(faded(_INK, 0.9), 0.7)
    sketch.path("M0-2V-33L9-30L0-28", (160, 110, 100), ink)
    sketch.path("M-10-26H10Q15-16 10-7H-10Q-5-16-10-26Z", (188, 200, 188), ink)
    sketch.path("M-20-10Q-16-3-8-3H10Q17-3 21-12Q21 4 10 5H-10Q-19 3-20-10Z", (118, 108, 92), ink)
    sketch.path("M-26 5q4 3 8 0t8 0t8 0t8 0t8 0t8 0", pen=Pen(faded(_FOAM, 0.6), 0.9))


def _serpent(sketch: Sketch) -> None:
    coils = "M-38 0Q-38-8-46-10M-26 0C-26-17-8-17-8 0M4 0C4-17 20-15 20 0M31 0C34-12 26-24 37-23"
    for pen in (Pen(faded(_INK, 0.9), 6.4), Pen((92, 150, 136), 5)):
        sketch.path(coils, pen=pen)
    sketch.path("M33-26L30-33L38-28L48-23L41-21L46-18L36-19Z", (92, 150, 136), Pen(_INK, 0.7))
    sketch.circle((39, -24.5), 0.8, _FOAM)
    sketch.path("M-44 2q4 3 8 0" + "t8 0" * 9, pen=Pen(faded(_FOAM, 0.6), 1.2))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    width, height = size
    middle = (width / 2, height / 2)
    bearings = (line([middle, polar(middle, 22.5 * n, max(size))]) for n in range(16))
    sketch.path("".join(bearings), pen=Pen(faded(_FOAM, 0.1), 0.5))
    for x, y in scatter(size, 30, random):
        crests = f"M{x:.1f} {y:.1f}" + "q3.5 0 5-3q1.5 3 5 3" * random.randint(1, 2)
        sketch.path(crests, pen=Pen(faded(random.choice((_FOAM, _INK)), 0.28), 0.6))
    compass_rose(sketch, middle, 52, _INK, _FOAM)
    with sketch.placed((78, height - 44)):
        _serpent(sketch)
    with sketch.placed((width - 62, 68), -6):
        _ship(sketch)


@lru_cache(maxsize=16)
def island(radius: float, seed: int) -> Sketch:
    """An island about the origin, whose sand reaches a little beyond `radius`. It is shared."""
    sketch, random = Sketch(), Random(seed)
    coast = [polar((0, 0), angle, random.uniform(67, 75)) for angle in range(0, 360, 15)]
    with sketch.placed((0, 0), scale=radius / 65):
        for grow, paint, pen in (
            (1.12, faded(_FOAM, 0.14), None),
            (1.06, faded(_FOAM, 0.2), Pen(faded(WHITE, 0.4), 0.6, (7, 4))),
            (1.0, (204, 188, 138), Pen(faded(BLACK, 0.3), 0.7)),
            (0.88, (140, 160, 96), None),
            (0.6, (150, 168, 102), None),
        ):
            sketch.path(worn([(x * grow, y * grow) for x, y in coast]), paint, pen)
        for _ in range(14):
            at = polar((0, 0), distance=random.uniform(8, 52), angle=random.uniform(0, 360))
            sketch.path(tuft(at, 4), pen=Pen((96, 124, 76), 0.5))
        side = random.uniform(0, 360)
        pebbles(sketch, polar((0, 0), side + 170, 38), (164, 168, 140), random)
        grove = (polar((0, 8), side + 13 * n, random.uniform(30, 46)) for n in range(6))
        for at in sorted(grove, key=lambda at: at[1]):
            fir(sketch, at, random)
    return sketch
