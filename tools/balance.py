"""Measures the cards' balance by self-play: `python tools/balance.py team boss --games 200`.

It plays each mode's default set-up. With --draft it deals cards and mats at random instead, which
is what gives each hero and wyvern a win rate of its own.
"""

import argparse
import math
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tqdm import tqdm

from wylemuir_sim.cli.content import library_for
from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer import LEVELS
from wylemuir_sim.players.selfplay import drafted, play_out, teams_of, with_computers
from wylemuir_sim.players.workers import core_count, in_parallel
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.moves import Act, Move
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import Setup

_Z = 1.96
_LISTED_KINDS = Kind.HERO, Kind.LORD, Kind.WYVERN
_FEATURES = "claws spent", "templates used", "wild wyvern mounted", "rider unseated", "Team Action"


class Summary(NamedTuple):
    """One game. `uses` and `damage` are by card id and sequence."""

    winner: str | None
    teams: list[str]
    cards: set[tuple[Kind, str, str]]  # Kind, id and the team that fielded it.
    rounds: int
    turns: int
    features: set[str]
    uses: Counter[tuple[str, str]]
    damage: Counter[tuple[str, str]]


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def share(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins / games:.0%} ({low:.0%} to {high:.0%}, {wins} of {games})"


def summarise(task: tuple[Setup, str]) -> Summary:
    setup, level = task
    features: set[str] = set()
    uses: Counter[tuple[str, str]] = Counter()
    damage: Counter[tuple[str, str]] = Counter()

    def watch(before: Game, move: Move, after: Game) -> None:
        features.update(_features_of(move, after))
        for event in after.events:
            if event.kind == "action" and (action := current_action(after.state, event.piece)):
                uses[action.card, str(action.sequence)] += 1
            elif event.kind == "damaged" and (action := current_action(before.state)):
                damage[action.card, str(action.sequence)] += event.amount

    game, _, rounds, _ = play_out(with_computers(setup, level), watch=watch)
    riders = {piece.rides: piece.team for piece in setup.pieces if piece.loyal}
    cards = {
        (setup.cards[piece.card].kind, piece.card, team)
        for piece in setup.pieces
        if (team := piece.team or riders.get(piece.id))
    }
    turns = game.state.turns
    return Summary(game.winner, teams_of(setup), cards, rounds, turns, features, uses, damage)


def _features_of(move: Move, after: Game) -> Iterator[str]:
    claws, templates, mounted, unseated, team_action = _FEATURES
    if isinstance(move, Act) and move.use == "team_action":
        yield team_action
    for event in after.events:
        if event.kind == "claws" and event.rule == "W30":
            yield claws
        elif event.kind == "template":
            yield templates
        elif event.kind == "mounted" and after.pieces[str(event.piece)].rides_wild:
            yield mounted
        elif event.kind == "unseated":
            yield unseated


def report(games: list[Summary], *, by_card: bool) -> Iterator[str]:
    count = len(games)
    wins = Counter(game.winner for game in games)
    for team in dict.fromkeys([*games[0].teams, *filter(None, wins)]):
        yield f"  {team} wins {share(wins[team], count)}"
    yield f"  stalemates: {wins[None]}"
    for unit in "rounds", "turns":
        lengths = [getattr(game, unit) for game in games]
        yield f"  {unit}: mean {statistics.mean(lengths):.1f}, {min(lengths)} to {max(lengths)}"
    for feature in _FEATURES:
        yield f"  {feature}: {share(sum(feature in game.features for game in games), count)}"
    for kind in _LISTED_KINDS if by_card else ():
        if results := _results_by_card(games, kind):
            yield f"Wins with each {kind}:"
            yield from (f"  {card:18}{share(sum(won), len(won))}" for card, won in results.items())
    yield "Sequences (uses in all, damage per use):"
    uses = sum((game.uses for game in games), Counter[tuple[str, str]]())
    damage = sum((game.damage for game in games), Counter[tuple[str, str]]())
    for (card, sequence), times in sorted(uses.items(), key=lambda each: (each[0][0], -each[1])):
        yield f"  {card:18}{times:5}{damage[card, sequence] / times:6.2f}  {sequence}"


def _results_by_card(games: Iterable[Summary], kind: Kind) -> Mapping[str, list[bool]]:
    results = defaultdict(list)
    for game in games:
        for card_kind, card, team in game.cards:
            if card_kind is kind:
                results[card].append(game.winner == team)
    return dict(sorted(results.items()))


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    playable = [name for name, mode in modes().items() if not mode.free_for_all]
    parser.add_argument("modes", nargs="+", choices=playable, metavar="MODE")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", choices=list(LEVELS), default="normal")
    parser.add_argument("--draft", action="store_true", help="deal cards and mats at random")
    parser.add_argument("--jobs", type=int, default=core_count())
    parser.add_argument("--pack", action="append", default=[], type=Path, help="cards to try out")
    arguments = parser.parse_args(argv)
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    library = library_for(arguments.pack)
    for mode in (modes()[name] for name in arguments.modes):
        seeds = range(arguments.seed, arguments.seed + arguments.games)
        plans = (
            drafted(mode, library, s) if arguments.draft else Plan(mode.name, s) for s in seeds
        )
        tasks = ((mode.setup(library, plan), arguments.level) for plan in plans)
        played = in_parallel(summarise, tasks, arguments.jobs)
        games = list(tqdm(played, total=len(seeds), unit="game", disable=None, leave=False))
        print(f"{mode.title}, {'drafted' if arguments.draft else 'default set-up'}:")
        print(*report(games, by_card=arguments.draft), "", sep="\n", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
