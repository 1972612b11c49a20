"""Cuts a marked part out of a photo and squares it up. It may run on any thread."""

import io
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from wylemuir_sim.ui.art.photos import Pixels, read_upright
from wylemuir_sim.ui.photos.outlines import Corners

_WORKING_PIXELS = (3000, 2000)
_SHOWN_PIXELS = 1400
_UNIT_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_QUALITY = 90


class Original(NamedTuple):
    """A photo to cut from, and a copy that is `shrink` times smaller, to show."""

    whole: Image.Image
    small: Image.Image
    shrink: int

    @classmethod
    def read(cls, path: Path) -> "Original":
        """Raises FileError."""
        whole = read_upright(path, _WORKING_PIXELS)
        shrink = math.ceil(max(whole.size) / _SHOWN_PIXELS)
        return cls(whole, whole.reduce(shrink), shrink)

    def glimpse(self, corners: Corners, size: Pixels, fineness: int) -> Image.Image:
        """At a `fineness` of 1 it is rough, and quick enough to follow the mouse."""
        fine, nearest = (fineness * size[0], fineness * size[1]), Image.Resampling.NEAREST
        return _squared(self.small, corners, self.shrink, fine, nearest).reduce(fineness)


class Cutting(NamedTuple):
    """A picture file, with none of the original's metadata."""

    content: bytes
    ending: str


def cut(original: Original, corners: Corners, size: Pixels) -> Cutting:
    # The transform skips pixels where it shrinks, so the photo is averaged down first.
    across, down = corners[0].distance_to(corners[1]), corners[0].distance_to(corners[3])
    shrink = max(1, int(min(across / size[0], down / size[1])))
    source = original.whole.reduce(shrink)
    image, file = _squared(source, corners, shrink, size, Image.Resampling.BILINEAR), io.BytesIO()
    is_opaque = image.mode == "RGB"
    image.save(file, "JPEG" if is_opaque else "PNG", quality=_QUALITY)
    return Cutting(file.getvalue(), ".jpg" if is_opaque else ".png")


def _squared(
    image: Image.Image, corners: Corners, shrink: int, size: Pixels, resample: Image.Resampling
) -> Image.Image:
    """Solves for the perspective that takes each corner of the result to its mark."""
    rows, marks = [], []
    for (across, down), corner in zip(_UNIT_SQUARE, corners, strict=True):
        x, y, (u, v) = across * size[0], down * size[1], corner / shrink
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        marks += [u, v]
    perspective = np.linalg.solve(rows, marks).tolist()
    return image.transform(size, Image.Transform.PERSPECTIVE, perspective, resample)
