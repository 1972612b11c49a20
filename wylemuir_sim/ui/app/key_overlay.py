"""Lists the keys of the screen below."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.widgets import (
    Badge,
    Column,
    Dialog,
    Grid,
    Heading,
    Key,
    KeyPress,
    Row,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.keys import as_printed
from wylemuir_sim.ui.widgets.widget import Size

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_MOVING = (
    Key("tab shift+tab", "Next or previous control"),
    Key("arrows", "Nearest control that way"),
    Key("enter space", "Press it"),
)
_SCROLLING = Key("pageup pagedown", "Scroll")


class _Caps(Row):
    """A key's caps. They take the room of the widest in their `column`, which they join."""

    def __init__(self, key: Key, column: list[Row]) -> None:
        super().__init__(*(Badge(cap, theme.LEATHER_LIGHT, 13) for cap in key.caps), gap=4)
        self.column = column
        column.append(self)

    def measure(self, room: int) -> Size:
        widest = max(Row.measure(caps, room)[0] for caps in self.column)
        return widest, super().measure(room)[1]


def _table(keys: Sequence[Key], left: list[Row], right: list[Row]) -> Widget:
    """It reads down each column, so that keys which belong together stay together."""

    def lines(some: Sequence[Key], column: list[Row]) -> Widget:
        rows = (
            Row(_Caps(key, column), Text(as_printed(key.does), 15, grow=1), gap=10) for key in some
        )
        return Column(*rows, gap=4)

    half = (len(keys) + 1) // 2
    return Grid(lines(keys[:half], left), lines(keys[half:], right), columns=2, gap=20)


class KeyOverlay(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.here = app.screen.keys()
        self.everywhere = [*_MOVING, *app.common_keys(), _SCROLLING]

    def on_key(self, press: KeyPress) -> bool:
        closes = press.name in ("f1", "enter") and not press.repeat
        if closes:
            self.close()
        return closes

    def on_click_outside(self) -> None:
        self.close()

    def build(self) -> Widget:
        table = partial(_table, left=[], right=[])
        here = [Heading("Here", 19), table(self.here)] if self.here else []
        everywhere = [Heading("Everywhere", 19), table(self.everywhere)]
        done = self.answer("Close", look="primary")
        return self.frame("Keys", *here, *everywhere, buttons=[done], width=990)
