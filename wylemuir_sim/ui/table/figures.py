"""Draws pieces and their shadows."""

import math

import pygame

from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import discs
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.stickers import ready
from wylemuir_sim.ui.art.theme import BLACK, Colour
from wylemuir_sim.ui.art.wings import wings
from wylemuir_sim.ui.table.canvas import MatCanvas, Style
from wylemuir_sim.ui.table.frame import SIDE_SHOWN, Figure, Frame

_TILT_STEP = 4
_HURRIED_STEP = 10


def is_hidden(piece: Piece, style: Style) -> bool:
    return piece.face_down and piece.team not in style.sees


def has_finished(piece: Piece, scene: Scene) -> bool:
    """A scene lists a piece as having acted from the moment that its action begins."""
    return piece.id in scene.acted and not (scene.action and scene.action.piece == piece.id)


def look_of(piece: Piece, style: Style) -> discs.Look:
    card = piece.card
    team = None if piece.is_wyvern else piece.team
    hidden = is_hidden(piece, style)
    return discs.Look(ready(card.art), card.kind, team, style.colour_blind, card.square, hidden)


def _depth(canvas: MatCanvas, piece: Piece) -> float:
    measurements = canvas.scene.measurements
    thickness = measurements.flat_thickness if piece.card.flat else measurements.thickness
    return thickness * SIDE_SHOWN * canvas.scale


def _draw_shadow(canvas: MatCanvas, figure: Figure) -> None:
    piece, depth = figure.piece, _depth(canvas, figure.piece)
    radius = canvas.scene.radius(piece) * canvas.scale * figure.size
    radius *= 1.2 if piece.card.square else 1
    shadow = discs.halo(round(radius + depth * 0.2), round(depth * 1.3) + 1, BLACK, 0.62)
    x, y = canvas.camera.to_pixels(figure.at)
    drop = depth * (1.5 - 0.7 * min(figure.height, 1))
    canvas.centre(shadow, (x + depth * (0.6 + 0.2 * figure.height), y + drop), figure.opacity)


@kept(megabytes=4)
def _tinted(picture: pygame.Surface, factor: Colour, extra: Colour) -> pygame.Surface:
    tinted = picture.copy()
    tinted.fill(factor, special_flags=pygame.BLEND_RGB_MULT)
    tinted.fill(extra, special_flags=pygame.BLEND_RGB_ADD)
    return tinted


def draw_figure(
    canvas: MatCanvas, figure: Figure, tint: tuple[Colour, Colour] | None = None
) -> None:
    """`tint` multiplies its colours by the first and then adds the second."""
    piece, look = figure.piece, look_of(figure.piece, canvas.style)
    centre = canvas.camera.to_pixels(figure.top(canvas.scene))
    radius = canvas.scene.radius(piece) * canvas.scale
    if not canvas.camera.rect.inflate(4 * radius, 4 * radius).collidepoint(centre):
        return
    tilt = round(figure.tilt / _TILT_STEP) * _TILT_STEP
    if tilt:
        angles = (
            round(angle / _TILT_STEP) * _TILT_STEP for angle in (figure.angle, figure.towards)
        )
        picture = discs.leaning(look, round(radius), next(angles), next(angles), tilt)
        place = picture.get_rect(center=centre)
    else:
        angle = figure.angle
        if figure.hurried and not look.square:  # Fewer sprites to make.
            centre = round(centre[0]), round(centre[1])
            angle = round(angle / _HURRIED_STEP) * _HURRIED_STEP
        picture, corner = discs.sprite(look, centre, radius, _depth(canvas, piece), angle)
        place = picture.get_rect(topleft=corner)
    if figure.flash > 0:
        glare = round(figure.flash * 6) * 30
        tint = (255, 255, 255), (glare, glare * 9 // 10, glare * 7 // 10)
    if tint is not None:
        picture = _tinted(picture, *tint)
    if figure.size != 1:
        picture = pygame.transform.smoothscale_by(picture, figure.size)
        place = picture.get_rect(center=place.center)
    canvas.blit(picture, place.topleft, figure.opacity)


def draw_wings(canvas: MatCanvas, frame: Frame) -> None:
    for wyvern, rider in frame.stacks():
        if wyvern.piece.is_wyvern and not is_hidden(wyvern.piece, canvas.style):
            radius = round(canvas.scene.radius(wyvern.piece) * canvas.scale)
            centre = canvas.camera.to_pixels(wyvern.top(canvas.scene))
            astray = math.dist(wyvern.at, rider.at) / canvas.scene.radius(wyvern.piece)
            opacity = wyvern.opacity * min(1, 2 * (1 - astray))
            canvas.centre(wings(ready(wyvern.piece.card.art), radius), centre, opacity)


def draw_figures(canvas: MatCanvas, frame: Frame) -> None:
    """Far pieces first, and those on the mat before those above it."""
    spent = ((196, 196, 196), (4, 4, 6))
    grounded = sorted((one for one in frame.figures if one.height <= 0), key=lambda one: one.at.y)
    raised = sorted((one for one in frame.figures if one.height > 0), key=lambda one: one.height)
    for figure in grounded:
        _draw_shadow(canvas, figure)
    for figure in grounded + raised:
        if figure.height > 0:
            _draw_shadow(canvas, figure)
        is_spent = canvas.style.badges and has_finished(figure.piece, canvas.scene)
        draw_figure(canvas, figure, spent if is_spent else None)
