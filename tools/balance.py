"""Measures the cards' balance by self-play: `python tools/balance.py quick team --games 400`.

`quick` is Quick match, and a mode's name is its default set-up. With --draft a mode's cards and
mats are dealt at random instead. Every figure of a report comes from the same games.
"""

import argparse
import math
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tqdm import tqdm

from tools.rule_coverage import LEAVE_NO_TRACE, never_shown, rules_shown
from wylemuir_sim.cli.content import library_for
from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer import LEVELS
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.selfplay import drafted, play_out, teams_of, with_computers
from wylemuir_sim.players.workers import core_count, in_parallel
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.lineup import of_kind
from wylemuir_sim.rules.model.moves import Act, Move
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.model.setup import Library, OptionValue, Setup
from wylemuir_sim.rules.modes.campaign.planning import LENGTH, LORD
from wylemuir_sim.rules.modes.castles.boss_mode import OVERSEER
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match

QUICK, CAMPAIGN = "quick", "campaign"
NEAR_THE_EDGE = 40.0  # From a disc's centre, in millimetres.
_Z = 1.96
_LISTED_KINDS = Kind.HERO, Kind.LORD, Kind.WYVERN
_FEATURES: dict[str, Callable[[Event, State], bool]] = {
    "claws spent": lambda event, _: event.kind == "claws" and event.rule == "W30",
    "two-claw sequence": lambda event, _: event.rule == "W30" and event.amount == -2,
    "Ability": lambda event, _: event.kind == "charge" and event.rule == "K52",
    "Team Action": lambda event, _: event.kind == "charge" and event.rule == "K55",
    "templates used": lambda event, _: event.kind == "template",
    "wild wyvern mounted": lambda event, state: (
        event.kind == "mounted" and state.pieces[str(event.piece)].rides_wild
    ),
    "rider unseated": lambda event, _: event.kind == "unseated",
}


@dataclass
class Summary:
    """One game, filled in as it is played. `uses` and `damage` are by card id and sequence."""

    teams: list[str]
    mat: str
    cards: set[tuple[Kind, str, str]]  # Kind, id and the team that fielded it.
    winner: str | None = None
    first: str | None = None
    rounds: int = 0
    features: Counter[str] = field(default_factory=Counter)
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)
    damage: Counter[tuple[str, str]] = field(default_factory=Counter)
    # These are noted as each turn begins: the team with the least of its pool left, if only one
    # has, and from round 2 whether each character is near the edge.
    behind: list[str | None] = field(default_factory=list)
    at_the_edge: list[bool] = field(default_factory=list)
    turns: int = 0
    rules: set[str] = field(default_factory=set)  # The ids of those that came up.

    @property
    def behind_at_half_way(self) -> str | None:
        return self.behind[self.turns // 2] if self.behind else None

    def watch(self, before: Game, move: Move, after: Game) -> None:
        for _ in range(before.state.turns, after.state.turns):
            self._note_turn(before.state if isinstance(move, Act) else after.state)
        self.rules.update(rules_shown(before, after))
        for event in after.events:
            self.features.update(n for n, shows in _FEATURES.items() if shows(event, after.state))
            if event.kind == "action" and (action := current_action(after.state, event.piece)):
                self.uses[action.card, str(action.sequence)] += 1
            elif event.kind == "damaged" and (action := current_action(before.state)):
                self.damage[action.card, str(action.sequence)] += event.amount

    def _note_turn(self, state: State) -> None:
        self.turns += 1
        left = {
            team: pool / state.mode.pool_size(state, team) for team, pool in state.pools.items()
        }
        last = [team for team in left if left[team] == min(left.values())]
        self.behind.append(last[0] if len(last) == 1 < len(left) else None)
        for x, y in (piece.spot for piece in state.characters() if state.round > 1):
            room = min(x, y, state.mat.width - x, state.mat.height - y)
            self.at_the_edge.append(room <= NEAR_THE_EDGE)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def share(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins / games:.0%} ({low:.0%} to {high:.0%}, {wins} of {games})"


def _share_of(results: Iterable[bool]) -> str:
    listed = list(results)
    return share(sum(listed), len(listed)) if listed else "never came up"


def set_up(
    name: str, library: Library, seed: int, *, draft: bool = False, on: Iterable[str] = ()
) -> Setup:
    if name == QUICK:
        return quick_match(library, seed)
    mode = modes()[name]
    options: dict[str, OptionValue] = {spec.id: True for spec in mode.options if spec.id in on}
    if not draft:
        return mode.setup(library, Plan(name, seed, options=options))
    options |= {OVERSEER.id: OVERSEER.choices[seed % 2]} if OVERSEER in mode.options else {}
    return mode.setup(library, drafted(mode, library, seed, options))


def campaign(library: Library, seed: int, length: str, lord: str | None, *, draft: bool) -> Setup:
    mode, options = modes()[CAMPAIGN], {LENGTH.id: length}
    plan = drafted(mode, library, seed, options) if draft else Plan(CAMPAIGN, seed, None, options)
    picks = {**plan.picks, LORD: (Pick(lord),)} if lord else plan.picks
    return mode.setup(library, plan._replace(picks=picks))


def summarise(setup: Setup) -> Summary:
    """Plays a game in which every seat is the computer's."""
    riders = {piece.rides: piece.team for piece in setup.pieces if piece.loyal}
    cards = {
        (setup.cards[piece.card].kind, piece.card, team)
        for piece in setup.pieces
        if (team := piece.team or riders.get(piece.id))
    }
    summary = Summary(teams_of(setup), setup.mat.name, cards)
    played = play_out(setup, watch=summary.watch)
    return replace(summary, winner=played.winner, first=played.first, rounds=played.rounds)


def report(games: list[Summary]) -> Iterator[str]:
    wins = Counter(game.winner for game in games)
    for team in dict.fromkeys([*games[0].teams, *filter(None, wins)]):
        yield f"  {team} wins {share(wins[team], len(games))}"
    yield f"  stalemates: {wins[None]}"
    yield f"  the first player wins {_share_of(g.winner == g.first for g in games if g.first)}"
    comebacks = (g.winner == g.behind_at_half_way for g in games if g.behind_at_half_way)
    yield f"  the side behind at half-way wins {_share_of(comebacks)}"
    for unit in "rounds", "turns":
        lengths = [getattr(game, unit) for game in games]
        middles = f"median {statistics.median(lengths):g}, mean {statistics.mean(lengths):.1f}"
        yield f"  {unit}: {middles}, {min(lengths)} to {max(lengths)}"
    yield f"  over within 8 rounds: {_share_of(game.rounds <= 8 for game in games)}"
    if near := [is_near for game in games for is_near in game.at_the_edge]:
        yield f"  characters near the edge, from round 2: {statistics.fmean(near):.0%}"
    for feature in _FEATURES:
        yield f"  {feature}: {_share_of(feature in game.features for game in games)}"
    yield from _by_mat(games)
    yield from _by_card(games)
    yield from _by_sequence(games)


def _by_mat(games: list[Summary]) -> Iterator[str]:
    yield "Mats (games, the first player's wins; for each game, turns, unseatings and templates):"
    for mat in sorted({game.mat for game in games}):
        own = [game for game in games if game.mat == mat]
        first = statistics.fmean(game.winner == game.first for game in own)
        rows = ((g.turns, g.features["rider unseated"], g.features["templates used"]) for g in own)
        means = "".join(f"{statistics.fmean(column):6.1f}" for column in zip(*rows, strict=True))
        yield f"  {mat:18}{len(own):5}{first:6.0%}{means}"


def _by_card(games: list[Summary]) -> Iterator[str]:
    results: defaultdict[Kind, defaultdict[str, list[bool]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for game in games:
        for kind, card, team in game.cards:
            results[kind][card].append(game.winner == team)
    for kind in filter(results.__contains__, _LISTED_KINDS):
        yield f"Wins with each {kind}:"
        yield from (f"  {card:18}{_share_of(won)}" for card, won in sorted(results[kind].items()))


def _by_sequence(games: list[Summary]) -> Iterator[str]:
    yield "Sequences (uses in all, damage per use):"
    uses = sum((game.uses for game in games), Counter[tuple[str, str]]())
    damage = sum((game.damage for game in games), Counter[tuple[str, str]]())
    for (card, sequence), times in sorted(uses.items(), key=lambda each: (each[0][0], -each[1])):
        yield f"  {card:18}{times:5}{damage[card, sequence] / times:6.2f}  {sequence}"


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    titles = {name: mode.title for name, mode in modes().items() if not mode.free_for_all}
    titles[QUICK] = "Quick match"
    parser.add_argument("modes", nargs="+", choices=list(titles), metavar="MODE")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", choices=list(LEVELS), default="normal")
    parser.add_argument("--hand", choices=list(HANDS), help="for all, in place of the level's own")
    parser.add_argument("--draft", action="store_true", help="deal cards and mats at random")
    parser.add_argument("--length", choices=LENGTH.choices, default="full", help="of a campaign")
    parser.add_argument("--lord", help="a campaign's Lord, by its card's id")
    matches = (mode for name, mode in modes().items() if name != CAMPAIGN)
    switches = sorted({o.id for mode in matches for o in mode.options if o.default is False})
    parser.add_argument(
        "--on", action="append", default=[], choices=switches, help="an option of a match to use"
    )
    parser.add_argument("--jobs", type=int, default=core_count())
    parser.add_argument("--pack", action="append", default=[], type=Path, help="cards to try out")
    arguments = parser.parse_args(argv)
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    library = library_for(arguments.pack)
    lords = of_kind(library.cards(modes()[CAMPAIGN].rules, foreign=False), Kind.LORD)
    if arguments.lord not in (None, *lords):
        parser.error(f"--lord must be one of {', '.join(lords)}")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    shown: set[str] = set()
    for name in arguments.modes:
        setups = (
            campaign(library, seed, arguments.length, arguments.lord, draft=arguments.draft)
            if name == CAMPAIGN
            else set_up(name, library, seed, draft=arguments.draft, on=arguments.on)
            for seed in seeds
        )
        tasks = (with_computers(setup, arguments.level, arguments.hand) for setup in setups)
        played = in_parallel(summarise, tasks, arguments.jobs)
        games = list(tqdm(played, total=len(seeds), unit="game", disable=None, leave=False))
        print(f"{titles[name]}{', drafted' * (arguments.draft and name != QUICK)}:")
        print(*report(games), "", sep="\n", flush=True)
        shown.update(*(game.rules for game in games))
    print("Rules that never came up:", " ".join(never_shown(shown)) or "none")
    print("Not looked for, as they leave no trace:", *LEAVE_NO_TRACE)
    return 0


if __name__ == "__main__":
    sys.exit(main())
