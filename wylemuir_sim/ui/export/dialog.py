"""Asks what to export, and saves it once it is made."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.photos import surface_of
from wylemuir_sim.ui.export.exporter import Export, Exporter, make_diagram, make_gif, make_still
from wylemuir_sim.ui.export.film import Film
from wylemuir_sim.ui.export.folder import save_export
from wylemuir_sim.ui.export.saved_dialog import Saved
from wylemuir_sim.ui.replay.clip import Aids
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Dialog,
    Field,
    Note,
    RadioButtons,
    Slider,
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
_FORM_HEIGHT = 280  # For every kind, so that choosing one does not move the buttons.


class ExportDialog(Dialog):
    app: App

    def __init__(self, app: App, playhead: Playhead, aids: Aids) -> None:
        super().__init__(app)
        self.playhead, self.aids = playhead, aids
        self.kind = "gif" if playhead.story.last else "still"
        self.width, self.speed = 800, 0.5
        self.spans = self._usual_spans()
        self.first, self.last = next(iter(self.spans.values()))
        self._exporter = Exporter(app)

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
        return self._exporter.is_working

    @property
    def _moves(self) -> tuple[int, int]:
        move = self.playhead.move
        return (move, move) if self.kind == "still" else (self.first, self.last)

    def _film(self) -> Film:
        film, blind = Film.of(self.playhead.story.line, self.width), self.app.settings.colour_blind
        return replace(film, aids=self.aids, speed=self.speed, colour_blind=blind)

    def start(self) -> None:
        film, first, last = self._film().excerpt(*self._moves)
        if self.kind == "still":
            self._exporter.start(make_still, film, last, self.playhead.time)
        else:
            self._exporter.start(
                make_gif if self.kind == "gif" else make_diagram, film, first, last
            )

    def _save(self, export: Export) -> None:
        (first, last), (width, height) = self._moves, self._film().size
        moves = f"-move-{first}" if first == last else f"-moves-{first}-to-{last}"
        ending = moves + (".gif" if self.kind == "gif" else ".png")
        try:
            path = save_export(self.playhead.history.title, ending, export.data)
        except FileError as error:
            self.app.warn(str(error))
            self.refresh()
        else:
            facts = f"{width} × {height} pixels, {len(export.data) / 1000:,.0f} kB"
            self.app.replace(Saved(self.app, path, facts, surface_of(export.preview)))

    def advance(self, seconds: float) -> None:
        if self.is_working and (export := self._exporter.advance()):
            self._save(export)

    def on_leave(self) -> None:
        self._exporter.close()

    # Layout

    def build(self) -> Widget:
        if self.is_working:
            cancel = self.answer("Cancel", default=True)
            return self.frame("Exporting…", self._exporter.bar, buttons=[cancel])
        start = Button("Export", self.start, icon="export", look="primary", autofocus=True)
        height = _FORM_HEIGHT if self.playhead.story.last else None
        form = Column(*self._form(), gap=8, height=height)
        return self.frame("Export", form, buttons=[self.answer("Cancel"), start], width=620)

    def _form(self) -> Iterator[Widget]:
        def choose(name: str) -> partial[None]:
            return partial(setattr, self, name)

        last = self.playhead.story.last
        if last:
            yield RadioButtons(_KINDS, self.kind, choose("kind"))
        yield Note(_NOTES[self.kind])
        if self.kind != "still" and last > 1:
            span = next((n for n, s in self.spans.items() if s == (self.first, self.last)), "")
            yield Field(
                "Moves", RadioButtons({name: name for name in self.spans}, span, self._set_span)
            )
            slider = partial(Slider, low=1, high=last, step=1, show="{:.0f}".format, width=400)
            yield Field("From move", slider(self.first, self._set_first, key="first"))
            yield Field("To move", slider(self.last, self._set_last, key="last"))
        yield Field(
            "Size", RadioButtons(_WIDTHS, self.width, choose("width")), f"{self.width} pixels wide"
        )
        if self.kind == "gif":
            yield Field("Speed", RadioButtons(_SPEEDS, self.speed, choose("speed")))
