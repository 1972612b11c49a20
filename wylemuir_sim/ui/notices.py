"""Toasts and tooltips: words that float over every screen for a while."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame

from wylemuir_sim.ui import theme
from wylemuir_sim.ui.widgets import Anchor, Beside, Canvas, Column, Icon, Panel, Row, Text, Widget
from wylemuir_sim.ui.widgets.tree import Tree
from wylemuir_sim.ui.widgets.widget import Size

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_TIP_DELAY = 0.45
_MOST_TOASTS = 3


class _NoWiderThan(Column):
    def __init__(self, units: float, child: Widget) -> None:
        super().__init__(child)
        self.units = units

    def measure(self, room: int) -> Size:
        return super().measure(min(room, self.px(self.units)))


@dataclass
class Toast:
    words: str
    warning: bool
    seconds_left: float


class Notices:
    def __init__(self, app: App) -> None:
        self.app = app
        self.toasts: list[Toast] = []
        self.tree = Tree(app, self._build)
        self._tip: Widget | None = None
        self._subject: str | None = None
        self._waited = 0.0

    def toast(self, words: str, warning: bool) -> None:
        reading_time = min(14.0, (4.0 if warning else 2.0) + len(words) / 18)
        others = [toast for toast in self.toasts if toast.words != words]
        self.toasts = [*others, Toast(words, warning, reading_time)][-_MOST_TOASTS:]
        self.tree.changed()

    def hide_tip(self) -> None:
        """It stays hidden until the mouse or the focus goes to something else."""
        self._waited = _TIP_DELAY
        if self._tip:
            self._tip = None
            self.tree.changed()

    def advance(self, seconds: float) -> None:
        for toast in self.toasts:
            toast.seconds_left -= seconds
        if any(toast.seconds_left <= 0 for toast in self.toasts):
            self.toasts = [toast for toast in self.toasts if toast.seconds_left > 0]
            self.tree.changed()
        self._advance_tip(seconds, self.app.screen.tree)

    def _advance_tip(self, seconds: float, tree: Tree) -> None:
        widget = tree.focused if self.app.using_keyboard else tree.hovered
        subject = f"{id(tree)}{widget.identity}" if widget else None
        if subject != self._subject:
            self.hide_tip()
            self._subject, self._waited = subject, 0.0
        if widget and not tree.held and self._waited < _TIP_DELAY:
            self._waited += seconds
            if self._waited >= _TIP_DELAY:
                self._show_tip(widget)

    def _show_tip(self, widget: Widget) -> None:
        tip = next(filter(None, (holder.tooltip() for holder in widget.lineage())), None)
        if isinstance(tip, str):
            tip = _NoWiderThan(360, Panel(Text(tip, 15, lines=16), pad=(12, 8)))
        if tip:
            target, mouse = widget.rect, self.app.mouse
            if mouse and not self.app.using_keyboard and target.height > widget.px(80):
                target = pygame.Rect(mouse, (0, widget.px(20)))
            self._tip = Beside(tip, target)
            self.tree.changed()

    def _build(self) -> Widget:
        toasts = Column(*map(self._toast_widget, self.toasts), align="centre")
        return Widget(Anchor(_NoWiderThan(640, toasts), y=1, pad=72), self._tip)

    @staticmethod
    def _toast_widget(toast: Toast) -> Widget:
        icon = Icon("warning", tone="danger") if toast.warning else Icon("info", tone="accent")
        words = Row(icon, Text(toast.words, lines=5), gap=10)
        return Panel(words, pad=(16, 10), edge=theme.DANGER if toast.warning else theme.BRASS)

    def draw(self, canvas: Canvas) -> None:
        self.tree.draw(canvas)
