"""Loads emblems and icons at any size in pixels. The surfaces are shared: copy before changing."""

from functools import cache
from pathlib import Path

import pygame

from wylemuir_sim.rules.model.cards import Art
from wylemuir_sim.shipped import shipped_path
from wylemuir_sim.ui.art import stickers
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.theme import WHITE, Colour


@cache
def _drawings(folder: str) -> dict[str, Path]:
    # Names come from users' packs, so they are looked up here and never joined to a path.
    return {path.stem: path for path in shipped_path("assets", folder).glob("*.svg")}


def has_emblem(name: str) -> bool:
    return name in _drawings("emblems")


def emblem_names() -> list[str]:
    return sorted(_drawings("emblems"))


def has_icon(name: str) -> bool:
    return name in _drawings("icons")


def _load(path: Path | None, size: int) -> pygame.Surface:
    size = max(size, 1)
    if path is None:
        return pygame.Surface((size, size), pygame.SRCALPHA)
    # SDL's own smoothing is coarse on small drawings.
    drawn = size * 2 if size < 200 else size
    picture = pygame.image.load_sized_svg(path, (drawn, drawn))
    return pygame.transform.smoothscale(picture, (size, size))


def _emblem_path(name: str, kind: str) -> Path:
    emblems = _drawings("emblems")
    return emblems.get(name) or emblems.get(kind) or emblems["monster"]


def coarse_emblem(art: Art, size: int, kind: str) -> pygame.Surface:
    """A new, unsmoothed sticker, for a picture that will be shrunk."""
    if not isinstance(art, str):
        return stickers.round_sticker(art, size)
    return pygame.image.load_sized_svg(_emblem_path(art, kind), (max(size, 1), max(size, 1)))


def emblem(art: Art, size: int, kind: str = "monster") -> pygame.Surface:
    """A card's round sticker, or else the one for its kind."""
    return _emblem(stickers.ready(art), size, kind)


@kept(megabytes=16)
def _emblem(art: Art, size: int, kind: str) -> pygame.Surface:
    if isinstance(art, str):
        return _load(_emblem_path(art, kind), size)
    return stickers.round_sticker(art, size)


def program_icon(size: int) -> pygame.Surface:
    return emblem("sylvern", size, "wyvern")


@kept(megabytes=6)
def icon(name: str, size: int, colour: Colour = WHITE) -> pygame.Surface:
    """An icon in one colour; blank if there is none of that name."""
    picture = _load(_drawings("icons").get(name), size)
    picture.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
