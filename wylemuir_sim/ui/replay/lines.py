"""The lines of a game: the main one, and each side branch."""

from typing import NamedTuple

from wylemuir_sim.game.history import History, Node


class GameLine(NamedTuple):
    """`first` is the root for the main line, and a branch's own first move for a branch."""

    number: int
    first: Node
    last: Node

    @property
    def name(self) -> str:
        return f"Branch {self.number}" if self.number else "Main line"


def _end_of(node: Node) -> Node:
    """Where the line through a node ends."""
    while node.children:
        node = node.children[0]
    return node


def lines_of(history: History) -> list[GameLine]:
    firsts = (history.root, *history.branches())
    return [GameLine(number, first, _end_of(first)) for number, first in enumerate(firsts)]


def line_through(history: History, node: Node) -> GameLine:
    last = _end_of(node)
    return next(line for line in lines_of(history) if line.last is last)
