"""What comes out of a simulation."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from wylemuir_sim.physics.table import Point


class Contact(NamedTuple):
    """An impact that passed on some impulse. `second` is None for an obstacle or a wall."""

    time: float
    first: str
    second: str | None
    at: Point
    speed: float  # closing speed along the normal
    impulse: float


class Rest(NamedTuple):
    at: Point
    angle: float
    exited: bool = False


class Posture(StrEnum):
    SEATED = "seated"
    LEANING = "leaning"
    FLAT = "flat"


class Segment(NamedTuple):
    """Motion at constant acceleration, with spin (degrees a second) that fades to zero."""

    start: float
    duration: float
    at: Point
    velocity: Point
    acceleration: Point
    angle: float = 0.0
    spin: float = 0.0
    spin_fade: float = 0.0


Path = tuple[Segment, ...]


class Outcome(NamedTuple):
    """A finished shot. The mappings hold only the bodies and riders that it disturbed."""

    contacts: tuple[Contact, ...]
    rests: Mapping[str, Rest]
    seats: Mapping[str, Posture]
    paths: Mapping[str, Path]
    duration: float

    def met_by(self, body: str) -> Iterator[tuple[str | None, Contact]]:
        """Each of a body's own contacts in order, after what it touched there."""
        for contact in self.contacts:
            if body in (contact.first, contact.second):
                yield contact.second if contact.first == body else contact.first, contact
