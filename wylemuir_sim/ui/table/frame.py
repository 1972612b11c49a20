"""One instant of the table: where each piece is to be drawn, and what else shows."""

import math
from collections.abc import Collection, Iterator
from typing import ClassVar, NamedTuple

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art.sketch import XY
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import MatCanvas

SIDE_SHOWN = 0.24  # The share of a piece's thickness that shows below its top.
_LIFTED_HEIGHT = 4.0
_SMALLEST_TARGET = 16.0  # The radius, in millimetres before zooming, that any piece answers to.
_NEAR_MISS = 3.0


class Figure(NamedTuple):
    """A piece as it appears. `height` counts thicknesses above the mat: a seated rider's is 1."""

    piece: Piece
    at: Point
    angle: float = 0.0
    height: float = 0.0
    tilt: float = 0.0  # Degrees by which the edge in the direction `towards` has dipped.
    towards: float = 0.0
    size: float = 1.0
    opacity: float = 1.0
    flash: float = 0.0
    hurried: bool = False  # Moving too fast for anyone to see a pixel or a few degrees.

    @classmethod
    def at_rest(cls, piece: Piece) -> "Figure":
        if LIFTED in piece.status:
            return cls(piece, piece.spot, piece.angle, _LIFTED_HEIGHT, opacity=0.6)
        return cls(piece, piece.spot, piece.angle, 1.0 if piece.rides else 0.0)

    def top(self, scene: Scene) -> Point:
        """Where the middle of its top face appears."""
        rise = self.height * scene.measurements.thickness * SIDE_SHOWN
        return Point(self.at.x, self.at.y - rise)


class Overlay:
    """Something drawn with the table: beneath the pieces, unless `above` is set."""

    above: ClassVar[bool] = False

    def draw(self, canvas: MatCanvas, frame: "Frame") -> None:
        raise NotImplementedError


class Frame(NamedTuple):
    scene: Scene
    figures: tuple[Figure, ...]
    effects: tuple[Overlay, ...] = ()

    @classmethod
    def of(cls, shown: "Scene | Frame") -> "Frame":
        """A scene at rest."""
        if isinstance(shown, Frame):
            return shown
        on_mat = (piece for piece in shown.pieces if piece.on_mat and piece.at is not None)
        return cls(shown, tuple(map(Figure.at_rest, on_mat)))

    def figure(self, piece_id: str | None) -> Figure | None:
        return next((figure for figure in self.figures if figure.piece.id == piece_id), None)

    def stacks(self) -> Iterator[tuple[Figure, Figure]]:
        """Each mount with the rider whose centre is over it just now."""
        for rider in self.figures:
            mount = self.figure(rider.piece.rides) if rider.piece.rides else None
            if mount and math.dist(mount.at, rider.at) < self.scene.radius(mount.piece):
                yield mount, rider


def _gap(scene: Scene, figure: Figure, at: Point) -> float:
    """How far outside a figure's top face a point lies; negative inside."""
    centre, radius = figure.top(scene), scene.radius(figure.piece)
    x, y = at.x - centre.x, at.y - centre.y
    if not figure.piece.card.square:
        return math.hypot(x, y) - radius
    cos, sin = math.cos(math.radians(figure.angle)), math.sin(math.radians(figure.angle))
    return max(abs(x * cos + y * sin), abs(y * cos - x * sin)) - radius


def piece_at(
    shown: Scene | Frame, camera: Camera, pixel: XY, among: Collection[str] | None = None
) -> Piece | None:
    """The topmost piece under a pixel, or else one that it just misses. Small ones reach further.

    With `among`, only those ids count, so a click anywhere on a stack finds its wyvern.
    """
    if not camera.rect.collidepoint(pixel):
        return None
    frame, at = Frame.of(shown), camera.to_mat(pixel)
    ranked = []
    for index, figure in enumerate(frame.figures):
        if among is None or figure.piece.id in among:
            gap = _gap(frame.scene, figure, at)
            slack = _SMALLEST_TARGET / camera.zoom - frame.scene.radius(figure.piece)
            if gap <= max(slack, _NEAR_MISS / camera.zoom):
                ranked.append((max(gap, 0), -figure.height, gap, index))
    return frame.figures[min(ranked)[-1]].piece if ranked else None
