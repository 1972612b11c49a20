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
    make: Callable[[], pygame.Surface]
    deliver: Callable[[pygame.Surface], object]


class Drafts:
    """The pictures that one window is waiting for."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "pictures")
        self._wanted: dict[Hashable, _Order] = {}  # By the frame that is being drawn.
        self._placed: dict[Hashable, tuple[_Order, Future[pygame.Surface]]] = {}
        self._surface: pygame.Surface | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._placed)

    @contextmanager
    def allowed_on(self, surface: pygame.Surface) -> Iterator[None]:
        """Whoever allows drafts must call `collect`, and draw again when it says so."""
        self._surface, token = surface, _current.set(self)
        try:
            yield
        finally:
            self._surface = None
            _current.reset(token)
            self._place_orders()  # Only now, or the other thread would slow this frame.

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
        """`make` runs on the other thread, so it must touch no shared surface."""
        self._wanted[subject] = _Order(size, make, deliver)

    def _place_orders(self) -> None:
        """An order replaces one for another size that has not begun.

        If that has begun, the new one is dropped, and the frame after its delivery orders again.
        """
        for subject, order in self._wanted.items():
            earlier, work = self._placed.get(subject, (order, None))
            if work is None or (earlier.size != order.size and work.cancel()):
                self._placed[subject] = order, self._worker.submit(order.make)
        self._wanted.clear()

    def collect(self) -> bool:
        """Delivers what is finished, and says whether anything was."""
        finished = [subject for subject, (_, work) in self._placed.items() if work.done()]
        for order, work in map(self._placed.pop, finished):
            order.deliver(work.result())
        return bool(finished)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._placed.clear()
