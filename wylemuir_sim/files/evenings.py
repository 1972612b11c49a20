"""What was agreed for a series or an evening. How far it has got is told by the records."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.document import read_model
from wylemuir_sim.files.errors import FileError, quote
from wylemuir_sim.files.fields import FieldError, FileModel, Flag, Keyword, Name, Several, Whole
from wylemuir_sim.files.finding import yaml_files
from wylemuir_sim.files.yaml_writing import write_yaml

Kind = Literal["series", "rotation", "knock_out"]
SIZES: dict[Kind, range] = {
    "series": range(1, 7),
    "rotation": range(3, 9),
    "knock_out": range(3, 9),
}
_MOST_LISTED = 20


class Evening(FileModel):
    """`people` are in their drawn order. In a series, the first half of them make one side."""

    format: Whole = limits.FORMAT
    kind: Keyword[Kind]
    started: AwareDatetime
    seed: Whole
    people: Several[Name]
    best_of: Annotated[Whole, Field(ge=1, le=9)] = 3
    game: Keyword[Literal["quick", "team", "wyvern_war"]] = "quick"
    health: Annotated[Whole, Field(ge=1, le=99)] = 12
    fill: Flag = False  # Whether the computer takes a seat that would be empty.
    level: Keyword[Literal["easy", "normal", "hard"]] = "normal"
    away: Several[Name] = ()  # Those for whom the computer stands in.

    @model_validator(mode="after")
    def _check_people(self) -> Self:
        sizes = SIZES[self.kind]
        if len(self.people) not in sizes:
            raise FieldError(f"this is for {sizes[0]} to {sizes[-1]} people", "people")
        name, times = Counter(self.people).most_common(1)[0]
        if times > 1:
            raise FieldError(f"{quote(name)} is listed twice", "people")
        return self

    def changed(self, **changes: Any) -> "Evening":
        return Evening(**{**dict(self), **changes})


def fresh_path(evening: Evening) -> Path:
    """Named by date, and never after a person."""
    return user_path("evenings", f"{evening.started:%Y-%m-%d-%H%M%S}-{evening.seed}.yaml")


def save_evening(path: Path, evening: Evening) -> None:
    """Raises FileError."""
    write_yaml(path, evening.model_dump(mode="json"), Evening)


def load_evenings() -> tuple[dict[Path, Evening], list[FileError]]:
    """The latest ones, newest first, and why any others could not be read."""
    evenings, errors = {}, []
    for path in yaml_files(user_path("evenings"))[::-1][:_MOST_LISTED]:
        try:
            evenings[path] = read_model(path, Evening)
        except FileError as error:
            errors.append(error)
    return evenings, errors
