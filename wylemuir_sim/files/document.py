"""A parsed YAML file that can be validated, and can say where in it something is wrong."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import read_text
from wylemuir_sim.files.errors import FileError, quote
from wylemuir_sim.files.fields import FieldError, keyword
from wylemuir_sim.files.pasting import disguise_of, real_cause
from wylemuir_sim.files.yaml_reading import LinedDict, LinedList, parse_yaml
from wylemuir_sim.rules.model.words import suggest

Model = TypeVar("Model", bound=BaseModel)

_MOST_WARNINGS = 100
_EXPECTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "list": "a list",
    "tuple": "a list",
    "frozen": "a list",
    "dict": "keys and values",
    "model": "keys and values",
}


@dataclass(frozen=True)
class Document:
    file: str
    data: Any
    text: str = ""
    slips: tuple[FileError, ...] = ()
    folder: Path | None = None  # Where its pictures are. Text from elsewhere has none.

    @classmethod
    def read(cls, path: Path) -> Self:
        return replace(cls.parse(read_text(path), str(path)), folder=path.parent)

    @classmethod
    def parse(cls, text: str, file: str = "<text>") -> Self:
        slips: list[FileError] = []
        try:
            return cls(file, parse_yaml(text, file, slips), text, tuple(slips))
        except FileError as error:
            raise real_cause(text, error, partial(_parses_past, error)) from None

    def validate(self, model: type[Model]) -> Model:
        """The whole file as `model`. Raises FileError for the first fault."""
        try:
            return self._validate(model)
        except FileError as error:
            raise real_cause(self.text, error, partial(_validates_past, error, model)) from None

    def _validate(self, model: type[Model]) -> Model:
        if self.data is None:
            raise FileError(self.file, "the file is empty")
        self.check_format()
        try:
            return model.model_validate(self.data, context=self.folder)
        except ValidationError as error:
            cause, path = explain(error.errors(include_url=False)[0])
            raise self.error(cause, *path) from None

    def has(self, key: str) -> bool:
        """Whether the file gives a value for this key at its top level."""
        written = _written_key(self.data, key) if isinstance(self.data, LinedDict) else None
        return written is not None and self.data[written] is not None

    def error(self, cause: str, *path: str | int) -> FileError:
        """A refusal that points at a field, as in `error("too far", "pieces", 2, "at")`."""
        line, field, value, key = 1, "", self.data, None
        for step in path:
            if isinstance(value, LinedList) and isinstance(step, int) and step < len(value):
                line, value = value.lines[step], value[step]
                field += f"[{step + 1}]"
            elif isinstance(value, LinedDict) and (key := _written_key(value, step)) is not None:
                line, value = value.lines[key], value[key]
                field += "." + (key if key.isprintable() and len(key) < 60 else quote(key))
        inside = (
            value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        )
        words = key, value, *(each for each in inside if isinstance(each, str) and each in cause)
        cause += next(filter(None, map(disguise_of, words)), "")
        return FileError(self.file, cause, line, field.removeprefix("."))

    def warnings(self, slips: Iterable[FieldError]) -> tuple[FileError, ...]:
        """These slips and those of the text itself, by line."""
        found = (self.error(str(slip), *slip.path) for slip in islice(slips, _MOST_WARNINGS))
        return tuple(sorted((*self.slips[:_MOST_WARNINGS], *found), key=lambda w: w.line or 0))

    def check_format(self) -> None:
        """Refuse a newer format. It comes first: such a file may have keys that we lack."""
        if not isinstance(self.data, LinedDict):
            return
        key = _written_key(self.data, "format")
        written = self.data[key] if key else None
        if written is None:
            return
        number = re.fullmatch(r"\+?0*([1-9][0-9]{0,8})(\.0*)?", str(written).strip())
        if not number:
            raise self.error(f"expected {limits.FORMAT}, not {quote(written)}", "format")
        if int(number[1]) > limits.FORMAT:
            cause = f"format {number[1]} is newer than this release reads; update Wylemuir Sim"
            raise self.error(cause, "format")


def read_model(path: Path, model: type[Model]) -> Model:
    """Read and validate a file. Raises FileError."""
    return Document.read(path).validate(model)


def _parses_past(error: FileError, text: str) -> bool:
    try:
        parse_yaml(text, error.file)
    except FileError as next_error:
        return (next_error.line or 0) > (error.line or 0)
    return True


def _validates_past(error: FileError, model: type[BaseModel], text: str) -> bool:
    try:
        document = Document(error.file, parse_yaml(text, error.file))
    except FileError:
        return False
    try:
        document._validate(model)
    except FileError as next_error:
        return (next_error.line, next_error.field) != (error.line, error.field)
    return True


def _written_key(mapping: LinedDict, step: str | int) -> str | None:
    if step in mapping:
        return str(step)
    return next((key for key in mapping if keyword(key) == keyword(str(step))), None)


def explain(error: ErrorDetails) -> tuple[str, Sequence[str | int]]:
    """Pydantic's finding as a cause in our words, and the path to its field."""
    kind, path, given, context = error["type"], error["loc"], error["input"], error.get("ctx", {})
    if kind == "value_error":
        fault = context["error"]
        return str(fault), (*path, *fault.path) if isinstance(fault, FieldError) else path
    if kind == "missing":
        what = "an item" if isinstance(path[-1], int) else f"the key {path[-1]!r}"
        return f"{what} is missing", path[:-1]
    if kind in ("enum", "literal_error"):
        words = re.findall(r"'([^']*)'", context["expected"])
        return f"{quote(given)} is not known here{suggest(given, words)}", path
    if kind == "too_long" and context["max_length"] == 2:
        cause = f"expected two numbers, not {len(given)}; write decimals with a point, not a comma"
        return cause, path
    if kind in ("too_long", "string_too_long"):
        unit = "characters" if isinstance(given, str) else "items"
        return f"more than the limit of {context['max_length']:,} {unit}", path
    family = kind.split("_")[0]
    if family in _EXPECTED and kind.endswith(("_type", "_parsing", "_number", "_float")):
        return f"expected {_EXPECTED[family]}, not {quote(given)}", path
    message = error["msg"].replace("Input should", "should")
    return f"{message[0].lower()}{message[1:]}, not {quote(given)}", path
