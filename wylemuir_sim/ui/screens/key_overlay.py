"""Lists the keys of the screen below."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wylemuir_sim.ui import theme
from wylemuir_sim.ui.widgets import (
    Badge,
    Dialog,
    Flow,
    Grid,
    Heading,
    Key,
    KeyPress,
    Row,
    Text,
    Widget,
)

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_MOVING = (
    Key("tab shift+tab", "Next or previous control"),
    Key("arrows", "Nearest control that way"),
    Key("enter space", "Press it"),
)


def _table(keys: Sequence[Key]) -> Widget:
    def line(key: Key) -> Widget:
        caps = (Badge(cap, theme.LEATHER_LIGHT, 14) for cap in key.caps)
        return Row(Flow(*caps, gap=4, width=150), Text(key.does, 15, grow=1))

    return Grid(*map(line, keys), columns=2, gap=7)


class KeyOverlay(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.here, self.everywhere = app.screen.keys(), [*_MOVING, *app.common_keys()]

    def on_key(self, press: KeyPress) -> bool:
        closes = press.name in ("f1", "enter") and not press.repeat
        if closes:
            self.close()
        return closes

    def on_click_outside(self) -> None:
        self.close()

    def build(self) -> Widget:
        here = [Heading("Here", 19), _table(self.here)] if self.here else []
        everywhere = [Heading("Everywhere", 19), _table(self.everywhere)]
        done = self.answer("Close", look="primary")
        return self.frame("Keys", *here, *everywhere, buttons=[done], width=860)
