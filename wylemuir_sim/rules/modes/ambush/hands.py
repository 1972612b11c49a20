"""The cards of an ambush, and where each of them is (V1 to V3)."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.piles import deck_of, less_one
from wylemuir_sim.rules.modes.ambush.traits import AMOUNT, EFFECT, HIDDEN, INTERCEPT, NEEDS, UNDER

HAND_SIZE = 5


class Laid(NamedTuple):
    """A hidden action under a face-down guard. Once sprung it is among the guard's `cards`."""

    guard: str
    team: str
    card: str


class Ambush(NamedTuple):
    hands: Mapping[str, tuple[str, ...]]
    unseen: tuple[str, ...]  # The rest of the deck.
    laid: tuple[Laid, ...] = ()
    activated: tuple[str, ...] = ()  # The teams that have had their guard's turn this round.


def ambush_of(state: State) -> Ambush:
    ambush: Ambush = state.extra
    return ambush


def deal(draft: Draft, teams: list[str]) -> None:
    """Raises SetupError for a card whose traits make no sense."""
    cards = [card for card in draft.setup.cards.values() if card.role in (HIDDEN, INTERCEPT)]
    for card in cards:
        if card.role == HIDDEN:
            _check_hidden(card)
    deck = deck_of(cards)
    draft.random().shuffle(deck)
    hands = {
        team: tuple(sorted(deck[index * HAND_SIZE : (index + 1) * HAND_SIZE]))
        for index, team in enumerate(teams)
    }
    draft.extra = Ambush(hands, tuple(sorted(deck[len(teams) * HAND_SIZE :])))


def _check_hidden(card: Card) -> None:
    if not UNDER.is_given(card):
        raise UNDER.refusal(card, "`own` or `enemy`")
    if EFFECT.of(card) in ("health", "betray"):
        AMOUNT.require(card)


def held(state: State, team: str, role: str) -> list[Card]:
    """The different cards of one role in a team's hand."""
    cards = (state.setup.cards[card] for card in dict.fromkeys(ambush_of(state).hands[team]))
    return [card for card in cards if card.role == role]


def take_from_hand(draft: Draft, team: str, card: str) -> None:
    hands = ambush_of(draft).hands
    draft.amend(hands={**hands, team: less_one(hands[team], card)})


def is_guard(piece: Piece) -> bool:
    return piece.card.kind is Kind.WARRIOR


def guards(state: State, team: str | None = None) -> list[Piece]:
    return [piece for piece in state.characters(team) if is_guard(piece)]


def fits(card: Card, guard: Piece) -> bool:
    """A hidden action's condition is a shot that the guard must have."""
    shots = (shot.name for sequence in guard.card.sequences for shot in sequence.shots)
    return not NEEDS.is_given(card) or NEEDS.of(card) in shots


def attached(state: State, guard: Piece, effect: str) -> list[Card]:
    cards = (state.setup.cards[card] for card in guard.cards)
    return [card for card in cards if EFFECT.of(card) == effect]


def conceal(draft: Draft, team: str, random: Random) -> None:
    """Deals afresh the cards and guards that a team has not seen, from a sorted pile."""
    ambush, cards = ambush_of(draft), draft.setup.cards
    rival = next(other for other in ambush.hands if other != team)
    theirs = [laid.card for laid in ambush.laid if laid.team == rival]
    pile = sorted([*ambush.unseen, *ambush.hands[rival], *theirs])
    random.shuffle(pile)
    relaid = []
    for laid in ambush.laid:
        if laid.team == rival:
            under = UNDER.of(cards[laid.card])  # Everyone saw whose guard it went under.
            card = next(card for card in pile if UNDER.of(cards[card]) == under)
            pile.remove(card)
            laid = laid._replace(card=card)
        relaid.append(laid)
    size = len(ambush.hands[rival])
    hands = {**ambush.hands, rival: tuple(sorted(pile[:size]))}
    draft.amend(hands=hands, unseen=tuple(sorted(pile[size:])), laid=tuple(relaid))
    shuffle_guards(draft, rival, random)


def shuffle_guards(draft: Draft, team: str, random: Random) -> None:
    hidden = [piece for piece in draft.pieces.values() if piece.face_down and piece.team == team]
    kinds = sorted((guard.card for guard in hidden), key=lambda card: card.id)
    random.shuffle(kinds)
    for guard, card in zip(hidden, kinds, strict=True):
        draft.update(guard.id, card=card)
