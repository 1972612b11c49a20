"""Refresh, which readies a card that works once per room (C75)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.shot_type import ShotResult, ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.catacombs.belongings import held
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose, Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.piles import less_one
from wylemuir_sim.rules.model.prompts import Option


def _mark(card: Card) -> str:
    """In `Piece.used`, says that this Item has had its one refresh of the room."""
    return f"(refreshed {card.id})"


@dataclass(frozen=True)
class Refresh(ShotType):
    question: ClassVar[str] = "choose the card to make ready"

    def _spent(self, state: State, attack: Attack) -> dict[str, tuple[Piece, Card]]:
        """The team's spent cards, but for any that refresh, which would go on for ever."""
        spent: dict[str, tuple[Piece, Card]] = {}
        for piece in state.characters(attack.team):
            for card in held(state, piece):
                names = {shot.name for sequence in card.sequences for shot in sequence.shots}
                if card.id in piece.used and _mark(card) not in piece.used:
                    key = f"{card.id} {piece.id}" if card.id in spent else card.id
                    spent |= {} if self.name in names else {key: (piece, card)}
        return spent

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        return [
            Option(Choose(key), card.name, f"Held by {piece.name}.", card=card.id)
            for key, (piece, card) in self._spent(state, attack).items()
        ]

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        piece, card = self._spent(draft, attack)[str(attack.subject)]
        marks = (_mark(card),) if card.kind is Kind.ITEM else ()
        draft.update(piece.id, used=(*less_one(piece.used, card.id), *marks))
        draft.say("refreshed", self.rule, "{} can use {} again", piece, card)
        return ShotResult()


SHOTS = (Refresh("refresh", "C75", "No flick: make one of your side's spent cards ready again."),)
