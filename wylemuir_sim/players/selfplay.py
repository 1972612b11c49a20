"""Whole games between computers, for `wylemuir selfplay` and for tuning."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer import LEVELS, Level, decide, deciding_team
from wylemuir_sim.rules.moves import Move
from wylemuir_sim.rules.setup import Player, Setup

ROUND_LIMIT = 100
_MOVES_A_ROUND = 100  # Bounds a game whose rounds never end, such as a practice table.


class Playout(NamedTuple):
    """A game as far as it went. With no winner it was stopped at the limit: a stalemate."""

    game: Game
    moves: tuple[Move, ...]
    rounds: int

    @property
    def winner(self) -> str | None:
        return self.game.winner


def teams_of(setup: Setup) -> list[str]:
    """The teams that need a player."""
    seated = [player.team for player in setup.players]
    return list(dict.fromkeys(seated or (piece.team for piece in setup.pieces if piece.team)))


def seat(setup: Setup, levels: Sequence[Level], shift: int = 0) -> dict[str, Level]:
    """Deals the levels out to the teams in order. Each `shift` moves them round by one seat."""
    teams = teams_of(setup)
    ring = [levels[index % len(levels)] for index in range(max(len(teams), len(levels)))]
    return {team: ring[(index + shift) % len(ring)] for index, team in enumerate(teams)}


def with_computers(setup: Setup, levels: Mapping[str, Level]) -> Setup:
    """The set-up with these computers named as its players, as a record should show them."""
    players = setup.players or tuple(Player(team.title(), team) for team in levels)
    seated = (
        player._replace(hand=levels[player.team].hand_name, computer=levels[player.team].name)
        for player in players
    )
    return replace(setup, players=tuple(seated))


def play_out(
    setup: Setup,
    levels: Mapping[str, Level | str] | Level | str = "normal",
    round_limit: int = ROUND_LIMIT,
    watch: Callable[[Game, Move, Game], None] | None = None,
) -> Playout:
    """Play a game to its end. The set-up's seed settles everything. Raises SetupError.

    `levels` is one level for all, or one for each team; a team left out plays at `normal`.
    `watch` is given the game before each move, the move, and the game after it.
    """
    game = Game.start(setup)
    moves: list[Move] = []
    rounds = min(game.state.round, 1)
    while game.winner is None and len(moves) < round_limit * _MOVES_A_ROUND:
        level = levels.get(deciding_team(game), "normal") if isinstance(levels, Mapping) else levels
        move = decide(game, LEVELS[level] if isinstance(level, str) else level, moves).move
        before, game = game, game.play(move, paths=False)
        moves.append(move)
        if watch is not None:
            watch(before, move, game)
        # Counted here, because a campaign numbers its rounds afresh in each room.
        if game.state.round not in (0, before.state.round):
            if rounds == round_limit and game.winner is None:
                break
            rounds += 1
    return Playout(game, tuple(moves), rounds)
