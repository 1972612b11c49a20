"""One line of text that the player can edit."""

from collections.abc import Callable
from contextlib import suppress
from typing import Self, Unpack

import pygame

from wylemuir_sim.ui.art import text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets.buttons import CONTROL_HEIGHT
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.keys import KeyPress
from wylemuir_sim.ui.widgets.widget import Action, Common, Pointer, Size, Widget

_SIZE = 16


class TextField(Widget):
    """Reports every edit. It starts all selected, so typing replaces a suggestion."""

    focusable = True
    cursor = pygame.SYSTEM_CURSOR_IBEAM

    def __init__(
        self,
        value: str,
        on_change: Callable[[str], object],
        *,
        hint: str = "",
        on_enter: Action | None = None,
        longest: int = 200,
        icon: str | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.value, self.on_change, self.on_enter = value, on_change, on_enter
        self.hint, self.longest, self.icon = hint, longest, icon
        self.caption = value or hint
        self._anchor, self._caret, self._slid = 0, len(value), 0

    def inherit(self, old: Self) -> None:
        if old.value == self.value:
            self._anchor, self._caret, self._slid = old._anchor, old._caret, old._slid

    def measure(self, room: int) -> Size:
        return self.px(220), self.px(CONTROL_HEIGHT)

    @property
    def _inside(self) -> pygame.Rect:
        left = self.px(34 if self.icon else 10)
        width = max(1, self.rect.width - left - self.px(10))
        return pygame.Rect(self.rect.left + left, self.rect.top, width, self.rect.height)

    @property
    def _selection(self) -> slice:
        return slice(*sorted((self._anchor, self._caret)))

    def _offset(self, index: int) -> int:
        return text.width(self.value[:index], Face.BODY, self.px(_SIZE))

    def _replace(self, words: str) -> None:
        before, after = self.value[: self._selection.start], self.value[self._selection.stop :]
        words = "".join(" " if c.isspace() else c for c in words if text.printable(c) != "¤")
        before += words[: max(0, self.longest - len(before) - len(after))]
        self.value = before + after
        self._anchor = self._caret = len(before)
        self.on_change(self.value)

    def on_text(self, typed: str) -> None:
        self._replace(typed)

    def _index_at(self, pointer: Pointer) -> int:
        x = pointer.at[0] - self._inside.left + self._slid
        return min(range(len(self.value) + 1), key=lambda index: abs(self._offset(index) - x))

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.double or not self.focused:
            self._anchor, self._caret = 0, len(self.value)
            self.tree.focus(self)
            return False
        self._anchor = self._caret = self._index_at(pointer)
        return True

    def on_drag(self, pointer: Pointer) -> None:
        self._caret = self._index_at(pointer)
        self.tree.app.redraw()

    def _step(self, forward: bool, by_word: bool) -> int:
        if not by_word:
            return min(len(self.value), max(0, self._caret + (1 if forward else -1)))
        if forward:
            space = self.value.find(" ", self._caret + 1)
            return len(self.value) if space < 0 else space
        return self.value[: self._caret].rstrip().rfind(" ") + 1

    def _use_clipboard(self, letter: str) -> None:
        # Some desktops have no clipboard, and the field works without one.
        with suppress(pygame.error, ValueError):
            if letter == "v":
                self._replace(pygame.scrap.get_text()[: self.longest])
            elif self._anchor != self._caret:
                pygame.scrap.put_text(self.value[self._selection])
                if letter == "x":
                    self._replace("")

    def on_key(self, press: KeyPress) -> bool:
        name, selected = press.name, self._anchor != self._caret
        if name in ("left", "right", "home", "end"):
            if name in ("home", "end"):
                self._caret = 0 if name == "home" else len(self.value)
            elif selected and not press.shift:
                self._caret = self._selection.start if name == "left" else self._selection.stop
            else:
                self._caret = self._step(name == "right", press.ctrl)
            self._anchor = self._anchor if press.shift else self._caret
        elif name in ("backspace", "delete"):
            if not selected:
                self._caret = self._step(name == "delete", press.ctrl)
            self._replace("")
        elif press.chord == "ctrl+a":
            self._anchor, self._caret = 0, len(self.value)
        elif press.chord in ("ctrl+c", "ctrl+x", "ctrl+v"):
            self._use_clipboard(name)
        elif name == "enter" and self.on_enter and not press.repeat:
            self.on_enter()
        else:
            # Letters arrive as text, and must not also set off the screen's keys.
            typed = press.character.isprintable() and press.character != ""
            return not press.ctrl and (typed or len(name) == 1 or name == "space")
        return True

    def draw(self, canvas: Canvas) -> None:
        inks, inside = canvas.inks, self._inside
        canvas.plate(self.rect, inks.well)
        canvas.outline(self.rect, inks.accent if self.focused or self.hovered else inks.line)
        if self.icon:
            canvas.icon(self.icon, (self.rect.left + self.px(18), inside.centery), 16, inks.muted)
        if not self.value or not self.focused:
            shown = text.shorten(self.caption, Face.BODY, self.px(_SIZE), inside.width)
            canvas.text(shown, inside.midleft, inks.text if self.value else inks.muted)
        if self.focused:
            with canvas.clipped_to(inside.inflate(self.px(4), 0)):
                self._draw_editing(canvas, inside)

    def _draw_editing(self, canvas: Canvas, inside: pygame.Rect) -> None:
        caret = self._offset(self._caret)
        beyond = self._offset(len(self.value)) - inside.width
        self._slid = max(0, caret - inside.width, min(self._slid, caret, beyond))
        left, line = inside.left - self._slid, inside.inflate(0, -self.px(14))
        start, stop = self._offset(self._selection.start), self._offset(self._selection.stop)
        if stop > start:
            marked = line.move_to(left=left + start, width=stop - start)
            canvas.plate(marked, theme.faded(canvas.inks.focus, 0.3), radius=1)
        canvas.text(self.value, (left, inside.centery))
        canvas.plate(
            line.move_to(left=left + caret, width=self.px(1.5)), canvas.inks.text, radius=1
        )
