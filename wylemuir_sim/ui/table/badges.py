"""The small counters round a piece: health, claws, charge, statuses and whether it has acted."""

import math
from collections.abc import Iterator

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.ui.art import labels, pictures, theme
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.figures import has_finished, is_hidden
from wylemuir_sim.ui.table.frame import Frame

HEALTH: Colour = (255, 112, 100)
CLAW: Colour = (255, 208, 96)
CHARGE: Colour = (130, 210, 255)
ARMOUR: Colour = (206, 214, 226)
STATUS: Colour = (214, 170, 255)
_HEIGHT = 14.5  # Points.
_MOST_STATUSES = 3


def _counts(piece: Piece) -> Iterator[tuple[float, str, int, Colour]]:
    """Each count worth showing, after its direction from the piece."""
    if piece.health is not None and (piece.health > 1 or piece.damage):
        yield 90, "health", piece.health, HEALTH
    if piece.claws:
        yield 38, "claw", piece.claws, CLAW
    if piece.charge:
        yield 145, "charge", piece.charge, CHARGE
    if piece.armour:
        yield -5, "armour", piece.armour, ARMOUR


def _badges(canvas: MatCanvas, piece: Piece, height: int) -> Iterator[tuple[float, pygame.Surface]]:
    if not is_hidden(piece, canvas.style):
        for direction, icon, count, colour in _counts(piece):
            yield direction, labels.plate(str(count), icon, height, colour)
    for board in canvas.scene.boards:
        for row in board.rows if board.audience is None else ():
            if row.piece == piece.id:
                yield 205, labels.plate(row.value, row.icon, height, theme.CREAM)
    statuses = [status for status in dict.fromkeys(piece.status) if status != LIFTED]
    if piece.face_down and not is_hidden(piece, canvas.style):
        statuses.append("eye")
    for n, status in enumerate(statuses[:_MOST_STATUSES]):
        words = "" if pictures.has_icon(status) else status[:1].upper()
        yield 190 + 36 * n, labels.plate(words, status, height, STATUS)
    if piece.rides_loyal:
        yield -90, labels.plate("", "lock", height, theme.BRASS_LIGHT)
    if has_finished(piece, canvas.scene):
        yield -48, labels.plate("", "check", height, theme.CREAM)


def draw_badges(canvas: MatCanvas, frame: Frame) -> None:
    height = round(_HEIGHT * canvas.point * math.sqrt(canvas.camera.zoom))
    mounts = {rider.piece.id: mount for mount, rider in frame.stacks()}
    for figure in frame.figures:
        if figure.size != 1:
            continue
        base = mounts.get(figure.piece.id, figure)
        centre = canvas.camera.to_pixels(base.at)
        radius = canvas.scene.radius(base.piece) * canvas.scale
        for direction, badge in _badges(canvas, figure.piece, height):
            x, y = polar(centre, direction, max(radius + height * 0.3, height * 1.3))
            overhang = (badge.get_width() - height) / 2 * math.cos(math.radians(direction))
            canvas.centre(badge, (x + overhang, y))
