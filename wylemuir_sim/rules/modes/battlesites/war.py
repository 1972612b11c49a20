"""What a game of Battlesites keeps track of, and how its cards are read."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from wylemuir_sim.physics.table import Point, Rect
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import HEROIC, Card
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.model.traits import Number
from wylemuir_sim.rules.modes.battlesites import traits
from wylemuir_sim.rules.modes.battlesites.traits import CHARACTER, EVENT, ITEM, SITE, TECHNIQUE

OWN_SITES = OptionSpec(
    "own_sites",
    "A deck of sites each",
    "If not, both players choose among all the sites.",
    True,
    rule="V21",
    listed=False,
)
MOST_SITES = 5
_EDGE_DEPTH = 90.0


class Holdings(NamedTuple):
    deck: tuple[str, ...]  # The top card is first.
    hand: tuple[str, ...]
    discard: tuple[str, ...] = ()
    coins: int = 0
    points: int = 0
    shards: tuple[int, ...] = ()


class Duel(NamedTuple):
    attacker: str
    defender: str
    homes: Mapping[str, Point]  # Where every disc goes back to.
    flicked: tuple[str, ...] = ()
    hits: tuple[str, ...] = ()  # Whose flick landed.


class War(NamedTuple):
    seats: Mapping[str, Holdings]
    shards: tuple[int, ...]  # Those still for sale.
    sites: tuple[str, ...] = ()
    posts: Mapping[str, int] = {}  # The site of each character.
    # These last for one turn.
    boosts: tuple[tuple[str, str], ...] = ()  # A character, and a card played on it.
    resting: tuple[str, ...] = ()
    contested: tuple[int, ...] = ()
    duel: Duel | None = None


def war_of(state: State) -> War:
    war: War = state.extra
    return war


def seat_of(state: State, team: str | None) -> Holdings:
    return war_of(state).seats[str(team)]


def amend_seat(draft: Draft, team: str | None, **changes: Any) -> None:
    draft.amend(seats={**war_of(draft).seats, str(team): seat_of(draft, team)._replace(**changes)})


def rival_of(state: State, team: str | None) -> str:
    return next(other for other in war_of(state).seats if other != team)


def sites_left(state: State, team: str) -> list[Card]:
    """A player's deck of sites, while the row has room. One of no faction is in both decks."""
    row, is_shared = war_of(state).sites, not state.is_on(OWN_SITES.id)
    sites = (card for card in state.setup.cards.values() if card.role == SITE)
    own = (card for card in sites if is_shared or card.faction in (None, team))
    return [card for card in own if card.id not in row] if len(row) < MOST_SITES else []


def stat(card: Card, trait: Number) -> int:
    """Raises SetupError if it is not a number."""
    is_own_speed = trait is traits.SPEED and card.role == CHARACTER
    return int((traits.OWN_SPEED if is_own_speed else trait).of(card))


def total(state: State, piece: Piece, trait: Number) -> int:
    """A character's might or speed, with its item and whatever was played on it this turn."""
    played = (card for target, card in war_of(state).boosts if target == piece.id)
    added = (state.setup.cards[card] for card in (*piece.cards, *played))
    return sum(stat(card, trait) for card in (piece.card, *added))


def might(state: State, piece: Piece) -> int:
    return total(state, piece, traits.MIGHT)


def summary(card: Card) -> str:
    """What a card does, from its numbers."""
    role = card.role
    if role == SITE:
        return f"A duel won here scores {stat(card, traits.POINTS)}."
    if role == CHARACTER:
        parts = [f"Might {stat(card, traits.MIGHT)}", f"health {card.health or 1}"]
        parts.append(f"speed {stat(card, traits.SPEED)}")
    else:
        parts = [f"+{stat(card, each)} {each.id}" for each in _BENEFITS if stat(card, each)]
    lead = {ITEM: "Item: ", TECHNIQUE: "This turn: ", EVENT: "On either turn: "}.get(role, "")
    return f"{lead}{', '.join(parts)}. Battle number {stat(card, traits.BATTLE)}."


def full_text(card: Card) -> str:
    """The summary, and what its terms mean. A card that is worded already stays so."""
    if card.text.startswith(summary(card)):
        return card.text
    speed = _SPEED if stat(card, traits.SPEED) else ""
    battle = _BATTLE_NUMBER if card.role != SITE else ""
    return " ".join(filter(None, (summary(card), card.text, speed, battle)))


_SPEED = "Speed is sites travelled in a turn."
_BATTLE_NUMBER = "A fighter with an item adds the battle number of its deck's top card."
_BENEFITS = (traits.MIGHT, traits.SPEED, traits.HEALTH, traits.COINS, traits.CARDS)


def site_zone(state: State, site: int) -> Rect:
    width = state.mat.width / MOST_SITES
    return Rect(site * width, 0, (site + 1) * width, state.mat.height)


def edge_zone(state: State, site: int, team: str | None) -> Rect:
    """V22: the heroic player sits at the bottom of the mat."""
    zone = site_zone(state, site)
    if team == HEROIC:
        return zone._replace(top=zone.bottom - _EDGE_DEPTH)
    return zone._replace(bottom=_EDGE_DEPTH)


def site_at(state: State, at: Point) -> int:
    return min(MOST_SITES - 1, max(0, int(at.x * MOST_SITES / state.mat.width)))


def garrison(state: State, site: int, team: str | None) -> list[Piece]:
    posts = war_of(state).posts
    return [piece for piece in state.characters(team) if posts.get(piece.id) == site]


def holder(state: State, site: int) -> str | None:
    """The player who alone has characters at a site."""
    teams = {piece.team for piece in garrison(state, site, None)}
    return teams.pop() if len(teams) == 1 else None


def score(draft: Draft, team: str | None, points: int, rule: str, why: str, *of: object) -> None:
    amend_seat(draft, team, points=seat_of(draft, team).points + points)
    name = draft.mode.team_name(draft, str(team))
    draft.say("points", rule, "{} scores {} for " + why, name, points, *of, amount=points)


def top_card(draft: Draft, team: str | None) -> str | None:
    """Take the top card off a deck. In a shard duel an empty deck is first refilled (V28)."""
    seat = seat_of(draft, team)
    if not seat.deck and seat.discard and draft.is_on("shard_duel"):
        seat = seat._replace(deck=tuple(draft.random().sample(seat.discard, len(seat.discard))))
        amend_seat(draft, team, discard=())
        name = draft.mode.team_name(draft, str(team))
        draft.say("shuffled", "V28", "{} shuffles its discard pile into a new deck", name)
    amend_seat(draft, team, deck=seat.deck[1:])
    return next(iter(seat.deck), None)


def draw(draft: Draft, team: str) -> bool:
    card = top_card(draft, team)
    if card is not None:
        amend_seat(draft, team, hand=tuple(sorted((*seat_of(draft, team).hand, card))))
        draft.say("drawn", "V25", "{} draws a card", draft.mode.team_name(draft, team))
        draft.say("secret", "V25", "The card is {}", draft.setup.cards[card], audience=team)
    return card is not None


def discard(draft: Draft, team: str | None, *cards: str) -> None:
    amend_seat(draft, team, discard=(*seat_of(draft, team).discard, *cards))
