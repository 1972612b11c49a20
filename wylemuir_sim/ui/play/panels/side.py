"""The side panel: the sides, the card and boards that matter now, and the log."""

from wylemuir_sim.rules.pieces import Piece
from wylemuir_sim.ui.play.panels.boards import boards, secrets_button
from wylemuir_sim.ui.play.panels.log import log
from wylemuir_sim.ui.play.panels.piece_card import featured_card, featured_piece, reminders
from wylemuir_sim.ui.play.panels.roster import roster
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import Column, Panel, Scroll, Widget

_WIDTH = 300
_BOARDS_WIDTH = 230
_BARS = 130  # What the top bar and the tray take of the window's height.
_LOG_SHARE = 0.22  # Of the window's height.


def _boards(session: Session, first: Piece | None) -> list[Widget]:
    own = list(filter(None, (extension.boards() for extension in session.extensions)))
    return own or boards(session, first.id if first else None)


def _has_room_by_the_mat(session: Session) -> bool:
    (width, height), mat = session.table.app.units, session.scene.mat
    spare = width - _WIDTH - (height - _BARS) * mat.width / mat.height
    decision = session.table.decision
    return spare >= _BOARDS_WIDTH + 24 and not (decision and decision.prompt.stage)


def boards_by_the_mat(session: Session) -> Widget | None:
    """A square mat or a wide window leaves bare table, where the boards are better seen."""
    listed = _boards(session, None) if _has_room_by_the_mat(session) else []
    return Scroll(*listed, gap=6, width=_BOARDS_WIDTH, key="boards") if listed else None


class _Details(Scroll):
    """Drops the card's words before it resorts to scrolling."""

    def __init__(self, session: Session) -> None:
        self.session, self.compact = session, False
        self.piece = featured_piece(session)
        self.card = Widget(featured_card(session, self.piece, self.compact))
        listed = [] if _has_room_by_the_mat(session) else _boards(session, self.piece)
        panels = list(filter(None, (extension.panel() for extension in session.extensions)))
        is_bare = not (self.card.children or listed)
        super().__init__(
            *panels,
            secrets_button(session),
            self.card if self.card.children else None,
            *listed,
            reminders(session) if is_bare else None,
            gap=6,
            grow=1,
            key="details",
        )

    def arrange(self) -> None:
        content = self.children[0]
        if not self.compact and content.size(self.rect.width)[1] > self.rect.height:
            self.compact = True
            self.card.children = Widget(featured_card(self.session, self.piece, True)).children
            content.mount(self.tree, self, 0)
        super().arrange()


def side_panel(session: Session) -> Widget:
    details = Panel(_Details(session), pad=3, grow=1)
    height = session.table.app.units[1] * _LOG_SHARE
    return Column(roster(session), details, log(session, height), gap=6, width=_WIDTH)
