"""What lies beneath the pieces: the table, the mat, its walls, marks and obstacles."""

import math
from typing import NamedTuple

import pygame

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Cylinder, Obstacle, Point, Rect
from wylemuir_sim.rules.cards import Mat
from wylemuir_sim.rules.scene import Mark, Scene
from wylemuir_sim.ui.art import props
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.mats import mat_face
from wylemuir_sim.ui.art.sketch import Sketch
from wylemuir_sim.ui.art.wood import tabletop
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Canvas, Style, around
from wylemuir_sim.ui.table.marks import draw_mark

_MOST_FACE_PIXELS = 6_000_000
_LEVELS_PER_DOUBLING = 4
_EDGE_OUTSIDE, _EDGE_INSIDE = 22, 7  # Millimetres that the board's shadow and walls take up.
_SHADOW_REACH = 10


class _Setting(NamedTuple):
    """A surface's size and the view's place in it, so that the planks line up with a screen's."""

    size: tuple[int, int]
    corner: tuple[int, int]


def _face(mat: Mat, camera: Camera) -> pygame.Surface:
    """The face at one of a few resolutions, so that resizing the window seldom repaints it."""
    level = math.ceil(math.log2(camera.fitted_scale) * _LEVELS_PER_DOUBLING)
    finest = math.sqrt(_MOST_FACE_PIXELS / (mat.width * mat.height))
    scale = min(2 ** (level / _LEVELS_PER_DOUBLING), finest)
    pixels = (math.ceil(mat.width * scale), math.ceil(mat.height * scale))
    return mat_face(mat.face, (mat.width, mat.height), pixels)


def _draw_face(surface: pygame.Surface, mat: Mat, camera: Camera) -> None:
    face = _face(mat, camera)
    across, down = face.get_width() / mat.width, face.get_height() / mat.height
    first, last = camera.to_mat((0, 0)), camera.to_mat(surface.get_size())
    size = ((last.x - first.x) * across, (last.y - first.y) * down)
    seen = pygame.Rect((first.x * across, first.y * down), size).inflate(4, 4).clip(face.get_rect())
    left, top = map(round, camera.to_pixels((seen.left / across, seen.top / down)))
    right, bottom = map(round, camera.to_pixels((seen.right / across, seen.bottom / down)))
    part = pygame.transform.smoothscale(face.subsurface(seen), (right - left, bottom - top))
    surface.blit(part, (left, top))


def _stamp_edges(canvas: Canvas, sketch: Sketch) -> None:
    """Four strips are much quicker to draw than the whole mat."""
    mat = canvas.scene.mat
    outer = Rect(
        -_EDGE_OUTSIDE, -_EDGE_OUTSIDE, mat.width + _EDGE_OUTSIDE, mat.height + _EDGE_OUTSIDE
    )
    inner = Rect(_EDGE_INSIDE, _EDGE_INSIDE, mat.width - _EDGE_INSIDE, mat.height - _EDGE_INSIDE)
    for strip in (
        outer._replace(bottom=inner.top),
        outer._replace(top=inner.bottom),
        Rect(outer.left, inner.top, inner.left, inner.bottom),
        Rect(inner.right, inner.top, outer.right, inner.bottom),
    ):
        canvas.stamp(sketch, (0, 0), strip)


@kept(megabytes=10)
def _board(mat: Mat, camera: Camera, setting: _Setting) -> pygame.Surface:
    surface = pygame.Surface(camera.rect.size, depth=32)
    surface.blit(tabletop(setting.size), (-setting.corner[0], -setting.corner[1]))
    canvas = Canvas(surface, camera, Scene(mat, Measurements()), Style())
    shadow = Sketch()
    props.draw_board_shadow(shadow, camera.extent, mat.walls)
    _stamp_edges(canvas, shadow)
    _draw_face(surface, mat, camera)
    if mat.walls:
        walls = Sketch()
        props.draw_walls(walls, camera.extent)
        _stamp_edges(canvas, walls)
    return surface


@kept(megabytes=10)
def _furnished_board(
    mat: Mat,
    camera: Camera,
    setting: _Setting,
    marks: tuple[Mark, ...],
    obstacles: tuple[Obstacle, ...],
    style: Style,
) -> pygame.Surface:
    surface = _board(mat, camera, setting).copy()
    canvas = Canvas(surface, camera, Scene(mat, Measurements()), style)
    for mark in marks:
        draw_mark(canvas, mark)
    for obstacle in obstacles:
        draw_obstacle(canvas, obstacle)
    return surface


def draw_backdrop(canvas: Canvas) -> None:
    scene, place = canvas.scene, canvas.camera.rect
    camera = canvas.camera.refitted(scene.mat, ((0, 0), place.size))
    setting = _Setting(canvas.surface.get_size(), place.topleft)
    board = _furnished_board(scene.mat, camera, setting, scene.marks, scene.obstacles, canvas.style)
    canvas.surface.blit(board, place)


def draw_obstacle(canvas: Canvas, obstacle: Obstacle, opacity: float = 1.0) -> None:
    centred = obstacle._replace(at=Point(0, 0))
    if isinstance(centred, Cylinder):
        bounds = around([(0, 0)], centred.diameter / 2 + _SHADOW_REACH)
    else:
        bounds = around(props.corners(centred), _SHADOW_REACH)
    canvas.stamp(props.obstacle_sketch(centred), obstacle.at, bounds, opacity)
