"""The computer opponent. `decide` answers any prompt of any mode."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer.levels import LEVELS, Level
from wylemuir_sim.players.computer.search import Search
from wylemuir_sim.players.hand import luck, rounded
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.moves import Flick, Move
from wylemuir_sim.rules.prompts import Prompt

__all__ = ["LEVELS", "Choice", "Level", "decide", "deciding_team"]


class Choice(NamedTuple):
    """`move` is to be played. For a flick, `aim` is what it was before the hand's error."""

    move: Move
    aim: Move
    simulations: int = 0


def decide(game: Game, level: Level, earlier: Sequence[Move] = ()) -> Choice:
    """The computer's answer to the game's prompt. Raises ValueError if the game is over.

    `earlier` is every move so far. With the game's seed, its length fixes all chance, and its end
    shows when the computer is going round in circles.
    """
    seed, fastest, team = game.setup.seed, game.setup.physics.max_speed, deciding_team(game)
    random, view = Random(f"computer {seed} {len(earlier)}"), game.view(team)
    if level.simulations:
        search = Search(view, team, level, random, earlier)
        aim, simulations = search.best_move(), search.simulations
    else:
        aim, simulations = random_move(view, random), 0
    if not isinstance(aim, Flick):
        return Choice(aim, aim, simulations)
    aim = rounded(aim, fastest)
    return Choice(level.hand.release(aim, luck(seed, len(earlier)), fastest), aim, simulations)


def deciding_team(game: Game) -> str:
    """The team that the prompt is for. Where anyone may answer, the teams take it in turns."""
    prompt, state = _open_prompt(game), game.state
    if prompt.team is not None:
        return prompt.team
    subject = state.pieces.get(prompt.piece or "")
    if subject is not None and subject.team is not None:
        return subject.team
    seated = [player.team for player in game.setup.players]
    teams = list(dict.fromkeys(seated or (p.team for p in state.characters() if p.team)))
    return teams[state.turns % len(teams)] if teams else ""


def _open_prompt(game: Game) -> Prompt:
    if game.prompt is None:
        raise ValueError("The game is over")
    return game.prompt
