"""A cold vault: tomb slabs, cobwebs, candles and a summoning circle."""

from random import Random

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.ui.art.faces.motifs import bone, crack, lamplight, pave, pebbles, scatter
from wylemuir_sim.ui.art.noise import Field, blend, clouds
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, curve, line, polygon
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded

BORDER: Colour = (30, 30, 44)
_BONE: Colour = (156, 156, 150)
_WITCHLIGHT: Colour = (140, 226, 200)
_RUNES = (  # Made-up signs, from no real alphabet.
    "M2-5A5 5 0 0 0 2 5A8 8 0 0 1 2-5Z",
    "M-4 0Q0-5 4 0Q0 5-4 0ZM0-.5V.5",
    "M-3 4L0-4L3 4ZM-3-1H3",
    "M-3-4Q4-4 0 0T3 4",
    "M-3-4H3L-3 4H3Z",
    "M0 5V0M-3-4Q-3 0 0 0T3-4M0-4V-3.5",
    "M-3-2Q0-6 3-2M-3 1Q0-3 3 1M0 3V4",
)


def wash(size: tuple[int, int]) -> Field:
    stone = blend(0.5 + 0.38 * clouds(size, (8, 5), 41, layers=6), (72, 74, 96), (104, 108, 126))
    return blend(0.8 * clouds(size, (7, 5), 9, layers=6) - 0.3, stone, (86, 114, 106))


def _circle(sketch: Sketch, at: XY, random: Random) -> None:
    sketch.circle(at, 108, faded((40, 44, 64), 0.35))
    lamplight(sketch, at, 170, _WITCHLIGHT, 0.2)
    points = polygon(polar(at, 360 * 3 * n / 7 - 90, 84) for n in range(7))
    for pen in (Pen(faded(_WITCHLIGHT, 0.07), 4), Pen(faded(_WITCHLIGHT, 0.33), 0.9)):
        for radius in (106, 102, 84, 18.5):
            sketch.circle(at, radius, pen=pen)
        sketch.path(points, pen=pen)
        for n in range(35):
            with sketch.placed(polar(at, 360 * n / 35, 93), 360 * n / 35 + 90):
                sketch.path(_RUNES[(n * 3 + n // 7) % len(_RUNES)], pen=pen)


def _tomb(sketch: Sketch, at: XY, turn: float, random: Random) -> None:
    carving = Pen(faded(BLACK, 0.28), 0.8)
    with sketch.placed(at, turn):
        lid = "M-12-34H12L20-15L13 34H-13L-20-15Z"
        sketch.path(lid, pen=Pen(faded(BLACK, 0.22), 4))
        sketch.path(lid, (104, 108, 124), Pen(faded(WHITE, 0.13), 0.8))
        sketch.path("M-9.5-30H9.5L16-14.5L10 30H-10L-16-14.5Z", pen=carving)
        sword = "M-1.2-22H1.2V-13H8V-10.5H2.4V18L0 24L-2.4 18V-10.5H-8V-13H-1.2Z"
        sketch.path(sword, faded(WHITE, 0.1), carving)
        sketch.circle((0, -24), 2, pen=carving)
        sketch.path(crack((0, random.uniform(-5, 15)), 13, random), pen=Pen(carving.paint, 0.5))


def _candles(sketch: Sketch, at: XY) -> None:
    lamplight(sketch, at, 62, (255, 190, 104), 0.42)
    for x, y, tall in ((0, -2, 9), (-5, 2, 6), (5, 3, 4)):
        with sketch.placed((at[0] + x, at[1] + y)):
            sketch.path("M-4 0Q0-3 4 0Q0 3-4 0Z", (176, 164, 140))
            sketch.box((-1.5, -tall, 3, tall), (204, 190, 158), corner=0.7)
            sketch.path(f"M0 {-tall - 0.4}q-2.6-1.6 0-5q2.6 3.4 0 5Z", (255, 218, 130))


def _skull(sketch: Sketch, at: XY, turn: float) -> None:
    with sketch.placed(at, turn):
        outline = "M-5 1Q-6.5-6 0-6Q6.5-6 5 1L3 2.5V5.5H-3V2.5Z"
        sketch.path(outline, _BONE, Pen(faded(BLACK, 0.35), 0.5))
        for side in (-2.2, 2.2):
            sketch.circle((side, -0.6), 1.45, (70, 72, 88))
        sketch.path("M-1 3.8V5.4M1 3.8V5.4M0 1.4V2", pen=Pen((70, 72, 88), 0.6))


def _cobweb(sketch: Sketch, at: XY, turn: float, reach: float) -> None:
    angles = [turn + 18 * n for n in range(6)]
    threads = [line([at, polar(at, angle, reach * 1.1)]) for angle in angles]
    for ring in range(2, 8):
        radius = reach * ring / 7
        threads += [
            curve(
                [polar(at, a, radius), polar(at, a + 9, radius * 0.86), polar(at, a + 18, radius)]
            )
            for a in angles[:-1]
        ]
    sketch.path("".join(threads), pen=Pen(faded(WHITE, 0.26), 0.45))


def draw(sketch: Sketch, size: XY, random: Random) -> None:
    width, height = size
    pave(sketch, size, 30, (26, 52), random)
    for at in scatter(size, 95, random):
        if random.random() < 0.5:
            pebbles(sketch, at, (108, 112, 126), random)
        elif abs(at[1] / height - 0.5) > 0.2:
            bone(sketch, at, polar(at, random.uniform(0, 360), 11), 1.5, _BONE)
            _skull(sketch, polar(at, random.uniform(0, 360), 12), random.uniform(-40, 40))
    _circle(sketch, (width / 2, height / 2), random)
    for y, turn in ((56.0, 0), (height - 56, 180)):
        for share in (0.2, 0.32, 0.68, 0.8):
            _tomb(sketch, (width * share, y), turn + random.uniform(-4, 4), random)
        for share in (0.26, 0.74):
            _candles(sketch, (width * share, y))
    for n, corner in enumerate(((0, 0), (width, 0), (width, height), (0, height))):
        _cobweb(sketch, corner, 90 * n, random.uniform(62, 88))
