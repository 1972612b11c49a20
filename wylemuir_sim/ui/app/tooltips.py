"""Tooltips, for whatever the mouse is over, the focus is on, or F3 has come to."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from wylemuir_sim.ui.widgets import Beside, Canvas, NoWiderThan, Panel, Text, Widget
from wylemuir_sim.ui.widgets.keys import as_printed
from wylemuir_sim.ui.widgets.tree import Tree

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_DELAY = 0.45
_TALL = 80  # Beside a widget taller than this, a tip would be far from the mouse.


def _is_for_the_mouse_alone(widget: Widget) -> bool:
    return bool(widget.tip or widget.cut_short) and not widget.focusable


class Tooltips:
    def __init__(self, app: App) -> None:
        self.app = app
        self.tree = Tree(app, lambda: self._tip)
        self._tip: Widget | None = None
        self._subject: str | None = None
        self._waited = 0.0
        self._toured: str | None = None  # The identity of the widget that F3 has come to.

    def hide(self) -> None:
        """It stays hidden until the mouse or the focus goes to something else."""
        self._waited = _DELAY
        if self._tip:
            self._tip = None
            self.tree.changed()

    def tour(self, step: int) -> None:
        """Goes on to the next tip that the focus cannot reach, and after the last to none."""
        stops = [*filter(_is_for_the_mouse_alone, self.app.screen.tree.root.walk())][::step]
        if not stops:
            self.app.toast("Everything here that has a tip can be reached with Tab.")
            return
        here = self._tour_stop
        ahead = stops[stops.index(here) + 1 :] if here in stops else stops
        self.end_tour()
        if ahead:
            self._toured = ahead[0].identity
            ahead[0].bring_into_view()

    def end_tour(self) -> bool:
        """Answers whether there was one."""
        was_on, self._toured = self._toured is not None, None
        if was_on:
            self.app.redraw()
        return was_on

    @property
    def _tour_stop(self) -> Widget | None:
        if self._toured is None:
            return None
        widgets = self.app.screen.tree.root.walk()
        return next((each for each in widgets if each.identity == self._toured), None)

    def advance(self, seconds: float) -> None:
        tree, toured = self.app.screen.tree, self._tour_stop
        widget = toured or (tree.focused if self.app.using_keyboard else tree.hovered)
        subject = f"{id(tree)}{widget.identity}" if widget else None
        if subject != self._subject:
            self.hide()
            self._subject, self._waited = subject, 0.0
        if widget and not tree.held and self._waited < _DELAY:
            self._waited += _DELAY if toured else seconds
            if self._waited >= _DELAY:
                self._show(widget)

    def _show(self, widget: Widget) -> None:
        tip = next(filter(None, (holder.tooltip() for holder in widget.lineage())), None)
        if isinstance(tip, str):
            tip = NoWiderThan(360, Panel(Text(as_printed(tip), 15, lines=16), pad=(12, 8)))
        if tip:
            target, mouse = widget.tip_place(), self.app.mouse
            if mouse and not self.app.using_keyboard and target.height > widget.px(_TALL):
                target = pygame.Rect(mouse, (0, widget.px(20)))
            self._tip = Beside(tip, target)
            self.tree.changed()

    def draw(self, canvas: Canvas) -> None:
        if toured := self._tour_stop:
            toured.draw_focus(canvas)
        self.tree.draw(canvas)
