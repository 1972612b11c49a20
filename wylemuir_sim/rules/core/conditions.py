"""Being captured, stunned, frozen, devoured or teleported, and getting over it."""

from dataclasses import dataclass

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.placing import room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.pieces import (
    CAPTURED,
    DEVOURED,
    FROZEN,
    STUNNED,
    TELEPORTED,
    Piece,
    Zone,
)


def without(piece: Piece, *statuses: str) -> tuple[str, ...]:
    return tuple(status for status in piece.status if status not in statuses)


def freeze(draft: Draft, victim: Piece, freezer: Piece) -> None:
    draft.update(victim.id, status=(*without(victim, FROZEN), FROZEN), holder=freezer.id)
    draft.say("frozen", "C37", "{} is frozen by {}", victim, freezer)


@dataclass(frozen=True)
class Thaw(Step):
    piece: str

    def run(self, draft: Draft) -> None:
        piece = draft.pieces[self.piece]
        draft.update(piece.id, status=without(piece, FROZEN), holder=None)
        draft.say("freed", "C38", "The ice falls off {}", piece)


def thaws(state: State, impact: Impact) -> tuple[Step, ...]:
    """C38: any collision shakes the ice off."""
    frozen = [piece for piece in state.pieces.values() if FROZEN in piece.status]
    bumped = {*impact.disturbed, *impact.touched} if frozen else set()
    return tuple(Thaw(piece.id) for piece in frozen if (piece.rides or piece.id) in bumped)


def swallow(draft: Draft, victim: Piece, devourer: Piece) -> None:
    """C39. A wyvern stays behind (W9)."""
    status = (*without(victim, STUNNED), DEVOURED)
    draft.update(
        victim.id, zone=Zone.RESERVE, at=None, rides=None, status=status, holder=devourer.id
    )
    draft.say("devoured", "C39", "{} is swallowed by {}", victim, devourer)


def release_captives(draft: Draft, devourer: Piece) -> None:
    """They come out as near as they can to where `devourer` lay."""
    for piece in list(draft.pieces.values()):
        if piece.holder == devourer.id and DEVOURED in piece.status:
            at = room_for(draft, piece, devourer.at or Point(0, 0))
            status = without(piece, DEVOURED)
            draft.update(piece.id, zone=Zone.MAT, at=at, status=status, holder=None)
            draft.say("entered", "C39", "{} crawls out of {}", piece, devourer)


def teleport(draft: Draft, piece: Piece) -> None:
    """C41. A rider takes its wyvern along (W9)."""
    draft.move(draft.disc_of(piece).id, None, Zone.RESERVE)
    draft.update(piece.id, status=(*without(piece, STUNNED, FROZEN), TELEPORTED), holder=None)
    if piece.id not in draft.acted:  # It comes back next round at the earliest.
        draft.acted = (*draft.acted, piece.id)
    draft.say("teleported", "C41", "{} vanishes from the mat", piece)


def can_be_captured(piece: Piece) -> bool:
    return piece.on_mat and piece.card.kind not in (Kind.LORD, Kind.ANTIENT)


def capture(draft: Draft, victim: Piece, captor: str, rule: str) -> None:
    draft.mark(victim.id, CAPTURED)
    draft.say("captured", rule, "{} is captured by {}", victim, draft.pieces[captor])
