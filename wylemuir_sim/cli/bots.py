"""A bot: a Python file, named on the command line, whose `choose(match)` returns a move."""

import runpy
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from wylemuir_sim.api import Match, checked_move
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.players.seats import Bot
from wylemuir_sim.players.selfplay import BotError
from wylemuir_sim.rules.model.moves import Concede, Move


def load_bot(path: Path) -> Bot:
    """Runs the file afresh, so that no game depends on an earlier one. Raises BotError."""
    if not path.is_file():
        raise BotError(f"{path}: there is no such file")
    folder = str(path.resolve().parent)
    if folder not in sys.path:
        sys.path.append(folder)  # As for any script, the modules beside it can be imported.
    with _blaming(path):
        choose: Callable[[Match], object] | None = runpy.run_path(str(path)).get("choose")
    if not callable(choose):
        raise BotError(f"{path}: a bot needs a function `choose(match)`")

    def bot(view: Game, own_moves: Sequence[Move]) -> Move:
        match = Match(History.at(view), unlisted_moves=own_moves)
        team = match.turn
        with _blaming(path):
            move = checked_move(choose(match))
        if isinstance(move, Concede) and move.team != team:
            raise BotError(f"{path} played an illegal move, {move}: that is not its own team")
        return move

    return bot


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """What a bot prints goes to standard error, where it cannot spoil `--json`."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(path)]
        place = f"{path}{lines[-1] if lines else ''}"
        raise BotError(f"{place}: {type(error).__name__}: {error}") from None
