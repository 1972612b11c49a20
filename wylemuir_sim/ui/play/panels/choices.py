"""Picks told in full: in a tooltip, in a shop, or when the tray cannot hold them all."""

from collections.abc import Sequence
from functools import partial

import pygame

from wylemuir_sim.rules.cards import DISCS
from wylemuir_sim.rules.prompts import Prompt
from wylemuir_sim.rules.words import title_of
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.cards import CardView, SequenceView, meanings
from wylemuir_sim.ui.play.picks import Pick
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Badge,
    Canvas,
    Clickable,
    Column,
    Dialog,
    Emblem,
    Flow,
    Grid,
    Heading,
    Icon,
    Key,
    KeyPress,
    Note,
    Panel,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

NUMBERED = 9  # The picks that have a key of their own.
_WIDTH, _GAP, _MOST_COLUMNS = 250, 8, 3


def number_of(press: KeyPress) -> int | None:
    digit = press.name.strip("[]")  # The keypad's are in brackets.
    return int(digit) if digit in set("123456789") and not press.ctrl else None


def draw_corner(
    canvas: Canvas,
    rect: pygame.Rect,
    pick: Pick,
    number: int | None,
    ink: theme.Colour = theme.ON_PARCHMENT.muted,
) -> None:
    """A lock if the pick is barred, a tick if it is chosen, or else its key."""
    corner = rect.right - canvas.px(8), rect.bottom - canvas.px(9)
    if pick.refusal or pick.selected:
        canvas.icon("lock" if pick.refusal else "check", corner, 11, ink)
    elif number:
        canvas.text(str(number), corner, ink, Face.BOLD, 10, 0.5)


def _picture(pick: Pick) -> Widget | None:
    if pick.emblem:
        return Emblem(pick.emblem.emblem, 36, pick.emblem.kind)
    return Icon(pick.icon, 26, "accent") if pick.icon else None


def _refusal(pick: Pick) -> Widget | None:
    return Text(pick.refusal, 13, tone="danger", face=Face.BOLD) if pick.refusal else None


def _summary(pick: Pick, *extras: Widget | None, width: float | None = None) -> Widget:
    sequence, price = (pick.option.sequence, pick.option.price) if pick.option else (None, "")
    terms = SequenceView(sequence, size=24) if sequence else None, Badge(price) if price else None
    return Parchment(
        Row(_picture(pick), Heading(pick.label, 17, grow=1)),
        Flow(*terms) if any(terms) else None,
        Note(pick.detail, 13) if pick.detail else None,
        *extras,
        _refusal(pick),
        pad=(12, 9),
        gap=4,
        width=width,
    )


def describe(session: Session, pick: Pick, width: float | None = 290) -> Widget:
    """A pick in full: its card or its shots, its price, and why it is barred if it is."""
    option = pick.option
    card = session.history.setup.cards.get(option.card or "") if option else None
    shots = meanings(*option.sequence.shots) if option and option.sequence else None
    if not (option and card) or (shots and (len(card.sequences) > 1 or card.kind in DISCS)):
        return _summary(pick, shots, width=width)
    piece = session.scene.piece(option.piece)
    name = piece.name if piece and piece.card.id == card.id else card.name
    detail = Note(pick.detail) if pick.detail not in ("", card.text) else None
    label = Text(pick.label, 15, face=Face.BOLD) if pick.label != name else None
    price = Badge(option.price, size=14) if option.price else None
    extras = shots, detail, Flow(label, price) if label or price else None, _refusal(pick)
    return CardView(
        card, None, None, None, extras, not card.sequences,
        name=name, linked=False, priced=price is None, width=width,
    )  # fmt: skip


def stage(session: Session, prompt: Prompt, picks: Sequence[Pick]) -> Widget:
    """A place away from the mat, such as a shop."""
    words = Column(
        Heading(session.scene.chapter or title_of(prompt.stage), 28, lines=1),
        Text(prompt.text, 17, lines=3),
        grow=1,
        gap=2,
    )
    cards = (
        Clickable(
            describe(session, pick, None),
            pick.action,
            selected=pick.selected,
            disabled=pick.refusal,
            autofocus=pick is picks[0],
        )
        for pick in picks
    )
    head = Row(Emblem(prompt.stage, 80, "room"), words, gap=18)
    return Panel(head, Scroll(Grid(*cards, cell_width=_WIDTH), key="stage"), gap=12, grow=1)


class _Entry(Clickable):
    def __init__(self, dialog: "AllPicks", pick: Pick, number: int) -> None:
        option = pick.option
        card = pick.emblem if pick.is_card and not pick.detail else None
        has_more = option is not None and bool(option.card or option.sequence)
        super().__init__(
            _summary(pick, Note(card.text, 13) if card and card.text else None),
            partial(dialog.close_then, pick.action),
            selected=pick.selected,
            disabled=pick.refusal,
            tip=partial(describe, dialog.session, pick) if has_more else None,
            autofocus=number == 1,
            key=f"choice {number}",
        )
        self.pick, self.number = pick, number if number <= NUMBERED else None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.selected:
            draw_corner(canvas, self.rect, self.pick, self.number)


class AllPicks(Dialog):
    def __init__(self, session: Session, picks: Sequence[Pick]) -> None:
        super().__init__(session.table.app)
        self.session, self.picks = session, picks

    def on_click_outside(self) -> None:
        self.close()

    def keys(self) -> Sequence[Key]:
        return [Key(f"1–{NUMBERED}", "Take a choice")]

    def on_key(self, press: KeyPress) -> bool:
        if number := number_of(press):
            for pick in self.picks[number - 1 : number]:
                if pick.refusal:
                    self.app.toast(pick.refusal)
                else:
                    self.close_then(pick.action)
            return True
        return super().on_key(press)

    def build(self) -> Widget:
        entries = (_Entry(self, pick, number) for number, pick in enumerate(self.picks, 1))
        columns = min(len(self.picks), _MOST_COLUMNS)
        return self.frame(
            "Your choices",
            Grid(*entries, columns=columns, gap=_GAP),
            buttons=[self.answer("Cancel")],
            width=80 + (_WIDTH + _GAP) * columns,
        )
