"""Drawing in millimetres: the strokes that marks, overlays and effects are made of."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame

from wylemuir_sim.physics.table import Rect
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import labels, theme
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.sketch import XY, Sketch, rasterise
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.table.camera import Camera

_PLAIN_VIEW = (1000, 660)  # The view in which a point is one pixel.
TILE = 192  # Pixels.


@dataclass(frozen=True)
class Style:
    """How one viewer wants the table shown."""

    colour_blind: bool = False
    scale: float = 1.0  # Of badges and labels, which also grow with the view.
    badges: bool = True
    sees: frozenset[str] = frozenset()  # The teams whose face-down pieces are shown.
    owners: tuple[tuple[str, str], ...] = ()  # Pieces, each with the name of its player.


@kept(megabytes=20)
def _stamp(markup: str, pixels: tuple[int, int, int, int], scale: float, at: XY) -> pygame.Surface:
    left, top, width, height = pixels
    view = ((left - at[0]) / scale, (top - at[1]) / scale, width / scale, height / scale)
    return rasterise(markup, view, (width, height))


def tiles(
    whole: pygame.Rect, visible: pygame.Rect, side: int = TILE
) -> Iterator[tuple[int, int, int, int]]:
    """The visible squares of a grid over a picture. Panning finds most of them already painted."""
    if seen := whole.clip(visible):
        for top in range(seen.top - (seen.top - whole.top) % side, seen.bottom, side):
            for left in range(seen.left - (seen.left - whole.left) % side, seen.right, side):
                yield left, top, min(side, whole.right - left), min(side, whole.bottom - top)


def around(points: Sequence[XY], spare: float) -> Rect:
    """The bounds of some points, with room to spare on every side."""
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs) - spare, min(ys) - spare, max(xs) + spare, max(ys) + spare)


class MatCanvas:
    """A surface, with the camera, scene and style of the frame being drawn on it."""

    def __init__(self, surface: pygame.Surface, camera: Camera, scene: Scene, style: Style) -> None:
        self.surface = surface
        self.camera = camera
        self.scene = scene
        self.style = style
        self.scale = camera.scale
        roominess = min(camera.view[2] / _PLAIN_VIEW[0], camera.view[3] / _PLAIN_VIEW[1])
        self.point = max(roominess, 0.8) * style.scale  # In pixels; it ignores the zoom.
        self.hair = max(roominess, 0.8) / self.scale  # A fine line's width in millimetres.

    def team_colour(self, team: str | None) -> Colour:
        return theme.team_colour(team, self.style.colour_blind)

    def blit(self, picture: pygame.Surface, corner: XY, opacity: float = 1.0) -> None:
        if opacity >= 1:
            self.surface.blit(picture, corner)
        elif opacity > 0:
            picture.set_alpha(round(255 * opacity))
            self.surface.blit(picture, corner)
            picture.set_alpha(255)

    def centre(self, picture: pygame.Surface, pixel: XY, opacity: float = 1.0) -> None:
        width, height = picture.get_size()
        self.blit(picture, (round(pixel[0] - width / 2), round(pixel[1] - height / 2)), opacity)

    def stamp(self, sketch: Sketch, at: XY, bounds: Rect, opacity: float = 1.0) -> None:
        """Draws the part of a sketch inside `bounds`, with the sketch's origin at `at`."""
        x, y = (round(value * 2) / 2 for value in self.camera.to_pixels(at))
        origin, phase = (math.floor(x), math.floor(y)), (x % 1, y % 1)
        left, top, right, bottom = (round(edge * self.scale) for edge in bounds)
        visible = self.surface.get_clip().move(-origin[0], -origin[1])
        whole = pygame.Rect(left, top, right - left, bottom - top)
        if whole.width <= 0 or whole.height <= 0 or not whole.colliderect(visible):
            return
        markup, seen = sketch.markup(), whole.clip(visible)
        can_pan = self.camera.zoom > 1
        for part in tiles(whole, seen) if can_pan else [(seen.x, seen.y, seen.w, seen.h)]:
            picture = _stamp(markup, part, self.scale, phase)
            self.blit(picture, (origin[0] + part[0], origin[1] + part[1]), opacity)

    def line(self, points: Sequence[XY], colour: Colour, weight: float = 2.0) -> None:
        """A smooth line, `weight` points wide, with a dark edge that shows on any mat."""
        self._strokes(list(pairwise(map(self.camera.to_pixels, points))), colour, weight)

    def dashes(self, points: Sequence[XY], colour: Colour, weight: float = 2.0) -> None:
        dash, strokes, travelled = 6 * self.point, [], 0.0
        for start, end in pairwise(pygame.Vector2(self.camera.to_pixels(at)) for at in points):
            length = start.distance_to(end)
            along = -(travelled % (2 * dash))
            while along < length:
                if along + dash > 0:
                    first = start.move_towards(end, max(along, 0))
                    last = start.move_towards(end, along + dash)
                    strokes.append(((first.x, first.y), (last.x, last.y)))
                along += 2 * dash
            travelled += length
        self._strokes(strokes, colour, weight)

    def _strokes(self, strokes: Sequence[tuple[XY, XY]], colour: Colour, weight: float) -> None:
        width = max(1, round(weight * self.point))
        for paint, thickness in ((theme.mix(colour, theme.BLACK, 0.7), width + 1), (colour, width)):
            for start, end in strokes:
                pygame.draw.aaline(self.surface, paint, start, end, thickness)

    def label(
        self, words: str, at: XY, colour: Colour = theme.CREAM, icon: str = "", rise: float = 0
    ) -> None:
        """Words on a dark plate, `rise` points above `at` and always inside the view."""
        self.surface.blit(*self.placed_label(words, at, colour, icon, rise))

    def placed_label(
        self, words: str, at: XY, colour: Colour, icon: str, rise: float
    ) -> tuple[pygame.Surface, pygame.Rect]:
        plate = labels.plate(words, icon, round(22 * self.point), colour, self.camera.view[2])
        x, y = self.camera.to_pixels(at)
        place = plate.get_rect(center=(round(x), round(y - rise * self.point)))
        return plate, place.clamp(self.camera.rect)
