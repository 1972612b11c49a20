"""Reads the owner's pictures. All but `untold_faults` may run on any thread."""

import math
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from wylemuir_sim.files.disk import Stamp
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.photos import DAMAGE, DAMAGED, FORMATS, fault_of

if TYPE_CHECKING:
    from PIL.Image import Image

Pixels = tuple[int, int]
Source = tuple[str, Stamp]

_unreadable: set[Source] = set()
_untold: deque[FileError] = deque()


def read_upright(path: Path, least: Pixels) -> "Image":
    """Turned as the camera was held, without metadata, and shrunk towards `least` either way round.

    Raises FileError.
    """
    from PIL import ExifTags, Image, ImageOps

    if fault := fault_of(path):
        raise FileError("", f"The picture {path.name} {fault}.")
    try:
        with Image.open(path, formats=FORMATS) as stored:
            share = max(max(least) / max(stored.size), min(least) / min(stored.size))
            width, height = (math.ceil(side * share) for side in stored.size)
            stored.draft(None, (width, height))  # A JPEG is decoded at down to an eighth.
            image = _in_colour(stored).reduce(max(1, stored.width // width))
            orientation = stored.getexif().get(ExifTags.Base.Orientation, 1)
    except DAMAGE:
        raise FileError("", f"The picture {path.name} {DAMAGED}.") from None
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _in_colour(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # Converting would clip sixteen bits of grey to white.
        image = image.point(lambda grey: grey / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def surface_of(image: "Image") -> pygame.Surface:
    """In the window's own byte order, since any other is many times slower to draw."""
    return pygame.image.frombytes(image.convert("RGBA").tobytes("raw", "BGRA"), image.size, "BGRA")


def load(source: Source, pixels: Pixels, *, crop: bool = False) -> pygame.Surface:
    """Stretched to `pixels`, or cropped to them. One that cannot be read is blank, and is noted."""
    from PIL import ImageOps

    try:
        image = read_upright(Path(source[0]), pixels)
    except FileError as error:
        if source not in _unreadable:
            _unreadable.add(source)
            _untold.append(error)
        return pygame.Surface(pixels, pygame.SRCALPHA)
    return surface_of(ImageOps.fit(image, pixels) if crop else image.resize(pixels))


def is_unreadable(source: Source) -> bool:
    return source in _unreadable


def untold_faults() -> list[str]:
    """Damage deep in a file shows only when it is drawn. Each is told once."""
    return [f"{_untold.popleft()} Stock art stands in." for _ in range(len(_untold))]
