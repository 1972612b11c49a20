"""Draws a room for each place on the route (C82)."""

from random import Random

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.model.words import did_you_mean
from wylemuir_sim.rules.modes.campaign.journey import FIGHTS, HAVEN, Journey, Way, deck, room_type
from wylemuir_sim.rules.modes.campaign.traits import RoomType

WYVERN_ROUTES = OptionSpec(
    "wyvern_routes",
    "Routes made for wyverns",
    "Some battle always has a wild wyvern, and a full route has its Nest and Spring midway.",
    True,
    rule="C83",
    house=True,
    listed=False,
)


def _fits(room: Card, slot: str) -> bool:
    kind = room_type(room)
    if slot.isdecimal():
        return kind is RoomType.BATTLE and str(room.level) == slot
    return slot in (room.id, kind) or (slot == HAVEN and kind not in FIGHTS)


def _draw(rooms: list[Card], slot: str, drawn: list[str], random: Random) -> Way:
    """A room comes twice only when no other fits. It is added to `drawn`."""
    fitting = [room.id for room in rooms if _fits(room, slot)]
    if not fitting:
        hint = did_you_mean(slot, [*RoomType, HAVEN, *(room.id for room in rooms)])
        raise SetupError(f"no room fits '{slot}'{hint}", "options", "route")
    drawn.append(random.choice([room for room in fitting if room not in drawn] or fitting))
    return Way(slot, drawn[-1])


def draw_rooms(state: State, journey: Journey, random: Random) -> Journey:
    """With every face-down room drawn afresh. Raises SetupError."""
    rooms, cards = deck(state.setup.cards, Kind.ROOM), state.setup.cards
    places = [journey.ways(index) for index in range(len(journey.route))]
    hidden = range(journey.seen, len(places))
    drawn = [way.room for ways in places[: journey.seen] for way in ways]
    for index in hidden:
        places[index] = tuple(_draw(rooms, way.slot, drawn, random) for way in places[index])
    has_wyvern = any(all(cards[way.room].wyvern for way in ways) for ways in places)
    if state.is_on(WYVERN_ROUTES.id) and not has_wyvern:
        roosts = [room for room in rooms if room.wyvern]
        open_to_one = [
            index
            for index in hidden
            if all(any(_fits(room, way.slot) for room in roosts) for way in places[index])
        ]
        if open_to_one:
            index = random.choice(open_to_one)
            places[index] = tuple(_draw(roosts, way.slot, drawn, random) for way in places[index])
    forks = tuple((index, way) for index, ways in enumerate(places) for way in ways[1:])
    return journey._replace(rooms=tuple(ways[0].room for ways in places), forks=forks)
