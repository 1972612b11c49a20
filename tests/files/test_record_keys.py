"""A record spells its keys as the code names its fields, so a rename would change the format."""

import dataclasses
import json
from enum import Enum
from typing import Literal, get_args, get_origin, get_type_hints

from tests.support.frozen import plain
from tests.support.records import SAMPLES
from wylemuir_sim.rules.model.cards import Photo
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Entrant, Player

ROOTS = {"events": Event, "scene": Scene, "pieces": Entrant, "players": Player}
NOT_PINNED = {"events.kind"}  # Free text in a record; the frozen records hold its spellings.


def defaults_of(kind):
    if not dataclasses.is_dataclass(kind):
        return kind._field_defaults
    fields = dataclasses.fields(kind)
    made = {f.name: f.default_factory() for f in fields if callable(f.default_factory)}
    return made | {f.name: f.default for f in fields if f.default is not dataclasses.MISSING}


def stored_keys(kind, path, seen):
    """A line for each key, with its place (some are stored as lists) and what no value means."""
    if path in NOT_PINNED or kind is Photo:  # A photo is stored as text.
        return
    if get_origin(kind) is Literal:
        yield from (f"{path} may be {word}" for word in get_args(kind))
    elif get_origin(kind):
        for each in get_args(kind):
            yield from stored_keys(each, path, seen)
    elif isinstance(kind, type) and kind not in seen:
        seen.add(kind)
        if issubclass(kind, Enum):
            yield from (f"{path} may be {each.value}" for each in kind)
        elif hasattr(kind, "_fields") or dataclasses.is_dataclass(kind):
            defaults = defaults_of(kind)
            for place, (name, hint) in enumerate(get_type_hints(kind).items(), 1):
                default = f" = {json.dumps(plain(defaults[name]))}" if name in defaults else ""
                yield f"{path}.{name} ({place}){default}"
                yield from stored_keys(hint, f"{path}.{name}", seen)


def test_the_stored_keys_are_the_pinned_ones():
    """Add a new key's line to the file. Never change or remove a line."""
    seen = set()
    found = {line for root, kind in ROOTS.items() for line in stored_keys(kind, root, seen)}
    pinned = set((SAMPLES / "record_keys.txt").read_text(encoding="utf-8").splitlines())
    assert sorted(pinned - found) == [], "old records use these keys"
    assert sorted(found - pinned) == [], "these keys are not pinned yet"
