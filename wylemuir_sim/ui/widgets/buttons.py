"""Things to press."""

from typing import Literal, Unpack

import pygame

from wylemuir_sim.ui.art import text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.keys import KeyPress
from wylemuir_sim.ui.widgets.widget import Action, Common, Pointer, Size, Widget

CONTROL_HEIGHT = 36
Look = Literal["plain", "primary", "danger", "quiet"]

# Top, bottom, edge and ink.
_LOOKS: dict[Look, tuple[Colour, Colour, Colour, Colour]] = {
    "plain": ((92, 66, 46), (62, 43, 31), (140, 106, 56), theme.CREAM),
    "primary": ((244, 210, 130), (196, 148, 66), (110, 78, 32), (40, 24, 10)),
    "danger": ((164, 56, 44), (116, 34, 28), (206, 110, 84), theme.WHITE),
}


class Pressable(Widget):
    """Acts on a click, Enter or Space. `disabled` is the reason why it cannot, if there is one."""

    focusable = True
    focus_on_click = False  # So that Space still belongs to the table after a click on Undo.

    def __init__(
        self, action: Action, *children: Widget | None, disabled: str | None = None,
        **common: Unpack[Common],
    ) -> None:  # fmt: skip
        super().__init__(*children, **common)
        self.action, self.disabled = action, disabled
        if not disabled:
            self.cursor = pygame.SYSTEM_CURSOR_HAND

    def activate(self) -> None:
        if self.disabled:
            self.tree.app.toast(self.disabled)
        else:
            self.action()

    def tooltip(self) -> str | Widget | None:
        tip = super().tooltip()
        if self.disabled and not isinstance(tip, Widget):
            return f"{tip}\n{self.disabled}" if tip else self.disabled
        return tip

    def on_press(self, pointer: Pointer) -> bool:
        return pointer.button == pygame.BUTTON_LEFT

    def on_release(self, pointer: Pointer) -> None:
        if self.hovered:
            self.activate()

    def on_key(self, press: KeyPress) -> bool:
        if press.activates and not press.repeat:
            self.activate()
        return press.activates


class Button(Pressable):
    """With an icon and no words, give it a `tip`: that is its name."""

    def __init__(
        self,
        words: str,
        action: Action,
        *,
        icon: str | None = None,
        look: Look = "plain",
        disabled: str | None = None,
        size: float = 16,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(action, disabled=disabled, **common)
        self.caption, self.icon, self.look, self.font_size = words, icon, look, size
        self._shown = words

    @property
    def _icon_room(self) -> int:
        return self.px(self.font_size * (1.7 if self.caption else 1.25)) if self.icon else 0

    def measure(self, room: int) -> Size:
        height = self.px(self.font_size * CONTROL_HEIGHT / 16)
        if not self.caption:
            return height, height
        words = text.width(self.caption, Face.BOLD, self.px(self.font_size))
        return max(height, words + self._icon_room + self.px(self.font_size * 1.7)), height

    def arrange(self) -> None:
        room = max(0, self.rect.width - self._icon_room - self.px(8))
        self._shown = self.fitted(self.caption, Face.BOLD, self.font_size, room)

    def draw_plate(self, canvas: Canvas) -> Colour:
        """Answers the ink that suits the plate."""
        if self.disabled:
            if self.look != "quiet":
                canvas.outline(self.rect, canvas.inks.line)
            return theme.mix(canvas.inks.muted, canvas.inks.line, 0.45)
        if self.look == "quiet":
            if self.hovered:
                canvas.plate(self.rect, theme.faded(theme.BRASS, 0.25))
            return canvas.inks.accent
        top, bottom, edge, ink = _LOOKS[self.look]
        if self.hovered and self.held:
            top, bottom = bottom, top
        elif self.hovered:
            top, bottom, edge = (theme.mix(c, (255, 232, 176), 0.18) for c in (top, bottom, edge))
        canvas.plate(self.rect.move(0, self.px(2)), theme.faded(theme.BLACK, 0.3))
        canvas.plate(self.rect, top, bottom)
        canvas.outline(self.rect, edge)
        return ink

    def draw(self, canvas: Canvas) -> None:
        ink = self.draw_plate(canvas)
        words = text.width(self._shown, Face.BOLD, self.px(self.font_size))
        x, y = self.rect.centerx - (words + self._icon_room) // 2, self.rect.centery
        if self.icon:
            size = self.font_size * 1.25
            canvas.icon(self.icon, (x + self.px(size) // 2, y), size, ink)
        canvas.text(self._shown, (x + self._icon_room, y), ink, Face.BOLD, self.font_size)


class Clickable(Pressable):
    """Makes any widget a button: a card, a thumbnail, a line of the log."""

    def __init__(
        self,
        child: Widget,
        action: Action,
        *,
        selected: bool = False,
        disabled: str | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(action, child, disabled=disabled, **common)
        self.selected = selected

    def draw(self, canvas: Canvas) -> None:
        boarded = self.children[0].solid
        if (self.selected or self.hovered) and not (boarded or self.disabled):
            canvas.plate(self.rect, theme.faded(theme.BRASS, 0.3 if self.selected else 0.18))
        super().draw(canvas)
        if self.disabled:
            canvas.plate(self.rect, theme.faded(theme.LEATHER, 0.35), radius=9 if boarded else 6)
        elif boarded and (self.selected or self.hovered):
            canvas.outline(self.rect, theme.BRASS, 4 if self.selected else 2, 9)
        if self.selected:
            seal = pygame.Rect(0, 0, 2 * self.px(11), 2 * self.px(11))
            seal.topright = self.rect.right + self.px(4), self.rect.top - self.px(4)
            canvas.plate(seal, theme.BRASS_LIGHT, theme.BRASS, 11)
            canvas.outline(seal, theme.BRASS_DARK, 1, 11)
            canvas.icon("check", seal.center, 14, theme.INK)
