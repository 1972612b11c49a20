"""Everything that a player can say to the game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wylemuir_sim.physics.table import Point


@dataclass(frozen=True, slots=True)
class Act:
    """Begin an action: a sequence number, a card's id, `team_action`, `egg` or `pass`."""

    piece: str
    use: int | str = 1


@dataclass(frozen=True, slots=True)
class Dismount:
    piece: str
    at: Point


class Intent(NamedTuple):
    """What a flick was meant to be, before the hand's error."""

    angle: float
    speed: float


@dataclass(frozen=True, slots=True)
class Flick:
    """Take the first available shot of this name. `origin` is where a ranged piece is set down.

    It is played as `angle` and `speed` say, whatever its `aim` was.
    """

    shot: str
    angle: float
    speed: float
    origin: Point | None = None
    aim: Intent | None = None

    @property
    def as_aimed(self) -> "Flick":
        return Flick(self.shot, *self.aim, self.origin) if self.aim else self


@dataclass(frozen=True, slots=True)
class UseTemplate:
    shot: str
    angle: float = 0.0


@dataclass(frozen=True, slots=True)
class Choose:
    """Answer the open question with a piece's id, a sequence number or an option."""

    answer: int | str


@dataclass(frozen=True, slots=True)
class Skip:
    what: Literal["shot", "action"] = "shot"


@dataclass(frozen=True, slots=True)
class Place:
    """Set down a piece, or an obstacle (`block` or `cylinder`)."""

    piece: str
    at: Point
    angle: float = 0.0


@dataclass(frozen=True, slots=True)
class Concede:
    team: str


Move = Act | Dismount | Flick | UseTemplate | Choose | Skip | Place | Concede
