"""Paints the whole table."""

from collections.abc import Iterable

import pygame

from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.table.backdrop import draw_backdrop
from wylemuir_sim.ui.table.badges import draw_badges
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import MatCanvas, Style
from wylemuir_sim.ui.table.figures import draw_figures, draw_wings
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.marks import draw_mark_label

_PLAIN = Style()


def paint(
    surface: pygame.Surface,
    camera: Camera,
    shown: Scene | Frame,
    overlays: Iterable[Overlay] = (),
    style: Style = _PLAIN,
) -> None:
    """Covers the camera's rectangle, and touches nothing outside it."""
    frame = Frame.of(shown)
    canvas = MatCanvas(surface, camera, frame.scene, style)
    extras = (*overlays, *frame.effects)
    clip = surface.get_clip()
    surface.set_clip(clip.clip(camera.rect))
    try:
        draw_backdrop(canvas)
        for overlay in extras:
            if not overlay.above:
                overlay.draw(canvas, frame)
        if style.badges:
            for mark in frame.scene.marks:
                draw_mark_label(canvas, mark, frame)
        draw_wings(canvas, frame)
        if style.badges:
            draw_badges(canvas, frame)
        draw_figures(canvas, frame)
        for overlay in extras:
            if overlay.above:
                overlay.draw(canvas, frame)
    finally:
        surface.set_clip(clip)


def picture(
    shown: Scene | Frame,
    size: tuple[int, int],
    overlays: Iterable[Overlay] = (),
    style: Style = _PLAIN,
) -> pygame.Surface:
    """The whole table on a new surface, for a thumbnail or an exported image."""
    surface = pygame.Surface(size, depth=32)
    paint(
        surface, Camera.fit(Frame.of(shown).scene.mat, surface.get_rect()), shown, overlays, style
    )
    return surface
