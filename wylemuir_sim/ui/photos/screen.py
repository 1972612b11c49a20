"""Marks a mat or a sticker on a photo. Reading and cutting are done on another thread."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pygame

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.photos import Pixels, surface_of
from wylemuir_sim.ui.art.stickers import rounded
from wylemuir_sim.ui.photos.board import GROWTH, Board
from wylemuir_sim.ui.photos.cutting import Cutting, Original, cut
from wylemuir_sim.ui.photos.outlines import Circle, Outline
from wylemuir_sim.ui.widgets import (
    Anchor,
    Button,
    Drawing,
    Key,
    Label,
    Note,
    Panel,
    Picture,
    Row,
    Screen,
    Scroll,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import problem_line

_FINE_TURN = 5 / 90
_FOR_CORNERS = "Click each corner of the mat, or drag a ring to it."
_FOR_CIRCLE = "Drag the circle over the sticker, and its ring to the sticker's top edge."


class MarkingScreen(Screen):
    """`on_cut` gets a picture of `size` pixels. If it raises FileError, the screen stays."""

    app: App

    def __init__(
        self,
        app: App,
        title: str,
        path: Path,
        kind: type[Outline],
        size: Pixels,
        on_cut: Callable[[Cutting], object],
    ) -> None:
        super().__init__(app)
        self.title, self.kind, self.size, self.on_cut = title, kind, size, on_cut
        self.board: Board | None = None
        self._worker = ThreadPoolExecutor(1, "photo")
        self._reading: Future[Original] | None = self._worker.submit(Original.read, path)
        self._cutting: Future[Cutting] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._reading or self._cutting)

    def advance(self, seconds: float) -> None:
        try:
            if (reading := self._reading) and reading.done():
                self._reading = None
                self._show(reading.result())
            elif (cutting := self._cutting) and cutting.done():
                self._cutting = None
                self.refresh()
                self.on_cut(cutting.result())
                self.close()
        except FileError as error:
            self.app.warn(str(error))
            if self.board is None:
                self.close()

    def _show(self, original: Original) -> None:
        self.board = Board(original, self.kind(original.whole.size))
        self.focus("photo")
        self.refresh()

    def on_drop(self, path: Path) -> bool:
        """Another photo takes this one's place."""
        if not self._cutting:
            self._reading = self._worker.submit(Original.read, path)
        return True

    def on_leave(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _why_not_use(self) -> str | None:
        return "One moment." if self.is_busy or not self.board else self.board.outline.problem

    def _use(self) -> None:
        if self.board and not self._why_not_use():
            corners = self.board.outline.corners
            self._cutting = self._worker.submit(cut, self.board.original, corners, self.size)

    def keys(self) -> Sequence[Key]:
        if self.board is None:
            return ()
        outline = self.board.outline
        if isinstance(outline, Circle):
            own = [
                Key("+ = w", "A larger circle", partial(outline.grow, GROWTH)),
                Key("- s", "A smaller circle", partial(outline.grow, 1 / GROWTH)),
                Key("q", "Turn it a little to the left", partial(outline.turn, -_FINE_TURN)),
                Key("e", "Turn it a little to the right", partial(outline.turn, _FINE_TURN)),
            ]
        else:
            own = [
                Key("n space", "The next corner", outline.choose_next),
                Key("shift+n", "The corner before", partial(outline.choose_next, -1)),
            ]
        return [
            Key("arrows", "Move the blue mark (Shift: finely, Ctrl: far)"),
            *own,
            Key("r", "A quarter turn", partial(outline.turn, 1)),
            Key("enter", "Use it", self._use),
        ]

    def _glimpse(self, board: Board, size: Pixels) -> pygame.Surface:
        if board.outline.problem:
            return pygame.Surface(size)
        fineness = 1 if board.held else 2
        picture = surface_of(board.original.glimpse(board.outline.corners, size, fineness))
        return rounded(picture, size[0]) if board.outline.is_round else picture

    def _side(self, board: Board) -> Iterator[Widget]:
        outline = board.outline
        yield Text(_FOR_CIRCLE if outline.is_round else _FOR_CORNERS, 15)
        yield Picture(partial(self._glimpse, board), self.size[0] / self.size[1], height=160)
        yield Button("Turn", partial(outline.turn, 1), icon="redo", size=14, tip="R")
        if isinstance(outline, Circle):
            sizing = partial(Button, size=14, grow=1)
            yield Row(
                sizing("Smaller", partial(outline.grow, 1 / GROWTH), icon="minus"),
                sizing("Larger", partial(outline.grow, GROWTH), icon="plus"),
            )
            yield Note("The wheel sizes it too. Keys: the arrows, + and -, Q and E, and Enter.")
        else:
            yield Drawing(board.draw_loupe, height=180)
            yield Note("Keys: the arrows move the blue ring, N takes the next, and Enter is done.")

    def build(self) -> Widget:
        if self.board is None:
            return self.page(self.title, Anchor(Label("Reading the photo…", 20), grow=1))
        problem = self.board.outline.problem
        side = Panel(
            Scroll(*self._side(self.board), gap=10, grow=1, key="side"),
            problem_line(problem) if problem else None,
            pad=12,
            width=300,
        )
        words = "Cutting…" if self._cutting else "Use it"
        use = Button(words, self._use, icon="check", look="primary", width=150, key="use",
                     disabled=self._why_not_use())  # fmt: skip
        body = Row(self.board, side, align="stretch", gap=12, grow=1)
        return self.page(self.title, body, tools=[use])
