"""The deck of monsters that storms bring (V12)."""

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.modes.arena import bring_in, card_in_role, outward
from wylemuir_sim.rules.modes.siege import land
from wylemuir_sim.rules.modes.siege.land import REGIONS
from wylemuir_sim.rules.modes.siege.traits import MONSTER, REGION, STRENGTH

_EDGE = 0.93


def risen(state: State) -> list[Piece]:
    return [piece for piece in state.characters(land.BESIEGERS) if piece.card.role == MONSTER]


def _cards(state: State) -> list[Card]:
    return [card for card in state.setup.cards.values() if card.role == MONSTER]


def _has_deck(state: State) -> bool:
    """Format 1 has no regions on its cards, and every storm brings the same monster."""
    return any(map(REGION.is_given, _cards(state)))


def deck(state: State) -> list[Card]:
    """The monsters that a storm may still bring. Each comes once."""
    if not _has_deck(state):
        return [card_in_role(state.setup, MONSTER)]
    seen = {piece.card.id for piece in state.pieces.values()}
    return [card for card in _cards(state) if card.id not in seen]


def home(card: Card) -> int | None:
    """Its own region, if it has one. Raises SetupError."""
    if not REGION.is_given(card):
        return None
    if REGION.of(card) not in REGION.choices:
        raise REGION.refusal(card, f"one of {', '.join(REGION.choices)}")
    return REGION.choices.index(REGION.of(card))


def check_cards(state: State) -> None:
    """Raises SetupError now, so that no storm does."""
    for card in deck(state):
        STRENGTH.of(card)
        home(card)


def draw(draft: Draft) -> None:
    """One with no region of its own takes any that has no monster."""
    if not (left := deck(draft)):
        return
    card = draft.random().choice(left) if len(left) > 1 else left[0]
    if (region := home(card)) is None:
        taken = {land.region_at(draft, monster.spot) for monster in risen(draft)}
        if not (free := [region for region in range(len(REGIONS)) if region not in taken]):
            return
        region = draft.random().choice(free)
    edge = outward(draft, land.region_angle(region), _EDGE)
    monster = bring_in(draft, card, land.BESIEGERS, edge)
    draft.say("entered", "V12", "{} rises at the edge of {}", monster, REGIONS[region])
