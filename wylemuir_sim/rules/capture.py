"""Capturing a character (K36, K37)."""

from wylemuir_sim.rules.cards import Kind
from wylemuir_sim.rules.pieces import CAPTURED, Piece
from wylemuir_sim.rules.state import Draft


def can_be_captured(piece: Piece) -> bool:
    return piece.on_mat and piece.card.kind not in (Kind.LORD, Kind.ANTIENT)


def capture(draft: Draft, victim: Piece, captor: str, rule: str) -> None:
    draft.mark(victim.id, CAPTURED)
    draft.say("captured", rule, "{} is captured by {}", victim, draft.pieces[captor])
