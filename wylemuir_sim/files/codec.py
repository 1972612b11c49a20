"""Scenes and events to and from JSON, led by their type annotations.

A named tuple or dataclass is an object that holds only the fields that differ from a base: from
the value before the move where there is one, or else from its defaults. So a field can be added
to any of them, with a default, and older records still open. The names and defaults of these
fields are thus part of the format, and tests/samples/record_keys.txt pins them.
"""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from wylemuir_sim.files import limits
from wylemuir_sim.files.errors import quote
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.outcome import Contact, Rest, Segment
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import Card, Mat, Photo, Template

Cards = Mapping[str, Card]

_DECIMALS = 6
_AS_LISTS = (Point, Segment, Contact, Rest, Template)  # Numerous, so their keys are left out.
_IN_FULL = (Measurements, Mat)  # Their defaults are estimates, and may change.
_LARGEST = 1e15


class Codec:
    """Plain data as it is. `load` raises ValueError for anything that `dump` cannot give."""

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return value

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        return data


def _require(holds: bool, expected: str, data: Any) -> None:
    if not holds:
        raise ValueError(f"expected {expected}, not {quote(data)}")


class _Float(Codec):
    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        rounded = round(float(value), _DECIMALS)
        return int(rounded) if rounded.is_integer() else rounded

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        _require(type(data) in (float, int) and -_LARGEST < data < _LARGEST, "a number", data)
        return float(data)


class _Whole(Codec):
    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return int(value)

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        _require(type(data) is int and abs(data) < limits.MAGNITUDE, "a whole number", data)
        return data


class _Flag(Codec):
    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return bool(value)

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        _require(type(data) is bool, "true or false", data)
        return data


class _Text(Codec):
    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        _require(type(data) is str, "text", data)
        return data if data.isascii() else data.encode("utf-8", "replace").decode()


class _Photo(_Text):
    """Its name alone: where it lies is particular to one machine."""

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return value.name

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        return Photo(super().load(data, base, cards))


class _Choice(Codec):
    def __init__(self, choices: Mapping[str, Any]) -> None:
        self._choices = choices

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        _require(type(data) is str and data in self._choices, " or ".join(self._choices), data)
        return self._choices[data]


class _Optional(Codec):
    def __init__(self, inner: Codec) -> None:
        self._inner = inner

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return None if value is None else self._inner.dump(value, base, cards)

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        return None if data is None else self._inner.load(data, base, cards)


class _Either(Codec):
    """One of several types, which its keys or its JSON type tell apart."""

    def __init__(self, kinds: list[Any]) -> None:
        self._kinds = kinds

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        kind = next(kind for kind in self._kinds if isinstance(value, get_origin(kind) or kind))
        return codec_for(kind).dump(value, None, cards)

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        for kind in self._kinds[:-1]:
            try:
                return codec_for(kind).load(data, None, cards)
            except ValueError:
                continue
        return codec_for(self._kinds[-1]).load(data, None, cards)


class _Row(Codec):
    """A fixed number of values as a list, less any at its end that have their defaults."""

    def __init__(self, kind: Any, items: list[Codec]) -> None:
        self._kind = kind
        self._items = items
        self._defaults = list(getattr(kind, "_field_defaults", {}).values())
        self._least = len(items) - len(self._defaults)

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        row = [
            codec.dump(item, None, cards) for codec, item in zip(self._items, value, strict=True)
        ]
        while len(row) > self._least and row[-1] == self._defaults[len(row) - self._least - 1]:
            row.pop()
        return row

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        fits = type(data) is list and self._least <= len(data) <= len(self._items)
        _require(fits, "a list of the right length", data)
        row = [
            codec.load(item, None, cards) for codec, item in zip(self._items, data, strict=False)
        ]
        return tuple(row) if self._kind is tuple else self._kind(*row)


class _Rest(_Row):
    """With every digit, so that a game resumes from the very position at which it was left."""

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return [list(value.at), value.angle, *super().dump(value, base, cards)[2:]]


class _Several(Codec):
    """A list; or, against a base, an object with the changed items by index and a `length`."""

    def __init__(self, item: Codec) -> None:
        self._item = item

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        if not (base and value and isinstance(self._item, _Fields)):
            return [self._item.dump(item, None, cards) for item in value]
        changes = {"length": len(value)} if len(value) != len(base) else {}
        for index, item in enumerate(value):
            before = base[index] if index < len(base) else None
            if item is not before and item != before:
                changes[str(index)] = self._item.dump(item, before, cards)
        return changes

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        if type(data) is list:
            return tuple([self._item.load(item, None, cards) for item in data])
        _require(type(data) is dict and bool(base), "a list", data)
        length = data.get("length", len(base))
        _require(type(length) is int and 0 <= length <= len(base) + len(data), "a length", length)
        items = [*base[:length], *[None] * (length - len(base))]
        for key, change in data.items():
            if key != "length":
                _require(key.isdecimal() and int(key) < length, "an index", key)
                items[int(key)] = self._item.load(change, items[int(key)], cards)
        _require(all(item is not None for item in items[len(base) :]), "every new item", None)
        return tuple(items)


class _Named(Codec):
    def __init__(self, item: Codec) -> None:
        self._item = item

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return {key: self._item.dump(item, None, cards) for key, item in value.items()}

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        _require(type(data) is dict, "keys and values", data)
        return {key: self._item.load(item, None, cards) for key, item in data.items()}


class _Fields(Codec):
    def __init__(self, kind: Any) -> None:
        self._kind = kind
        hints = get_type_hints(kind)
        if dataclasses.is_dataclass(kind):
            names = [each.name for each in dataclasses.fields(kind)]
            self._defaults = dict(_dataclass_defaults(kind))
        else:
            names, self._defaults = kind._fields, kind._field_defaults
        self._fields = {name: codec_for(hints[name]) for name in names}
        self._needed = self._fields.keys() - self._defaults.keys()

    def _values(self, value: Any) -> dict[str, Any]:
        return {name: getattr(value, name) for name in self._fields}

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        before = {} if base is None else self._values(base)
        same = self._defaults if base is None and self._kind not in _IN_FULL else before
        return {
            name: self._fields[name].dump(item, before.get(name), cards)
            for name, item in self._values(value).items()
            if name not in same or (item is not same[name] and item != same[name])
        }

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        _require(type(data) is dict, "keys and values", data)
        values = {} if base is None else self._values(base)
        for name, item in data.items():
            _require(name in self._fields, "a known key", name)
            values[name] = self._fields[name].load(item, values.get(name), cards)
        if missing := self._needed - values.keys():
            raise ValueError(f"the key {min(missing)!r} is missing")
        return self._kind(**values)


class _Card(_Fields):
    """Its id, if the record lists that very card."""

    def dump(self, value: Any, base: Any, cards: Cards) -> Any:
        return value.id if cards.get(value.id) == value else super().dump(value, None, cards)

    def load(self, data: Any, base: Any, cards: Cards) -> Any:
        if type(data) is not str:
            return super().load(data, None, cards)
        _require(data in cards, "one of the record's cards", data)
        return cards[data]


def _dataclass_defaults(kind: Any) -> list[tuple[str, Any]]:
    missing = dataclasses.MISSING
    return [
        (each.name, each.default if each.default_factory is missing else each.default_factory())
        for each in dataclasses.fields(kind)
        if each.default is not missing or each.default_factory is not missing
    ]


_SCALARS = {float: _Float(), int: _Whole(), bool: _Flag(), str: _Text(), Any: Codec()}


@cache
def codec_for(kind: Any) -> Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _SCALARS:
        return _SCALARS[kind]
    if origin in (Union, UnionType):
        kinds = [each for each in arguments if each is not NoneType]
        inner = codec_for(kinds[0]) if len(kinds) == 1 else _Either(kinds)
        return _Optional(inner) if NoneType in arguments else inner
    if origin is Literal:
        return _Choice({each: each for each in arguments})
    if origin is tuple and arguments[-1] is Ellipsis:
        return _Several(codec_for(arguments[0]))
    if origin is tuple:
        return _Row(tuple, [codec_for(each) for each in arguments])
    if origin in (Mapping, dict):
        return _Named(codec_for(arguments[1]))
    if kind is Photo:
        return _Photo()
    if kind is object:
        return Codec()
    if issubclass(kind, Enum):
        return _Choice({each.value: each for each in kind})
    if kind in _AS_LISTS:
        items = [codec_for(each) for each in get_type_hints(kind).values()]
        return (_Rest if kind is Rest else _Row)(kind, items)
    return _Card(kind) if kind is Card else _Fields(kind)
