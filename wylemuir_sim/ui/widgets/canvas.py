"""Draws the interface's shapes: places are real pixels, and sizes are units that scale."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame

from wylemuir_sim.ui.art import pictures, plates, text
from wylemuir_sim.ui.art.plates import Paint
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.art.theme import ON_DARK, Colour, Inks

RADIUS = 6


@lru_cache(maxsize=8)
def pixels_at(scale: float) -> Callable[[float], int]:
    """Rounds units to whole pixels, but never makes something vanish."""

    @lru_cache(maxsize=1024)
    def pixels(units: float) -> int:
        return max(1, round(units * scale)) if units > 0 else round(units * scale)

    return pixels


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float, inks: Inks = ON_DARK) -> None:
        self.surface, self.scale, self.inks = surface, scale, inks
        self.px = pixels_at(scale)

    def on(self, inks: Inks) -> "Canvas":
        return Canvas(self.surface, self.scale, inks)

    @contextmanager
    def clipped_to(self, rect: pygame.Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(rect))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def plate(
        self, rect: pygame.Rect, top: Paint, bottom: Paint | None = None, radius: float = RADIUS
    ) -> None:
        self.surface.blit(plates.plate(rect.size, self.px(radius), top, bottom), rect)

    def outline(
        self, rect: pygame.Rect, colour: Paint, thickness: float = 1, radius: float = RADIUS
    ) -> None:
        plates.draw_outline(self.surface, rect, self.px(radius), colour, self.px(thickness))

    def text(
        self,
        line: str,
        at: tuple[float, float],
        colour: Colour | None = None,
        face: Face = Face.BODY,
        size: float = 16,
        align: float = 0,
    ) -> None:
        """One line, centred on `at` vertically. `align` is 0 for left, 0.5 centred, 1 right."""
        pixels = self.px(size)
        picture = text.render(line, face, pixels, colour or self.inks.text)
        self.surface.blit(
            picture, (round(at[0] - picture.width * align), at[1] - text.middle(face, pixels))
        )

    def centred(self, picture: pygame.Surface, centre: tuple[float, float]) -> None:
        self.surface.blit(picture, picture.get_rect(center=centre))

    def icon(
        self, name: str, centre: tuple[float, float], size: float = 20, colour: Colour | None = None
    ) -> None:
        self.centred(pictures.icon(name, self.px(size), colour or self.inks.text), centre)

    def icon_or_letters(
        self, name: str, centre: tuple[float, float], size: float, colour: Colour
    ) -> None:
        """For a shot, which need not have an icon."""
        if pictures.has_icon(name):
            self.icon(name, centre, size, colour)
        else:
            self.text(name[:2].title(), centre, colour, Face.BOLD, size * 2 / 3, 0.5)
