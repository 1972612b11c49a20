"""Smooth rounded plates and grained boards at any size in pixels. The surfaces are shared."""

from functools import cache

import numpy as np
import pygame

from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.theme import BLACK, Colour, SeeThrough, faded

Paint = Colour | SeeThrough
Size = tuple[int, int]

_GRAIN_TILE = 256
_TALL = 100


@kept(megabytes=2)
def _round_mask(radius: int, thickness: float) -> pygame.Surface:
    """A white disc, or a ring if `thickness` is not 0."""
    offsets = np.arange(radius * 2) - radius + 0.5
    distance = np.hypot(offsets[:, None], offsets[None, :])
    cover = np.clip(radius - distance + 0.5, 0, 1)
    if thickness:
        cover *= np.clip(distance - radius + thickness + 0.5, 0, 1)
    mask = pygame.Surface((radius * 2, radius * 2), pygame.SRCALPHA)
    mask.fill((255, 255, 255, 255))
    pygame.surfarray.pixels_alpha(mask)[:] = cover * 255
    return mask


def _round_corners(surface: pygame.Surface, radius: int, thickness: int = 0) -> None:
    mask = _round_mask(radius, thickness)
    for x, from_x in ((0, 0), (surface.width - radius, radius)):
        for y, from_y in ((0, 0), (surface.height - radius, radius)):
            surface.blit(mask, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MULT)


def _usable(size: Size, radius: int) -> tuple[Size, int]:
    width, height = max(size[0], 2), max(size[1], 2)
    return (width, height), max(1, min(radius, width // 2, height // 2))


def _make_plate(size: Size, radius: int, top: Paint, bottom: Paint | None) -> pygame.Surface:
    size, radius = _usable(size, radius)
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for y in range(size[1]):
        column.set_at((0, y), pygame.Color(top).lerp(bottom or top, y / size[1]))
    surface = pygame.transform.scale(column, size)
    _round_corners(surface, radius)
    return surface


@kept(megabytes=20)
def plate(size: Size, radius: int, top: Paint, bottom: Paint | None = None) -> pygame.Surface:
    """A rounded rectangle, shaded from top to bottom."""
    return _make_plate(size, radius, top, bottom)


@kept(megabytes=8)
def _outline(size: Size, radius: int, colour: Paint, thickness: int) -> pygame.Surface:
    size, radius = _usable(size, max(radius, thickness))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    hollow, whole = (*colour[:3], 0), surface.get_rect()
    for inside in (
        whole.inflate(-2 * thickness, -2 * radius),
        whole.inflate(-2 * radius, -2 * thickness),
    ):
        if inside.width > 0 and inside.height > 0:
            surface.fill(hollow, inside)
    _round_corners(surface, radius, thickness)
    return surface


def draw_outline(
    surface: pygame.Surface, rect: pygame.Rect, radius: int, colour: Paint, thickness: int
) -> None:
    """The edge of a rounded rectangle. A tall one is drawn in parts, since it is mostly hollow."""
    end = max(radius, thickness)
    if rect.height <= max(_TALL, 2 * end) or rect.width <= 2 * end:
        surface.blit(_outline(rect.size, radius, colour, thickness), rect)
        return
    ends = _outline((rect.width, 2 * end), radius, colour, thickness)
    surface.blit(ends, rect, (0, 0, rect.width, end))
    surface.blit(ends, (rect.left, rect.bottom - end), (0, end, rect.width, end))
    side = pygame.Surface((thickness, rect.height - 2 * end), pygame.SRCALPHA)
    side.fill(colour)
    for left in (rect.left, rect.right - thickness):
        surface.blit(side, (left, rect.top + end))


@cache
def _grain() -> pygame.Surface:
    """A tile that darkens a colour like the mottle of skin or paper."""
    noise = np.fft.fft2(np.random.default_rng(1).normal(size=(_GRAIN_TILE, _GRAIN_TILE)))
    waves = np.fft.fftfreq(_GRAIN_TILE)
    mottle = np.fft.ifft2(noise / (np.hypot(waves[:, None], waves[None, :]) + 0.02) ** 0.9).real
    shade = np.clip(250 + 2.2 * mottle / mottle.std(), 0, 255)
    tile = pygame.Surface((_GRAIN_TILE, _GRAIN_TILE), pygame.SRCALPHA)
    tile.fill((255, 255, 255, 255))
    pygame.surfarray.pixels3d(tile)[:] = shade[:, :, None]
    return tile


def _shadow(size: Size, reach: int) -> pygame.Surface:
    step = max(1, reach // 3)
    small = pygame.Surface((size[0] // step + 1, size[1] // step + 1), pygame.SRCALPHA)
    small.fill(faded(BLACK, 0.55), small.get_rect().inflate(-6, -6).move(0, 1))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)


@kept(megabytes=60)
def board(
    size: Size, radius: int, top: Colour, bottom: Colour, edge: Colour, thickness: int, reach: int
) -> pygame.Surface:
    """A grained plate with an edge, lying on a shadow that adds `reach` on every side."""
    size, radius = _usable(size, radius)
    face = _make_plate(size, radius, top, bottom)
    for x in range(0, size[0], _GRAIN_TILE):
        for y in range(0, size[1], _GRAIN_TILE):
            face.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGBA_MULT)
    draw_outline(face, face.get_rect(), radius, edge, thickness)
    surface = _shadow((size[0] + 2 * reach, size[1] + 2 * reach), reach)
    surface.blit(face, (reach, reach))
    return surface
