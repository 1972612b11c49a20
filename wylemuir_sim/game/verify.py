"""Plays a record afresh, to see whether today's rules and physics agree with it."""

from wylemuir_sim.game.differences import events_difference, scene_difference
from wylemuir_sim.game.history import History, start_game
from wylemuir_sim.rules.errors import IllegalMoveError, SetupError


def first_difference(history: History) -> str | None:
    """The first move that differs and how, or None. The main line comes before the branches."""
    try:
        games = {history.root: start_game(history.setup)}
    except SetupError as error:
        return f"the set-up is refused: {error}"
    main_line = history.main_line()
    for index, node in enumerate([*main_line, *history.side_nodes()]):
        where = f"move {node.depth}" if node.depth else "the set-up"
        if index >= len(main_line):
            where += f" of a side branch (id {index})"
        if node.parent is not None and node.move is not None:
            try:
                games[node] = games[node.parent].play(node.move, paths=False)
            except IllegalMoveError as error:
                return f"{where} is refused: {error}"
        game = games[node]
        difference = scene_difference(node.scene, game.scene)
        difference = difference or events_difference(node.events, game.events)
        if difference:
            return f"{where} differs: {difference}"
    return None
