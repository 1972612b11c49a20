"""The side panel: the sides, the card and boards that matter now, and the log."""

from typing import Self

from wylemuir_sim.ui.play.panels.boards import boards
from wylemuir_sim.ui.play.panels.cover import secrets_button
from wylemuir_sim.ui.play.panels.log import log
from wylemuir_sim.ui.play.panels.piece_card import featured_card, featured_piece, shot_slip
from wylemuir_sim.ui.play.panels.reminders import reminders
from wylemuir_sim.ui.play.panels.roster import roster
from wylemuir_sim.ui.play.pause import introduction
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import Column, Panel, Scroll, Spacer, Widget

WIDTH = 300
_BOARDS_WIDTH = 244
_BARS = 130  # What the top bar and the tray take of the window's height.
_LEAST_MAT = 0.85  # What the boards must leave of the mat's width.
_LOG_SHARE, _BEFORE_THE_LOG = 0.4, 350  # The log has that share of the height beyond this.


def _own_boards(session: Session) -> list[Widget]:
    return list(filter(None, (extension.boards() for extension in session.extensions)))


def _has_room_by_the_mat(session: Session) -> bool:
    (width, height), mat = session.table.app.units, session.scene.mat
    mat_width = min(width - WIDTH, (height - _BARS) * mat.width / mat.height)
    leaves_enough = width - WIDTH - _BOARDS_WIDTH - 18 >= mat_width * _LEAST_MAT
    decision = session.table.decision
    return leaves_enough and not (decision and decision.prompt.stage)


def boards_by_the_mat(session: Session) -> Widget | None:
    """A square mat or a wide window leaves bare table, where the boards are better seen."""
    listed = (
        (_own_boards(session) or boards(session, None)) if _has_room_by_the_mat(session) else []
    )
    return Scroll(*listed, gap=6, width=_BOARDS_WIDTH, key="boards") if listed else None


class _Details(Scroll):
    """Shortens the card before it resorts to scrolling, but always explains the lit shot."""

    def __init__(self, session: Session) -> None:
        self.session, self._is_compact, self._is_slip = session, False, False
        self.piece = featured_piece(session)
        self.card = Widget(featured_card(session, self.piece, compact=False))
        own, listed = [], []
        if not _has_room_by_the_mat(session):
            own = _own_boards(session)
            listed = own or boards(session, self.piece.id if self.piece else None)
        # Boards that hold buttons keep to the foot, so that a changing card does not move them.
        self.slack = Spacer(0) if own else None
        panels = list(filter(None, (extension.panel() for extension in session.extensions)))
        is_bare = not (self.card.children or listed)
        super().__init__(
            *panels,
            secrets_button(session),
            self.card if self.card.children else None,
            self.slack,
            *listed,
            reminders(session) if is_bare else None,
            gap=6,
            grow=1,
            key="details",
        )

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self._had_bar = False  # A card that was shortened to fit must keep its whole width.

    def _show(self, card: Widget | None) -> None:
        if card:
            self.card.children = [card]
            self.children[0].mount(self.tree, self, 0)

    def _shorten(self) -> None:
        """Lists may scroll under a compact card, but neither its own foot nor buttons may."""
        content = self.children[0]
        if self._is_slip or content.size(self.rect.width)[1] <= self.rect.height:
            return
        if not self._is_compact:
            self._is_compact = True
            self._show(featured_card(self.session, self.piece, compact=True))
        super().arrange()
        hides_its_foot = self.card.rect.bottom + self.offset > self.rect.bottom
        if hides_its_foot or (self.slack and self.overflow):
            self._is_slip = True
            self._show(shot_slip(self.session, self.piece))

    def arrange(self) -> None:
        content = self.children[0]
        self._shorten()
        if self.slack:
            spare = self.rect.height - content.size(self.rect.width)[1]
            self.slack.height = max(0, (self.slack.height or 0) + (spare - 1) / self.tree.scale)
            content.mount(self.tree, self, 0)
        super().arrange()


class SidePanel(Column):
    """The log is sure of its share of the height, and also gets what the card leaves."""

    def __init__(self, session: Session) -> None:
        self.details = _Details(session)
        height = min(session.table.app.units[1] - _BEFORE_THE_LOG, 500) * _LOG_SHARE
        sides = roster(session, introduction(session))
        details = Panel(self.details, pad=3, grow=1)
        super().__init__(sides, details, log(session, height), gap=6, width=WIDTH)

    def arrange(self) -> None:
        super().arrange()
        above, below = self.children[-2:]
        spare = self.details.rect.height - self.details.content_height
        if spare > 0 and not self.details.slack:
            above.place(above.rect.move_to(height=above.rect.height - spare))
            below.place(below.rect.union(below.rect.move(0, -spare)))
