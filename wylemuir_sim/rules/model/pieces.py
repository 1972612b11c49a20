"""A disc, with everything that the game keeps track of for it."""

import math
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Body, Point, Rider
from wylemuir_sim.rules.model.cards import CHARACTERS, Card, Kind

CAPTURED = "captured"
STUNNED = "stunned"
FROZEN = "frozen"
DEVOURED = "devoured"
TELEPORTED = "teleported"
STATUSES = (CAPTURED, STUNNED, FROZEN, DEVOURED, TELEPORTED)
LIFTED = "lifted"  # Off its wyvern while that performs a sequence (W31).


class Zone(StrEnum):
    MAT = "mat"
    HAND = "hand"  # Waiting to be deployed.
    RESERVE = "reserve"  # Off the mat but able to enter: in the Aviary, teleported, devoured.
    OUT = "out"


# Python 3.11 is slow to find a member in its enum, and most loops over the pieces ask for these.
ON_MAT = Zone.MAT
_WYVERN = Kind.WYVERN


class Piece(NamedTuple):
    id: str
    card: Card
    name: str
    team: str | None = None
    at: Point | None = None  # None off the mat. A rider's is its wyvern's.
    angle: float = 0.0
    zone: Zone = Zone.MAT
    health: int | None = None  # None for one who uses a pool or cannot be hurt.
    damage: int = 0  # All that it has taken since the start.
    rides: str | None = None
    bond: str | None = None  # A loyal wyvern and its rider each name the other (W23).
    claws: int = 0
    charge: int = 0
    armour: int = 0
    status: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()  # Ids of the cards that it holds.
    used: tuple[str, ...] = ()  # What it has spent: cards, its egg.
    owner: str | None = None  # The piece that a shield or familiar belongs to.
    face_down: bool = False
    gold: int = 0
    poison: tuple[int, ...] = ()  # The values of its Poison cards (C57).
    holder: str | None = None  # Who froze it, swallowed it, or keeps it as a kill (C69).

    @property
    def on_mat(self) -> bool:
        return self.zone is ON_MAT

    @property
    def takes_turns(self) -> bool:
        """Whether it is on the mat, or due to come back to it by itself (C41)."""
        return self.zone is ON_MAT or TELEPORTED in self.status

    @property
    def spot(self) -> Point:
        """Where a piece that is known to be on the mat lies."""
        if self.at is None:
            raise LookupError(f"{self.name} is not on the mat")
        return self.at

    @property
    def is_wyvern(self) -> bool:
        return self.card.kind is _WYVERN

    @property
    def is_character(self) -> bool:
        return self.card.kind in CHARACTERS

    @property
    def rides_loyal(self) -> bool:
        return self.rides is not None and self.rides == self.bond

    @property
    def rides_wild(self) -> bool:
        return self.rides is not None and self.rides != self.bond

    @property
    def is_immune(self) -> bool:
        """Whether nothing can hurt it now (W28, C37, C79)."""
        return self.rides_wild or FROZEN in self.status or self.card.kind is Kind.ANTIENT

    def changed(self, changes: Mapping[str, object]) -> "Piece":
        """As `_replace`, in a third of the time."""
        values: list[object] = list(self)
        for name, value in changes.items():
            values[_PLACES[name]] = value
        return tuple.__new__(Piece, values)


_PLACES = {name: place for place, name in enumerate(Piece._fields)}


def body_of(
    piece: Piece, at: Point, measurements: Measurements, rider: Rider | None = None
) -> Body:
    card = piece.card
    radius = measurements.radius(card.size)
    area = (4 if card.square else math.pi) * radius**2
    mass = measurements.mass(area, flat=card.flat)
    return Body(piece.id, at, radius, mass, piece.angle, rider, card.square, card.fixed)
