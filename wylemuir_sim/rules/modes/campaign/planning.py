"""The choices before a campaign, and the first position that follows from them."""

from collections.abc import Mapping
from random import Random

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.catacombs.belongings import is_item
from wylemuir_sim.rules.model.cards import CATACOMB, CHARACTERS, HEROIC, Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import WYVERN_DISCS, of_kind
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.plans import OptionSpec, Pick, Roster
from wylemuir_sim.rules.model.setup import OptionValue
from wylemuir_sim.rules.model.traits import STARTER
from wylemuir_sim.rules.model.words import did_you_mean
from wylemuir_sim.rules.modes.campaign.drawing import WYVERN_ROUTES, draw_rooms
from wylemuir_sim.rules.modes.campaign.garrison import garrison
from wylemuir_sim.rules.modes.campaign.journey import (
    FIGHTS,
    MOST_ROOMS,
    Journey,
    Way,
    deck,
    room_type,
)
from wylemuir_sim.rules.modes.campaign.traits import GIFTS, MERCENARY, TYPE, RoomType
from wylemuir_sim.rules.play.opening import new_piece

PARTY, LORD, ROOM = "heroes", "lord", "room"
PARTY_SIZE = 4
SINGLE = "single"
_ROUTES = {
    "full": "0, merchant, 0, nest, 1, spring, 1, healer, 2, lair",
    "forked": "0, 0 / 1, merchant, 1, nest / spring, 1, healer, 2, lair",
    "classic": "0, 0, 1, merchant, 1, healer, 2, lair",
    "short": "2, haven, lair",
    SINGLE: "lair",
}
_FORMER_FULL_ROUTE = "0, 0, nest, 1, merchant, 1, healer, 2, spring, lair"
_MOST_MONSTERS = 40

LENGTH = OptionSpec(
    "length",
    "Length",
    "Full has ten rooms, forked nine with two forks, classic eight and short three. "
    "Single is any one room.",
    "full",
    choices=tuple(_ROUTES),
    rule="C82",
    leading=True,
)
ROUTE = OptionSpec(
    "route",
    "Route",
    "Rooms in order, with commas between: difficulties, types of room or room cards.",
    "",
    rule="C82",
    listed=False,
)
STARTING_ITEMS = OptionSpec(
    "starting_items", "Starting Items", "Heroes set out with their own Items.", True, rule="C3"
)


def rosters(cards: Mapping[str, Card], options: Mapping[str, OptionValue]) -> tuple[Roster, ...]:
    everyone = of_kind(cards, Kind.HERO)
    party = sorted(everyone, key=lambda hero: not STARTER.of(cards[hero]))[:PARTY_SIZE]
    lords = tuple(sorted(of_kind(cards, Kind.LORD), key=lambda lord: cards[lord].level))
    usual = tuple(map(Pick, party))
    chosen = (
        Roster(PARTY, "Party", HEROIC, everyone, PARTY_SIZE, PARTY_SIZE, usual, shared_out=True),
        Roster(LORD, "Catacomb Lord", CATACOMB, lords, 1, 1, (Pick(lords[0]),)),
    )
    if options.get(LENGTH.id) != SINGLE:
        return chosen
    rooms = of_kind(cards, Kind.ROOM)
    return *chosen, Roster(ROOM, "Room", None, rooms, 1, 1, (Pick(rooms[0]),))


def plan_journey(draft: Draft) -> Journey:
    """Draws the rooms, and takes the Lord aside until its Lair. Raises SetupError."""
    if not draft.party():
        raise SetupError(f"a campaign needs at least one hero of the team {HEROIC} (C1)", "pieces")
    lord = _lord(draft)
    places = _route(draft, lord[0])
    route = tuple(slots[0] for slots in places)
    forks = tuple((n, Way(slot, "")) for n, slots in enumerate(places) for slot in slots[1:])
    blank = Journey(route, ("",) * len(route), lord, forks=forks)
    journey = draw_rooms(draft, blank, draft.random())
    types = [room_type(draft.setup.cards[room]) for room in journey.rooms]
    journey = journey._replace(fights_left=sum(kind in FIGHTS for kind in types))
    _check_cards(draft, journey)
    at_forks = (draft.setup.cards[way.room] for n, _ in forks for way in journey.ways(n))
    if RoomType.LAIR in (*types[:-1], *map(room_type, at_forks)):
        reason = "the Lair can only be the last room, and never at a fork (C82)"
        raise SetupError(reason, "options", ROUTE.id)
    if not lord[0].on_mat:
        for piece in lord:
            draft.discard(piece.id)
    elif types[0] is not RoomType.LAIR:
        raise SetupError("a Lord is on the mat only in its Lair (C88)", "options", ROUTE.id)
    _fill_aviary(draft, lord)
    if not draft.is_on(STARTING_ITEMS.id):
        for hero in draft.party():
            kept = tuple(card for card in hero.cards if not is_item(draft.setup.cards[card]))
            draft.update(hero.id, cards=kept)
    return journey


def _route(state: State, lord: Piece) -> list[list[str]]:
    """The slot of each place, or the two of a fork."""
    length = SINGLE if lord.on_mat else str(state.options[LENGTH.id])
    is_former = length == "full" and not state.is_on(WYVERN_ROUTES.id)
    usual = _FORMER_FULL_ROUTE if is_former else _ROUTES[length]
    places = [
        ["_".join(slot.replace("_", " ").split()) for slot in place.split("/")]
        for place in str(state.options[ROUTE.id] or usual).casefold().split(",")
    ]
    if len(places) > MOST_ROOMS:
        raise SetupError(f"a route has at most {MOST_ROOMS} rooms", "options", ROUTE.id)
    if any(len(slots) > 2 for slots in places):
        raise SetupError("a fork has two ways, such as 'nest / spring'", "options", ROUTE.id)
    return places


def _lord(draft: Draft) -> tuple[Piece, ...]:
    """The Lord that the set-up lists, or else the weakest, with its loyal wyvern (W10)."""
    listed = [piece for piece in draft.pieces.values() if piece.card.kind is Kind.LORD]
    weakest = sorted(deck(draft.setup.cards, Kind.LORD), key=lambda card: card.level)
    weakest.sort(key=lambda card: not MERCENARY.is_given(card))
    if len(listed) > 1 or not weakest:
        raise SetupError("a campaign has exactly one Lord (C1)", "pieces")
    lord = next(iter(listed), None) or draft.put(
        new_piece(draft, draft.unused_id(weakest[0].id), weakest[0], CATACOMB)
    )
    if lord.team != CATACOMB:
        raise SetupError(f"the Lord is on the team {CATACOMB} (C1)", "pieces")
    return (lord, draft.pieces[lord.bond]) if lord.bond else (lord,)


def wild_wyverns(cards: Mapping[str, Card], taken: list[str], seed: int) -> list[Card]:
    """W10: one of each that is loyal to nobody, as far as the box's discs go.

    Those that a room shows come first, and those with Castles' transfers last.
    """
    free = [card for card in deck(cards, Kind.WYVERN) if card.id not in taken]
    shown = {room.wyvern for room in deck(cards, Kind.ROOM)}
    dealt = Random(seed).sample(free, len(free))
    dealt.sort(key=lambda card: (card.id not in shown, _has_transfers(card)))
    return [card for card in free if dealt.index(card) + len(taken) < WYVERN_DISCS]


def _has_transfers(card: Card) -> bool:
    return any(shot.transfer for sequence in card.sequences for shot in sequence.shots)


def _fill_aviary(draft: Draft, lord: tuple[Piece, ...]) -> None:
    """Unless the set-up has wild wyverns of its own."""
    wyverns = [piece for piece in (*draft.pieces.values(), *lord) if piece.is_wyvern]
    if all(wyvern.bond for wyvern in wyverns):
        taken = list({wyvern.id: wyvern.card.id for wyvern in wyverns}.values())
        for card in wild_wyverns(draft.setup.cards, taken, draft.setup.seed):
            wyvern = new_piece(draft, draft.unused_id(card.id), card, None)
            draft.put(wyvern._replace(zone=Zone.RESERVE))


def _check_cards(state: State, journey: Journey) -> None:
    """Every room, since any of them may be drawn."""
    cards, lord = state.setup.cards, journey.lord[0].card
    for room in deck(cards, Kind.ROOM):
        source = lord if room_type(room) is RoomType.LAIR else room
        field, monsters = ("cards", source.id, "traits"), garrison(journey, room)
        if (kind := TYPE.of(room)) and kind not in tuple(RoomType):
            raise SetupError(f"no room is a '{kind}'{did_you_mean(kind, RoomType)}", *field)
        for name in (*monsters, *GIFTS.of(room)):
            if name not in cards:
                reason = f"{source.name} names no known card: '{name}'{did_you_mean(name, cards)}"
                raise SetupError(reason, *field)
            if name in monsters and cards[name].kind not in CHARACTERS:
                raise SetupError(f"{source.name} lists '{name}', which is no monster", *field)
        if monsters.total() > _MOST_MONSTERS:
            raise SetupError(f"{source.name} has over {_MOST_MONSTERS} monsters", *field)
