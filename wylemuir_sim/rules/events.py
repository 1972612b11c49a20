"""What a move led to, for the log, the animation and the statistics."""

from typing import NamedTuple

from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.cards import Template
from wylemuir_sim.rules.pieces import Piece


class Motion(NamedTuple):
    """A flick. `disc` is the flicked piece where it started; it may be in neither scene."""

    disc: Piece
    angle: float
    speed: float
    outcome: Outcome


class Burst(NamedTuple):
    """A template, as it was laid."""

    name: str
    centre: Point
    angle: float
    template: Template
    critical: bool = False


class Event(NamedTuple):
    """Something that happened to `piece`, at the hands of `other` where there is one."""

    kind: str
    rule: str | None
    wording: str  # A format string of our own; users' names only ever go in `values`.
    values: tuple[object, ...] = ()
    piece: str | None = None
    other: str | None = None
    amount: int = 0
    audience: str | None = None  # The one team that may see it; None is everyone.
    motion: Motion | None = None
    burst: Burst | None = None

    @property
    def is_shot(self) -> bool:
        return bool(self.motion or self.burst)

    @property
    def text(self) -> str:
        """The log's sentence, built on demand so that searching stays cheap."""
        sentence = self.wording.format(*self.values) if self.values else self.wording
        return sentence[:1].upper() + sentence[1:]
