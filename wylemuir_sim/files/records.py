"""Writes a History as a record: a scenario with all its content and every move's result."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Self

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.dumping import dump_line, dump_yaml, yaml_lines
from wylemuir_sim.files.moves import move_keys
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.results import dump_preview, dump_result
from wylemuir_sim.files.scenarios import guard_unreadable
from wylemuir_sim.files.writing import head_keys, table_keys
from wylemuir_sim.game.history import History, Node
from wylemuir_sim.rules.scene import Scene
from wylemuir_sim.rules.setup import Setup

LAST_LINE = "end: true\n"


class Snapshot(NamedTuple):
    """The shape of a history at one moment, for another thread to write while play goes on."""

    title: str
    main_line: list[Node]
    side_nodes: list[Node]
    current: Node
    saved: datetime

    @classmethod
    def of(cls, history: History) -> Self:
        main_line = history.main_line()
        side_nodes = list(history.side_nodes()) if len(main_line) < len(history.nodes) else []
        return cls(history.title, main_line, side_nodes, history.node, datetime.now(UTC))


class RecordWriter:
    """Serialises the set-up and each move once, however often the record is saved."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._table: list[str] = []
        self._moves: dict[Node, str] = {}

    def text(self, snapshot: Snapshot) -> str:
        return "".join(self.parts(snapshot))

    def parts(self, snapshot: Snapshot) -> Iterator[str]:
        """The text in small pieces, each of which takes little time to make."""
        root, *moves = snapshot.main_line
        nodes = [*snapshot.main_line, *snapshot.side_nodes]
        ids: dict[Node | None, int] = {node: index for index, node in enumerate(nodes)}
        yield self._head(snapshot, ids[snapshot.current])
        yield from self._table or self._new_table(root)
        if root.comment:
            yield dump_yaml({"comment": _clipped(root.comment)})
        yield "moves:\n" if moves else ""
        for node in moves:
            yield "- {"
            yield from self._move(node)
        yield "branches:\n" if snapshot.side_nodes else ""
        for node in snapshot.side_nodes:
            yield f"- {{id: {ids[node]}, parent: {ids[node.parent]}, "
            yield from self._move(node)
        yield LAST_LINE

    def _new_table(self, root: Node) -> Iterator[str]:
        start = dump_result(root.events, root.scene, None, self._setup.cards)
        lines = []
        for line in yaml_lines({**table_keys(self._setup, None), "start": start}):
            lines.append(line)
            yield line
        self._table = lines

    def _head(self, snapshot: Snapshot, current: int) -> str:
        scene = snapshot.current.scene
        # Looking back at an earlier move does not make a won game one to continue.
        end = snapshot.main_line[-1].scene if current < len(snapshot.main_line) else scene
        summary = {
            "saved": snapshot.saved.isoformat(timespec="milliseconds"),
            "moves": len(snapshot.main_line) - 1,
            "current": current,
            "finished": end.winner is not None,
            "winner": _winner(snapshot.main_line[-1].scene),
            "preview": dump_preview(scene),
        }
        lines = "".join(f"  {key}: {dump_line(value)}\n" for key, value in summary.items())
        first = dump_yaml({"format": limits.FORMAT, "title": _clipped(snapshot.title)})
        return f"{first}record:\n{lines}{dump_yaml(head_keys(self._setup))}"

    def _move(self, node: Node) -> tuple[str, ...]:
        if node not in self._moves and node.parent is not None and node.move is not None:
            result = dump_result(node.events, node.scene, node.parent.scene, self._setup.cards)
            keys = dump_line(move_keys(node.move))[1:-1]
            self._moves[node] = f"{keys},\n   result: {dump_line(result)}"
        if node.comment:
            return self._moves[node], f",\n   comment: {dump_line(_clipped(node.comment))}}}\n"
        return self._moves[node], "}\n"


def _clipped(text: str) -> str:
    """Never write what we would refuse to read."""
    return text[: limits.TEXT_LENGTH]


def _winner(scene: Scene) -> str | None:
    return next((side.name for side in scene.sides if side.team == scene.winner), scene.winner)


def dump_record(history: History) -> str:
    return RecordWriter(history.setup).text(Snapshot.of(history))


def save_record(history: History, path: Path) -> None:
    """Write atomically. Raises FileError, also if `path` holds something that we cannot read."""
    guard_unreadable(path, shipped_library())
    write_atomically(path, dump_record(history))
