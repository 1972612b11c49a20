"""The small counters round a piece: its numbers and statuses, its wyvern and its player."""

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import labels, pictures, theme
from wylemuir_sim.ui.art.sketch import XY
from wylemuir_sim.ui.art.stickers import ready
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.table.canvas import MatCanvas, Style
from wylemuir_sim.ui.table.figures import has_finished, is_hidden
from wylemuir_sim.ui.table.frame import SIDE_SHOWN, Frame

HEALTH: Colour = (255, 112, 100)
CLAW: Colour = (255, 208, 96)
CHARGE: Colour = (130, 210, 255)
ARMOUR: Colour = (206, 214, 226)
STATUS: Colour = (214, 170, 255)
_HEIGHT = 14.5  # Points.
_MOST_STATUSES = 3
_TURNS = (0, *(way * step for step in range(20, 181, 20) for way in (1, -1)))
# The rings of places round a piece, each with the room wanted from other discs, in badge heights.
# A badge in an outer ring is tied to its piece by a line.
_RINGS = ((0, 0.8), (0, 0), *((ring, 0) for ring in range(1, 12)))
_OFF_THE_MAT = 15.0  # Millimetres.


class _Placed(NamedTuple):
    """A badge, and its middle in pixels from the middle of its piece's disc."""

    picture: pygame.Surface
    offset: XY
    is_tied: bool


_Layout = dict[str, list[_Placed]]
_layouts: deque[tuple[Scene, tuple[float, int, Style], _Layout]] = deque(maxlen=3)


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
    wyvern = canvas.scene.piece(piece.rides) if piece.rides else None
    if wyvern and wyvern.is_wyvern and not is_hidden(wyvern, canvas.style):
        yield -90, labels.medallion(ready(wyvern.card.art), wyvern.card.kind, round(height * 1.6))
    if piece.rides_loyal:
        yield -125, labels.plate("", "lock", height, theme.BRASS_LIGHT)
    if name := dict(canvas.style.owners).get(piece.id):
        ink = theme.mix(canvas.team_colour(piece.team), theme.WHITE, 0.6)
        yield 90, labels.plate(name, "", round(height * 1.15), ink, 7 * height)
    if has_finished(piece, canvas.scene):
        yield -48, labels.plate("", "check", height, theme.CREAM)


def _distance(rect: pygame.Rect, x: float, y: float) -> float:
    return math.hypot(max(rect.left - x, 0, x - rect.right), max(rect.top - y, 0, y - rect.bottom))


class _Crowd:
    """The discs at rest and the badges placed so far, in pixels from the mat's corner."""

    def __init__(self, canvas: MatCanvas) -> None:
        scene, scale = canvas.scene, canvas.scale
        side = scene.measurements.thickness * SIDE_SHOWN * scale
        self.discs: dict[str, tuple[float, float, float]] = {}
        for piece in scene.pieces:
            if piece.on_mat and piece.at:
                radius = scene.radius(piece) * scale * (1.42 if piece.card.square else 1)
                x, y = piece.at.x * scale, piece.at.y * scale
                self.discs[piece.id] = x, y + side / 2, radius + side / 2 + 1
        self._circles = list(self.discs.values())
        self._boxes = [pygame.FRect(x - r, y - r, 2 * r, 2 * r) for x, y, r in self._circles]
        self._taken: list[pygame.Rect] = []
        mat = pygame.Rect(0, 0, scene.mat.width * scale, scene.mat.height * scale)
        self._table = mat.inflate(2 * _OFF_THE_MAT * scale, 2 * _OFF_THE_MAT * scale)

    def _is_free(self, rect: pygame.Rect, own: XY, room: float) -> bool:
        if rect.collidelist(self._taken) >= 0 or not self._table.contains(rect):
            return False
        near = rect.inflate(2 * room, 2 * room).collidelistall(self._boxes)
        circles = (self._circles[index] for index in near)
        return all(_distance(rect, x, y) >= r + room * ((x, y) != own) for x, y, r in circles)

    def place(self, disc: str, direction: float, picture: pygame.Surface) -> _Placed | None:
        """The free place nearest to a direction, or None on a mat too full to have one."""
        (x, y, radius), (width, height) = self.discs[disc], picture.size
        for ring, room in _RINGS:
            for turn in _TURNS:
                across, down = polar((0, 0), direction + turn, 1)
                reach = radius + 1.5 + (abs(across) * width + abs(down) * height) / 2
                reach += ring * height * 1.1
                offset = across * reach, down * reach
                rect = picture.get_rect(center=(round(x + offset[0]), round(y + offset[1])))
                if self._is_free(rect, (x, y), room * height):
                    self._taken.append(rect)
                    return _Placed(picture, offset, ring > 0)
        return None


def _layout(canvas: MatCanvas) -> _Layout:
    """Worked out once for a scene. While pieces slide, their badges keep their places on them."""
    height = round(_HEIGHT * canvas.point * math.sqrt(canvas.camera.zoom))
    key = canvas.scale, height, canvas.style
    for scene, made_for, layout in _layouts:
        if scene is canvas.scene and made_for == key:
            return layout
    crowd, layout = _Crowd(canvas), {}
    pieces = (piece for piece in canvas.scene.pieces if piece.id in crowd.discs)
    wanted = [(n, p, badge) for p in pieces for n, badge in enumerate(_badges(canvas, p, height))]
    # Every piece's first badge comes before anyone's second, so that health stays nearest.
    for _, piece, badge in sorted(wanted, key=lambda each: each[0]):
        disc = piece.rides if piece.rides and piece.rides in crowd.discs else piece.id
        if placed := crowd.place(disc, *badge):
            layout.setdefault(piece.id, []).append(placed)
    _layouts.append((canvas.scene, key, layout))
    return layout


def _shown(canvas: MatCanvas, frame: Frame) -> Iterator[tuple[pygame.Surface, XY, XY | None]]:
    """Each badge, its middle, and where its line is tied if it has one, in pixels."""
    layout = _layout(canvas)
    mounts = {rider.piece.id: mount for mount, rider in frame.stacks()}
    drop = canvas.scene.measurements.thickness * SIDE_SHOWN * canvas.scale / 2
    for figure in frame.figures:
        if figure.size != 1:
            continue
        x, y = canvas.camera.to_pixels(mounts.get(figure.piece.id, figure).at)
        for picture, (across, down), is_tied in layout.get(figure.piece.id, ()):
            yield picture, (x + across, y + drop + down), (x, y) if is_tied else None


def badge_places(canvas: MatCanvas, frame: Frame) -> list[pygame.Rect]:
    shown = _shown(canvas, frame) if canvas.style.badges else ()
    return [picture.get_rect(center=middle) for picture, middle, _ in shown]


def draw_badges(canvas: MatCanvas, frame: Frame) -> None:
    """Call it before the discs are drawn, so that a sliding one passes over them."""
    for picture, middle, tie in _shown(canvas, frame):
        if tie:
            pygame.draw.aaline(canvas.surface, theme.CREAM, tie, middle)
        canvas.centre(picture, middle)
