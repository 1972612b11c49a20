"""Everything that a player can say to the game."""

from dataclasses import dataclass
from typing import Literal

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


@dataclass(frozen=True, slots=True)
class Flick:
    """Take the first available shot of this name. `origin` is where a ranged piece is set down."""

    shot: str
    angle: float
    speed: float
    origin: Point | None = None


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
