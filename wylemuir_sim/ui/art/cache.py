"""A cache of pictures that is bounded by their memory, since one may be 20 pixels wide or 4000."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, ParamSpec, TypeVar

import pygame

Key = TypeVar("Key", bound=Hashable)
Arguments = ParamSpec("Arguments")
_ENTRY_BYTES = 1024  # A rough allowance for a key and a surface's own bookkeeping.


def _weight(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.get_height() + _ENTRY_BYTES


class Pictures(Generic[Key]):
    """Forgets the least recently used first, and always keeps the newest."""

    def __init__(self, megabytes: float) -> None:
        self._limit = megabytes * 2**20
        self._kept: OrderedDict[Key, pygame.Surface] = OrderedDict()
        self.bytes_held = 0

    def get(self, key: Key) -> pygame.Surface | None:
        picture = self._kept.get(key)
        if picture is not None:
            self._kept.move_to_end(key)
        return picture

    def keep(self, key: Key, picture: pygame.Surface) -> pygame.Surface:
        if key in self._kept:
            self.bytes_held -= _weight(self._kept.pop(key))
        self._kept[key] = picture
        self.bytes_held += _weight(picture)
        while self.bytes_held > self._limit and len(self._kept) > 1:
            self.bytes_held -= _weight(self._kept.popitem(last=False)[1])
        return picture

    def make_room(self, size: float) -> None:
        """Raises the limit to `size` bytes, for pictures that are all needed in one frame."""
        self._limit = max(self._limit, size)

    def matching(self, is_wanted: Callable[[Key], bool]) -> list[pygame.Surface]:
        return [picture for key, picture in self._kept.items() if is_wanted(key)]


class PictureCache(Pictures[Hashable], Generic[Arguments]):
    """A function that makes each picture once."""

    def __init__(self, make: Callable[Arguments, pygame.Surface], megabytes: float) -> None:
        super().__init__(megabytes)
        self._make = make

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> pygame.Surface:
        key = (args, *kwargs.items())
        picture = self.get(key)
        return self.keep(key, self._make(*args, **kwargs)) if picture is None else picture


def kept(
    megabytes: float,
) -> Callable[[Callable[Arguments, pygame.Surface]], PictureCache[Arguments]]:
    """Caches a function's pictures. They are shared, so copy one before changing it."""
    return lambda make: PictureCache(make, megabytes)
