"""Picks told in full: in a tooltip, in a shop, or when the tray cannot hold them all."""

from collections.abc import Sequence
from functools import partial
from typing import Unpack

from wylemuir_sim.rules.model.cards import DISCS
from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.picks import TrayPick
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.reference.cards import CardView, SequenceView, meanings
from wylemuir_sim.ui.widgets import (
    Badge,
    Button,
    Canvas,
    Column,
    Common,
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
    Pointer,
    Pressable,
    Row,
    Scroll,
    Text,
    Widget,
)

NUMBERED = 9  # The picks that have a key of their own.
PASS_NUMBER = 0
_WIDTH, _GAP, _MOST_COLUMNS = 250, 8, 3
_SHADOW = 5  # Room for the cards' shadows, which the scrolling would cut.


def _number(pick: TrayPick, place: int | None) -> int | None:
    """The key for the pick in a place. Passing has one of its own, far from the likeliest."""
    return PASS_NUMBER if pick.is_pass else place if place and place <= NUMBERED else None


def take_numbered(app: App, press: KeyPress, picks: Sequence[TrayPick]) -> bool:
    """Answers whether the key was a pick's number."""
    digit = press.name.strip("[]")  # The keypad's are in brackets.
    if press.ctrl or digit not in set("0123456789"):
        return False
    named = (pick for place, pick in enumerate(picks, 1) if _number(pick, place) == int(digit))
    for pick in () if press.repeat else named:
        if pick.refusal:
            app.toast(pick.refusal)
        else:
            pick.action()
    return True


class PickButton(Pressable):
    """Takes a pick. `number` is its place among them all."""

    def __init__(
        self, pick: TrayPick, number: int | None, *children: Widget, **common: Unpack[Common]
    ) -> None:
        super().__init__(pick.action, *children, disabled=pick.refusal, **common)
        self.pick, self.option, self.piece_id = pick, pick.option, pick.piece
        self.number = _number(pick, number)

    def on_press(self, pointer: Pointer) -> bool:
        """The first click of two may have put another pick in this place."""
        return not pointer.double and super().on_press(pointer)

    def activate(self) -> None:
        super().activate()
        if not self.disabled:
            self.tree.focus_key("table")  # So that the arrows and Space now aim what was picked.

    def draw_corner(self, canvas: Canvas, ink: theme.Colour) -> None:
        """A lock if the pick is barred, a tick if it is chosen, or else its key."""
        corner = self.rect.right - self.px(8), self.rect.bottom - self.px(9)
        if self.disabled or self.pick.selected:
            canvas.icon("lock" if self.disabled else "check", corner, 11, ink)
        elif self.number is not None:
            canvas.text(str(self.number), corner, ink, Face.BOLD, 10, 0.5)


class PickCard(PickButton):
    """A pick on parchment."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.disabled:
            canvas.plate(self.rect, theme.faded(theme.LEATHER, 0.35), radius=9)
        elif self.pick.selected or self.hovered:
            canvas.outline(self.rect, theme.BRASS, 4 if self.pick.selected else 2, 9)
        self.draw_corner(canvas, theme.INK)


def _picture(pick: TrayPick) -> Widget | None:
    if pick.emblem:
        return Emblem(pick.emblem.art, 36, pick.emblem.kind)
    return Icon(pick.icon, 26, "accent") if pick.icon else None


def _refusal(pick: TrayPick) -> Widget | None:
    return Text(pick.refusal, 13, tone="danger", face=Face.BOLD) if pick.refusal else None


def _summary(pick: TrayPick, *extras: Widget | None, width: float | None = None) -> Widget:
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


def _shots_of(session: Session, pick: TrayPick) -> Widget | None:
    sequence = pick.option.sequence if pick.option else None
    return meanings(*sequence.shots, options=session.game.state.options) if sequence else None


def describe(session: Session, pick: TrayPick, width: float | None = 290) -> Widget:
    """A pick in full: its card or its shots, its price, and why it is barred if it is."""
    option = pick.option
    card = session.history.setup.cards.get(option.card or "") if option else None
    shots = _shots_of(session, pick)
    if not (option and card) or (shots and (len(card.sequences) > 1 or card.kind in DISCS)):
        return _summary(pick, shots, width=width)
    piece = session.scene.piece(option.piece)
    name = piece.name if piece and piece.card.id == card.id else card.name
    detail = Note(pick.detail) if pick.detail not in card.text else None
    label = Text(pick.label, 15, face=Face.BOLD) if pick.label != name else None
    price = Badge(option.price, size=14) if option.price else None
    extras = shots, detail, Flow(label, price) if label or price else None, _refusal(pick)
    return CardView(
        card, None, None, None, extras, not card.sequences,
        name=name, linked=False, priced=not (price or shots), width=width,
    )  # fmt: skip


def stage(session: Session, prompt: Prompt, picks: Sequence[TrayPick]) -> Widget:
    """A place away from the mat, such as a shop."""
    words = Column(
        Heading(session.scene.chapter or title_of(prompt.stage), 28, lines=1),
        Text(prompt.text, 17, lines=3),
        grow=1,
        gap=2,
    )
    cards = (
        PickCard(pick, None, describe(session, pick, None), autofocus=pick is picks[0])
        for pick in picks
    )
    head = Row(Emblem(prompt.stage, 80, "room"), words, gap=18)
    return Panel(head, Scroll(Grid(*cards, cell_width=_WIDTH), key="stage"), gap=12, grow=1)


class AllPicks(Dialog):
    app: App

    def __init__(self, session: Session, picks: Sequence[TrayPick]) -> None:
        super().__init__(session.table.app)
        self.session = session
        self.picks = [p._replace(action=partial(self.close_then, p.action)) for p in picks]

    def on_click_outside(self) -> None:
        self.close()

    def keys(self) -> Sequence[Key]:
        return [Key(f"1–{NUMBERED}", "Take a choice")]

    def on_key(self, press: KeyPress) -> bool:
        return take_numbered(self.app, press, self.picks) or super().on_key(press)

    def _entry(self, pick: TrayPick, number: int) -> Widget:
        option = pick.option
        shown: list[Widget | None] = []
        card = pick.emblem if option and option.card else None
        if pick.is_target:  # Its own text and shots would make it look like a piece to play.
            whole = partial(describe, self.session, pick) if card else None
            return PickCard(pick, number, _summary(pick), tip=whole, autofocus=number == 1)
        if option and option.sequence and not option.refusal:
            shown.append(_shots_of(self.session, pick))
        elif card and card.text and not pick.detail:
            shown.append(Note(card.text, 13))
        has_more = card and card.sequences and not (option and option.sequence)
        if card and has_more:
            shown.append(SequenceView(card.sequences[0], size=24))
        tip = partial(describe, self.session, pick) if has_more else None
        summary = _summary(pick, *shown)
        return PickCard(pick, number, summary, tip=tip, autofocus=number == 1)

    def build(self) -> Widget:
        columns = min(len(self.picks), _MOST_COLUMNS)
        has_targets = any(pick.is_target for pick in self.picks)
        groups: dict[str, list[Widget]] = {"": [], "Targets": [], "Not now": []}
        for number, pick in enumerate(self.picks, 1):
            title = "Targets" if pick.is_target else "Not now" * bool(pick.refusal and has_targets)
            if not pick.is_pass:
                groups[title].append(self._entry(pick, number))
        passing = (Button(pick.label, pick.action) for pick in self.picks if pick.is_pass)
        parts = (
            Column(Heading(title, 18) if title else None, Grid(*cards, columns=columns, gap=_GAP))
            for title, cards in groups.items()
            if cards
        )
        return self.frame(
            "Your choices",
            Column(*parts, pad=_SHADOW),
            buttons=[*passing, self.answer("Cancel")],
            width=80 + 2 * _SHADOW + (_WIDTH + _GAP) * columns,
        )
