"""Tells, over the table, of what the discs cannot show: cards, scores and the dragon's doings."""

from itertools import takewhile

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.model.events import Category, Event
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.widgets import Anchor, Icon, Parchment, Row, Text, Widget

_MARGINS = 56
_MOST_LINES = 4
_SECONDS, _SECONDS_A_LINE = 2.5, 1.2


def _is_being_aimed(table: TableWidget) -> bool:
    has_aim = isinstance(table.aiming, FlickAiming) and table.aiming.shown
    return table.held or (has_aim and table.decision is not None)


class _Aside(Anchor):
    """Lies wherever it hides the fewest pieces."""

    def __init__(self, sheet: Widget, table: TableWidget) -> None:
        super().__init__(sheet)
        self.table = table

    def arrange(self) -> None:
        [sheet], area = self.children, self.rect.inflate(-self.px(_MARGINS), -self.px(_MARGINS))
        sheet.place(self.table.clearest(sheet.size(area.width), area))


class News:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.events: list[Event] = []
        self._heard, self._left = session.shown, 0.0

    def _fresh(self) -> list[Event]:
        """What the moves since the last look brought. Going back in the game brings nothing."""
        line = self.session.shown.path()
        if self._heard not in line:
            self.events = []
            return []
        nodes = list(takewhile(lambda node: node is not self._heard, reversed(line)))
        return [event for node in reversed(nodes) for event in self._news_of(node)]

    def _news_of(self, node: Node) -> list[Event]:
        is_own = node.parent is not None and self.session.is_persons(node.parent)
        is_private = any(event.audience for event in node.events)
        news = (e for e in node.events if e.is_in(Category.NEWS) and e.audience is None)
        told = (event for event in news if not (is_own and event.is_in(Category.CHOSEN)))
        # That a card was drawn is no news, if only its owner sees it.
        return [e for e in told if not (is_private and e.kind == "drawn" and e.piece is None)]

    def advance(self, seconds: float) -> bool:
        """Answers whether the banner has changed."""
        session, before = self.session, self.events
        if not session.covered_for:
            self._left -= seconds
        if self._left <= 0 or _is_being_aimed(session.table) or session.scene.winner:
            self.events = []
        if session.shown is not self._heard:
            if (fresh := self._fresh()) and not session.scene.winner:
                self.events = [*self.events, *fresh][-_MOST_LINES:]
                self._left = _SECONDS + _SECONDS_A_LINE * len(self.events)
            self._heard = session.shown
        return self.events != before

    def banner(self) -> Widget | None:
        if not self.events:
            return None
        lines = (
            Row(Icon(event.icon, 18, "accent"), Text(event.text, 15, face=Face.BOLD))
            for event in self.events
        )
        sheet = Parchment(*lines, pad=(14, 8), gap=2, edge=theme.BRASS, key="news")
        sheet.solid = False  # Pieces under it can still be flicked.
        return _Aside(sheet, self.session.table)
