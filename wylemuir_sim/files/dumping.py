"""Plain data to YAML text that any YAML reader takes the same way."""

import numbers
import re
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import Any

import yaml

from wylemuir_sim.files.disk import write_atomically

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NO_WRAPPING = 1 << 30
_SURROGATE = re.compile("[\ud800-\udfff]")


def dump_yaml(data: Any) -> str:
    """A document in block style, with its innermost lists and mappings on one line each."""
    return _dump(data, flow=None)


def dump_line(data: Mapping[str, Any] | list[Any]) -> str:
    """A mapping or list on one line, with no line break at its end."""
    return _dump(data, flow=True).rstrip("\n")


def write_yaml(path: Path, data: Any) -> None:
    """Write a document atomically. Raises FileError."""
    write_atomically(path, dump_yaml(data))


class _Text(str):
    """Text that needs escapes to come back unchanged and to stay on one line."""


class _Writer(_Dumper):  # type: ignore[misc, valid-type]
    pass


_Writer.add_representer(
    _Text, lambda writer, text: writer.represent_scalar("tag:yaml.org,2002:str", str(text), '"')
)


def _dump(data: Any, flow: bool | None) -> str:
    plain = _plain(data)
    if flow is None and isinstance(plain, dict) and not any(map(_is_nested, plain.values())):
        flow = False
    text: str = yaml.dump(
        plain,
        Dumper=_Writer,
        default_flow_style=flow,
        sort_keys=False,
        allow_unicode=True,
        width=_NO_WRAPPING,
    )
    return text.replace("\xa0", "\\_")


def _is_nested(value: Any) -> bool:
    return isinstance(value, dict | list)


def _plain(value: Any) -> Any:
    """Enums, tuples, paths and numpy's numbers as the types that YAML has."""
    if isinstance(value, Enum):
        return _plain(value.value)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str | Path):
        text = _SURROGATE.sub("\ufffd", str(value))
        return text if text.isprintable() else _Text(text)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    items = [_plain(item) for item in value]
    return sorted(items) if isinstance(value, set | frozenset) else items
