"""Plain data to YAML text that any YAML reader takes the same way.

PyYAML's own writer is too slow to run beside a window: it would hold the interpreter for several
frames while it wrote a record's cards.
"""

import numbers
import re
from collections.abc import Iterator, Mapping
from enum import Enum
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.proofreading import proofread, share_of_limits

_BARE = re.compile(r"[^\W\d_][\w .'>~+()/-]*(?<! )")
_RESERVED = frozenset({"null", "true", "false", "yes", "no", "on", "off", "y", "n"})
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_NESTED = (Mapping, list, tuple, set, frozenset)


def dump_yaml(data: Mapping[str, Any]) -> str:
    """A document with a line for each key, or for each entry of one that holds collections."""
    return "".join(yaml_lines(data))


def yaml_lines(data: Mapping[str, Any]) -> Iterator[str]:
    return (f"{line}\n" for key, value in data.items() for line in _lines(key, value))


def proofread_yaml(data: Mapping[str, Any], model: type[BaseModel]) -> Iterator[str]:
    """A document to write. The write fails if the document cannot be read as `model`."""
    text = dump_yaml(data)
    share_of_limits(size=len(text.encode()))
    proofread(text, model)
    yield text


def write_yaml(path: Path, data: Mapping[str, Any], model: type[BaseModel]) -> None:
    """Write a document atomically, if it can be read as `model`. Raises FileError."""
    write_atomically(path, proofread_yaml(data, model))


def _lines(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, Mapping) and any(isinstance(item, _NESTED) for item in value.values()):
        yield f"{dump_line(key)}:"
        yield from (f"  {dump_line(name)}: {dump_line(item)}" for name, item in value.items())
    elif isinstance(value, list | tuple) and any(isinstance(item, _NESTED) for item in value):
        yield f"{dump_line(key)}:"
        yield from (f"- {dump_line(item)}" for item in value)
    else:
        yield f"{dump_line(key)}: {dump_line(value)}"


def dump_line(value: Any) -> str:
    """Any value on one line. Enums, tuples, sets, paths and numpy's numbers are welcome."""
    if isinstance(value, Enum):
        return dump_line(value.value)
    if isinstance(value, str | Path):
        return _text(str(value))
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, Mapping):
        pairs = (f"{dump_line(key)}: {dump_line(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, numbers.Integral):
        return str(int(value))
    if isinstance(value, numbers.Real):
        digits, e, exponent = repr(float(value)).partition("e")
        return digits + (".0" if e and "." not in digits else "") + e + exponent
    items = sorted(value) if isinstance(value, set | frozenset) else value
    return f"[{', '.join(map(dump_line, items))}]"


def _text(text: str) -> str:
    if _BARE.fullmatch(text) and text.lower() not in _RESERVED:
        return text
    if text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return f'"{"".join(map(_escaped, text))}"'


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if "\ud800" <= character <= "\udfff":
        return "\ufffd"
    return character if character.isprintable() else f"\\U{ord(character):08x}"
