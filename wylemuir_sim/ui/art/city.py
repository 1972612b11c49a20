"""A walled town from above, painted flat on the mat."""

from functools import lru_cache
from random import Random

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.ui.art.sketch import Pen, Sketch, arc, line
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded, mix

REACH = 1.12  # How far its picture goes, in its radii.
# The drawing is in hundredths of the radius, with a gate at the top and four more round it.
_GATES = range(270, 270 + 360, 72)
_WALL = 95
_PAVING: Colour = (196, 182, 152)
_STONE: Colour = (168, 164, 156)
_MORTAR: Colour = (74, 68, 64)
_ROOFS: tuple[Colour, ...] = ((172, 112, 84), (156, 104, 82), (124, 126, 136), (180, 148, 98))
_EDGE = Pen(_MORTAR, 0.9)


def _house(sketch: Sketch, random: Random) -> None:
    roof, across, along = random.choice(_ROOFS), random.uniform(5, 6.5), random.uniform(6, 7.5)
    sketch.box((-across, -along, 2 * across, 2 * along), roof, _EDGE)
    sketch.box((0, -along, across, 2 * along), faded(BLACK, 0.2))
    sketch.path(line([(0, -along), (0, along)]), pen=Pen(mix(roof, WHITE, 0.35), 0.8))


def _tower(sketch: Sketch, angle: float, radius: float) -> None:
    at = polar((0, 0), angle, _WALL)
    sketch.circle(at, radius, _STONE, _EDGE)
    sketch.circle(at, radius - 1.4, pen=Pen(_MORTAR, 2, (0.6, 4.4)))
    sketch.circle(at, radius - 3.6, mix(_STONE, BLACK, 0.25))


@lru_cache(maxsize=4)
def city(radius: float) -> Sketch:
    """About the origin, with the outer face of its wall at `radius`. It is shared."""
    sketch, random = Sketch(), Random(5)
    with sketch.placed((0, 0), scale=radius / 100):
        sketch.circle((0, 0), 104, faded(BLACK, 0.25))
        sketch.circle((0, 0), 100, _PAVING)
        sketch.circle((0, 0), 41, mix(_PAVING, WHITE, 0.25), Pen(faded(_MORTAR, 0.4), 1, (3, 3)))
        for gate in _GATES:
            for distance, turns in ((55, (18, 36, 54)), (76, (15, 29, 43, 57))):
                for angle in (gate + turn for turn in turns):
                    with sketch.placed(polar((0, 0), angle, distance), angle):
                        _house(sketch, random)
            wall = line(arc((0, 0), _WALL, gate + 9, gate + 63))
            sketch.path(wall, pen=Pen(_MORTAR, 10))
            sketch.path(wall, pen=Pen(_STONE, 8))
            sketch.path(line(arc((0, 0), 98, gate + 9, gate + 63)), pen=Pen(_MORTAR, 2, (1.5, 5)))
            for turn, size in ((9, 7), (36, 10), (63, 7)):
                _tower(sketch, gate + turn, size)
    return sketch
