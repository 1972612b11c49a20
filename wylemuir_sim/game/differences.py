"""How a position played afresh differs from a recorded one. Wording and looks do not count."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from operator import attrgetter

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.pieces import LIFTED
from wylemuir_sim.rules.model.scene import Scene

POSITION_TOLERANCE = 0.05
FLICK_TOLERANCE = 1e-4  # In degrees and in mm/s: more than a record rounds away.
# Only what every record holds: an older one has just the default for a field added later.
_COMPARED = (
    *("zone", "team", "health", "damage", "rides", "bond", "claws", "charge", "armour"),
    *("status", "cards", "used", "owner", "face_down"),
)
_compared = attrgetter(*_COMPARED)


def same_place(first: Point | None, second: Point | None) -> bool:
    if first is None or second is None:
        return first is second
    return math.dist(first, second) <= POSITION_TOLERANCE


def shown(value: object) -> str:
    """A value as a file would spell it."""
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(value)


def scene_difference(recorded: Scene, fresh: Scene) -> str | None:
    for what, then, now in _facts(recorded, fresh):
        if then != now:
            return f"{what} is {shown(now)}, but the record has {shown(then)}"
    return None


def _facts(recorded: Scene, fresh: Scene) -> Iterator[tuple[str, object, object]]:
    pieces = {piece.id: piece for piece in fresh.pieces}
    yield "the list of pieces", sorted(piece.id for piece in recorded.pieces), sorted(pieces)
    for then in recorded.pieces:
        now = pieces[then.id]
        if recorded.winner:  # Some records leave the winning rider lifted off its wyvern (W31).
            then = then._replace(status=tuple(status for status in then.status if status != LIFTED))
        if not same_place(then.at, now.at):
            yield f"{then.id}'s position", then.at, now.at
        if _compared(then) != _compared(now):
            for name in _COMPARED:
                yield f"{then.id}'s {name}", getattr(then, name), getattr(now, name)
    counts = {side.team: side.count for side in fresh.sides}
    for side in recorded.sides:
        yield f"the {side.team} side's {side.unit}", side.count, counts.get(side.team)
    yield "the number of obstacles", len(recorded.obstacles), len(fresh.obstacles)
    yield "the round", recorded.round, fresh.round
    yield "the turn", recorded.turn, fresh.turn
    yield "the winner", recorded.winner, fresh.winner


def events_difference(recorded: Sequence[Event], fresh: Sequence[Event]) -> str | None:
    for then, now in zip_longest(recorded, fresh):
        if _gist(then) != _gist(now):
            return f"the log says {_told(now)}, but the record has {_told(then)}"
        if then.motion and now.motion:
            for name in ("angle", "speed"):
                stored, played = getattr(then.motion, name), getattr(now.motion, name)
                if abs(stored - played) > FLICK_TOLERANCE:
                    return f"the flick's {name} is {played:g}, but the record has {stored:g}"
    return None


def _gist(event: Event | None) -> object:
    return event and (event.kind, event.piece, event.other, event.amount)


def _told(event: Event | None) -> str:
    return "nothing more" if event is None else f'"{event.text}" ({event.kind})'
