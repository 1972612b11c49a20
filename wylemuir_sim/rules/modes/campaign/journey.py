"""The rooms of a campaign, and how far the party has come. It is the state's `extra`."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.cards import HEROIC, Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.words import did_you_mean
from wylemuir_sim.rules.modes.campaign.traits import TYPE, RoomType

FIGHTS = (RoomType.BATTLE, RoomType.LAIR)
HAVEN = "haven"  # In a route, any room with no fight.
MOST_ROOMS = 30


class Spoils(NamedTuple):
    """What a hero earned in the room just cleared. `kills` are card ids."""

    hero: str
    kills: tuple[str, ...]
    gold: int


class Journey(NamedTuple):
    route: tuple[str, ...]  # What everyone knows of each room: a difficulty, a type or an id.
    rooms: tuple[str, ...]
    lord: tuple[Piece, ...]  # The Lord, then any wyvern of its own, as they will enter the Lair.
    fights_left: int
    here: int = -1  # The index of the room that the party is in.
    seen: int = 0  # How many rooms are face up.
    fighting: bool = False
    half: str = HEROIC  # The side whose half of the round it is.
    last_actor: str | None = None
    last_mat: str | None = None
    spoils: tuple[Spoils, ...] = ()


def journey_of(state: State) -> Journey:
    journey: Journey = state.extra
    return journey


def current_room(state: State) -> Card:
    journey = journey_of(state)
    return state.setup.cards[journey.rooms[max(0, journey.here)]]


def room_type(room: Card) -> RoomType:
    word = TYPE.of(room)
    return RoomType(word) if word in tuple(RoomType) else RoomType.BATTLE


def living_heroes(state: State) -> list[Piece]:
    return [hero for hero in state.party() if hero.zone is not Zone.OUT]


def deck(cards: Mapping[str, Card], *kinds: Kind) -> list[Card]:
    """In an order that does not depend on the packs', so that a seed always draws alike."""
    return sorted((card for card in cards.values() if card.kind in kinds), key=lambda c: c.id)


def _fits(room: Card, slot: str) -> bool:
    kind = room_type(room)
    if slot.isdecimal():
        return kind is RoomType.BATTLE and str(room.level) == slot
    return slot in (room.id, kind) or (slot == HAVEN and kind not in FIGHTS)


def draw_rooms(
    cards: Mapping[str, Card], route: tuple[str, ...], random: Random, known: tuple[str, ...] = ()
) -> tuple[str, ...]:
    """C82: a room for each place on the route after the `known` ones. Raises SetupError."""
    rooms, drawn = deck(cards, Kind.ROOM), list(known)
    for slot in route[len(known) :]:
        fitting = [room.id for room in rooms if _fits(room, slot)]
        if not fitting:
            hint = did_you_mean(slot, [*RoomType, HAVEN, *(room.id for room in rooms)])
            raise SetupError(f"no room fits '{slot}'{hint}", "options", "route")
        drawn.append(random.choice([room for room in fitting if room not in drawn] or fitting))
    return tuple(drawn)
