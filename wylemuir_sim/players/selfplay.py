"""Whole games between computers and bots, for `wylemuir selfplay` and for tuning."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.players.computer import LEVELS
from wylemuir_sim.players.seats import Bot, Seat
from wylemuir_sim.rules.core.mode import Mode, Options
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.model.setup import Library, Player, Setup

ROUND_LIMIT = 100
_MOVES_A_ROUND = 100  # Bounds a game whose rounds never end, such as a practice table.
_Entrant = TypeVar("_Entrant")


class BotError(Exception):
    """A bot raised, or chose an illegal move. The message has its name and the cause."""


class Playout(NamedTuple):
    """A game as far as it went. With no winner it was stopped at the limit: a stalemate."""

    game: Game
    moves: tuple[Move, ...]
    rounds: int
    first: str | None  # The team that took the first turn.

    @property
    def winner(self) -> str | None:
        return self.game.winner


def drafted(
    mode: Mode, library: Library, seed: int, options: Options = MappingProxyType({})
) -> Plan:
    """As many cards as the default set-up has, dealt at random, with no wyvern dealt twice."""
    random, rosters = Random(f"draft {seed}"), mode.rosters(library, mode.full_options(options))
    picks: dict[str, tuple[Pick, ...]] = {}
    dealt: set[str] = set()
    for roster in rosters:
        if roster.repeats:
            continue
        picks[roster.id] = ()
        for card in random.sample(roster.candidates, len(roster.default)):
            spare = [wyvern for wyvern in roster.wyverns if wyvern not in dealt] or roster.wyverns
            wyvern = random.choice(spare) if spare else None
            dealt.add(wyvern or "")
            picks[roster.id] += (Pick(card, wyvern),)
    mats = mode.mats(library)
    mat = random.choice(mats) if mats else None
    return Plan(mode.name, seed, mat, options, picks)


def teams_of(setup: Setup) -> list[str]:
    """The teams that need a player."""
    seated = [player.team for player in setup.players]
    return list(dict.fromkeys(seated or (piece.team for piece in setup.pieces if piece.team)))


def deal_out(setup: Setup, entrants: Sequence[_Entrant], shift: int = 0) -> dict[str, _Entrant]:
    """Gives each team one of the entrants, in order. Each `shift` moves them round by one seat."""
    teams = teams_of(setup)
    ring = [entrants[index % len(entrants)] for index in range(max(len(teams), len(entrants)))]
    return {team: ring[(index + shift) % len(ring)] for index, team in enumerate(teams)}


def with_computers(setup: Setup, levels: Mapping[str, str] | str, hand: str | None = None) -> Setup:
    """The computer in these teams' seats, or at one level in all, with `hand` or its level's."""
    levels = dict.fromkeys(teams_of(setup), levels) if isinstance(levels, str) else levels
    players = setup.players or tuple(Player(team.title(), team) for team in teams_of(setup))

    def seated(player: Player) -> Player:
        if player.team not in levels:
            return player
        level = LEVELS[levels[player.team]]
        shown = hand or level.hand_name
        return player._replace(computer=level.name, hand=shown, computer_hand=hand)

    return replace(setup, players=tuple(map(seated, players)))


def play_out(
    start: Setup | History,
    round_limit: int = ROUND_LIMIT,
    watch: Callable[[Game, Move, Game], None] | None = None,
    bots: Mapping[str, Bot] = MappingProxyType({}),
) -> Playout:
    """Play a game to its end. Its seed settles everything. Raises SetupError or BotError.

    A new `History` is filled with the moves. A person's seat plays at `normal`, unless its team
    has a bot. `watch` is given the game before each move, the move, and the game after it.
    """
    game = Game.start(start) if isinstance(start, Setup) else start.game
    moves: list[Move] = []
    moves_of: defaultdict[str, list[Move]] = defaultdict(list)
    rounds, first = min(game.state.round, 1), None
    while game.winner is None and len(moves) < round_limit * _MOVES_A_ROUND:
        before, player = game, Seat.asked_in(game).player
        seat = Seat(player, bots.get(player.team))
        if not (seat.bot or player.computer):
            seat = Seat(player._replace(computer="normal"))
        aim = seat.aim(game, moves_of[player.team] if seat.bot else moves)
        try:
            move = seat.release(game, aim, len(moves))
            game = game.play(move, paths=isinstance(start, History))
        except IllegalMoveError as error:
            if seat.bot is None:
                raise
            raise BotError(f"{player.name} played an illegal move, {aim}: {error}") from None
        if isinstance(start, History):
            start.enter(move, game)
        moves.append(move)
        moves_of[player.team].append(move)
        first = first or (game.state.opener if game.state.turns else None)
        if watch is not None:
            watch(before, move, game)
        # Counted here, because a campaign numbers its rounds afresh in each room.
        if game.state.round not in (0, before.state.round):
            if rounds == round_limit and game.winner is None:
                break
            rounds += 1
    return Playout(game, tuple(moves), rounds, first)
