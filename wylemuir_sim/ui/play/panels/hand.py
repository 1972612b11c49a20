"""A hand of cards, in a strip between the mat and the tray."""

import math
from collections.abc import Sequence
from functools import partial

from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.panels.choices import PickCard, describe
from wylemuir_sim.ui.play.panels.side import WIDTH as SIDE_WIDTH
from wylemuir_sim.ui.play.picks import TrayPick
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import (
    Badge,
    Column,
    Emblem,
    Fitted,
    Grid,
    Parchment,
    Row,
    Scroll,
    Spacer,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.widget import Size

_GAP = 5
_CORNER = 6  # Kept clear for the number or the lock.
_MARGINS = 28
_WIDEST, _PICTURED, _NARROWEST = 320, 215, 170  # Of a card. A narrow one has no emblem.
_MOST_ROWS = 2
_MOST_SHARE = 0.3  # Of the window's height. A larger hand scrolls.
_WAITING = "Finish this step first."


def _card(session: Session, pick: TrayPick, number: int | None, pictured: bool) -> Widget:
    card = pick.emblem
    name, words = card.name if card else pick.label, pick.detail or (card.text if card else "")
    title = Row(
        Fitted(name, (15, 14, 13), Face.TITLE, grow=1),
        Badge(pick.note, size=11.5) if pick.note else None,
        gap=3,
    )
    told = Text(words if pick.label == name else f"{pick.label}. {words}", 12, lines=6)
    face = Row(
        Emblem(card.art, 38, card.kind) if card and pictured else None,
        Column(title, Row(told, Spacer(_CORNER), gap=0), gap=0, grow=1),
        gap=6,
    )
    sheet = Parchment(face, pad=(7, 5), justify="centre")
    has_more = pick.refusal or (card and (card.sequences or card.text not in words))
    return PickCard(pick, number, sheet, tip=partial(describe, session, pick) if has_more else None)


class _Strip(Scroll):
    """As high as its cards need, and never lower than it was."""

    def __init__(self, hand: "HandStrip", cards: Widget) -> None:
        super().__init__(cards, key="hand")
        self.hand, self.shrinks = hand, False

    def measure(self, room: int) -> Size:
        needed = super().measure(room)[1] / self.tree.scale
        self.hand.height = max(self.hand.height, needed)
        most = self.tree.app.units[1] * _MOST_SHARE
        return room, self.px(min(self.hand.height, most))


class HandStrip:
    """It keeps its room while a player goes on in secret, so that the mat does not jump about."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.height = 0.0
        self._last: list[TrayPick] = []

    def _still_held(self) -> list[TrayPick]:
        """The cards last offered that a secret board lists yet, to wait their turn."""
        session = self.session
        boards = (b for b in session.scene.boards if b.audience and session.may_see(b.audience))
        held = {row.card for board in boards for row in board.rows}
        return [
            pick._replace(option=pick.option._replace(refusal=_WAITING))
            for pick in self._last
            if pick.option and pick.option.card in held
        ]

    def strip(self, listed: Sequence[TrayPick]) -> Widget | None:
        """Those of the picks that are cards, under the numbers that they have among them all."""
        session, prompt = self.session, self.session.history.game.prompt
        if not (prompt and prompt.secret and session.may_see(prompt.team)):
            self.height, self._last = 0, []
        numbers: list[int | None] = [n for n, p in enumerate(listed, 1) if p.is_card]
        if numbers:
            picks = self._last = [pick for pick in listed if pick.is_card]
        elif self.height:
            picks = self._still_held()
            numbers = [None] * len(picks)
        else:
            return None
        room = session.table.app.units[0] - SIDE_WIDTH - _MARGINS
        columns = _columns(len(picks), room)
        pictured = room / columns >= _PICTURED
        cards = (_card(session, *each, pictured) for each in zip(picks, numbers, strict=True))
        return _Strip(self, Grid(*cards, columns=columns, gap=_GAP))


def _columns(count: int, room: float) -> int:
    rows = 1 if count <= room // _PICTURED else _MOST_ROWS
    return int(max(1, room // _WIDEST, min(math.ceil(count / rows), room // _NARROWEST)))
