"""The base model and the field types that give a file's text its meaning."""

import math
import re
import unicodedata
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from wylemuir_sim.files import limits
from wylemuir_sim.files.errors import quote
from wylemuir_sim.files.yaml_reading import Quoted
from wylemuir_sim.rules.model.setup import OptionValue
from wylemuir_sim.rules.model.words import did_you_mean, suggest

T = TypeVar("T")

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_WHOLE = re.compile(rf"[+-]?\d{{1,{limits.DIGITS}}}", re.ASCII)
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FLAGS = _SWITCHES | {"y": True, "1": True, "n": False, "0": False}


class FieldError(ValueError):
    """Raised by a validator to point below the value that it was given."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path


def keyword(value: Any) -> Any:
    """A keyword as the code spells it: `Extra Small` and `extra-small` are `extra_small`."""
    if not isinstance(value, str):
        return value
    return "_".join(unicodedata.normalize("NFKC", value).lower().replace("-", " ").split())


def _digits(value: str) -> str:
    return unicodedata.normalize("NFKC", value).strip().replace("\u2212", "-").replace("_", "")


def read_number(value: Any) -> float:
    if isinstance(value, str) and _NUMBER.fullmatch(digits := _digits(value)):
        number: float = float(digits)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        number = value
    else:
        hint = "; write 1234.5, with no comma" if isinstance(value, str) and "," in value else ""
        raise ValueError(f"expected a number, not {quote(value)}{hint}")
    if not abs(number) <= limits.MAGNITUDE:
        raise ValueError(f"expected a number up to {limits.MAGNITUDE:,.0f}, not {quote(value)}")
    return number


def read_whole(value: Any) -> int:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str) and _WHOLE.fullmatch(digits := _digits(value)):
        return int(digits)
    if isinstance(value, str) and len(value) > limits.DIGITS:
        raise ValueError(f"expected a whole number of up to {limits.DIGITS} digits")
    number = read_number(value)
    if number != math.floor(number):
        raise ValueError(f"expected a whole number, not {quote(value)}")
    return int(number)


def read_flag(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and keyword(value) in _FLAGS:
        return _FLAGS[keyword(value)]
    raise ValueError(f"expected true or false, not {quote(value)}")


def read_name(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"expected a name, not {quote(value)}")
    if len(value) > limits.NAME_LENGTH:
        raise ValueError(f"a name has at most {limits.NAME_LENGTH} characters")
    if any(unicodedata.category(character) == "Cc" for character in value.strip()):
        raise ValueError(f"the name {quote(value)} has a control character")
    return unicodedata.normalize("NFC", value.strip())


def read_any(value: Any) -> Any:
    """Plain data for a field of no fixed type: what looks like a number or a switch is one."""
    if isinstance(value, dict):
        return {key: read_any(item) for key, item in value.items()}
    if isinstance(value, list):
        return [read_any(item) for item in value]
    if isinstance(value, Quoted):
        return str(value)
    if not isinstance(value, str):
        return value
    if _WHOLE.fullmatch(value):
        return int(value)
    if _NUMBER.fullmatch(value):
        return read_number(value)
    return _SWITCHES.get(value.lower(), value)


def read_option(text: str, default: OptionValue | None) -> OptionValue:
    """A mode's option, of the type of its default. Raises ValueError."""
    if isinstance(default, bool):
        return read_flag(text)
    if isinstance(default, int):
        return read_whole(text)
    guess = read_any(text) if default is None else text
    return guess if isinstance(guess, int) else str(keyword(text))


def _distinct_ids(value: Any) -> Any:
    if isinstance(value, dict):
        seen = set()
        for key in value:
            if keyword(key) in seen:
                raise FieldError(f"{quote(keyword(key))} is given twice", key)
            seen.add(keyword(key))
    return value


def listed(value: Any) -> Any:
    """One item needs no brackets."""
    return [value] if isinstance(value, str | dict) else value


Number = Annotated[float, BeforeValidator(read_number)]
Whole = Annotated[int, BeforeValidator(read_whole)]
Flag = Annotated[bool, BeforeValidator(read_flag)]
Name = Annotated[str, BeforeValidator(read_name)]
Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH)]
Keyword = Annotated[T, BeforeValidator(keyword)]
Id = Keyword[Name]
ById = Annotated[dict[Id, T], BeforeValidator(_distinct_ids)]
Several = Annotated[tuple[T, ...], BeforeValidator(listed)]


class FileModel(BaseModel):
    """Keys match in any letter case, unknown keys are refused, and a blank one is left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)
    nullable: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = _blank_means_default(cls)
        matched = {}
        for written, value in data.items():
            key = written if written in known else keyword(written)
            if key not in known:
                raise FieldError(_unknown_key(written, value, list(known)), written)
            if key in matched:
                raise FieldError(f"the key {key!r} is given twice", written)
            matched[key] = value
        return {k: v for k, v in matched.items() if v is not None or not known[k]}

    def given(self, but: tuple[str, ...] = ()) -> dict[str, Any]:
        """The fields that the file gave, blank ones aside unless blank has a meaning."""
        return {
            name: value
            for name, value in self.__dict__.items()
            if name in self.model_fields_set
            and name not in but
            and (value is not None or name in self.nullable)
        }


@cache
def _blank_means_default(model: type[FileModel]) -> dict[str, bool]:
    """For each key of a model, whether writing it with no value is like leaving it out."""
    return {
        field.alias or name: field.default is not None and not field.is_required()
        for name, field in model.model_fields.items()
    }


def _unknown_key(written: str, value: Any, known: list[str]) -> str:
    if ":" in written:
        return f"unknown key {quote(written)}; put a space after the colon"
    if written.isdigit():
        return f"unknown key {quote(written)}; write numbers as 1234.5, with no comma"
    if value is None and not did_you_mean(keyword(written), known):
        return f"unknown key {quote(written)}; if it is part of a text with a comma, quote the text"
    return f"unknown key {quote(written)}{suggest(keyword(written), known)}"
