"""The five islands, and what a raid keeps track of (V15)."""

import math
from collections import Counter
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.modes.arena import outward, span

ISLANDS = ("Ash", "Briar", "Cinder", "Dusk", "Ember")
ERAS, ROUNDS_IN_ERA, ATTACK_ROUND = 3, 3, 2
WOUNDED = "wounded"
# Shares of the way from the middle to the edge.
_DISTANCE, _RADIUS = 0.52, 0.25


class Dragon(Enum):
    AWAY = "away"
    MIDDLE = "middle"
    OCCUPYING = "occupying"
    GONE = "gone"


class Raid(NamedTuple):
    seats: tuple[str, ...]  # Those still playing, in the first round's order.
    glory: Mapping[str, int]
    turned: float  # The islands lie at a random angle, since five cannot suit two or four alike.
    dragon: str
    whereabouts: Dragon = Dragon.AWAY
    facing: int = 0
    dealt: Mapping[str, int] | None = None  # During a battle, each fighting player's damage.
    closed: int = 0  # The last round whose event has been resolved.


def raid_of(state: State) -> Raid:
    raid: Raid = state.extra
    return raid


def island_angle(state: State, island: int) -> float:
    return (raid_of(state).turned + island * 360 / len(ISLANDS)) % 360


def island_centre(state: State, island: int) -> Point:
    return outward(state, island_angle(state, island), _DISTANCE)


def island_radius(state: State) -> float:
    return span(state, _RADIUS)


def pieces_on(state: State, island: int) -> list[Piece]:
    """The players' characters whose centres lie on an island."""
    centre, radius, seats = island_centre(state, island), island_radius(state), raid_of(state).seats
    return [
        p for p in state.characters() if p.team in seats and math.dist(p.spot, centre) <= radius
    ]


def occupied(state: State) -> int | None:
    """The island that the dragon sits on (V19)."""
    raid = raid_of(state)
    return raid.facing if raid.whereabouts is Dragon.OCCUPYING else None


def holder(state: State, island: int) -> str | None:
    """The one player with most pieces there. A tie pays nobody, and nor does the dragon's."""
    ranked = Counter(piece.team for piece in pieces_on(state, island)).most_common(2)
    is_tied = len(ranked) == 2 and ranked[0][1] == ranked[1][1]
    return ranked[0][0] if ranked and not is_tied and island != occupied(state) else None


def award(draft: Draft, team: str, glory: int, rule: str, why: str) -> None:
    held = raid_of(draft).glory
    draft.amend(glory={**held, team: held[team] + glory})
    name = draft.mode.team_name(draft, team)
    draft.say("glory", rule, "{} wins {} glory for {}", name, glory, why, amount=glory)
