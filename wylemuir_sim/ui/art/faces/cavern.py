"""A wet cave floor: terraces of flowstone, still pools and glowing crystals."""

from random import Random

from wylemuir_sim.ui.art.faces.motifs import blob, crack, lamplight, pebbles, scatter
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, worn
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded, mix

BORDER: Colour = (24, 40, 44)
_WATER: Colour = (62, 132, 146)
_CRYSTALS: tuple[Colour, ...] = ((150, 214, 226), (186, 160, 226))


def wash(size: tuple[int, int]) -> Field:
    rock = blend(0.5 + 0.42 * clouds(size, (7, 5), 53, layers=6), (74, 92, 96), (112, 126, 122))
    return blend(0.8 * clouds(size, (5, 4), 17, layers=5) - 0.25, rock, (116, 108, 96))


def _terrace(sketch: Sketch, at: XY, reach: float, random: Random) -> None:
    for share in (1, 0.7, 0.42):
        rim = blob(at, reach * share, reach * share * 0.7, random, corners=11)
        sketch.path(worn([(x + 1, y + 1.6) for x, y in rim], 0.5), faded(BLACK, 0.07))
        sketch.path(worn(rim, 0.5), faded(WHITE, 0.05), Pen(faded(WHITE, 0.08), 0.7))


def _pool(sketch: Sketch, at: XY, across: float, down: float, random: Random) -> None:
    shore = worn(blob(at, across, down, random, corners=12), 0.5)
    sketch.path(shore, pen=Pen(faded(BLACK, 0.16), 7))
    sketch.path(shore, faded(_WATER, 0.8), Pen(faded(WHITE, 0.22), 1))
    lamplight(sketch, at, across * 0.8, _CRYSTALS[0], 0.25)
    for radius in (4, 9, 15):
        sketch.circle(at, radius, pen=Pen(faded(WHITE, 0.9 / radius), 0.7))


def _crystals(sketch: Sketch, at: XY, colour: Colour, random: Random) -> None:
    lamplight(sketch, at, 48, colour, 0.3)
    for lean in (-52, 44, -22, 18, 0):
        tall = random.uniform(20, 27) - abs(lean) / 5
        with sketch.placed((at[0] + lean / 12, at[1]), lean + random.uniform(-6, 6)):
            outline = f"M-2.4 0L-3.4 {5 - tall:.1f}L0 {-tall:.1f}L3.4 {5 - tall:.1f}L2.4 0Z"
            sketch.path(outline, mix(colour, BORDER, 0.25), Pen(faded(BLACK, 0.35), 0.5))
            sketch.path(f"M-2.4 0L-3.4 {5 - tall:.1f}L0 {-tall:.1f}V0Z", faded(WHITE, 0.25))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    width, height = size
    for at in scatter(size, 120, random):
        _terrace(sketch, at, random.uniform(36, 66), random)
    for at in scatter(size, 56, random):
        if random.random() < 0.5:
            pebbles(sketch, at, (120, 134, 132), random)
        else:
            sketch.path(crack(at, 26, random), pen=Pen(faded(BLACK, 0.16), 0.5))
    for x, y, across, down in ((0.5, 0.5, 78, 52), (0.2, 0.84, 52, 26), (0.82, 0.16, 48, 26)):
        _pool(sketch, (width * x, height * y), across, down, random)
    shares = (0.08, 0.2), (0.33, 0.12), (0.62, 0.11), (0.93, 0.86), (0.68, 0.93), (0.39, 0.94)
    for n, (x, y) in enumerate(shares):
        _crystals(sketch, (width * x, height * y), _CRYSTALS[n % 2], random)
