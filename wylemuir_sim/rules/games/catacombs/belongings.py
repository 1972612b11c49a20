"""What a hero carries: Spells, Abilities, Items and a familiar, and how often each works."""

from dataclasses import dataclass

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.games.catacombs.traits import PER, TIMES, Frequency
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.piles import less_one


def frequency(card: Card) -> Frequency:
    if (given := PER.of(card)) in tuple(Frequency):
        return Frequency(given)
    if card.kind is Kind.SPELL:
        return Frequency.GAME
    if card.kind is Kind.ABILITY or (card.kind is Kind.ITEM and card.sequences):
        return Frequency.ROOM
    return Frequency.ALWAYS


def is_item(card: Card) -> bool:
    """A familiar's own card is the Item that brings it."""
    return card.kind in (Kind.ITEM, Kind.FAMILIAR)


def held(state: State, piece: Piece) -> list[Card]:
    """Each different card that a piece holds."""
    return [state.setup.cards[card_id] for card_id in dict.fromkeys(piece.cards)]


def familiar_card(state: State, piece: Piece) -> Card | None:
    return next((card for card in held(state, piece) if card.kind is Kind.FAMILIAR), None)


def uses_left(piece: Piece, card: Card) -> int:
    """In this room."""
    return piece.cards.count(card.id) * TIMES.of(card) - piece.used.count(card.id)


def give(draft: Draft, piece_id: str, card_id: str) -> Piece:
    return draft.update(piece_id, cards=(*draft.pieces[piece_id].cards, card_id))


def take_away(draft: Draft, piece_id: str, card_id: str) -> None:
    piece = draft.pieces[piece_id]
    cards = less_one(piece.cards, card_id)
    still_used = tuple(used for used in piece.used if used != card_id or card_id in cards)
    draft.update(piece_id, cards=cards, used=still_used)


@dataclass(frozen=True)
class Spend(Step):
    """Uses a card once. One that works once a game is then gone."""

    piece: str
    card: str

    def run(self, draft: Draft) -> None:
        often = frequency(draft.setup.cards[self.card])
        if often is Frequency.GAME:
            take_away(draft, self.piece, self.card)
        elif often is Frequency.ROOM:
            draft.update(self.piece, used=(*draft.pieces[self.piece].used, self.card))
