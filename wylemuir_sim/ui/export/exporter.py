"""Paints and encodes an export in a worker process, so that the window never waits for it."""

from collections.abc import Callable
from threading import Thread
from typing import NamedTuple, ParamSpec

import pygame
from PIL.Image import Image

from wylemuir_sim.players.workers import Job, Workers, report_progress
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import photos
from wylemuir_sim.ui.export.encoding import GifMaker, image_of, png_bytes
from wylemuir_sim.ui.export.film import Film
from wylemuir_sim.ui.widgets import ProgressBar

_Arguments = ParamSpec("_Arguments")
_PREVIEW = (660, 660)  # Pixels, at most: enough for a window at 4K.


class Export(NamedTuple):
    """A file's content, with one of its pictures made small, and any photos that were damaged."""

    data: bytes
    preview: Image
    faults: list[str]


def _export(data: bytes, picture: pygame.Surface) -> Export:
    preview = image_of(picture)
    preview.thumbnail(_PREVIEW)
    return Export(data, preview, photos.untold_faults())


def make_gif(film: Film, first: int, last: int) -> Export:
    maker = GifMaker(film, first, last)
    for done, _ in enumerate(maker, 1):
        report_progress(done / len(maker))
    clip = film.clip(last)
    return _export(maker.data, film.still(clip, clip.length))


def make_diagram(film: Film, first: int, last: int) -> Export:
    picture = film.diagram(first, last)
    return _export(png_bytes(picture), picture)


def make_still(film: Film, move: int, time: float) -> Export:
    picture = film.still(film.clip(move), time)
    return _export(png_bytes(picture), picture)


def _wake() -> None:
    """To run this, a worker must import all that an export needs."""


class Exporter:
    """Its worker starts at once, and is ready by the time that the player has chosen."""

    def __init__(self, app: App) -> None:
        self._app, self._workers = app, Workers(1)
        self._job: Job[Export] | None = None
        self.bar = ProgressBar(0, height=16, key="progress")
        Job(self._workers, _wake)

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def start(
        self,
        make: Callable[_Arguments, Export],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> None:
        self._workers.progress = 0
        self.show(0)
        self._job = Job(self._workers, make, *arguments, **keywords)

    def show(self, share: float) -> None:
        if share != self.bar.share:
            self.bar.share = share
            self._app.redraw(self.bar.rect)

    def advance(self) -> Export | None:
        """Moves the bar, and answers the export once it is made. Raises what making it raised."""
        if not (self._job and self._job.is_done):
            self.show(self._workers.progress)
            return None
        job, self._job = self._job, None
        export = job.result()
        for words in export.faults:
            self._app.warn(words)
        return export

    def close(self) -> None:
        # Closing waits for the worker to end, which is slow while it is still starting.
        Thread(target=self._workers.close).start()
