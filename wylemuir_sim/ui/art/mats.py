"""A mat's printed face, at any size and resolution."""

import math
from functools import lru_cache, partial
from importlib import import_module
from random import Random
from typing import NamedTuple, Protocol

import pygame

from wylemuir_sim.rules.model.cards import FACES, Mat, Photo
from wylemuir_sim.ui.art import photos
from wylemuir_sim.ui.art.cache import Pictures, kept
from wylemuir_sim.ui.art.drafts import Drafts
from wylemuir_sim.ui.art.noise import Field, add_grain, to_surface, vignette
from wylemuir_sim.ui.art.sketch import XY, Box, Pen, Sketch, polygon, rasterise, star
from wylemuir_sim.ui.art.theme import BLACK, BRASS, Colour, faded

_STANDARD_AREA = 700 * 450
_WASH_PIXELS = (420, 270)
_MARGIN = 7.0


class _Design(Protocol):
    BORDER: Colour

    def wash(self, size: tuple[int, int]) -> Field:
        """The soft colour beneath the drawing."""

    def draw(self, sketch: Sketch, size: XY, random: Random) -> None: ...


_DESIGNS: dict[str, _Design] = {
    face: import_module(f"wylemuir_sim.ui.art.faces.{face}") for face in FACES
}


def _draw_border(sketch: Sketch, size: XY, colour: Colour) -> None:
    width, height = size

    def frame(inset: float, pen: Pen) -> None:
        sketch.box((inset, inset, width - 2 * inset, height - 2 * inset), pen=pen)

    for step in range(1, 5):
        frame(_MARGIN, Pen(faded(BLACK, 0.045), step * 3))
    frame(0, Pen(colour, 2 * _MARGIN))
    frame(_MARGIN, Pen(faded(BRASS, 0.9), 0.9))
    frame(1.6, Pen(faded(BRASS, 0.45), 0.4))
    frame(4.2, Pen(faded(BRASS, 0.5), 1.1, (0.1, 4)))
    for turn, corner in enumerate(((0, 0), (width, 0), (width, height), (0, height))):
        with sketch.placed(corner, 90 * turn):
            sketch.path("M6 6H34Q24 8 22 15Q23 23 15 22Q8 24 6 34Z", colour)
            sketch.path("M36 7Q24 8 22 15Q23 23 15 22Q8 24 7 36", pen=Pen(faded(BRASS, 0.9), 0.9))
            sketch.path(polygon(star((12, 12), 8, 2.2, 4, 45)), BRASS)
            sketch.path(polygon(star((12, 12), 4.6, 1.6, 4)), faded(BRASS, 0.7))


@lru_cache(maxsize=8)
def _drawing(face: str, size: XY) -> str:
    sketch = Sketch()
    _DESIGNS[face].draw(sketch, size, Random(7))
    _draw_border(sketch, size, _DESIGNS[face].BORDER)
    return sketch.markup()


@kept(megabytes=3)
def _wash(face: str) -> pygame.Surface:
    return to_surface(_DESIGNS[face].wash(_WASH_PIXELS) * vignette(_WASH_PIXELS, 0.24))


class _Print(NamedTuple):
    face: str
    size: XY
    photo: photos.Source | None
    pixels: tuple[int, int]


_prints = Pictures[_Print](megabytes=28)


def _ink(wanted: _Print) -> pygame.Surface:
    """The slow part, which may run on any thread."""
    face, size, photo, pixels = wanted
    if photo:
        return photos.load(photo, pixels)
    # The picture grows with the mat, so a huge one takes no longer to draw.
    unit = math.sqrt(size[0] * size[1] / _STANDARD_AREA)
    view: Box = (0, 0, size[0] / unit, size[1] / unit)
    return rasterise(_drawing(face, view[2:]), view, pixels)


def _finish(wanted: _Print, ink: pygame.Surface) -> pygame.Surface:
    picture = pygame.transform.smoothscale(_wash(wanted.face), wanted.pixels)
    picture.blit(ink, (0, 0))
    if not wanted.photo:
        add_grain(picture)
    return _prints.keep(wanted, picture)


def mat_face(
    face: str,
    size: XY,
    pixels: tuple[int, int],
    drafts: Drafts | None = None,
    photo: Photo | None = None,
) -> pygame.Surface:
    """The whole face of a mat of `size` millimetres. An unknown face is bare.

    A `photo` that can be read is stretched over it instead.

    With `drafts` it does not wait, and may return a stand-in of any resolution: the finest print
    so far, or just the mat's colours.
    """
    source = (photo.file, photo.stamp) if photo and photo.file else None
    source = None if source and photos.is_unreadable(source) else source
    wanted = _Print(face if face in _DESIGNS else "bare", size, source, pixels)
    if (picture := _prints.get(wanted)) is not None:
        return picture
    if drafts is None:
        picture = _finish(wanted, _ink(wanted))
        return mat_face(face, size, pixels) if source and photos.is_unreadable(source) else picture
    drafts.order(wanted[:-1], pixels, partial(_ink, wanted), partial(_finish, wanted))
    earlier = _prints.matching(lambda other: other[:-1] == wanted[:-1])
    return max(earlier, key=pygame.Surface.get_width) if earlier else _wash(wanted.face)


def mat_preview(mat: Mat, pixels: tuple[int, int]) -> pygame.Surface:
    """A small face for the window, which is drawn at once and never kept by the caller."""
    picture = mat_face(mat.face, (mat.width, mat.height), pixels, Drafts.of(), mat.image)
    return picture if picture.size == pixels else pygame.transform.smoothscale(picture, pixels)
