"""What a mode keeps beside the mat: hands, hero boards, the rooms ahead."""

from collections.abc import Sequence
from functools import partial

from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model import scene
from wylemuir_sim.ui.art import pictures, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import (
    Column,
    Emblem,
    Fitted,
    Grid,
    Heading,
    Icon,
    Label,
    Panel,
    Row,
    Text,
    Widget,
)

_SHORT_VALUE = 14  # Characters. A longer value goes under its label.
_SHORT_LABEL = 8  # Counts with labels this short go two to a line.
_TYPE = 13.5
_CELL, _MOST_CELLS = 23, 4


def _picture(name: str) -> Widget | None:
    """An icon, or the sticker of a token as it lies on the mat."""
    if pictures.has_emblem(name) and not pictures.has_icon(name):
        return Emblem(name, 17)
    return Icon(name, 16, "accent") if name else None


def _is_count(row: scene.BoardRow) -> bool:
    return row.value.isdigit() and len(row.value) <= 2 and row.card is None


def _tip(view: View, label: str) -> str | None:
    """What the mode says of a board or a row."""
    mode = modes().get(view.history.setup.mode)
    return mode.board_tips.get(label) if mode else None


def _line(view: View, row: scene.BoardRow) -> Widget:
    card = view.history.setup.cards.get(row.card or "")
    face = Face.BOLD if row.lit else Face.BODY
    words = [
        Text(row.label, _TYPE, tone="accent" if row.lit else "text", face=face, grow=1),
        Text(row.value, _TYPE, face=Face.BOLD) if row.value else None,
    ]
    line = Row(
        Icon("play", 16, "accent") if row.lit and row.icon != "warning" else _picture(row.icon),
        *([Column(*words, gap=0, grow=1)] if len(row.value) > _SHORT_VALUE else words),
        gap=5,
        tip=partial(CardView, card, width=270) if card else _tip(view, row.label),
    )
    line.focusable = card is not None
    return line


def _board(view: View, board: scene.Board) -> Widget:
    colour = theme.team_colour(board.team, view.table.app.settings.colour_blind)
    title = Heading(board.title, 15, tone=theme.mix(colour, theme.CREAM, 0.55), lines=2)
    lines = [_line(view, row) for row in board.rows]
    if len(lines) > 2 and all(_is_count(r) and len(r.label) <= _SHORT_LABEL for r in board.rows):
        pairs = (lines[first : first + 2] for first in range(0, len(lines), 2))
        lines = [Grid(*pair, columns=2, gap=12) for pair in pairs]
    return Panel(title, *lines, pad=(9, 6), gap=1, tip=_tip(view, board.title))


def _ledger(view: View, boards: Sequence[scene.Board]) -> Widget:
    """The boards of several pieces as one table, with a column for each."""
    pieces = [piece for board in boards if (piece := view.scene.piece(board.piece))]
    heads = (Emblem(p.card.art, _CELL, p.card.kind, tip=p.name) for p in pieces)
    lines: list[Widget] = [Row(Heading("Carried", 15, tone="text", grow=1), *heads, gap=1)]
    counts = [{row.label: row.value for row in board.rows} for board in boards]
    for label, icon in {row.label: row.icon for board in boards for row in board.rows}.items():
        cells = (
            Label(count, _TYPE, face=Face.BOLD, align="centre", width=_CELL)
            if (count := each.get(label, "0")) != "0"
            else Label("–", _TYPE, tone="muted", align="centre", width=_CELL)
            for each in counts
        )
        name = Row(_picture(icon), Fitted(label, (_TYPE, 12.5, 11.5), grow=1), gap=5, grow=1)
        lines.append(Row(name, *cells, gap=1))
    return Panel(*lines, pad=(9, 6), gap=1)


def boards(view: View, piece: str | None) -> list[Widget]:
    """Those that may be seen. The board of `piece` comes first, and then the viewer's own."""
    seen = [board for board in view.scene.boards if board.rows and view.may_see(board.audience)]
    purses = [b for b in seen if view.scene.piece(b.piece) and all(map(_is_count, b.rows))]
    if not 1 < len(purses) <= _MOST_CELLS:
        purses = []
    listed = sorted(
        (board for board in seen if board not in purses[1:]),
        key=lambda board: (piece is None or board.piece != piece, board.audience is None),
    )
    return [_ledger(view, purses) if board in purses else _board(view, board) for board in listed]
