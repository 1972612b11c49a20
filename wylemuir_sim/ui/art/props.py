"""The things that never move: obstacles, walls and the board's own edge. Units are millimetres."""

import math
from functools import lru_cache

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Block, Cylinder, Obstacle
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, line, polygon, star, worn
from wylemuir_sim.ui.art.theme import (
    BLACK,
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    WHITE,
    Colour,
    faded,
    mix,
)

WALL_THICKNESS = 9.0
_STONE: Colour = (178, 174, 164)
_STONE_LIT: Colour = (216, 211, 198)
_STONE_SIDE: Colour = (98, 94, 92)
_MORTAR: Colour = (44, 40, 42)
_OAK: Colour = (146, 98, 54)
_DEPTH = 2.8  # How much of an obstacle's side shows.
_SHADOW_STEPS = 7


def _draw_pillar(sketch: Sketch, pillar: Cylinder) -> None:
    (x, y), radius = pillar.at, pillar.diameter / 2
    side = sketch.ramp((x - radius, y), (x + radius, y), (0.2, _STONE_SIDE), (1, (52, 50, 54)))
    sketch.circle((x, y + _DEPTH), radius, side, Pen(_MORTAR, 0.5))
    with sketch.placed((x, y), scale=radius / 20):
        top = sketch.ramp((-14, -14), (14, 14), (0, _STONE_LIT), (1, (140, 137, 134)))
        sketch.circle((0, 0), 20, top, Pen(_MORTAR, 0.5))
        for angle in range(15, 360, 30):
            joint = line([polar((0, 0), angle, 14), polar((0, 0), angle, 19.8)])
            sketch.path(joint, pen=Pen(faded(_MORTAR, 0.65), 0.6))
        sketch.circle((0, 0), 19.1, pen=Pen(faded(WHITE, 0.25), 0.7))
        well = sketch.ramp((-10, -10), (10, 10), (0, (104, 101, 102)), (1, _STONE))
        sketch.circle((0, 0), 14, well, Pen(faded(_MORTAR, 0.8), 0.7))
        sketch.path(polygon(star((0.5, 0.7), 11, 5.6, 8)), faded(_MORTAR, 0.5))
        sketch.path(polygon(star((0, 0), 11, 5.6, 8)), _STONE_LIT)
        sketch.circle((0, 0), 3.4, _STONE, Pen(faded(_MORTAR, 0.6), 0.6))


def corners(block: Block, grow: float = 0, shift: XY = (0, 0)) -> list[XY]:
    cos, sin = math.cos(math.radians(block.angle)), math.sin(math.radians(block.angle))
    across, down = block.size[0] / 2 + grow, block.size[1] / 2 + grow
    x, y = block.at.x + shift[0], block.at.y + shift[1]
    local = ((-across, -down), (across, -down), (across, down), (-across, down))
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in local]


def _draw_masonry(sketch: Sketch, width: float, height: float) -> None:
    rows = min(max(1, round(height / 11)), 12)
    columns = min(max(1, round(width / 19)), 30)
    long, tall = width / columns, height / rows
    gap = min(0.35, long / 8, tall / 8)
    for row in range(rows):
        joints = [0, *(long * (n - row % 2 / 2) for n in range(1, columns + row % 2)), width]
        for n in range(len(joints) - 1):
            left, top = joints[n] - width / 2, row * tall - height / 2
            stone = (left + gap, top + gap, joints[n + 1] - joints[n] - 2 * gap, tall - 2 * gap)
            colour = mix(_STONE, _STONE_LIT, (n * 3 + row * 2) % 5 / 5)
            shades = (0, colour), (1, mix(colour, _STONE_SIDE, 0.3))
            sketch.box(stone, sketch.ramp((0, top), (0, top + tall), *shades), corner=0.9)


def _draw_block(sketch: Sketch, block: Block) -> None:
    top, bottom = corners(block), corners(block, shift=(0, _DEPTH))
    for n in range(4):
        face = [top[n - 1], top[n], bottom[n], bottom[n - 1]]
        sketch.path(polygon(face), mix(_STONE_SIDE, BLACK, 0.2 * (n % 2)), Pen(_MORTAR, 0.5))
    sketch.path(polygon(top), mix(_MORTAR, _STONE, 0.25), Pen(_MORTAR, 0.5))
    with sketch.placed(block.at, block.angle):
        _draw_masonry(sketch, *block.size)


@lru_cache(maxsize=64)
def obstacle_sketch(obstacle: Obstacle) -> Sketch:
    """An obstacle with its shadow. The sketch is shared."""
    sketch, shade = Sketch(), faded(BLACK, 0.042)
    for step in range(2 * _SHADOW_STEPS):
        grow, shift = step * 0.24, (1 + step * 0.19, _DEPTH + step * 0.19)
        if isinstance(obstacle, Cylinder):
            at = (obstacle.at.x + shift[0], obstacle.at.y + shift[1])
            sketch.circle(at, obstacle.diameter / 2 + grow, shade)
        else:
            sketch.path(worn(corners(obstacle, grow, shift), 0.1), shade)
    if isinstance(obstacle, Cylinder):
        _draw_pillar(sketch, obstacle)
    else:
        _draw_block(sketch, obstacle)
    return sketch


def _outline(sketch: Sketch, size: XY, grow: float, pen: Pen, drop: float = 0) -> None:
    box = (-grow + drop / 2, -grow + drop, size[0] + 2 * grow, size[1] + 2 * grow)
    sketch.box(box, pen=pen, corner=max(grow, 0) / 2)


@lru_cache(maxsize=8)
def board_shadow(size: XY, walled: bool) -> Sketch:
    """The shadow on the table, and the cut edge of the board. The sketch is shared."""
    sketch, grow = Sketch(), WALL_THICKNESS if walled else 0
    for step in range(1, _SHADOW_STEPS):
        _outline(sketch, size, grow, Pen(faded(BLACK, 0.13), step * 2.6), drop=2.5)
    sketch.box((-grow, size[1] + grow - 1, size[0] + 2 * grow, 2.8), (112, 90, 62), corner=1)
    return sketch


@lru_cache(maxsize=8)
def walls(size: XY) -> Sketch:
    """An oak rail with brass corners, whose inner face is the mat's edge. The sketch is shared."""
    sketch, half = Sketch(), WALL_THICKNESS / 2
    for step in range(1, 5):
        _outline(sketch, size, 0, Pen(faded(BLACK, 0.12), step * 2), drop=1)
    _outline(sketch, size, half, Pen((44, 26, 14), WALL_THICKNESS))
    _outline(sketch, size, half, Pen(_OAK, WALL_THICKNESS - 1))
    for grow, light in ((1.2, 0.3), (3.1, -0.16), (4.4, 0.1), (6.2, -0.2), (7.8, 0.2)):
        _outline(sketch, size, grow, Pen(faded(WHITE if light > 0 else BLACK, abs(light)), 0.6))
    width, height = size
    for turn, corner in enumerate(((0, 0), (width, 0), (width, height), (0, height))):
        with sketch.placed(corner, 90 * turn, WALL_THICKNESS / 9):
            sketch.path("M-9-9H20L24-4.5L20 0H0V20L-4.5 24L-9 20Z", BRASS, Pen(BRASS_DARK, 0.6))
            for nail in ((-4.5, -4.5), (16, -4.5), (-4.5, 16)):
                sketch.circle(nail, 1.6, BRASS_LIGHT, Pen(BRASS_DARK, 0.6))
    return sketch
