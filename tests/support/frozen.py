"""What the frozen files of a release give, as the plain data that is kept beside them."""

import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from pathlib import Path

FORMAT_1 = Path(__file__).parent.parent / "samples" / "format1"


def kept(name):
    return json.loads((FORMAT_1 / "results" / f"{name}.json").read_text(encoding="utf-8"))


def plain(value):
    """As JSON would hold it, with the names of its fields."""
    if hasattr(value, "isoformat"):
        return value.isoformat()
    if hasattr(value, "groups"):
        return str(value)
    if hasattr(value, "__dataclass_fields__"):
        value = {each.name: getattr(value, each.name) for each in fields(value)}
    elif hasattr(value, "_asdict") and value._fields != ("x", "y"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def content_of(setup):
    return {
        "physics": asdict(setup.physics),
        "templates": plain(setup.templates),
        "mats": plain(setup.mats),
        "cards": plain(setup.cards),
    }


def standing_of(match):
    names = ("at", "team", "damage", "health", "rides", "claws", "charge", "status")
    pieces = {key: {n: plain(getattr(p, n)) for n in names} for key, p in match.pieces.items()}
    return {"winner": match.winner, "pieces": pieces}


def tree_of(history):
    """All that a record holds besides positions. A move is known by its depth."""
    nodes = [*history.main_line(), *history.side_nodes()]
    events = [(node.depth, event) for node in nodes for event in node.events]
    return {
        "title": history.title,
        "moves": len(history.main_line()) - 1,
        "current": nodes.index(history.node),
        "side_moves": [node.depth for node in history.side_nodes()],
        "comments": [[node.depth, node.comment] for node in nodes if node.comment],
        "events": len(events),
        "secrets": [[depth, e.audience, e.text] for depth, e in events if e.audience],
        "players": plain(history.setup.players),
    }
