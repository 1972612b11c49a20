"""The computer opponent. `decide` answers any prompt of any mode."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer.chances import ChancesInPoints, is_fitted
from wylemuir_sim.players.computer.judge import Judge
from wylemuir_sim.players.computer.levels import LEVELS, Level, hand_of, level_of
from wylemuir_sim.players.computer.lines import Lines
from wylemuir_sim.players.computer.lookahead import Foresight
from wylemuir_sim.players.computer.race import Race
from wylemuir_sim.players.computer.sightlines import Aimer
from wylemuir_sim.players.hand import rounded
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.model.moves import Flick, Move
from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.play.deployment import ARRANGE
from wylemuir_sim.rules.play.turn import Turn

__all__ = ["LEVELS", "Choice", "Level", "decide", "deciding_team", "hand_of", "level_of"]


class Choice(NamedTuple):
    """A flick is as it was aimed, before any hand's error."""

    aim: Move
    simulations: int = 0


def decide(
    game: Game,
    level: Level,
    earlier: Sequence[Move] = (),
    team: str | None = None,
    actors: Collection[str] = (),
) -> Choice:
    """The computer's answer to the game's prompt. Raises ValueError if the game is over.

    `earlier` is every move so far. With the game's seed, its length fixes all chance, and its end
    shows when the computer is going round in circles. `team` matters only where anyone may answer.
    With `actors`, only one of those takes a turn: the team's others belong to someone else.
    """
    game = _narrowed(game, actors)
    prompt, seed, physics = _open_prompt(game), game.setup.seed, game.setup.physics
    team = prompt.team or team or deciding_team(game)
    random, view = Random(f"computer {seed} {len(earlier)}"), game.view(team)
    if level.plays_the_odds and view.state.round and is_fitted(view.state):
        foresight: Foresight = ChancesInPoints(view, team, level.hand)
    else:
        foresight = Foresight(Judge(view.state, team, Aimer(level.hand, physics), level.caution))
    if ARRANGE in prompt.options:
        aim = ARRANGE.move
    else:
        best = _best_move(view, foresight, level, random, earlier) if level.simulations else None
        aim = best or random_move(view, random)
    if isinstance(aim, Flick):
        aim = rounded(aim, physics.max_speed)
    return Choice(aim, foresight.simulations)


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


def _narrowed(game: Game, actors: Collection[str]) -> Game:
    agenda = game.state.agenda
    if not (actors and agenda and isinstance(turn := agenda[0], Turn)):
        return game
    turn = replace(turn, actors=tuple(a for a in turn.actors if a in actors), optional=False)
    return Game(replace(game.state, agenda=(turn, *agenda[1:])))


def _best_move(
    view: Game, foresight: Foresight, level: Level, random: Random, earlier: Sequence[Move]
) -> Move | None:
    lines = Lines(view, foresight, level, random, earlier)
    rated = [(worth, line.first) for worth, line in lines.settled]
    firsts = {first for _, first in rated} | {line.first for line in lines.shooting}
    if len(firsts) == 1 and None not in firsts:
        return firsts.pop()
    if runner := Race(foresight, level, random).winner(lines.shooting):
        rated.append((runner.worth, runner.move))
    return max(rated, key=lambda each: each[0])[1] if rated else None


def _open_prompt(game: Game) -> Prompt:
    if game.prompt is None:
        raise ValueError("The game is over")
    return game.prompt
