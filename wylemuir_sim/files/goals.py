"""A scenario's `goal` and `drill` keys."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from wylemuir_sim.files import limits
from wylemuir_sim.files.content import Count, Spot
from wylemuir_sim.files.fields import (
    FileModel,
    Flag,
    Keyword,
    Name,
    Number,
    Several,
    Text,
    Whole,
    listed,
)

Skill = Literal[
    "distance", "cuts", "doubles", "banks", "ranged", "mounting", "unseating", "templates",
    "puzzles", "other",
]  # fmt: skip
_Pieces = Annotated[Several[Name], Field(max_length=limits.PIECES)]


class RingKeys(FileModel):
    """A circle in which the centre of a piece must stop: by default, the one that acts."""

    piece: Name | None = None
    at: Spot
    radius: Annotated[Number, Field(ge=1, le=10_000)]


_Rings = Annotated[
    tuple[RingKeys, ...],
    BeforeValidator(listed, json_schema_input_type=RingKeys | list[RingKeys]),
]


class GoalKeys(FileModel):
    """Makes a scenario a drill, whose `moves` are its solution. Every condition must hold."""

    by: _Pieces
    hit: _Pieces = ()
    avoid: _Pieces = ()
    stop: _Rings = ()
    mount: Name | None = None
    unseat: _Pieces = ()
    damage: Count = 0
    claws: Count = 0
    bank: Flag = False
    win: Flag = False
    turns: Annotated[Whole, Field(ge=1, le=1000)] = 1


class VaryKeys(FileModel):
    """How far layouts differ: turned in degrees, stretched by a share, and turned over."""

    turn: Annotated[Number, Field(ge=0, le=180)] = 0.0
    stretch: Annotated[Number, Field(ge=0, le=0.9)] = 0.0
    mirror: Flag = False


class DrillKeys(FileModel):
    """Where a drill is listed, and what it tells the player."""

    skill: Keyword[Skill] = "other"
    level: Annotated[Whole, Field(ge=1, le=99)] = 1
    hint: Text = ""
    vary: VaryKeys = Field(default_factory=VaryKeys)
    tips: dict[Name, Text] = Field(default_factory=dict)
    moral: Text = ""
