"""Picks laid out as cards: in a shop, or when the tray cannot hold them all."""

from collections.abc import Callable, Sequence
from functools import partial

from wylemuir_sim.rules.prompts import Prompt
from wylemuir_sim.rules.words import title_of
from wylemuir_sim.ui.cards import CardView, SequenceView
from wylemuir_sim.ui.play.picks import Pick
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Action,
    Badge,
    Clickable,
    Column,
    Dialog,
    Emblem,
    Flow,
    Grid,
    Heading,
    Icon,
    Note,
    Panel,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

CARD_WIDTH = 208


def describe(session: Session, pick: Pick, width: float | None = 270) -> Widget:
    """A pick in full: its card or its shots, its price, and why it is barred if it is."""
    option = pick.option
    card = session.history.setup.cards.get(option.card or "") if option else None
    sequence = option.sequence if option else None
    detail = Note(pick.detail) if pick.detail and not (card and card.text == pick.detail) else None
    price = Badge(option.price, size=14) if option and option.price else None
    refusal = Text(pick.refusal, 14, tone="danger", face=Face.BOLD) if pick.refusal else None
    if card and not (sequence and len(card.sequences) > 1):
        piece = session.scene.piece(option.piece) if option else None
        name = piece.name if piece and piece.card.id == card.id else card.name
        label = Text(pick.label, 15, face=Face.BOLD) if pick.label != name else None
        extras = detail, Flow(label, price) if label or price else None, refusal
        compact = not card.sequences
        return CardView(
            card, None, None, None, extras, compact,
            name=name, linked=False, priced=price is None, width=width,
        )  # fmt: skip
    picture: Widget | None = Icon(pick.icon, 28, "accent") if pick.icon else None
    if pick.emblem:
        picture = Emblem(pick.emblem.emblem, 40, pick.emblem.kind)
    title = Row(picture, Heading(pick.label, 18, grow=1))
    shots = SequenceView(sequence) if sequence else None
    return Parchment(
        title, shots, detail, Flow(price) if price else None, refusal, pad=12, width=width
    )


def card_grid(
    session: Session, picks: Sequence[Pick], run: Callable[[Action], object] = lambda act: act()
) -> Widget:
    cards = [
        Clickable(
            describe(session, pick, None),
            partial(run, pick.action),
            selected=pick.selected,
            disabled=pick.refusal,
            autofocus=pick is picks[0],
        )
        for pick in picks
    ]
    return Grid(*cards, cell_width=CARD_WIDTH, gap=12)


def stage(session: Session, prompt: Prompt, picks: Sequence[Pick]) -> Widget:
    """A place away from the mat, such as a shop."""
    words = Column(
        Heading(session.scene.chapter or title_of(prompt.stage), 28, lines=1),
        Text(prompt.text, 17, lines=3),
        grow=1,
        gap=2,
    )
    head = Row(Emblem(prompt.stage, 80, "room"), words, gap=18)
    return Panel(head, Scroll(card_grid(session, picks), key="stage"), gap=12, grow=1)


class AllPicks(Dialog):
    def __init__(self, session: Session, picks: Sequence[Pick]) -> None:
        super().__init__(session.table.app)
        self.session, self.picks = session, picks

    def on_click_outside(self) -> None:
        self.close()

    def build(self) -> Widget:
        grid = card_grid(self.session, self.picks, self.close_then)
        width = 80 + (CARD_WIDTH + 12) * min(len(self.picks), 4)
        return self.frame("Your choices", grid, buttons=[self.answer("Cancel")], width=width)
