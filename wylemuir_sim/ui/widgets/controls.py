"""Widgets that show a value and report a new one. The screen keeps the value itself."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar, Unpack

import pygame

from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets.buttons import CONTROL_HEIGHT, Button, Pressable
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.keys import KeyPress
from wylemuir_sim.ui.widgets.labels import Label, Note, Text
from wylemuir_sim.ui.widgets.layout import Column, Flow, Row
from wylemuir_sim.ui.widgets.widget import Common, Pointer, Size, Widget

Value = TypeVar("Value")
Number = TypeVar("Number", int, float)


def _draw_knob(canvas: Canvas, centre: tuple[int, int], radius: float) -> None:
    knob = pygame.Rect(0, 0, 2 * canvas.px(radius), 2 * canvas.px(radius)).move_to(center=centre)
    canvas.plate(knob, theme.CREAM, theme.BRASS, radius)
    canvas.outline(knob, theme.BRASS_DARK, 1, radius)


class Field(Row):
    """A line of a form: a name, perhaps an explanation, and a control on the right."""

    def __init__(self, name: str, control: Widget, note: str = "", **common: Unpack[Common]):
        words = Column(Text(name, face=Face.BOLD), Note(note) if note else None, gap=0, grow=1)
        super().__init__(words, control, gap=16, **common)


class _Switch(Widget):
    def __init__(self, on: bool) -> None:
        super().__init__(width=60, height=26)
        self.on = on

    def draw(self, canvas: Canvas) -> None:
        rect, inset = self.rect, self.rect.height // 2
        canvas.plate(rect, (62, 122, 66) if self.on else canvas.inks.well, radius=13)
        canvas.outline(rect, canvas.inks.line, radius=13)
        _draw_knob(canvas, (rect.right - inset if self.on else rect.left + inset, rect.centery), 10)
        at = rect.centerx + self.px(-10 if self.on else 10), rect.centery
        ink = theme.WHITE if self.on else canvas.inks.muted
        canvas.text("On" if self.on else "Off", at, ink, Face.BOLD, 13, 0.5)


class Toggle(Pressable):
    """A line of a form with a switch."""

    def __init__(
        self,
        name: str,
        value: bool,
        on_change: Callable[[bool], object],
        note: str = "",
        *,
        disabled: str | None = None,
        **common: Unpack[Common],
    ) -> None:
        line = Field(name, _Switch(value), note)
        super().__init__(partial(on_change, not value), line, disabled=disabled, **common)
        self.value = value


class RadioButtons(Flow):
    """A few options side by side, as {value: words}. The chosen one is ticked."""

    def __init__(
        self,
        options: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object],
        *,
        size: float = 15,
        **common: Unpack[Common],
    ) -> None:
        buttons = (
            Button(
                words,
                partial(on_change, option),
                icon="check" if option == value else None,
                look="primary" if option == value else "plain",
                size=size,
            )
            for option, words in options.items()
        )
        super().__init__(*buttons, gap=6, **common)


class _Tab(Button):
    def draw_plate(self, canvas: Canvas) -> theme.Colour:
        if self.hovered:
            canvas.plate(self.rect, theme.faded(theme.BRASS, 0.18))
        if self.look != "primary":
            return canvas.inks.muted
        bar = self.rect.move_to(height=self.px(4)).move_to(bottom=self.rect.bottom)
        canvas.plate(bar, canvas.inks.accent, radius=2)
        return canvas.inks.accent


class Tabs(Row):
    """A strip of tabs, as {value: words}. The screen builds the page that goes with `value`."""

    def __init__(
        self,
        options: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object],
        *,
        size: float = 17,
        **common: Unpack[Common],
    ) -> None:
        tabs = (
            _Tab(
                words,
                partial(on_change, option),
                look="primary" if option == value else "plain",
                size=size,
            )
            for option, words in options.items()
        )
        super().__init__(*tabs, gap=2, **common)

    def draw(self, canvas: Canvas) -> None:
        line = self.rect.move_to(height=self.px(1)).move_to(bottom=self.rect.bottom)
        canvas.surface.fill(canvas.inks.line, line.clip(canvas.surface.get_clip()))
        super().draw(canvas)


class Stepper(Row):
    """A number between a minus and a plus."""

    def __init__(
        self,
        value: Number,
        on_change: Callable[[Number], object],
        low: Number,
        high: Number,
        step: Number | None = None,
        *,
        show: Callable[[Number], str] = "{:g}".format,
        **common: Unpack[Common],
    ) -> None:
        def button(icon: str, tip: str, sign: int, limit: str) -> Button:
            target = min(high, max(low, round(value + sign * (step or 1), 9)))
            reason = f"{show(value)} is the {limit}." if target == value else None
            action = partial(on_change, target)
            return Button("", action, icon=icon, tip=tip, disabled=reason, size=14)

        widest = max(len(show(number)) for number in (low, high, value))
        super().__init__(
            button("minus", "Less", -1, "least"),
            Label(show(value), face=Face.BOLD, align="centre", width=max(40, 10 * widest + 12)),
            button("plus", "More", 1, "most"),
            gap=2,
            **common,
        )


class Slider(Widget):
    """A knob on a track. Give `show` to have the value written beside it."""

    focusable = True
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(
        self,
        value: float,
        on_change: Callable[[float], object],
        low: float = 0,
        high: float = 1,
        step: float | None = None,
        *,
        show: Callable[[float], str] | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.value, self.on_change, self.low, self.high = value, on_change, low, high
        self.step = step or (high - low) / 100 or 1
        self.caption = show(value) if show else ""

    def measure(self, room: int) -> Size:
        return self.px(260), self.px(CONTROL_HEIGHT - 6)

    @property
    def track(self) -> pygame.Rect:
        words = self.px(max(52, 9 * len(self.caption))) if self.caption else 0
        width = max(1, self.rect.width - words - 2 * self.px(11))
        track = pygame.Rect(self.rect.left + self.px(11), 0, width, self.px(8))
        return track.move_to(centery=self.rect.centery)

    def _set(self, value: float) -> None:
        value = self.low + round((value - self.low) / self.step) * self.step
        value = min(self.high, max(self.low, round(value, 9)))
        if value != self.value:
            self.on_change(value)
            self.tree.changed()

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button == pygame.BUTTON_LEFT:
            self.on_drag(pointer)
        return pointer.button == pygame.BUTTON_LEFT

    def on_drag(self, pointer: Pointer) -> None:
        share = (pointer.at[0] - self.track.left) / self.track.width
        self._set(self.low + share * (self.high - self.low))

    def on_key(self, press: KeyPress) -> bool:
        step = self.step * (10 if press.shift else 1)
        targets = {
            "left": self.value - step,
            "right": self.value + step,
            "home": self.low,
            "end": self.high,
        }
        if press.name in targets:
            self._set(targets[press.name])
        return press.name in targets

    def draw(self, canvas: Canvas) -> None:
        track = self.track
        share = (self.value - self.low) / ((self.high - self.low) or 1)
        filled = round(track.width * min(1, max(0, share)))
        canvas.plate(track, canvas.inks.well)
        canvas.plate(track.move_to(width=filled), theme.BRASS)
        canvas.outline(track, canvas.inks.line)
        _draw_knob(canvas, (track.left + filled, track.centery), 11 if self.hovered else 10)
        canvas.text(self.caption, self.rect.midright, face=Face.BOLD, size=15, align=1)
