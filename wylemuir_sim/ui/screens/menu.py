"""The main menu."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.screens import entries
from wylemuir_sim.ui.screens.entries import Entry
from wylemuir_sim.ui.screens.showcase import paint_showcase
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Button,
    Canvas,
    Column,
    Divider,
    Grid,
    Heading,
    Note,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    Text,
    Widget,
)

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_CREDIT = "An unofficial fan simulator of Catacombs: Wyverns of Wylemuir. F1 lists the keys."


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries: list[Entry] = []
        self._table = Widget(grow=1)

    def on_show(self) -> None:
        groups = {None, *(mode.group for mode in modes().values())}
        every = (entries.continue_entry(), *entries.ENTRIES)
        self.entries = [entry for entry in every if entry and entry.group in groups]

    def on_drop(self, path: Path) -> bool:
        entries.open_file(self.app, path)
        return True

    def back(self) -> None:
        self.focus("Quit")

    def _button(self, entry: Entry, size: float) -> Widget:
        first = entry is self.entries[0]
        return Button(
            entry.label,
            partial(entry.open, self.app),
            icon=entry.icon,
            look="quiet" if entry.minor else "primary" if first else "plain",
            size=size,
            tip=entry.note,
            key=entry.label,
            autofocus=first,
        )

    def build(self) -> Widget:
        major = [entry for entry in self.entries if not entry.minor]
        minor = [self._button(entry, 15) for entry in self.entries if entry.minor]
        low = self.app.units[1] < 680
        size = max(15, min(21, (self.app.units[1] - 300 + 50 * low) / max(1, len(major)) / 2.9))
        board = Panel(
            Column(
                Heading("Wylemuir Sim", 42 if low else 50, align="centre", lines=1),
                Text("Flick a hero. Take a wyvern.", 19, face=Face.ITALIC, align="centre"),
                gap=0,
            ),
            Divider(),
            Spacer(),
            Scroll(*(self._button(entry, size) for entry in major), gap=size / 2),
            Spacer(),
            Divider(),
            Grid(*minor, columns=3, gap=2),
            Note(_CREDIT, 13, align="centre"),
            gap=6,
            pad=(24, 12 if low else 22),
            width=400,
            edge=theme.BRASS_DARK,
        )
        return Row(board, self._table, align="stretch", pad=(32, 16 if low else 28), gap=16)

    def draw_backdrop(self, canvas: Canvas) -> None:
        area = self._table.rect.inflate(canvas.px(16), canvas.px(40))
        paint_showcase(canvas.surface, area, self.app.settings.colour_blind)
