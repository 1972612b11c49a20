"""What lies beneath the pieces: the table, the mat, its walls, marks and obstacles."""

import math
from collections import deque
from typing import NamedTuple

import pygame

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Cylinder, Obstacle, Point
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import props
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.drafts import Drafts
from wylemuir_sim.ui.art.mats import mat_face
from wylemuir_sim.ui.art.sketch import Sketch
from wylemuir_sim.ui.art.wood import tabletop
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import TILE, MatCanvas, Style, around, tiles
from wylemuir_sim.ui.table.marks import draw_mark

_MOST_FACE_PIXELS = 6_000_000
_LEVELS_PER_DOUBLING = 4
# In millimetres: how far the board's shadow and walls reach off the mat, onto it, and along it.
_EDGE_OUTSIDE, _WALL_SHADOW, _CORNER = 22, 7, 30
_SHADOW_REACH = 10
_TILE_SPARE = 1.5  # The tiles kept cover this many screens.

_last_zoomed: deque[Camera] = deque(maxlen=1)


class _Board(NamedTuple):
    """All that decides how the backdrop looks."""

    scene: Scene  # Without its pieces.
    face: pygame.Surface
    # The surface's size and the view's place in it, so that the planks line up with a screen's.
    table_size: tuple[int, int]
    corner: tuple[int, int]


def _face(mat: Mat, camera: Camera, drafts: Drafts | None) -> pygame.Surface:
    """The face at one of a few resolutions, so that resizing the window seldom repaints it."""
    level = math.ceil(math.log2(camera.fitted_scale) * _LEVELS_PER_DOUBLING)
    finest = math.sqrt(_MOST_FACE_PIXELS / (mat.width * mat.height))
    scale = min(2 ** (level / _LEVELS_PER_DOUBLING), finest)
    pixels = (math.ceil(mat.width * scale), math.ceil(mat.height * scale))
    return mat_face(mat.face, (mat.width, mat.height), pixels, drafts, mat.image)


@kept(megabytes=8)
def _face_tile(
    face: pygame.Surface, part: tuple[int, int, int, int], size: tuple[int, int]
) -> pygame.Surface:
    left, top, width, height = part
    # Enlarging blends toward the last pixel. When that is the next tile's first, no seam shows.
    source = pygame.Rect(left, top, width + (size[0] > width), height + (size[1] > height))
    source = source.clamp(face.get_rect()).clip(face.get_rect())
    return pygame.transform.smoothscale(face.subsurface(source), size)


def _mat_in_pixels(camera: Camera) -> pygame.Rect:
    """Its size does not change as the camera pans."""
    left, top = (math.floor(pixels + 0.5) for pixels in camera.to_pixels((0, 0)))
    return pygame.Rect((left, top), [round(side * camera.scale) for side in camera.extent])


def _draw_face(canvas: MatCanvas, face: pygame.Surface) -> None:
    surface, mat = canvas.surface, _mat_in_pixels(canvas.camera)
    if canvas.camera.zoom == 1:
        surface.blit(pygame.transform.smoothscale(face, mat.size), mat)
        return
    _face_tile.make_room(_TILE_SPARE * 4 * surface.width * surface.height)
    across, down = mat.width / face.width, mat.height / face.height
    x, y, width, height = surface.get_clip().move(-mat.left, -mat.top)
    seen = pygame.Rect(x / across, y / down, width / across, height / down).inflate(6, 6)
    for part in tiles(face.get_rect(), seen, math.ceil(TILE / max(across, down, 1))):
        x, y, width, height = part
        left, top = round(x * across), round(y * down)
        size = (round((x + width) * across) - left, round((y + height) * down) - top)
        surface.blit(_face_tile(face, part, size), (mat.left + left, mat.top + top))


@kept(megabytes=6)
def _edge_tile(sketch: Sketch, scale: float, tile: tuple[int, int, int, int]) -> pygame.Surface:
    left, top, width, height = (pixels / scale for pixels in tile)
    return sketch.render((left, top, width, height), tile[2:])


def _draw_edges(canvas: MatCanvas, sketch: Sketch, inside: float) -> None:
    """A drawing that runs round the mat, reaching `inside` millimetres onto it."""
    surface, scale, mat = canvas.surface, canvas.scale, _mat_in_pixels(canvas.camera)
    out, corner = round(_EDGE_OUTSIDE * scale), round(_CORNER * scale)
    reach = min(round(inside * scale), mat.width // 2, mat.height // 2)
    breadth, across, down = out + reach, mat.width + 2 * out, mat.height - 2 * reach
    for strip in (
        pygame.Rect(-out, -out, across, breadth),
        pygame.Rect(-out, mat.height - reach, across, breadth),
        pygame.Rect(-out, reach, breadth, down),
        pygame.Rect(mat.width - reach, reach, breadth, down),
    ):
        for left, top, width, height in tiles(strip, surface.get_clip().move(-mat.left, -mat.top)):
            # Between the corners an edge is the same all along, so one tile serves for many.
            x = corner if corner <= left <= mat.width - corner - width else left
            y = corner if corner <= top <= mat.height - corner - height else top
            picture = _edge_tile(sketch, scale, (x, y, width, height))
            surface.blit(picture, (mat.left + left, mat.top + top))


def _draw_board(canvas: MatCanvas, face: pygame.Surface) -> None:
    scene, extent = canvas.scene, canvas.camera.extent
    _draw_edges(canvas, props.board_shadow(extent, scene.mat.walls), 0)
    _draw_face(canvas, face)
    if scene.mat.walls:
        _draw_edges(canvas, props.walls(extent), _WALL_SHADOW)
    for mark in scene.marks:
        draw_mark(canvas, mark)
    for obstacle in scene.obstacles:
        draw_obstacle(canvas, obstacle)


@kept(megabytes=10)
def _whole_board(board: _Board, camera: Camera, style: Style) -> pygame.Surface:
    surface = pygame.Surface(camera.rect.size, depth=32)
    surface.blit(tabletop(board.table_size), (-board.corner[0], -board.corner[1]))
    _draw_board(MatCanvas(surface, camera, board.scene, style), board.face)
    return surface


def draw_backdrop(canvas: MatCanvas) -> None:
    """One kept picture while the view stands still, and kept tiles while it is panned."""
    surface, scene, place = canvas.surface, canvas.scene, canvas.camera.rect
    camera = canvas.camera.refitted(scene.mat, ((0, 0), place.size))
    face = _face(scene.mat, camera, Drafts.of(surface))
    if camera.zoom > 1 and camera not in _last_zoomed:
        _last_zoomed.append(camera)
        if not _mat_in_pixels(canvas.camera).contains(place):
            surface.blit(tabletop(surface.size))
        _draw_board(canvas, face)
        return
    bare = Scene(scene.mat, Measurements(), scene.obstacles, marks=scene.marks)
    board = _Board(bare, face, surface.size, place.topleft)
    surface.blit(_whole_board(board, camera, canvas.style), place)


def draw_obstacle(canvas: MatCanvas, obstacle: Obstacle, opacity: float = 1.0) -> None:
    centred = obstacle._replace(at=Point(0, 0))
    if isinstance(centred, Cylinder):
        bounds = around([(0, 0)], centred.diameter / 2 + _SHADOW_REACH)
    else:
        bounds = around(props.corners(centred), _SHADOW_REACH)
    canvas.stamp(props.obstacle_sketch(centred), obstacle.at, bounds, opacity)
