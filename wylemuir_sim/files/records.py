"""Writes a History as a record: a scenario with all its content and every move's result."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Self

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.move_results import dump_preview, dump_result, load_result
from wylemuir_sim.files.moves import MoveKeys, move_keys
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.proofreading import count_values, proofread, share_of_limits, unreadable
from wylemuir_sim.files.scenario_keys import ScenarioKeys
from wylemuir_sim.files.scenario_writing import head_keys, table_keys
from wylemuir_sim.files.scenarios import guard_unreadable
from wylemuir_sim.files.yaml_writing import dump_line, dump_yaml, yaml_lines
from wylemuir_sim.game.history import History, Node
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Setup

LAST_LINE = "end: true\n"
_FRAME_VALUES = 40  # No fewer than the summary and the keys between the parts have.


class Snapshot(NamedTuple):
    """The shape of a history at one moment, for another thread to write while play goes on."""

    title: str
    main_line: list[Node]
    side_nodes: list[Node]
    current: Node
    saved: datetime
    played: str | None = None  # As the summary has it.

    @classmethod
    def of(cls, history: History) -> Self:
        main_line = history.main_line()
        side_nodes = list(history.side_nodes()) if len(main_line) < len(history.nodes) else []
        current = history.bookmark or history.node
        return cls(history.title, main_line, side_nodes, current, datetime.now(UTC))


class RecordWriter:
    """Serialises and proofreads the set-up and each move once, however often it is saved.

    Moves that were `read` from a file need no proofreading.
    """

    def __init__(self, setup: Setup, read: Iterable[Node] = ()) -> None:
        self.fullness = 0.0  # The last record's share of the most that a file may hold.
        self._setup = setup
        self._read = set(read)
        self._table: list[str] = []
        self._table_values = 0
        self._moves: dict[Node, str] = {}
        self._values: dict[Node, int] = {}

    def parts(self, snapshot: Snapshot) -> Iterator[str]:
        """The text in small pieces, each of which takes little time to make.

        Raises ValueError, before the end, if the text could not be read again.
        """
        size = 0
        for part in self._parts(snapshot):
            size += len(part.encode())
            yield part
        main_line, side_nodes = snapshot.main_line[1:], snapshot.side_nodes
        values = self._table_values + _FRAME_VALUES + 4 * len(side_nodes)  # An id and a parent.
        values += sum(self._values[n] + 2 * bool(n.comment) for n in (*main_line, *side_nodes))
        moves = max(len(main_line), len(side_nodes))
        self.fullness = share_of_limits(size=size, values=values, moves=moves)

    def _parts(self, snapshot: Snapshot) -> Iterator[str]:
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
        proofread_setup(self._setup)
        keys = {**table_keys(self._setup, None), "start": self._result(root)}
        lines = []
        for line in yaml_lines(keys):
            lines.append(line)
            yield line
        self._table, self._table_values = lines, count_values(keys | head_keys(self._setup))

    def _result(self, node: Node) -> str:
        before = node.parent.scene if node.parent else None
        result = dump_result(node.events, node.scene, before, self._setup.cards)
        if node not in self._read:
            try:
                load_result(result, before, self._setup.cards)
            except ValueError as error:
                raise unreadable(f"move {node.depth}: {error}") from None
        return result

    def _head(self, snapshot: Snapshot, current: int) -> str:
        scene = snapshot.current.scene
        # Looking back at an earlier move does not make a won game one to continue.
        end = snapshot.main_line[-1].scene if current < len(snapshot.main_line) else scene
        summary = {
            "saved": snapshot.saved.isoformat(timespec="milliseconds"),
            **({"played": snapshot.played} if snapshot.played else {}),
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
            keys = move_keys(node.move)
            line = dump_line(keys)
            if node not in self._read:
                proofread(line, MoveKeys)
            self._values[node] = count_values(keys) + 2
            self._moves[node] = f"{line[1:-1]},\n   result: {dump_line(self._result(node))}"
        if node.comment:
            return self._moves[node], f",\n   comment: {dump_line(_clipped(node.comment))}}}\n"
        return self._moves[node], "}\n"


def proofread_setup(setup: Setup) -> None:
    """Raises ValueError if no record of this game could be read. Shipped cards are sound."""
    shipped = shipped_library().cards(setup.rules)
    cards = {name: card for name, card in setup.cards.items() if card != shipped.get(name)}
    keys = head_keys(setup) | table_keys(replace(setup, cards=cards, mats={}), None)
    proofread(dump_yaml(keys), ScenarioKeys)


def _clipped(text: str) -> str:
    """Never write what we would refuse to read."""
    return text[: limits.TEXT_LENGTH]


def _winner(scene: Scene) -> str | None:
    return next((side.name for side in scene.sides if side.team == scene.winner), scene.winner)


def record_parts(history: History) -> Iterator[str]:
    return RecordWriter(history.setup).parts(Snapshot.of(history))


def dump_record(history: History) -> str:
    return "".join(record_parts(history))


def save_record(history: History, path: Path) -> None:
    """Write atomically. Raises FileError, also if `path` holds something that we cannot read."""
    guard_unreadable(path, shipped_library())
    write_atomically(path, record_parts(history))
