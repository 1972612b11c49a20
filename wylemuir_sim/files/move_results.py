"""What a move led to, as one JSON string: its events, and what changed in the scene."""

import json
from dataclasses import asdict, replace
from typing import Any, NoReturn

from pydantic import ValidationError

from wylemuir_sim.files.codec import Cards, codec_for
from wylemuir_sim.files.content import MatKeys, PhysicsKeys
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.scene import Scene


def dump_result(events: tuple[Event, ...], scene: Scene, before: Scene | None, cards: Cards) -> str:
    told = [event._replace(wording=event.text, values=()) for event in events]
    result = {
        "events": codec_for(tuple[Event, ...]).dump(told, None, cards),
        "scene": codec_for(Scene).dump(scene, before, cards),
    }
    return json.dumps(result, separators=(",", ":"))


def load_result(text: str, before: Scene | None, cards: Cards) -> tuple[tuple[Event, ...], Scene]:
    """Raises ValueError."""
    try:
        result = json.loads(text, parse_constant=_refuse_constant)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(result, dict) or result.keys() != {"events", "scene"}:
        raise ValueError("expected the keys 'events' and 'scene'")
    events: tuple[Event, ...] = codec_for(tuple[Event, ...]).load(result["events"], None, cards)
    if any(event.values for event in events):  # They would make its text a format string.
        raise ValueError("expected a known key, not 'values'")
    scene: Scene = codec_for(Scene).load(result["scene"], before, cards)
    _check_drawable(scene, before)
    return events, scene


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"expected a number, not {name}")


def _check_drawable(scene: Scene, before: Scene | None) -> None:
    """Refuse what has the right types but would trip whoever draws it."""
    if before is None or (scene.mat, scene.measurements) != (before.mat, before.measurements):
        _check_sizes(scene)
    ids = {piece.id for piece in scene.pieces}
    if len(ids) != len(scene.pieces):
        raise ValueError("two pieces have the same id")
    for piece in scene.pieces:
        if piece.at is None and piece.on_mat:
            raise ValueError(f"{piece.id!r} is on the mat but has no position")
        if piece.rides is not None and piece.rides not in ids:
            raise ValueError(f"{piece.id!r} rides a piece that is not there")


def _check_sizes(scene: Scene) -> None:
    sizes: dict[str, Any] = {"width": scene.mat.width, "height": scene.mat.height}
    try:
        MatKeys.model_validate(sizes)
        PhysicsKeys.model_validate(asdict(scene.measurements))
    except ValidationError as error:
        raise ValueError(f"{error.errors()[0]['loc'][0]} is out of range") from None


def dump_preview(scene: Scene) -> str:
    """Enough of a scene for a thumbnail, readable without the rest of the record."""
    pieces = [piece._replace(card=_face(piece.card)) for piece in scene.pieces]
    return dump_result((), scene._replace(pieces=tuple(pieces), boards=(), action=None), None, {})


def _face(card: Card) -> Card:
    return replace(card, text="", source="", sequences=(), traits={})
