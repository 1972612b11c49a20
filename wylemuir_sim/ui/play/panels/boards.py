"""What a mode keeps beside the mat: hands, hero boards, the rooms ahead."""

from functools import partial

from wylemuir_sim.rules import scene
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.cards import CardView
from wylemuir_sim.ui.play.seats import side_name
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Heading,
    Icon,
    Panel,
    Row,
    Text,
    Widget,
)

_SHORT_VALUE = 14  # Characters. A longer value goes under its label.


class _Line(Row):
    """A row that the keyboard can rest on, if it has a card to show."""

    def __init__(self, view: View, row: scene.Row) -> None:
        card = view.history.setup.cards.get(row.card or "")
        face = Face.BOLD if row.lit else Face.BODY
        words = [
            Text(row.label, 14, tone="accent" if row.lit else "text", face=face, grow=1),
            Text(row.value, 14, face=Face.BOLD) if row.value else None,
        ]
        super().__init__(
            Icon("play", 10, "accent") if row.lit else None,
            Icon(row.icon, 16, "accent") if row.icon else None,
            *([Column(*words, gap=0, grow=1)] if len(row.value) > _SHORT_VALUE else words),
            gap=6,
            tip=partial(CardView, card, width=270) if card else None,
        )
        self.focusable = card is not None


def _board(view: View, board: scene.Board) -> Widget:
    colour = theme.team_colour(board.team, view.table.app.settings.colour_blind)
    title = Heading(board.title, 16, tone=theme.mix(colour, theme.CREAM, 0.55), lines=1)
    return Panel(title, *(_Line(view, row) for row in board.rows), pad=(12, 8), gap=2)


def secrets_button(session: Session) -> Widget | None:
    """Lets the team whose turn it is look at its secrets, and put them away again."""
    prompt, onlookers = session.game.prompt, session.onlookers
    if prompt is None or prompt.team not in onlookers.teams or len(onlookers.teams) < 2:
        return None
    if onlookers.viewer:
        return Button("Hide my secrets", partial(session.uncover, None), icon="lock", size=14)
    owners = {board.audience for board in session.scene.boards}
    owners |= {piece.team for piece in session.scene.pieces if piece.face_down}
    if prompt.team is None or prompt.team not in owners:
        return None
    words = f"Show {side_name(session.scene, prompt.team)}'s secrets"
    return Button(words, partial(session.cover, prompt.team), icon="eye", size=14)


def boards(view: View, piece: str | None) -> list[Widget]:
    """Those that may be seen. The board of `piece` comes first, and then the viewer's own."""
    listed = sorted(
        (board for board in view.scene.boards if board.rows and view.may_see(board.audience)),
        key=lambda board: (piece is None or board.piece != piece, board.audience is None),
    )
    return [_board(view, board) for board in listed]
