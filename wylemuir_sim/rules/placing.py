"""A decision about where to set one piece down beside another."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.areas import Area
from wylemuir_sim.rules.moves import Move, Skip
from wylemuir_sim.rules.prompts import Option, PlaceOffer, Prompt
from wylemuir_sim.rules.spots import beside
from wylemuir_sim.rules.state import Draft, State
from wylemuir_sim.rules.steps import Decision


@dataclass(frozen=True)
class SetBeside(Decision):
    """The anchor's player sets a piece down beside it (C10). Skipping takes the nearest spot."""

    piece: str
    anchor: str
    team: str | None
    rule: str

    droppable: ClassVar[bool] = True

    def _area(self, state: State) -> Area:
        anchor = state.disc_of(state.pieces[self.anchor])
        return beside(state, anchor, state.pieces[self.piece])

    def is_open(self, state: State) -> bool:
        pieces = [state.pieces.get(self.piece), state.pieces.get(self.anchor)]
        if not all(piece and piece.on_mat for piece in pieces):
            return False
        return self._area(state).nearest(state.pieces[self.piece].spot) is not None

    def prompt(self, state: State) -> Prompt:
        piece, anchor = state.pieces[self.piece], state.pieces[self.anchor]
        offer = PlaceOffer(piece.id, f"Place {piece.name}", piece, self._area(state))
        nearest = Option(Skip("action"), "Take the nearest spot", icon="check")
        text = f"Set {piece.name} down beside {anchor.name}."
        return Prompt(self.team, text, self.anchor, self.rule, (nearest,), places=(offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        piece, area = draft.pieces[self.piece], self._area(draft)
        if isinstance(move, Skip):
            at = area.nearest(piece.spot)
        else:
            at = self.placed_at(draft, move, area, piece.id, piece.card.id)
        draft.move(piece.id, at)
        draft.say("placed", self.rule, "{} is set down beside {}", piece, draft.pieces[self.anchor])
