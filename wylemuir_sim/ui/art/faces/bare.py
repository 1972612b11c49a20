"""Plain green baize with a faint rose in the middle."""

from random import Random

from wylemuir_sim.ui.art.faces.motifs import compass_rose
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Sketch
from wylemuir_sim.ui.art.theme import Colour

BORDER: Colour = (28, 54, 48)


def wash(size: tuple[int, int]) -> Field:
    return blend(0.5 + 0.25 * clouds(size, (6, 4), 1, layers=6), (62, 110, 90), (82, 132, 104))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    centre = (size[0] / 2, size[1] / 2)
    compass_rose(sketch, centre, min(size) / 5, (50, 92, 78), (104, 150, 118))
