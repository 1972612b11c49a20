"""Widgets that hold more than fits."""

from collections.abc import Callable, Sequence
from typing import Generic, Self, TypeVar, Unpack

import pygame

from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.keys import KeyPress
from wylemuir_sim.ui.widgets.labels import Label, Note
from wylemuir_sim.ui.widgets.layout import Column, Row
from wylemuir_sim.ui.widgets.widget import Common, Pointer, Size, Widget

Item = TypeVar("Item")
_BAR = 14
_NOTCH = 60
_MARGIN = 5  # Room for a focus ring round what it holds.


class Scrolling(Widget):
    """A window on something taller, with a bar when that is needed."""

    solid = True
    shrinks = True

    def __init__(self, *children: Widget | None, **common: Unpack[Common]) -> None:
        super().__init__(*children, **common)
        self.shrinks = self.height is None
        self.offset = 0
        self.content_height = 0
        self._grip: float | None = None

    def inherit(self, old: Self) -> None:
        self.offset, self._grip = old.offset, old._grip

    @property
    def overflow(self) -> int:
        return max(0, self.content_height - self.rect.height)

    def scroll_to(self, offset: float) -> None:
        self.offset = round(min(self.overflow, max(0, offset)))
        self.arrange()
        self.tree.app.redraw()

    def reveal(self, rect: pygame.Rect) -> None:
        rect = rect.inflate(0, 2 * self.px(_MARGIN))
        shift = min(max(0, rect.bottom - self.rect.bottom), rect.top - self.rect.top)
        if shift:
            self.scroll_to(self.offset + shift)

    @property
    def _thumb(self) -> pygame.Rect:
        height = max(self.px(28), self.rect.height**2 // self.content_height)
        top = self.rect.top + (self.rect.height - height) * self.offset // self.overflow
        return pygame.Rect(self.rect.right - self.px(8), top, self.px(8), height)

    def _on_bar(self, at: tuple[float, float]) -> bool:
        return self.overflow > 0 and at[0] >= self.rect.right - self.px(_BAR)

    def on_press(self, pointer: Pointer) -> bool:
        self._grip = None
        if pointer.button != pygame.BUTTON_LEFT or not self._on_bar(pointer.at):
            return False
        below_top = pointer.at[1] - self._thumb.top
        self._grip = below_top if 0 <= below_top <= self._thumb.height else self._thumb.height / 2
        self.on_drag(pointer)
        return True

    def on_drag(self, pointer: Pointer) -> None:
        if self._grip is not None and self.overflow:
            travel = max(1, self.rect.height - self._thumb.height)
            self.scroll_to((pointer.at[1] - self._grip - self.rect.top) / travel * self.overflow)

    def on_wheel(self, pointer: Pointer, notches: float) -> bool:
        self.scroll_to(self.offset - notches * self.px(_NOTCH))
        return self.overflow > 0

    def draw_content(self, canvas: Canvas) -> None:
        super().draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped_to(self.rect):
            self.draw_content(canvas)
        if self.overflow:
            track = self._thumb.move_to(top=self.rect.top, height=self.rect.height)
            canvas.plate(track, theme.faded(canvas.inks.line, 0.35))
            canvas.plate(self._thumb, theme.BRASS, theme.mix(theme.BRASS, theme.BRASS_DARK, 0.5))


class Scroll(Scrolling):
    """A column that scrolls. With `follow`, it stays at its end as that grows, like a log."""

    def __init__(
        self, *children: Widget | None, gap: float = 8, follow: bool = False,
        **common: Unpack[Common],
    ) -> None:  # fmt: skip
        super().__init__(Column(*children, gap=gap, pad=_MARGIN), **common)
        self.follow = self._at_end = follow
        self._had_bar = False

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self._at_end = self.follow and old.offset >= old.overflow
        self._had_bar = old.overflow > 0

    def arrange(self) -> None:
        content, width = self.children[0], self.rect.width
        narrow = width - self.px(_BAR)
        # Trying the last build's width first saves measuring a long list twice.
        tried = (narrow, width) if self._had_bar else (width,)
        if any(content.size(each)[1] > self.rect.height for each in tried):
            width = narrow
        self.content_height = content.size(width)[1]
        self.offset = self.overflow if self._at_end else min(self.offset, self.overflow)
        self._at_end = False
        self.focusable = self.overflow > 0 and not any(each.focusable for each in content.walk())
        top = self.rect.top - self.offset
        content.place(pygame.Rect(self.rect.left, top, width, self.content_height))

    def on_key(self, press: KeyPress) -> bool:
        page = self.rect.height * 0.9
        steps = {"pageup": -page, "pagedown": page}
        if self.focused:
            line, whole = self.px(_NOTCH), self.content_height
            steps |= {"up": -line, "down": line, "home": -whole, "end": whole}
        before = self.offset
        if press.name in steps:
            self.scroll_to(self.offset + steps[press.name])
        return self.offset != before


class ListBox(Scrolling, Generic[Item]):
    """Rows of one height with one selected. Only those in view are built, so any length is fast.

    `on_open` answers Enter or a double click, or a single one with `one_click`.
    """

    focusable = True

    def __init__(
        self,
        items: Sequence[Item],
        selected: Item | None,
        on_select: Callable[[Item], object],
        *,
        row: Callable[[Item], Widget | str] = str,
        row_height: float = 34,
        on_open: Callable[[Item], object] | None = None,
        one_click: bool = False,
        empty: str = "Nothing here yet.",
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.items, self.on_select, self.on_open = items, on_select, on_open
        self.row, self.row_height, self.one_click, self.empty = row, row_height, one_click, empty
        self.index = items.index(selected) if selected in items else None
        self._must_reveal = True
        self._pointed: int | None = None

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self._must_reveal = old.index != self.index
        self._pointed = old._pointed

    def measure(self, room: int) -> Size:
        return room, self.px(self.row_height) * max(len(self.items), 1)

    def _row_rect(self, index: int) -> pygame.Rect:
        pitch, bar = self.px(self.row_height), self.px(_BAR) if self.overflow else 0
        top = self.rect.top + index * pitch - self.offset
        return pygame.Rect(self.rect.left, top, self.rect.width - bar, pitch)

    def _row_widget(self, index: int) -> Widget:
        row = self.row(self.items[index]) if self.items else Note(self.empty, lines=1)
        row = Label(row) if isinstance(row, str) else row
        row.grow = 1
        return Row(row, pad=(12, 0))

    def arrange(self) -> None:
        pitch = self.px(self.row_height)
        self.content_height = pitch * len(self.items)
        if self._must_reveal and self.index is not None:
            top = self.index * pitch
            if not self.offset - 2 * pitch < top < self.offset + self.rect.height + pitch:
                self.offset = top - self.rect.height // 3
            self.offset = min(top, max(self.offset, top + pitch - self.rect.height))
        self._must_reveal = False
        self.offset = max(0, min(self.offset, self.overflow))
        last = min(max(len(self.items), 1), (self.offset + self.rect.height - 1) // pitch + 1)
        self.children = []
        for index in range(self.offset // pitch, last):
            self.children.append(self._row_widget(index))
            self.children[-1].mount(self.tree, self, index)
            self.children[-1].place(self._row_rect(index))

    def _index_at(self, at: tuple[float, float]) -> int | None:
        index = int(at[1] - self.rect.top + self.offset) // self.px(self.row_height)
        inside = self.rect.collidepoint(at) and not self._on_bar(at)
        return index if inside and index < len(self.items) else None

    def on_hover(self, pointer: Pointer | None) -> None:
        if pointer and self._pointed != self._index_at(pointer.at):
            self._pointed = self._index_at(pointer.at)
            self.tree.app.redraw()

    def on_press(self, pointer: Pointer) -> bool:
        if super().on_press(pointer):
            return True
        index = self._index_at(pointer.at)
        if index is None or pointer.button != pygame.BUTTON_LEFT:
            return False
        self.on_select(self.items[index])
        if self.on_open and (self.one_click or (pointer.double and index == self.index)):
            self.on_open(self.items[index])
        self.tree.changed()
        return True

    def on_key(self, press: KeyPress) -> bool:
        if press.activates and self.on_open and self.index is not None and not press.repeat:
            self.on_open(self.items[self.index])
            return True
        count, page = len(self.items), max(1, self.rect.height // self.px(self.row_height) - 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        steps |= {"home": -count, "end": count}
        if press.name not in steps or not count:
            return False
        start = -1 if self.index is None else self.index
        index = min(count - 1, max(0, start + steps[press.name]))
        if index != self.index:
            self.on_select(self.items[index])
        return index != self.index

    def draw_content(self, canvas: Canvas) -> None:
        pointed = self._index_at(self.tree.app.mouse) if self.tree.app.mouse else None
        if self.hovered and pointed is not None:
            canvas.plate(self._row_rect(pointed), theme.faded(theme.BRASS, 0.14))
        if self.index is not None:
            rect = self._row_rect(self.index)
            canvas.plate(rect, theme.faded(theme.BRASS, 0.3))
            mark = rect.inflate(0, -self.px(10)).move_to(width=self.px(4))
            canvas.plate(mark, canvas.inks.accent, radius=2)
        super().draw_content(canvas)
