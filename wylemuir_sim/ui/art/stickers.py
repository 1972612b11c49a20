"""The owner's own pictures for discs, cropped to a circle."""

from collections import OrderedDict
from functools import partial

import pygame

from wylemuir_sim.rules.model.cards import Art, Sticker
from wylemuir_sim.ui.art import photos
from wylemuir_sim.ui.art.drafts import Drafts
from wylemuir_sim.ui.art.sketch import Sketch

SIDE = 320  # Pixels: a large disc, fully zoomed in.
_MOST_KEPT = 150
_PAPER = (244, 236, 216)  # Shows where a picture is transparent.

# Apart from the shared caches, whose trimming would make a disc flicker back to its emblem.
_squares: OrderedDict[Sticker, pygame.Surface] = OrderedDict()


def _read(sticker: Sticker) -> pygame.Surface:
    return photos.load(sticker[1:], (SIDE, SIDE), crop=True)


def _keep(sticker: Sticker, square: pygame.Surface) -> pygame.Surface:
    _squares[sticker] = square
    if len(_squares) > _MOST_KEPT:
        _squares.popitem(last=False)
    return square


def ready(art: Art) -> Art:
    """What can be drawn now. The window shows the emblem until the picture has been read."""
    if isinstance(art, str):
        return art
    if art in _squares:
        _squares.move_to_end(art)
    elif drafts := Drafts.of():
        drafts.order(art, (SIDE, SIDE), partial(_read, art), partial(_keep, art))
        return art.emblem
    else:
        _keep(art, _read(art))
    return art.emblem if photos.is_unreadable(art[1:]) else art


def round_sticker(sticker: Sticker, side: int) -> pygame.Surface:
    return rounded(_squares.get(sticker) or _keep(sticker, _read(sticker)), side)


def rounded(square: pygame.Surface, side: int) -> pygame.Surface:
    sketch, size = Sketch(), (max(side, 1), max(side, 1))
    sketch.circle((0, 0), 100, (255, 255, 255))
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(_PAPER)
    picture.blit(pygame.transform.smoothscale(square, size))
    mask = sketch.render((-100, -100, 200, 200), size)
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
