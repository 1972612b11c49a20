"""A hand of cards, in a strip between the mat and the tray."""

import math
from collections.abc import Sequence
from functools import partial

from wylemuir_sim.ui.play.panels.spread import describe
from wylemuir_sim.ui.play.panels.tray import NUMBERED
from wylemuir_sim.ui.play.picks import Pick
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Badge,
    Clickable,
    Column,
    Emblem,
    Grid,
    Heading,
    Icon,
    Note,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

_HEIGHTS = {1: 82, 2: 60}  # Of a card, by the number of rows.
_GAP = 5
_WIDEST, _NARROWEST = 320, 220
_SIDE_PANEL = 320


class Hand:
    """It keeps its room while a player goes on in secret, so that the mat does not jump about."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._rows = 0

    def _card(self, pick: Pick, number: int) -> Widget:
        card = pick.emblem
        words = pick.detail or (card.text if card else "")
        price = Badge(pick.note, size=11.5) if pick.note else None
        lock = Icon("lock", 12, "danger") if pick.refusal else None
        name = card.name if card else pick.label
        if pick.label != name:
            words = f"{pick.label}. {words}"
        title = Heading(name, 15 if len(name) < 14 else 13, tone="text", lines=1, grow=1)
        is_numbered = self.session.table.app.using_keyboard and number <= NUMBERED
        face = Row(
            Note(str(number), 12, face=Face.BOLD) if is_numbered and not pick.refusal else None,
            Emblem(card.emblem, 40, card.kind) if card else None,
            Column(
                Row(title, lock, price, gap=3), Text(words, 12, lines=4 - self._rows), gap=0, grow=1
            ),
            gap=6,
        )
        return Clickable(
            Parchment(face, pad=(6, 2), justify="centre", height=_HEIGHTS[self._rows]),
            pick.action,
            disabled=pick.refusal,
            tip=partial(describe, self.session, pick),
            autofocus=number == 1,
        )

    def strip(self, listed: Sequence[Pick]) -> Widget | None:
        """Those of the picks that are cards, under the numbers that they have among them all."""
        picks = [(number, pick) for number, pick in enumerate(listed, 1) if pick.is_card]
        prompt = self.session.history.game.prompt
        if not (prompt and prompt.secret and self.session.may_see(prompt.team)):
            self._rows = 0
        room = self.session.table.app.units[0] - _SIDE_PANEL
        most = max(1, int(room // _NARROWEST))
        self._rows = max(self._rows, min(len(_HEIGHTS), math.ceil(len(picks) / most)))
        if not self._rows:
            return None
        columns = min(most, max(math.ceil(len(picks) / self._rows), int(room // _WIDEST), 1))
        cards = (self._card(pick, number) for number, pick in picks)
        grid = Grid(*cards, columns=columns, gap=_GAP)
        return Scroll(
            grid, height=self._rows * (_HEIGHTS[self._rows] + _GAP) + 2 * _GAP, key="hand"
        )
