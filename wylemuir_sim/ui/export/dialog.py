"""Asks what to export, and then does it a little at each frame."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from wylemuir_sim.files.disk import claim_path, user_path, write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.export.encoding import GifMaker, png_bytes
from wylemuir_sim.ui.export.film import Film
from wylemuir_sim.ui.replay.clip import Aids
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.widgets import (
    Button,
    Choice,
    Dialog,
    Field,
    Note,
    Progress,
    Row,
    Slider,
    Text,
    Widget,
)

_KINDS = {"gif": "Animation (GIF)", "diagram": "Diagram (PNG)", "still": "This instant (PNG)"}
_NOTES = {
    "gif": "The moves as they are played, with the overlays that are on.",
    "diagram": "The table after the last move, with every path, contact and template.",
    "still": "The table as it stands in the viewer, with the overlays that are on.",
}
_WIDTHS = {480: "Small", 800: "Medium", 1280: "Large"}
_SPEEDS = {0.25: "0.25×", 0.5: "0.5×", 1.0: "1×"}
_WORK_PER_FRAME = 0.015  # Seconds.


class ExportDialog(Dialog):
    def __init__(self, app: App, playhead: Playhead, aids: Aids) -> None:
        super().__init__(app)
        self.playhead, self.aids = playhead, aids
        self.kind = "gif" if playhead.story.last else "still"
        self.width, self.speed = 800, 0.5
        self.spans = self._usual_spans()
        self.first, self.last = next(iter(self.spans.values()))
        self.saved: Path | None = None
        self._bytes = 0
        self._work: Iterator[float] | None = None
        self._bar = Progress(0, height=16, key="progress")

    def _usual_spans(self) -> dict[str, tuple[int, int]]:
        story, shot = self.playhead.story, self.playhead.shot
        move = max(1, self.playhead.move)
        spans = {"This shot": (shot.depth, shot.depth)} if shot else {}
        if story.last:
            start = max(turn for turn in story.turns if turn < move)
            spans["This turn"] = start + 1, min(turn for turn in story.turns if turn >= move)
        return spans | {"Whole game": (min(1, story.last), story.last)}

    def _set_span(self, name: str) -> None:
        self.first, self.last = self.spans[name]

    def _set_first(self, move: float) -> None:
        self.first, self.last = round(move), max(self.last, round(move))

    def _set_last(self, move: float) -> None:
        self.first, self.last = min(self.first, round(move)), round(move)

    # The work

    @property
    def is_working(self) -> bool:
        return self._work is not None

    def start(self) -> None:
        self._work = self._export()

    def _export(self) -> Iterator[float]:
        """Yields the share that is done."""
        head, blind = self.playhead, self.app.settings.colour_blind
        film = Film.of(head.story.line, self.width)
        film = replace(film, aids=self.aids, speed=self.speed, colour_blind=blind)
        yield 0
        if self.kind == "gif":
            maker = GifMaker(film, self.first, self.last)
            for done, _ in enumerate(maker, 1):
                yield done / len(maker)
            self._save(maker.data, self.first, self.last, ".gif")
            return
        if self.kind == "still":
            first = last = head.move
            picture = film.still(film.clip(head.move), head.time)
        else:
            first, last = self.first, self.last
            picture = film.diagram(first, last)
        yield 0.5
        self._save(png_bytes(picture), first, last, ".png")

    def _save(self, data: bytes, first: int, last: int, suffix: str) -> None:
        title = "-".join(re.findall(r"\w+", self.playhead.history.title.lower()))[:40] or "game"
        moves = f"move-{first}" if first == last else f"moves-{first}-to-{last}"
        try:
            path = claim_path(user_path("exports", f"{title}-{moves}{suffix}").absolute())
            write_atomically(path, data)
        except FileError as error:
            self.app.warn(str(error))
        else:
            self.saved, self._bytes = path, len(data)

    def advance(self, seconds: float) -> None:
        if self._work is None:
            return
        deadline = time.perf_counter() + _WORK_PER_FRAME
        for share in self._work:
            self._bar.share = share
            if not share or time.perf_counter() > deadline:
                self.app.redraw()
                return
        self._work = None
        self.refresh()

    def _copy_path(self) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(str(self.saved))
            self.app.toast("The path is on the clipboard.")
            return
        self.app.warn("This display has no clipboard.")

    # Layout

    def build(self) -> Widget:
        if self.is_working:
            cancel = self.answer("Cancel", default=True)
            return self.frame("Exporting…", self._bar, buttons=[cancel])
        if self.saved:
            buttons = [
                Button("Copy the path", self._copy_path, icon="copy", key="copy"),
                self.answer("Done", look="primary", default=True),
            ]
            size = Note(f"{self._bytes / 1000:,.0f} kB")
            return self.frame("Saved", Text(str(self.saved)), size, buttons=buttons, width=620)
        start = Button("Export", self.start, icon="export", look="primary", autofocus=True)
        return self.frame(
            "Export", *self._form(), buttons=[self.answer("Cancel"), start], width=620
        )

    def _form(self) -> Iterator[Widget]:
        def choose(name: str) -> partial[None]:
            return partial(setattr, self, name)

        last = self.playhead.story.last
        if last:
            yield Choice(_KINDS, self.kind, choose("kind"))
        yield Note(_NOTES[self.kind])
        if self.kind != "still" and last > 1:
            span = next((n for n, s in self.spans.items() if s == (self.first, self.last)), "")
            yield Field("Moves", Choice({name: name for name in self.spans}, span, self._set_span))
            slider = partial(Slider, low=1, high=last, step=1, show="{:.0f}".format, grow=1)
            yield Row(
                Note("From"),
                slider(self.first, self._set_first, key="first"),
                Note("to"),
                slider(self.last, self._set_last, key="last"),
            )
        yield Field(
            "Size", Choice(_WIDTHS, self.width, choose("width")), f"{self.width} pixels wide"
        )
        if self.kind == "gif":
            yield Field("Speed", Choice(_SPEEDS, self.speed, choose("speed")))
