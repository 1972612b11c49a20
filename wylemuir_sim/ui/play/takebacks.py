"""What may be undone and redone, under a game's `takebacks` option and each seat's number."""

from collections import Counter
from collections.abc import Callable

from wylemuir_sim.game.history import History, Node
from wylemuir_sim.players.seats import player_of
from wylemuir_sim.rules.model.moves import Act, Dismount, Flick, UseTemplate
from wylemuir_sim.rules.model.options import TAKEBACKS
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.play.secrets import touches_secrets


def _is_shot(node: Node) -> bool:
    return isinstance(node.move, Flick | UseTemplate)


def _only_begins(node: Node) -> bool:
    """Whether a move only declared a sequence, and so goes with the move after it."""
    action = node.scene.action
    began = any(event.kind == "action" for event in node.events)
    acted = any(event.is_shot for event in node.events)
    return action is not None and not action.done and began and not acted


def _mover(history: History, node: Node) -> Player:
    """Who made a move."""
    scene = (node.parent or node).scene
    named = node.move.piece if isinstance(node.move, Act | Dismount) else None
    piece = scene.piece(named or (scene.action.piece if scene.action else None))
    return player_of(history.setup, scene, (piece and piece.team) or scene.turn, piece and piece.id)


def _spent(history: History, standing: Node) -> Counter[Player]:
    """The takebacks that each has used, were the game to stand at a node.

    Each abandoned line with a shot in it is one, so a saved game needs no count of its own.
    """
    with_shots: set[Node] = set()
    for node in reversed(history.nodes):
        if _is_shot(node) or with_shots.intersection(node.children):
            with_shots.add(node)
    played, spent = set(standing.path()), Counter[Player]()
    for node in history.nodes:
        left = [child for child in node.children if child in with_shots and child not in played]
        # Off the played line, the first of them was counted where that line was left.
        spent.update(_mover(history, child) for child in (left if node in played else left[1:]))
    return spent


class Takebacks:
    """Steps from one decision of a person to the next. `is_persons` says who decides at a node."""

    def __init__(self, history: History, is_persons: Callable[[Node], bool]) -> None:
        self.history, self.is_persons = history, is_persons
        self.allowed = history.game.state.options.get(TAKEBACKS.id, TAKEBACKS.default)
        self._floor = history.node.depth if history.can_redo else 0
        for node in reversed(history.node.path()):
            if self.note(node):
                break

    def note(self, node: Node) -> bool:
        """Call it for each new move. Answers whether that was a person's shot."""
        if not (node.parent and _is_shot(node) and self.is_persons(node.parent)):
            return False
        self._floor = max(self._floor, node.parent.depth - _only_begins(node.parent))
        return True

    def _is_stop(self, node: Node) -> bool:
        return self.is_persons(node) and not (_only_begins(node) and not self._is_sealed(node))

    def _to_undo(self) -> list[Node]:
        """The moves that one undo takes back, newest first."""
        nodes, node = [], self.history.node
        while node.parent:
            nodes.append(node)
            node = node.parent
            if self._is_stop(node):
                return nodes
        return []

    def _is_sealed(self, node: Node) -> bool:
        """Whether a move showed something that nobody knew, or that only some may know."""
        if node.parent is None:
            return False
        before, after = self.history.game_at(node.parent), self.history.game_at(node)
        in_secret = before.prompt is not None and before.prompt.secret
        hidden = touches_secrets(node.parent.scene, node.events, node.scene)
        # Set-up by chance hides nothing; a later shuffle or draw does.
        by_chance = before.scene.turns > 0 and before.state.seed != after.state.seed
        return in_secret or hidden or by_chance

    @property
    def refusal(self) -> str | None:
        """Why there is no undo now, or None if there is."""
        if self.allowed == "none":
            return "This game is played without takebacks."
        nodes = self._to_undo()
        if not nodes:
            return "There is nothing to undo."
        if self.allowed == "last" and nodes[-1].depth <= self._floor:
            return "Only the last flick may be taken back in this game."
        if any(map(self._is_sealed, nodes)):
            return "That cannot be taken back: something hidden was drawn or shown."
        if (payer := self._payer(nodes)) and self._left(payer, nodes[-1].parent) < 0:
            return f"{payer.name} has no takebacks{' left' * bool(payer.takebacks)}."
        return None

    def _payer(self, nodes: list[Node]) -> Player | None:
        """Whose takebacks an undo comes out of. Only taking back a shot costs one."""
        player = _mover(self.history, nodes[-1])
        return player if player.takebacks is not None and any(map(_is_shot, nodes)) else None

    def _left(self, player: Player, standing: Node | None = None) -> int:
        return (player.takebacks or 0) - _spent(self.history, standing or self.history.node)[player]

    def _tell(self, player: Player) -> str:
        return f"{player.name} has {counted(max(self._left(player), 0), 'takeback')} left."

    @property
    def tally(self) -> str:
        """What each person with a number has left."""
        people = (player for player in self.history.setup.players if not player.computer)
        return "\n".join(self._tell(player) for player in people if player.takebacks is not None)

    @property
    def redo_refusal(self) -> str | None:
        return None if self.history.can_redo else "There is nothing to redo."

    def undo(self) -> str | None:
        """Answers what is left, if it cost a takeback."""
        nodes = self._to_undo()
        for _ in nodes:
            self.history.undo()
        payer = self._payer(nodes)
        return payer and self._tell(payer)

    def redo(self) -> None:
        while self.history.can_redo and not self._is_stop(self.history.redo()):
            pass
