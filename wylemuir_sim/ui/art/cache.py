"""A cache of pictures that is bounded by their memory, since one may be 20 pixels wide or 4000."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, ParamSpec

import pygame

Arguments = ParamSpec("Arguments")
_ENTRY_BYTES = 1024  # A rough allowance for a key and a surface's own bookkeeping.


def _weight(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.get_height() + _ENTRY_BYTES


class PictureCache(Generic[Arguments]):
    """Forgets the least recently used first, and always keeps the newest."""

    def __init__(self, make: Callable[Arguments, pygame.Surface], limit: int) -> None:
        self._make = make
        self._limit = limit
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.bytes_held = 0

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> pygame.Surface:
        key = (args, *kwargs.items())
        picture = self._kept.get(key)
        if picture is not None:
            self._kept.move_to_end(key)
            return picture
        picture = self._kept[key] = self._make(*args, **kwargs)
        self.bytes_held += _weight(picture)
        while self.bytes_held > self._limit and len(self._kept) > 1:
            self.bytes_held -= _weight(self._kept.popitem(last=False)[1])
        return picture


def kept(
    megabytes: float,
) -> Callable[[Callable[Arguments, pygame.Surface]], PictureCache[Arguments]]:
    """Caches a function's pictures. They are shared, so copy one before changing it."""
    return lambda make: PictureCache(make, round(megabytes * 2**20))
