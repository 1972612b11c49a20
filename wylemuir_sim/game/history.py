"""Every move of a game, as a tree. Undo, redo, replay and side branches all walk it."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from wylemuir_sim.game.differences import scene_difference
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Setup

if TYPE_CHECKING:
    from wylemuir_sim.game.game import Game

_LATEST_KEPT = 64
_TRAIL_SPACING = 16


class RulesDisagreeError(ValueError):
    """A recorded position can be shown, but today's rules do not lead to it."""


class Source(NamedTuple):
    """The file that holds a history, and a stamp that changes if anyone else writes to it."""

    path: Path
    stamp: tuple[int, ...]


@dataclass(eq=False, slots=True)
class Node:
    """The position after a move. The first of its children continues the line."""

    parent: "Node | None" = field(repr=False)
    move: Move | None
    events: tuple[Event, ...] = field(repr=False)
    scene: Scene = field(repr=False)
    depth: int = 0
    comment: str = ""
    children: list["Node"] = field(default_factory=list, repr=False)

    def path(self) -> list["Node"]:
        """Every node from the root to this one."""
        nodes = [self]
        while nodes[-1].parent is not None:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]


class History:
    """A tree of moves with a current node. Looking at any node runs neither rules nor physics."""

    def __init__(self, setup: Setup, events: tuple[Event, ...], scene: Scene) -> None:
        self.setup = setup
        self.title = setup.title
        self.root = self.node = Node(None, None, events, scene)
        self.nodes = [self.root]  # A parent always comes before its children.
        self.bookmark: Node | None = None  # Where the game waits while a replay tries other moves.
        self.source: Source | None = None
        self.listeners: list[Callable[[], None]] = []
        self._games: dict[Node, Game] = {}
        self._latest: deque[Node] = deque()
        self._last_visited: dict[Node, Node] = {}
        self._taken_back: Node | None = None

    @classmethod
    def start(cls, setup: Setup) -> Self:
        """A new game. Raises SetupError."""
        return cls.at(start_game(setup))

    @classmethod
    def at(cls, game: "Game") -> Self:
        """A history that begins with this position."""
        history = cls(game.setup, tuple(game.events), game.scene)
        history._games[history.root] = game
        return history

    def copy(self) -> Self:
        """The line that leads to the current node, as a history of its own."""
        twin = type(self)(self.setup, self.root.events, self.root.scene)
        for node in self.node.path():
            if node.move is not None:
                twin.node = twin.attach(twin.node, node.move, node.events, node.scene)
            twin.node.comment = node.comment
            if node in self._games:
                twin._keep(twin.node, self._games[node])
        twin.title = self.title
        return twin

    @property
    def scene(self) -> Scene:
        return self.node.scene

    @property
    def game(self) -> "Game":
        """The live game at the current node. Raises RulesDisagreeError."""
        return self.game_at(self.node)

    def game_at(self, node: Node) -> "Game":
        """The live game at a node, rebuilt from stored outcomes. Raises RulesDisagreeError."""
        unplayed = []
        step: Node | None = node
        while step is not None and step not in self._games:
            unplayed.append(step)
            step = step.parent
        game = None if step is None else self._games[step]
        for step in reversed(unplayed):
            game = self._rebuild(step, game)
            self._keep(step, game)
        return self._games[node]

    def _keep(self, node: Node, game: "Game") -> None:
        """Keep the latest games and a sparse trail of others: the rest are quick to play again."""
        if node not in self._games and node.depth % _TRAIL_SPACING:
            self._latest.append(node)
        self._games[node] = game
        if len(self._latest) > _LATEST_KEPT:
            del self._games[self._latest.popleft()]

    def _rebuild(self, node: Node, before: "Game | None") -> "Game":
        from wylemuir_sim.game.recorded import play_as_recorded  # Watching needs no engine.

        try:
            if before is None or node.move is None:
                game = start_game(self.setup)
            else:
                game = play_as_recorded(before, node.move, node.events, node.scene)
            difference = scene_difference(node.scene, game.scene)
        except (SetupError, IllegalMoveError) as error:
            difference = str(error)
        if difference is None:
            return game
        where = f"move {node.depth}" if node.depth else "the set-up"
        raise RulesDisagreeError(
            f"This game can be watched, but not played on from here: today's rules "
            f"disagree with {where} ({difference})"
        )

    def play(self, move: Move) -> Node:
        """Play from the current node. Raises IllegalMoveError or RulesDisagreeError."""
        return self.enter(move, self.game.play(move))

    def enter(self, move: Move, game: "Game") -> Node:
        """Go on to `game`, which the move gave when it was played from the current node.

        After `undo`, the move takes the place of the one taken back, which becomes a side branch.
        After `go_to`, the move itself starts the side branch.
        """
        parent = self.node
        if parent is self.bookmark:
            self.resume()
        node = next((child for child in parent.children if self._repeats(child, move, game)), None)
        node = node or self.attach(parent, move, tuple(game.events), game.scene)
        self._keep(node, game)
        if self._taken_back in parent.children and self.bookmark is None:
            siblings = parent.children
            place = min(siblings.index(self._taken_back), siblings.index(node))
            siblings.remove(node)
            siblings.insert(place, node)
        self._last_visited[parent] = self.node = node
        self._keep_taking_back()
        self._changed()
        return node

    @staticmethod
    def _repeats(node: Node, move: Move, game: "Game") -> bool:
        return node.move == move and scene_difference(node.scene, game.scene) is None

    def attach(self, parent: Node, move: Move, events: tuple[Event, ...], scene: Scene) -> Node:
        """Add a move whose result is already known, without going to it."""
        node = Node(parent, move, events, scene, parent.depth + 1)
        parent.children.append(node)
        self.nodes.append(node)
        return node

    @property
    def can_undo(self) -> bool:
        return self.node.parent is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.node.children)

    def undo(self) -> Node:
        """Take back a move, if there is one."""
        if self.node.parent is not None:
            self._taken_back = self._last_visited[self.node.parent] = self.node
            self.node = self.node.parent
            self._changed()
        return self.node

    def redo(self) -> Node:
        """Go forward along the branch last visited, if there is one."""
        if self.node.children:
            self.node = self._next(self.node)
            self._keep_taking_back()
            self._changed()
        return self.node

    def go_to(self, node: Node) -> None:
        """Look at another node. This alone is not a change worth saving."""
        path = node.path()
        if path[0] is not self.root:
            raise ValueError("That move belongs to another game")
        self._last_visited.update(pairwise(path))
        self.node = node
        self._taken_back = None

    def step_aside(self) -> None:
        """Keep the game's place. Until `resume`, no move changes that place or the main line."""
        self.bookmark = self._place()

    def resume(self) -> None:
        """Go to where the game itself stands. Any moves beyond that count as taken back."""
        place = self._place()
        self.go_to(self.main_line()[-1])
        self.node, self.bookmark = place, None
        self._taken_back = next(iter(place.children), None)

    def _place(self) -> Node:
        main_line = self.main_line()
        return self.bookmark or (self.node if self.node in main_line else main_line[-1])

    def comment(self, node: Node, text: str) -> None:
        node.comment = text
        self._changed()

    def rename(self, title: str) -> None:
        self.title = title
        self._changed()

    def promote(self, node: Node) -> None:
        """Make the line through this node the main one."""
        for step in node.path():
            if step.parent is not None:
                step.parent.children.remove(step)
                step.parent.children.insert(0, step)
        self._changed()

    def delete_branch(self, first: Node) -> None:
        """Forget a side branch and all that grows from it. Raises ValueError for any other node."""
        if first.parent is None or first not in self.branches():
            raise ValueError("Only a side branch can be deleted")
        gone = {first}
        for node in self.nodes:
            if node.parent in gone:
                gone.add(node)
        if self.node in gone:
            self.go_to(self._place())
        first.parent.children.remove(first)
        self.nodes = [node for node in self.nodes if node not in gone]
        self._last_visited = {k: v for k, v in self._last_visited.items() if v not in gone}
        self._changed()

    def main_line(self) -> list[Node]:
        """The root and every move of the main line."""
        nodes = [self.root]
        while nodes[-1].children:
            nodes.append(nodes[-1].children[0])
        return nodes

    def line(self, through: Node | None = None) -> list[Node]:
        """From the root through a node (by default the current one) to where `redo` would end."""
        nodes = (through or self.node).path()
        while nodes[-1].children:
            nodes.append(self._next(nodes[-1]))
        return nodes

    def branches(self) -> list[Node]:
        """The first move of every side branch."""
        return [child for node in self.nodes for child in node.children[1:]]

    def side_nodes(self) -> Iterator[Node]:
        """Every node off the main line, each after its parent and its elder siblings."""
        for fork in self.main_line():
            waiting = fork.children[:0:-1]
            while waiting:
                node = waiting.pop()
                yield node
                waiting += node.children[::-1]

    def _next(self, node: Node) -> Node:
        return self._last_visited.get(node, node.children[0])

    def _keep_taking_back(self) -> None:
        """Repeating one of several moves taken back leaves the rest of them taken back."""
        repeated = self.node is self._taken_back
        self._taken_back = self._last_visited.get(self.node) if repeated else None

    def _changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()


def start_game(setup: Setup) -> "Game":
    """Imports the rules and the engine only now, since watching a record needs neither."""
    from wylemuir_sim.game.game import Game

    return Game.start(setup)
