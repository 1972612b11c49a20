"""A hand of cards, in a strip between the mat and the tray."""

import math
from collections.abc import Sequence
from functools import partial

from wylemuir_sim.ui.play.panels.spread import describe
from wylemuir_sim.ui.play.picks import Pick
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import (
    Badge,
    Clickable,
    Column,
    Emblem,
    Grid,
    Heading,
    Icon,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

_HEIGHT, _GAP = 70, 5
_WIDEST, _NARROWEST = 320, 220
_SIDE_PANEL = 320
_MOST_ROWS = 2


class Hand:
    """It keeps its room while a player goes on in secret, so that the mat does not jump about."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._rows = 0

    def _card(self, pick: Pick, is_first: bool) -> Widget:
        card = pick.emblem
        words = pick.detail or (card.text if card else "")
        price = Badge(pick.note, size=11.5) if pick.note else None
        lock = Icon("lock", 12, "danger") if pick.refusal else None
        name = card.name if card else pick.label
        if pick.label != name:
            words = f"{pick.label}. {words}"
        title = Heading(name, 15 if len(name) < 14 else 13, tone="text", lines=1, grow=1)
        face = Row(
            Emblem(card.emblem, 40, card.kind) if card else None,
            Column(Row(title, lock, price, gap=3), Text(words, 12, lines=2), gap=0, grow=1),
            gap=6,
        )
        return Clickable(
            Parchment(face, pad=(6, 2), justify="centre", height=_HEIGHT - 2 * _GAP),
            pick.action,
            disabled=pick.refusal,
            tip=partial(describe, self.session, pick),
            autofocus=is_first,
        )

    def strip(self, picks: Sequence[Pick]) -> Widget | None:
        prompt = self.session.history.game.prompt
        if not (prompt and prompt.secret and self.session.may_see(prompt.team)):
            self._rows = 0
        room = self.session.table.app.units[0] - _SIDE_PANEL
        most = max(1, int(room // _NARROWEST))
        self._rows = max(self._rows, min(_MOST_ROWS, math.ceil(len(picks) / most)))
        if not self._rows:
            return None
        columns = min(most, max(math.ceil(len(picks) / self._rows), int(room // _WIDEST), 1))
        cards = (self._card(pick, pick is picks[0]) for pick in picks)
        grid = Grid(*cards, columns=columns, gap=_GAP)
        return Scroll(grid, height=self._rows * (_HEIGHT - _GAP) + 2 * _GAP, key="hand")
