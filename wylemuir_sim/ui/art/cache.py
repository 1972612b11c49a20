"""A cache of pictures that is bounded by their memory, since one may be 20 pixels wide or 4000."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, ParamSpec, TypeVar

import pygame

Key = TypeVar("Key", bound=Hashable)
Arguments = ParamSpec("Arguments")
_ENTRY_BYTES = 1024  # A rough allowance for a key and a surface's own bookkeeping.
_SHARED_WINDOWFULS = 5
_LEAST_SHARED_BYTES = 40 * 2**20


def _weight(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.get_height() + _ENTRY_BYTES


@dataclass(slots=True, eq=False)
class _Entry:
    picture: pygame.Surface
    frame: int  # The last in which it was used.
    cache: "Pictures[Any]"
    key: Hashable


class _Shelf:
    """Every cache together. Their own limits would add up to more than a window should hold."""

    def __init__(self) -> None:
        self.entries: OrderedDict[_Entry, None] = OrderedDict()  # The longest unused first.
        self.frame = self.bytes_held = 0
        self.limit = _LEAST_SHARED_BYTES

    def trim(self) -> None:
        """Forgets the longest unused of any cache, but nothing that is still on view."""
        while self.bytes_held > self.limit:
            stalest = next(iter(self.entries))
            if stalest.frame >= self.frame - 1:
                return
            stalest.cache.forget(stalest.key)


_shelf = _Shelf()


def begin_frame(window: pygame.Surface) -> None:
    """Call this before drawing the whole window, whose size sets what all caches may hold."""
    _shelf.frame += 1
    _shelf.limit = max(_LEAST_SHARED_BYTES, _SHARED_WINDOWFULS * _weight(window))


class Pictures(Generic[Key]):
    """Forgets the least recently used first, and always keeps the newest."""

    def __init__(self, megabytes: float) -> None:
        self._limit = megabytes * 2**20
        self._kept: OrderedDict[Key, _Entry] = OrderedDict()
        self.bytes_held = 0

    def get(self, key: Key) -> pygame.Surface | None:
        entry = self._kept.get(key)
        if entry is None:
            return None
        self._kept.move_to_end(key)
        _shelf.entries.move_to_end(entry)
        entry.frame = _shelf.frame
        return entry.picture

    def keep(self, key: Key, picture: pygame.Surface) -> pygame.Surface:
        if key in self._kept:
            self.forget(key)
        entry = self._kept[key] = _Entry(picture, _shelf.frame, self, key)
        _shelf.entries[entry] = None
        self._count(_weight(picture))
        while self.bytes_held > self._limit and len(self._kept) > 1:
            self.forget(next(iter(self._kept)))
        _shelf.trim()
        return picture

    def forget(self, key: Key) -> None:
        entry = self._kept.pop(key)
        del _shelf.entries[entry]
        self._count(-_weight(entry.picture))

    def _count(self, added: int) -> None:
        self.bytes_held += added
        _shelf.bytes_held += added

    def make_room(self, size: float) -> None:
        """Raises the limit to `size` bytes, for pictures that are all needed in one frame."""
        self._limit = max(self._limit, size)

    def matching(self, is_wanted: Callable[[Key], bool]) -> list[pygame.Surface]:
        return [entry.picture for key, entry in self._kept.items() if is_wanted(key)]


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
