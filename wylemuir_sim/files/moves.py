"""Moves as files spell them."""

from collections.abc import Container
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from wylemuir_sim.files.content import Count, Spot
from wylemuir_sim.files.fields import (
    FieldError,
    FileModel,
    Id,
    Keyword,
    Name,
    Number,
    Text,
    read_name,
)
from wylemuir_sim.files.yaml_reading import Quoted
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import (
    Act,
    Choose,
    Concede,
    Dismount,
    Flick,
    Intent,
    Move,
    Place,
    Skip,
    UseTemplate,
)

# For each kind of move, the other keys that it needs and those that it may have.
_GRAMMAR: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "act": ((), ("use",)),
    "dismount": (("at",), ()),
    "flick": (("angle", "speed"), ("from", "aim")),
    "template": ((), ("angle",)),
    "choose": ((), ()),
    "skip": ((), ()),
    "place": (("at",), ("angle",)),
    "concede": ((), ()),
}
_DETAILS = ("use", "at", "angle", "speed", "from", "aim")
_RING = "ring"


def _answer(value: Any) -> str:
    name = read_name(value)
    return Quoted(name) if isinstance(value, Quoted) else name


_Answer = Annotated[Any, BeforeValidator(_answer), WithJsonSchema({"type": ["string", "integer"]})]


_Speed = Annotated[Number, Field(ge=0)]


class AimKeys(FileModel):
    """What the flick was meant to be, before the hand's error."""

    angle: Number
    speed: _Speed


class MoveKeys(FileModel):
    """One of act, dismount, flick, template, choose, skip, place and concede, with its details."""

    act: Name | None = None
    dismount: Name | None = None
    flick: Name | None = None
    template: Name | None = None
    choose: _Answer | None = None
    skip: Keyword[Literal["shot", "action"]] | None = None
    place: Name | None = None
    concede: Id | None = None
    use: _Answer | None = None
    at: Spot | None = None
    angle: Number | None = None
    speed: _Speed | None = None
    aim: AimKeys | None = None
    origin: Spot | None = Field(default=None, alias="from")
    comment: Text = ""
    result: str | None = Field(default=None, description="What a record saw happen, as JSON.")

    @model_validator(mode="after")
    def _is_one_whole_move(self) -> Self:
        given = {key: value for key, value in self.__dict__.items() if value is not None}
        if self.origin is not None:
            given["from"] = self.origin
        kinds = [kind for kind in _GRAMMAR if kind in given]
        if not kinds:
            raise ValueError(f"a move needs one of {', '.join(_GRAMMAR)}")
        if len(kinds) > 1:
            raise FieldError(f"{kinds[0]} and {kinds[1]} must be separate moves", kinds[1])
        needed, optional = _GRAMMAR[kinds[0]]
        if self.template is not None and self.template.lower() != _RING:
            needed = ("angle",)
        for key in _DETAILS:
            if key in needed and key not in given:
                raise ValueError(f"the key {key!r} is missing from this {kinds[0]} move")
            if key in given and key not in needed + optional:
                raise FieldError(f"{key!r} does not go with {kinds[0]!r}", key)
        return self

    def build(self, piece_ids: Container[str]) -> Move:
        at, angle = Point(*self.at or (0, 0)), self.angle or 0.0
        if self.act is not None:
            return Act(self.act, _number_or_word(str(self.use or 1)))
        if self.dismount is not None:
            return Dismount(self.dismount, at)
        if self.flick is not None:
            origin = self.origin and Point(*self.origin)
            aim = Intent(self.aim.angle, self.aim.speed) if self.aim else None
            return Flick(self.flick, angle, self.speed or 0.0, origin, aim)
        if self.template is not None:
            return UseTemplate(self.template, angle)
        if self.choose is not None:
            is_word = isinstance(self.choose, Quoted) or self.choose in piece_ids
            return Choose(str(self.choose) if is_word else _number_or_word(self.choose))
        if self.skip is not None:
            return Skip(self.skip)
        if self.place is not None:
            return Place(self.place, at, angle)
        return Concede(self.concede or "")


class BranchKeys(MoveKeys):
    """A move off the main line. Ids count the main line's moves from 1; the start is 0."""

    id: Count
    parent: Count


def _number_or_word(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() else text


def move_keys(move: Move) -> dict[str, Any]:
    """A move for writing, with every digit, so that it plays exactly as it did."""
    match move:
        case Act(piece, use):
            return {"act": piece, "use": use}
        case Dismount(piece, at):
            return {"dismount": piece, "at": at}
        case Flick(shot, angle, speed, origin, aim):
            more = {"from": origin, "aim": aim and aim._asdict()}
            keys = {"flick": shot, "angle": angle, "speed": speed}
            return keys | {key: value for key, value in more.items() if value}
        case UseTemplate(shot, angle):
            return {"template": shot, "angle": angle}
        case Choose(answer):
            return {"choose": answer}
        case Skip(what):
            return {"skip": what}
        case Place(piece, at, angle):
            return {"place": piece, "at": at, "angle": angle}
        case Concede(team):
            return {"concede": team}
