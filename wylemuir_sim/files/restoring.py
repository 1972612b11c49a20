"""A record's stored results as a History, with no rules and no physics."""

from wylemuir_sim.files import format1
from wylemuir_sim.files.album import Album
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.move_results import load_result
from wylemuir_sim.files.moves import MoveKeys
from wylemuir_sim.files.scenario_keys import ScenarioKeys
from wylemuir_sim.game.history import History, Node
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Setup

CUT_SHORT = "this record was cut short: its last line, 'end: true', is missing"


def check_whole(document: Document) -> None:
    """Raise FileError for a record with no end, whatever else its last line has wrong."""
    document.check_format()
    data = document.data
    if isinstance(data, dict) and "record" in data and not data.get("end"):
        raise FileError(document.file, CUT_SHORT)


def restore_history(keys: ScenarioKeys, setup: Setup, album: Album) -> History | None:
    """None for a scenario that is not a record. Raises FieldError."""
    if keys.record is None:
        if keys.branches:
            raise FieldError("only a record, which the game writes, can have branches", "branches")
        return None
    if not keys.end:
        raise FieldError(CUT_SHORT, "end")
    events, start = _load(keys.start, None, setup, "start")
    history = History(setup, events, album.in_scene(start))
    history.root.comment = keys.comment
    piece_ids = {piece.id for piece in setup.pieces}

    def attach(parent: Node, move: MoveKeys, *path: str | int) -> Node:
        events, scene = _load(move.result, parent.scene, setup, *path, "result")
        if keys.format == 1:
            events = format1.with_cards_named(events, move.choose is not None, parent.scene, setup)
        node = history.attach(parent, move.build(piece_ids), events, album.in_scene(scene))
        node.comment = move.comment
        return node

    nodes = {0: history.root}
    for index, move in enumerate(keys.moves):
        nodes[index + 1] = attach(nodes[index], move, "moves", index)
    for index, branch in enumerate(keys.branches):
        if branch.id in nodes:
            raise FieldError(f"the id {branch.id} is already taken", "branches", index, "id")
        if branch.parent not in nodes:
            cause = f"no earlier move has the id {branch.parent}"
            raise FieldError(cause, "branches", index, "parent")
        nodes[branch.id] = attach(nodes[branch.parent], branch, "branches", index)
    if keys.record.current not in nodes:
        raise FieldError(f"no move has the id {keys.record.current}", "record", "current")
    history.go_to(nodes[keys.record.current])
    return history


def _load(
    text: str | None, before: Scene | None, setup: Setup, *path: str | int
) -> tuple[tuple[Event, ...], Scene]:
    if text is None:
        cause = f"the key {path[-1]!r} is missing; to edit a record as a scenario, delete 'record'"
        raise FieldError(cause, *path)
    try:
        return load_result(text, before, setup.cards)
    except ValueError as error:
        raise FieldError(f"this recorded result is damaged: {error}", *path) from None
