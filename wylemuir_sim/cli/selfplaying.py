"""What `wylemuir selfplay` does."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from wylemuir_sim.cli.bots import load_bot
from wylemuir_sim.cli.content import library_for
from wylemuir_sim.cli.reporting import Status, complain, say
from wylemuir_sim.files.disk import write_new
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import read_option
from wylemuir_sim.files.records import record_parts
from wylemuir_sim.game.history import History
from wylemuir_sim.players.computer import LEVELS
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.selfplay import ROUND_LIMIT, BotError, deal_out, play_out, with_computers
from wylemuir_sim.players.workers import core_count, in_parallel
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import OptionValue, Setup
from wylemuir_sim.rules.model.words import keyword, named
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match

_BOT_HAND = "steady"


class _Fixture(NamedTuple):
    setup: Setup
    entrants: dict[str, str]  # For each team, a level or a bot's file.
    round_limit: int
    folder: Path | None


class _Result(NamedTuple):
    seed: int
    winner: str | None
    first: str | None
    rounds: int
    turns: int
    moves: int
    players: dict[str, str]
    stalemate: bool
    unsaved: str | None


def selfplay(arguments: Namespace) -> Status:
    library = library_for(arguments.packs)

    def fixture(number: int) -> _Fixture:
        seed = arguments.seed + number
        if arguments.quick:
            setup = quick_match(library, seed)
            setup = replace(setup, options={**setup.options, **options})
        else:
            setup = mode.setup(library, Plan(mode.name, seed, options=options))
        dealt = deal_out(setup, entrants, number)
        limit = arguments.rounds or ROUND_LIMIT
        return _Fixture(_seated(setup, dealt, hand), dealt, limit, arguments.out)

    results = []
    try:
        mode = named("mode", arguments.mode, modes())
        entrants = [_entrant(name.strip()) for name in arguments.players.split(",")]
        hand = arguments.hand and named("hand", arguments.hand, {name: name for name in HANDS})
        options = _options(mode, arguments.option)
        if mode.free_for_all:
            raise SetupError(f"Nobody wins in {mode.title}, so there is nothing to play out")
        if arguments.quick and mode.name != (quick := fixture(0).setup.mode):
            raise SetupError(f"--quick plays {modes()[quick].title}, not {mode.title}")
        fixture(0)
        jobs = min(arguments.jobs or core_count(), arguments.games)
        played = in_parallel(_play, map(fixture, range(arguments.games)), jobs)
        for result in tqdm(played, total=arguments.games, unit="game", disable=None, leave=False):
            results.append(result)
            with tqdm.external_write_mode():
                _tell(result, as_json=arguments.json)
            if result.unsaved:
                complain(result.unsaved)
                return Status.BAD_INPUT
    except (SetupError, BotError) as error:
        complain(error)
        return Status.BAD_INPUT
    if not arguments.json:
        _sum_up(results)
    return Status.FINE


def _entrant(typed: str) -> str:
    return typed if typed.lower().endswith(".py") else named("level", typed, LEVELS).name


def _seated(setup: Setup, entrants: Mapping[str, str], hand: str | None) -> Setup:
    """A record names a bot as it names a person, so that opening one never runs a file."""
    levels = {team: name for team, name in entrants.items() if name in LEVELS}
    players = (
        player
        if player.computer
        else player._replace(name=Path(entrants[player.team]).name, hand=hand or _BOT_HAND)
        for player in with_computers(setup, levels, hand).players
    )
    return replace(setup, players=tuple(players))


def _options(mode: Mode, settings: Iterable[str]) -> dict[str, OptionValue]:
    defaults = mode.full_options({})
    options: dict[str, OptionValue] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise SetupError(f"--option takes NAME=VALUE, not '{setting}'")
        default = named("option", name, defaults)
        try:
            options[keyword(name)] = read_option(text, default)
        except ValueError as error:
            raise SetupError(f"--option {name}: {error}") from None
    return options


def _play(fixture: _Fixture) -> _Result:
    setup, entrants, round_limit, folder = fixture
    bots = {team: load_bot(Path(name)) for team, name in entrants.items() if name not in LEVELS}
    history = History.start(setup) if folder else None
    game, moves, rounds, first = play_out(history or setup, round_limit, bots=bots)
    unsaved = None
    if folder and history:
        try:
            write_new(folder / f"{setup.mode}-{setup.seed}.yaml", record_parts(history))
        except FileError as error:
            unsaved = str(error)
    length = rounds, game.state.turns, len(moves)
    return _Result(setup.seed, game.winner, first, *length, entrants, not game.winner, unsaved)


def _tell(result: _Result, *, as_json: bool) -> None:
    if as_json:
        fields = {name: value for name, value in result._asdict().items() if name != "unsaved"}
        print(json.dumps(fields), flush=True)
        return
    level = result.players.get(result.winner or "")
    ending = (
        f"{result.winner}{f' ({level})' if level else ''} wins" if result.winner else "stalemate"
    )
    say(f"seed {result.seed}: {ending} after {result.rounds} rounds and {result.moves} moves")


def _sum_up(results: list[_Result]) -> None:
    def tally(wins: Counter[str]) -> str:
        return ", ".join(f"{name} {count}" for name, count in wins.most_common())

    teams = Counter(dict.fromkeys(results[0].players, 0))
    levels = Counter({level: 0 for result in results for level in result.players.values()})
    for result in results:
        if result.winner:
            teams[result.winner] += 1
        if result.winner in result.players:
            levels[result.players[result.winner]] += 1
    rounds = sum(result.rounds for result in results) / len(results)
    say(f"Games: {len(results)}, of {rounds:.1f} rounds on average")
    say(f"Wins by team: {tally(teams)}")
    if len(levels) > 1:
        say(f"Wins by level: {tally(levels)}")
    say(f"Stalemates: {sum(result.stalemate for result in results)}")
