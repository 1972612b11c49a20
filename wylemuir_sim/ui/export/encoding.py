"""Turns a film into PNG or GIF bytes."""

import io
from collections.abc import Iterator

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from wylemuir_sim.ui.export.film import Film

_COLOURS = 255
_UNCHANGED = 255  # The palette's last entry is transparent.
_SAMPLES = 12
_SAMPLE_WIDTH = 400  # About so many pixels are read across each sample.
_MOST_WEIGHED = 60_000
_LEAVE_IN_PLACE = 1
_TRAILER = b";"
_LONGEST_DELAY = 600.0  # Seconds; the format's limit is 655.

Indices = NDArray[np.uint8]


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def png_bytes(surface: pygame.Surface) -> bytes:
    buffer = io.BytesIO()
    image_of(surface).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def _palette(pixels: NDArray[np.uint8]) -> Image.Image:
    """Each shade counts by the root of its area, or the mat would take the discs' colours."""
    coarse = (pixels >> 2).astype(np.int32)
    cells = coarse[:, 0] << 12 | coarse[:, 1] << 6 | coarse[:, 2]
    _, firsts, counts = np.unique(cells, return_index=True, return_counts=True)
    weights = np.sqrt(counts)
    repeats = np.ceil(weights * _MOST_WEIGHED / weights.sum()).astype(int)
    weighed = Image.fromarray(np.repeat(pixels[firsts], repeats, axis=0)[np.newaxis])
    return weighed.quantize(_COLOURS, Image.Quantize.MEDIANCUT)


def _patch(before: Indices | None, after: Indices, seconds: float) -> bytes:
    """A GIF frame that holds only the pixels that changed."""
    changed = np.ones_like(after, bool) if before is None else before != after
    rows, columns = (np.flatnonzero(changed.any(axis=axis)) for axis in (1, 0))
    top, left = (int(lines[0]) if lines.size else 0 for lines in (rows, columns))
    bottom, right = (int(lines[-1]) + 1 if lines.size else 1 for lines in (rows, columns))
    box = np.s_[top:bottom, left:right]
    patch = Image.fromarray(np.where(changed[box], after[box], _UNCHANGED).astype(np.uint8))
    options = {} if before is None else {"transparency": _UNCHANGED}
    milliseconds = 10 * round(100 * seconds)
    return b"".join(
        GifImagePlugin.getdata(
            patch, (left, top), duration=milliseconds, disposal=_LEAVE_IN_PLACE, **options
        )
    )


class GifMaker:
    """Iterate over it to do the work in `len` steps, and then read `data`.

    Frames share one palette and are written as they are painted, so a long game needs little
    memory.
    """

    def __init__(self, film: Film, first: int, last: int) -> None:
        self.film = film
        self._exposures = list(film.exposures(first, last))
        self._samples = self._exposures[:: max(1, len(self._exposures) // _SAMPLES)]
        self._parts: list[bytes] = []

    def __len__(self) -> int:
        return len(self._samples) + len(self._exposures)

    @property
    def data(self) -> bytes:
        return b"".join(self._parts)

    def __iter__(self) -> Iterator[None]:
        stride, seen = max(1, self.film.size[0] // _SAMPLE_WIDTH), []
        for clip, time, _ in self._samples:
            pixels = np.asarray(image_of(self.film.still(clip, time)))
            seen.append(pixels[::stride, ::stride].reshape(-1, 3))
            yield
        yield from self._write(_palette(np.concatenate(seen)))

    def _write(self, palette: Image.Image) -> Iterator[None]:
        header = Image.new("P", self.film.size)
        header.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
        self._parts = list(GifImagePlugin.getheader(header, info={"loop": 0})[0])
        written: Indices | None = None
        waiting: Indices | None = None  # A frame's delay is known only once the picture changes.
        held = 0.0
        for clip, time, seconds in self._exposures:
            picture = image_of(self.film.still(clip, time))
            indices = np.asarray(picture.quantize(palette=palette, dither=Image.Dither.NONE))
            if waiting is not None and (held > _LONGEST_DELAY or (indices != waiting).any()):
                self._parts.append(_patch(written, waiting, held))
                written, held = waiting, 0.0
            waiting, held = indices, held + seconds
            yield
        if waiting is not None:
            self._parts += [_patch(written, waiting, held), _TRAILER]
