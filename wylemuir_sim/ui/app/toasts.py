"""Messages that float over every screen for as long as they take to read."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.widgets import Anchor, Column, Icon, NoWiderThan, Panel, Row, Text, Widget
from wylemuir_sim.ui.widgets.tree import Tree

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_MOST = 3


@dataclass
class Toast:
    words: str
    warning: bool
    seconds_left: float

    def widget(self) -> Widget:
        icon = Icon("warning", tone="danger") if self.warning else Icon("info", tone="accent")
        words = Row(icon, Text(self.words, lines=5), gap=10)
        return Panel(words, pad=(16, 10), edge=theme.DANGER if self.warning else theme.BRASS)


class Toasts:
    def __init__(self, app: App) -> None:
        self.app = app
        self.shown: list[Toast] = []
        self.tree = Tree(app, self._build)

    def add(self, words: str, warning: bool) -> None:
        reading_time = min(14.0, (4.0 if warning else 2.0) + len(words) / 18)
        others = [toast for toast in self.shown if toast.words != words]
        self.shown = [*others, Toast(words, warning, reading_time)][-_MOST:]
        self.tree.changed()

    def advance(self, seconds: float) -> None:
        for toast in self.shown:
            toast.seconds_left -= seconds
        if any(toast.seconds_left <= 0 for toast in self.shown):
            self.shown = [toast for toast in self.shown if toast.seconds_left > 0]
            self.tree.changed()

    def _build(self) -> Widget:
        toasts = Column(*(toast.widget() for toast in self.shown), align="centre")
        footer = max((screen.footer for screen in self.app.screens[-2:]), default=0)
        return Anchor(NoWiderThan(640, toasts), y=1, pad=footer)
