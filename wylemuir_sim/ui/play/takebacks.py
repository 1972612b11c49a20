"""What may be undone and redone, under a game's `takebacks` option."""

from collections.abc import Callable

from wylemuir_sim.game.history import History, Node
from wylemuir_sim.rules.model.moves import Flick, UseTemplate
from wylemuir_sim.rules.model.options import TAKEBACKS
from wylemuir_sim.ui.play.secrets import touches_secrets


def _is_shot(node: Node) -> bool:
    return isinstance(node.move, Flick | UseTemplate)


def _only_begins(node: Node) -> bool:
    """Whether a move only declared a sequence, and so goes with the move after it."""
    action = node.scene.action
    began = any(event.kind == "action" for event in node.events)
    acted = any(event.is_shot for event in node.events)
    return action is not None and not action.done and began and not acted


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
        return None

    @property
    def redo_refusal(self) -> str | None:
        return None if self.history.can_redo else "There is nothing to redo."

    def undo(self) -> None:
        for _ in self._to_undo():
            self.history.undo()

    def redo(self) -> None:
        while self.history.can_redo and not self._is_stop(self.history.redo()):
            pass
