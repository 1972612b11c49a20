"""Simulates a record afresh, to see whether today's rules and physics agree with it."""

from contextlib import suppress

from wylemuir_sim.game.differences import events_difference, scene_difference
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History, Node, RulesDisagreeError
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError


def first_difference(history: History) -> str | None:
    """The first move that differs and how, or None. The main line comes before the branches.

    Each move is simulated from the recorded position before it, so that error never adds up.
    """
    main_line = history.main_line()
    for index, node in enumerate([*main_line, *history.side_nodes()]):
        where = f"move {node.depth}" if node.depth else "the set-up"
        if index >= len(main_line):
            where += f" of a side branch (id {index})"
        try:
            difference = _difference(node, _simulated(history, node))
            if difference and not _agrees_unbroken(history, node):
                return f"{where} differs: {difference}"
            history.game_at(node)
        except (SetupError, IllegalMoveError) as error:
            return f"{where} is refused: {error}"
        except RulesDisagreeError:
            return f"{where} differs: its stored outcome does not lead to its stored position"
    return None


def _simulated(history: History, node: Node) -> Game:
    if node.parent is None or node.move is None:
        return Game.start(history.setup)
    return history.game_at(node.parent).play(node.move, paths=False)


def _agrees_unbroken(history: History, node: Node) -> bool:
    """Format 1 kept six decimals, and a rare shot magnifies what the seventh held."""
    game = Game.start(history.setup)
    with suppress(IllegalMoveError):
        for step in node.path():
            game = game.play(step.move, paths=False) if step.move else game
        return _difference(node, game) is None
    return False


def _difference(node: Node, game: Game) -> str | None:
    return scene_difference(node.scene, game.scene) or events_difference(node.events, game.events)
