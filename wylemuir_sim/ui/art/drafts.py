"""Slow pictures are made on another thread, while the window shows a draft."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

import pygame

_current: ContextVar["Drafts | None"] = ContextVar("drafts", default=None)


class _Order(NamedTuple):
    size: tuple[int, int]
    work: Future[pygame.Surface]
    deliver: Callable[[pygame.Surface], object]


class Drafts:
    """The pictures that one window is waiting for."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "pictures")
        self._orders: dict[Hashable, _Order] = {}
        self._surface: pygame.Surface | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._orders)

    @contextmanager
    def allowed_on(self, surface: pygame.Surface) -> Iterator[None]:
        """Whoever allows drafts must call `collect`, and draw again when it says so."""
        self._surface, token = surface, _current.set(self)
        try:
            yield
        finally:
            self._surface = None
            _current.reset(token)

    @staticmethod
    def of(surface: pygame.Surface | None = None) -> "Drafts | None":
        """Those of the window being drawn. Other surfaces are kept or saved, and get none."""
        drafts = _current.get()
        return drafts if drafts and (surface is None or surface is drafts._surface) else None

    def order(
        self,
        subject: Hashable,
        size: tuple[int, int],
        make: Callable[[], pygame.Surface],
        deliver: Callable[[pygame.Surface], object],
    ) -> None:
        """`make` runs on the other thread, so it must touch no shared surface.

        An order replaces one for another size that has not begun. If that has begun, this one is
        dropped, and the drawing that follows its delivery orders again.
        """
        earlier = self._orders.get(subject)
        if earlier is None or (earlier.size != size and earlier.work.cancel()):
            self._orders[subject] = _Order(size, self._worker.submit(make), deliver)

    def collect(self) -> bool:
        """Delivers what is finished, and says whether anything was."""
        finished = [subject for subject, order in self._orders.items() if order.work.done()]
        for order in map(self._orders.pop, finished):
            order.deliver(order.work.result())
        return bool(finished)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._orders.clear()
