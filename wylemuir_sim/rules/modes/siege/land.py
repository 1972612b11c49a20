"""The City, the five regions round it, and what a siege keeps track of (V8, V9)."""

import math
from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.modes.arena import middle, outward, span

BESIEGERS = "besiegers"
REGIONS = ("Sapphire", "Ruby", "Emerald", "Amber", "Amethyst")
WEDGE = 360 / len(REGIONS)
MOST_IN_CITY = 5

# Shares of the way from the middle to the edge.
CITY_EDGE, INNER_EDGE, NODE = 0.26, 0.6, 0.72
PARASITE_RADIUS = 11.0


class Band(Enum):
    CITY = "city"
    INNER = "inner"
    OUTER = "outer"


class Purse(NamedTuple):
    parasites: int = 0
    crystals: tuple[int, ...] = (0,) * len(REGIONS)
    shards: tuple[int, ...] = ()


class Siege(NamedTuple):
    """Shards and events are drawn at random from what is left, so no order is kept to hide."""

    dragon: str
    defence: int
    facing: int
    shards: tuple[int, ...]
    reserves: tuple[int, ...]
    nodes: tuple[bool, ...]
    purses: Mapping[str, Purse]
    drawn: tuple[int, ...] = ()  # Events since the last shuffle, as places in the whole deck.
    actions_left: int = 0
    actions_taken: int = 0
    stood: Mapping[str, int] = {}  # The region of each enemy that the current shot hit.


def siege_of(state: State) -> Siege:
    siege: Siege = state.extra
    return siege


def amend_purse(draft: Draft, hero: str, **changes: Any) -> None:
    purses = siege_of(draft).purses
    draft.amend(purses={**purses, hero: purses[hero]._replace(**changes)})


def added(counts: tuple[int, ...], region: int, amount: int) -> tuple[int, ...]:
    return (*counts[:region], counts[region] + amount, *counts[region + 1 :])


def region_angle(region: int) -> float:
    """The first region is at the top, and the rest follow clockwise."""
    return (270 + region * WEDGE) % 360


def region_at(state: State, at: Point) -> int:
    return round((bearing(middle(state), at) - region_angle(0)) / WEDGE) % len(REGIONS)


def band_at(state: State, at: Point) -> Band:
    distance = math.dist(middle(state), at)
    if distance <= span(state, CITY_EDGE):
        return Band.CITY
    return Band.INNER if distance <= span(state, INNER_EDGE) else Band.OUTER


def neighbours(region: int) -> tuple[int, int]:
    return (region - 1) % len(REGIONS), (region + 1) % len(REGIONS)


def node_at(state: State, region: int) -> Point:
    return outward(state, region_angle(region), NODE)


def enemies_in(state: State, band: Band, region: int | None = None) -> list[Piece]:
    """V13: what counts is where a disc's centre rests."""
    return [
        enemy
        for enemy in state.characters(BESIEGERS)
        if band_at(state, enemy.spot) is band and region in (None, region_at(state, enemy.spot))
    ]
