"""The row of choices under the mat."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from wylemuir_sim.rules.model.sequences import Shot
from wylemuir_sim.ui.art import pictures, text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.play.panels.choices import NUMBERED, PickButton
from wylemuir_sim.ui.play.picks import TrayPick
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.widgets import Action, Canvas, Widget
from wylemuir_sim.ui.widgets.widget import Size

HEIGHT = 46
_LABEL, _LONG_LABEL, _NOTE, _SHOT = 14.5, 12.5, 12, 15
_LONG = 36  # Letters in a label.
_PAD, _PICTURE, _GAP, _WIDEST = 10, 32, 6, 460
_PASS_WIDTH = 88
_CORNER = 5  # Keeps a price apart from the number of its key.
_TIP_SIZE = (300, 340)  # The most that a tip covers.
_DISC_ROOM = 36  # What a tip leaves round a disc.


def _caption(label: str, shots: Sequence[Shot]) -> str:
    """A sequence that no chip can hold is summed up. Its tip spells it out."""
    width = text.width(label, Face.BOLD, math.ceil(_LONG_LABEL))
    if len(shots) < 2 or width <= _WIDEST - 2 * _PAD - _PICTURE:
        return label
    return f"{shots[0].label.capitalize()} and {len(shots) - 1} more"


class Chip(PickButton):
    """A pick on two lines: its name, over its shots and its price."""

    def __init__(
        self,
        pick: TrayPick,
        number: int | None,
        tip: Callable[[], Widget] | None,
        table: TableWidget | None = None,
    ) -> None:
        super().__init__(pick, number, tip=tip, key=f"pick {pick.label}{number}")
        self.table = table
        sequence = pick.option and pick.option.sequence
        self.shots = sequence.shots if sequence else ()
        self.caption = self._shown = _caption(pick.label, self.shots)
        self._type = _LONG_LABEL if len(self.caption) > _LONG else _LABEL
        self._has_picture = bool(pick.emblem or (pick.icon and not self.shots))

    @property
    def _margin(self) -> int:
        return self.px(_PAD + _PICTURE * self._has_picture)

    def measure(self, room: int) -> Size:
        label = text.width(self.caption, Face.BOLD, self.px(self._type))
        below = self.px((_SHOT + 3) * len(self.shots) + 4 + _CORNER)
        below += text.width(self.pick.note, Face.BODY, self.px(_NOTE))
        width = self._margin + max(label, below) + self.px(16)
        return min(width, self.px(_WIDEST)), self.px(HEIGHT)

    def arrange(self) -> None:
        room = self.rect.width - self._margin - self.px(8)
        self._shown = self.fitted(self.caption, Face.BOLD, self._type, room)

    def tip_place(self) -> pygame.Rect:
        """Past the disc that it names, if the tip would lie over that."""
        table = self.table
        piece = table.scene.piece(self.option and self.option.piece) if table else None
        if table is None or piece is None or piece.at is None:
            return self.rect
        (x, y), room = table.camera.to_pixels(piece.at), self.px(_DISC_ROOM)
        tip = pygame.Rect((0, 0), [self.px(side) for side in _TIP_SIZE])
        tip.bottomleft = self.rect.topleft
        is_hidden = tip.inflate(2 * room, 2 * room).collidepoint(x, y)
        return self.rect.move_to(left=x + room) if is_hidden else self.rect

    def _draw_plate(self, canvas: Canvas) -> Colour:
        if self.disabled:
            canvas.plate(self.rect, theme.faded(theme.WOOD_DARK, 0.6))
            canvas.outline(self.rect, canvas.inks.line)
            return theme.mix(theme.MUTED, theme.LEATHER, 0.25)
        top, bottom, ink = (92, 66, 46), (62, 43, 31), theme.CREAM
        if self.pick.is_target:
            top, bottom = (theme.mix(colour, theme.DANGER, 0.25) for colour in (top, bottom))
        if self.pick.selected:
            top, bottom, ink = theme.BRASS_LIGHT, theme.BRASS, theme.INK
        glow = 0.18 * self.hovered
        top, bottom = (theme.mix(colour, theme.PARCHMENT, glow) for colour in (top, bottom))
        canvas.plate(self.rect, top, bottom)
        edge = theme.CREAM if self.pick.selected else (140, 106, 56)
        canvas.outline(self.rect, edge, 2 if self.pick.selected else 1)
        return ink

    def draw(self, canvas: Canvas) -> None:
        ink, rect, pick = self._draw_plate(canvas), self.rect, self.pick
        centre = rect.left + self.px(_PAD / 2 + _PICTURE / 2), rect.centery
        if card := pick.emblem:
            canvas.centred(pictures.emblem(card.art, self.px(30), card.kind), centre)
        elif self._has_picture:
            canvas.icon(pick.icon, centre, 22, ink)
        x, shift = rect.left + self._margin, self.px(9) if self.shots or pick.note else 0
        canvas.text(self._shown, (x, rect.centery - shift), ink, Face.BOLD, self._type)
        y = rect.centery + self.px(11)
        with canvas.clipped_to(rect):
            for shot in self.shots:
                canvas.icon_or_letters(shot.name, (x + self.px(_SHOT / 2), y), _SHOT, ink)
                x += self.px(_SHOT + 3)
            canvas.text(pick.note, (x + self.px(4) * bool(self.shots), y), ink, size=_NOTE)
        is_marked = self.disabled or pick.selected
        self.draw_corner(canvas, ink if is_marked else theme.MUTED)


def pass_chip(picks: Sequence[TrayPick], keeps_place: bool) -> Widget | None:
    """For the far end of the tray's row. `keeps_place` stops any button from lying there."""
    pick = next((pick for pick in picks if pick.is_pass), None)
    if pick is None:
        return Widget(width=_PASS_WIDTH) if keeps_place else None
    chip = Chip(pick, None, None)
    chip.tip, chip.width = pick.detail, _PASS_WIDTH
    return chip


class Tray(Widget):
    """As many chips as fit, then one that opens them all. Passing is not among them."""

    def __init__(
        self,
        picks: Sequence[TrayPick],
        describe: Callable[[TrayPick], Widget],
        show_all: Action,
        without_cards: bool,
        table: TableWidget,
    ) -> None:
        numbered = ((n, p) for n, p in enumerate(picks, 1) if not p.is_pass)
        listed = [(n, p) for n, p in numbered if not (without_cards and p.is_card)]
        self.chips = [
            Chip(pick, number, partial(describe, pick) if pick.has_details else None, table)
            for place, (number, pick) in enumerate(listed)
            if place < 2 * NUMBERED or pick.is_vital
        ]
        self.complete = len(self.chips) == len(listed)
        self.more = Chip(TrayPick("More", show_all, f"{len(picks)} in all"), None, None)
        super().__init__(*self.chips, self.more, grow=1, height=HEIGHT)

    def arrange(self) -> None:
        gap = self.px(_GAP)
        widths = {chip: chip.size(self.rect.width)[0] for chip in (*self.chips, self.more)}
        shown = list(self.chips)
        if not self.complete or sum(widths[chip] + gap for chip in shown) - gap > self.rect.width:
            shown.append(self.more)
        while len(shown) > 1 and sum(widths[chip] + gap for chip in shown) - gap > self.rect.width:
            last_first = reversed(shown[:-1])
            shown.remove(min(last_first, key=lambda c: (c.pick.is_vital, c.pick.is_earned)))
        self.children, x = list(shown), self.rect.left
        for chip in shown:
            chip.place(pygame.Rect(x, self.rect.top, widths[chip], self.rect.height))
            x += widths[chip] + gap
