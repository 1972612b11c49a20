"""Small screens that float over another until they are answered."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar, Unpack

import pygame

from wylemuir_sim.ui.art import text
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets.buttons import CONTROL_HEIGHT, Button, Look, Pressable
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.fitting import size_to_fit
from wylemuir_sim.ui.widgets.host import Host
from wylemuir_sim.ui.widgets.labels import Heading, Text
from wylemuir_sim.ui.widgets.layout import Anchor, Divider, Flow, Panel, Parchment
from wylemuir_sim.ui.widgets.screen import Screen
from wylemuir_sim.ui.widgets.scrolling import ListBox, Scroll
from wylemuir_sim.ui.widgets.text_field import TextField
from wylemuir_sim.ui.widgets.widget import Action, Common, Size, Widget

Value = TypeVar("Value")
_DROPDOWN_SIZES = (16.0, 14.0, 12.0)


class Dialog(Screen):
    """Subclass it and have `build` answer `self.frame(...)`."""

    floats = True

    def frame(
        self,
        title: str,
        *body: Widget | None,
        buttons: Sequence[Widget | None] = (),
        width: float = 480,
    ) -> Widget:
        sheet = Parchment(
            Heading(title, 26, lines=2),
            Divider(),
            Scroll(*body, gap=10),
            Flow(*buttons, justify="end", gap=10) if buttons else None,
            pad=(24, 20),
            gap=10,
            width=width,
        )
        return Anchor(sheet, pad=16)

    def answer(
        self, words: str, action: Action | None = None, look: Look = "plain", default: bool = False
    ) -> Button:
        """A button that closes the dialog and then acts. Enter presses the default one."""
        return Button(words, partial(self.close_then, action), look=look, autofocus=default)

    def close_then(self, action: Action | None) -> None:
        self.close()
        if action:
            action()


class Message(Dialog):
    def __init__(self, app: Host, title: str, words: str) -> None:
        super().__init__(app)
        self.title, self.words = title, words

    def build(self) -> Widget:
        done = self.answer("OK", look="primary", default=True)
        return self.frame(self.title, Text(self.words), buttons=[done], width=560)


class Confirm(Dialog):
    """Asks before `action`. With `danger`, Enter means no."""

    def __init__(
        self, app: Host, title: str, words: str, yes: str, action: Action, *,
        no: str = "Cancel", danger: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(app)
        self.title, self.words, self.yes, self.action = title, words, yes, action
        self.no, self.danger = no, danger

    def build(self) -> Widget:
        look: Look = "danger" if self.danger else "primary"
        buttons = [
            self.answer(self.no, default=self.danger),
            self.answer(self.yes, self.action, look, default=not self.danger),
        ]
        return self.frame(self.title, Text(self.words), buttons=buttons)


class AskText(Dialog):
    """Asks for a line of text. `check` gives the reason why one will not do, or None."""

    def __init__(
        self,
        app: Host,
        title: str,
        value: str,
        on_done: Callable[[str], object],
        *,
        words: str = "",
        yes: str = "OK",
        check: Callable[[str], str | None] = lambda typed: None if typed else "Type something.",
        longest: int = 200,
    ) -> None:
        super().__init__(app)
        self.title, self.value, self.on_done, self.words = title, value, on_done, words
        self.yes, self.check, self.longest = yes, check, longest
        self.problem: str | None = None

    def _edit(self, value: str) -> None:
        self.value, self.problem = value, None

    def _accept(self) -> None:
        self.problem = self.check(self.value.strip())
        if not self.problem:
            self.close_then(partial(self.on_done, self.value.strip()))

    def build(self) -> Widget:
        return self.frame(
            self.title,
            Text(self.words) if self.words else None,
            TextField(
                self.value, self._edit, on_enter=self._accept, longest=self.longest, autofocus=True
            ),
            Text(self.problem, tone="danger") if self.problem else None,
            buttons=[self.answer("Cancel"), Button(self.yes, self._accept, look="primary")],
        )


class Beside(Widget):
    """Holds a child under a rectangle of the window, or over it where there is no room."""

    def __init__(self, child: Widget, target: pygame.Rect) -> None:
        super().__init__(child)
        self.target = target

    def arrange(self) -> None:
        gap, area = self.px(6), self.rect.inflate(-self.px(12), -self.px(12))
        width, height = self.children[0].size(area.width)
        rect = pygame.Rect(self.target.left, self.target.bottom + gap, width, height)
        if rect.bottom > area.bottom and self.target.top - gap - height >= area.top:
            rect.bottom = self.target.top - gap
        self.children[0].place(rect.clamp(area).clip(area))


class _DroppedList(Dialog, Generic[Value]):
    shade = 0.2

    def __init__(self, owner: Dropdown[Value]) -> None:
        super().__init__(owner.tree.app)
        self.owner, self.value = owner, owner.value

    def _point(self, value: Value) -> None:
        self.value = value

    def on_click_outside(self) -> None:
        self.close()

    def build(self) -> Widget:
        owner = self.owner
        rows = ListBox(
            list(owner.options),
            self.value,
            self._point,
            row=owner.options.__getitem__,
            on_open=lambda value: self.close_then(partial(owner.on_change, value)),
            one_click=True,
            autofocus=True,
        )
        width = max(owner.rect.width, owner.measure(0)[0] + owner.px(12)) / owner.tree.scale
        return Beside(Panel(rows, pad=6, width=width), owner.rect)


class Dropdown(Pressable, Generic[Value]):
    """Shows the chosen one of {value: words}, and opens a list of them all."""

    def __init__(
        self,
        options: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object],
        *,
        disabled: str | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(self._open, disabled=disabled, **common)
        self.options, self.value, self.on_change = options, value, on_change
        self.caption = self._shown = options.get(value, "Choose…")
        self._size = _DROPDOWN_SIZES[0]

    def _open(self) -> None:
        self.tree.app.push(_DroppedList(self))

    def measure(self, room: int) -> Size:
        every = (self.caption, *self.options.values())
        widest = max(text.width(words, Face.BODY, self.px(_DROPDOWN_SIZES[0])) for words in every)
        return widest + self.px(44), self.px(CONTROL_HEIGHT)

    def arrange(self) -> None:
        room = self.rect.width - self.px(38)
        self._size = size_to_fit(self, Face.BODY, _DROPDOWN_SIZES, room)
        self._shown = self.fitted(self.caption, Face.BODY, self._size, room)

    def draw(self, canvas: Canvas) -> None:
        inks, rect = canvas.inks, self.rect
        ink = inks.muted if self.disabled else inks.text
        canvas.plate(rect, inks.well)
        canvas.outline(rect, inks.accent if self.hovered and not self.disabled else inks.line)
        canvas.text(self._shown, (rect.left + self.px(10), rect.centery), ink, size=self._size)
        canvas.icon("arrow_down", (rect.right - self.px(16), rect.centery), 14, ink)
