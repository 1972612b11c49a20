"""The rooms of a campaign, and how far the party has come. It is the state's `extra`."""

from collections.abc import Mapping
from typing import NamedTuple

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.cards import HEROIC, Card, Kind
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.modes.campaign.traits import TYPE, RoomType

FIGHTS = (RoomType.BATTLE, RoomType.LAIR)
HAVEN = "haven"  # In a route, any room with no fight.
MOST_ROOMS = 30


class Spoils(NamedTuple):
    """What a hero earned in the room just cleared. `kills` are card ids."""

    hero: str
    kills: tuple[str, ...]
    gold: int


class Way(NamedTuple):
    """A place on the route, and the room that was drawn for it."""

    slot: str
    room: str


class Journey(NamedTuple):
    route: tuple[str, ...]  # What everyone knows of each room: a difficulty, a type or an id.
    rooms: tuple[str, ...]
    lord: tuple[Piece, ...]  # The Lord, then any wyvern of its own, as they will enter the Lair.
    fights_left: int = 0
    here: int = -1  # The index of the room that the party is in.
    seen: int = 0  # How many rooms are face up.
    fighting: bool = False
    half: str = HEROIC  # The side whose half of the round it is.
    last_actor: str | None = None
    last_mat: str | None = None
    spoils: tuple[Spoils, ...] = ()
    forks: tuple[tuple[int, Way], ...] = ()  # The other way at each fork that is still to come.

    def ways(self, index: int) -> tuple[Way, ...]:
        """One, or two at a fork."""
        others = (way for place, way in self.forks if place == index)
        return Way(self.route[index], self.rooms[index]), *others

    def taking(self, index: int, way: Way) -> "Journey":
        """With the fork at that place settled."""
        return self._replace(
            route=(*self.route[:index], way.slot, *self.route[index + 1 :]),
            rooms=(*self.rooms[:index], way.room, *self.rooms[index + 1 :]),
            forks=tuple(fork for fork in self.forks if fork[0] != index),
        )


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
