"""Draws a scene's markings: zones, sectors, tokens and arrows, with their labels."""

from collections.abc import Iterable

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.scene import Mark
from wylemuir_sim.ui.art import city, discs, pictures, theme
from wylemuir_sim.ui.art.faces import sea
from wylemuir_sim.ui.art.sketch import XY
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.table import areas
from wylemuir_sim.ui.table.badges import badge_places
from wylemuir_sim.ui.table.canvas import MatCanvas, around
from wylemuir_sim.ui.table.frame import Frame

_LABEL_CLEARANCE = 13  # Points from an edge to the middle of its label.
_SIDESTEPS = (0, -22, 44, -44, 66, -66)  # Points above its usual place, in order of liking.


def _draw_token(canvas: MatCanvas, mark: Mark, colour: Colour) -> None:
    radius, centre = mark.size[0] * canvas.scale, canvas.camera.to_pixels(mark.at)
    if radius > max(canvas.camera.rect.size):
        return
    if mark.lit:
        canvas.centre(discs.halo(round(radius * 1.2), round(radius * 0.4), colour, 0.8), centre)
    canvas.centre(discs.halo(round(radius), 1, theme.LEATHER, 0.6), centre)
    if pictures.has_emblem(mark.icon):
        canvas.centre(pictures.emblem(mark.icon, round(2 * radius)), centre, 0.8)
    else:
        ink = theme.mix(colour, theme.WHITE, 0.4)
        canvas.centre(pictures.icon(mark.icon, round(1.3 * radius), ink), centre)
    areas.shade(
        canvas, areas.sector(Template(0, mark.size[0], 360)), mark.at, colour, 0, dashed=True
    )


def _label_place(mark: Mark) -> tuple[XY, float]:
    """A point of the mark, and how far above it the label goes."""
    (x, y), (first, second) = mark.at, mark.size
    if mark.shape == "zone":
        is_upright = mark.angle % 180 == 0
        return ((x, y - second / 2), -1.6 * _LABEL_CLEARANCE) if is_upright else (mark.at, 0)
    if mark.shape == "token":
        return (x, y + first), -_LABEL_CLEARANCE
    if mark.shape == "sector" and mark.opening >= 360:
        return (x, y - second), 0
    return polar(mark.at, mark.angle, (first + second) / 2), 0


def _colour(canvas: MatCanvas, mark: Mark) -> Colour:
    return theme.BRASS_LIGHT if mark.team is None else canvas.team_colour(mark.team)


def draw_mark(canvas: MatCanvas, mark: Mark) -> None:
    colour = _colour(canvas, mark)
    if canvas.scene.mat.face == "sea" and mark.shape == "sector" and mark.opening >= 360:
        island = sea.island(mark.size[1], round(mark.at.x + mark.at.y))
        canvas.stamp(island, mark.at, around([(0, 0)], mark.size[1] * sea.SHALLOWS))
    if mark.shape == "sector" and mark.icon == "city":
        canvas.stamp(city.city(mark.size[1]), mark.at, around([(0, 0)], mark.size[1] * city.REACH))
    elif mark.shape == "token":
        _draw_token(canvas, mark, colour)
    elif mark.shape == "arrow":
        areas.arrow(canvas, mark.at, mark.angle, mark.size, colour, 4 if mark.lit else 3)
    else:
        if mark.shape == "zone":
            outline = areas.rectangle(mark.size, mark.angle)
        else:
            outline = areas.sector(Template(*mark.size, mark.opening), mark.angle)
        fill = 0.32 if mark.lit else 0.14
        # Wedges share their edges, where two sets of dashes would blur together.
        dashed = not mark.lit and mark.opening >= 360
        areas.shade(canvas, outline, mark.at, colour, fill, dashed=dashed)


def discs_under(canvas: MatCanvas, frame: Frame, place: pygame.Rect) -> int:
    count = 0
    for figure in frame.figures:
        side = 2 * canvas.scene.radius(figure.piece) * canvas.scale
        disc = pygame.Rect(0, 0, side, side).move_to(center=canvas.camera.to_pixels(figure.at))
        count += place.colliderect(disc)
    return count


def draw_label_clear(
    canvas: MatCanvas,
    frame: Frame,
    words: str,
    at: XY,
    colour: Colour,
    icon: str,
    rises: Iterable[float],
) -> None:
    """A label at the first of `rises` that hides fewest pieces, and then least of the badges."""
    placed = (canvas.placed_label(words, at, colour, icon, rise) for rise in rises)
    badges = badge_places(canvas, frame)

    def hidden(label: tuple[pygame.Surface, pygame.Rect]) -> tuple[int, int]:
        covered = sum(part.w * part.h for part in map(label[1].clip, badges))
        return discs_under(canvas, frame, label[1]), covered

    canvas.surface.blit(*min(placed, key=hidden))


def draw_mark_label(canvas: MatCanvas, mark: Mark, frame: Frame) -> None:
    """It steps up or down, out from under any piece."""
    icon = mark.icon if mark.shape != "token" and pictures.has_icon(mark.icon) else ""
    at, usual = _label_place(mark)
    if not (mark.label or icon) or not canvas.camera.rect.collidepoint(canvas.camera.to_pixels(at)):
        return
    ink = theme.mix(_colour(canvas, mark), theme.WHITE, 0.5)
    draw_label_clear(canvas, frame, mark.label, at, ink, icon, (usual + s for s in _SIDESTEPS))
