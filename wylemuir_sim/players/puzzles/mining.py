"""Finds puzzles in self-play: positions where one shot is far better than any other idea.

Every position gets a glance at a few dozen flicks. Only a promising one is searched and proved.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import log10
from random import Random
from statistics import fmean
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.positions import match_setup, practice_setup
from wylemuir_sim.game.puzzles import PUZZLE_HAND, Puzzle
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.computer.aims import Aims
from wylemuir_sim.players.computer.chances import Chances
from wylemuir_sim.players.computer.levels import LEVELS
from wylemuir_sim.players.hand import HANDS, rounded
from wylemuir_sim.players.puzzles.themes import theme_of
from wylemuir_sim.players.review.gains import Gain, gain_of
from wylemuir_sim.players.review.position import Play, Position, best_of
from wylemuir_sim.players.review.results import CLOSE_ENOUGH
from wylemuir_sim.players.selfplay import drafted, play_out, with_computers
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError
from wylemuir_sim.rules.model.moves import Act, Dismount, Flick, Move
from wylemuir_sim.rules.model.setup import Library, Player, Setup
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.rules.modes.castles.team_mode import TeamMode
from wylemuir_sim.rules.play.turn import Turn

LEAST_LEAD = 7.0
"""The points by which a solution beats the best play that does something else."""

_LEAST_ODDS = 0.65
_AS_GOOD = 1.5  # A search must find this many points more to replace a solution.
_GLANCE, _CLOSER_LOOK = 14, 40  # Flicks tried, shared among the sequences.
_LURES = 2
_ENDGAME = 2, 4  # The health that is left to each team in one.
_ROUNDS, _MOST_OF_A_THEME = 6, 6
_OPEN_GAME = 12, 88  # The chances of winning between which a table is worth a glance.
_SOLVER, _TRIES = HANDS["casual"], 20  # An estimate of how a person aims with no guide.
_LEAST_TOLERANCE = 0.45
_LOWEST_RATING = 400  # Below it, nearly any flick would do.
_EVEN_RATING = 850  # Of a puzzle that a newcomer is taken to solve half the time.


class _Glance(NamedTuple):
    """One play, tried once with no error of the hand."""

    worth: float
    moves: tuple[Move, ...]
    gain: Gain


def mined(library: Library, seed: int, unwanted: Collection[str] = ()) -> list[Puzzle]:
    """The puzzles of one game, which its seed settles."""
    found: list[Puzzle] = []
    for tables in _tables(library, seed):
        counts = Counter(puzzle.theme for puzzle in found)
        taken = {*unwanted, *(theme for theme in counts if counts[theme] >= _MOST_OF_A_THEME)}
        name = f"{seed}-{len(found) + 1}"
        hopes = (hope for table in tables for hope in _promising(Puzzle(name, table)))
        proofs = (_proved(hope) for hope in hopes if hope.theme not in taken)
        found += islice((p for p in proofs if p and p.theme not in taken), 1)
    return found


def still_holds(puzzle: Puzzle) -> bool:
    """Whether, against a fresh search, its solution counts and its lure does not."""
    try:
        position = Position(puzzle.begin(), puzzle.team, PUZZLE_HAND)
    except (SetupError, IllegalMoveError):
        return False
    solution, lure = position.score(puzzle.solution), position.score(puzzle.lure)
    if solution is None or lure is None or solution.chance - lure.chance <= CLOSE_ENOUGH:
        return False
    return (position.best or solution).chance - solution.chance <= CLOSE_ENOUGH


def _tables(library: Library, seed: int) -> Iterator[list[Setup]]:
    """For each turn of a game, its table for either team to open. Most are cut to an endgame."""
    mode, random = TeamMode(), Random(f"puzzles {seed}")
    setup = mode.setup(library, drafted(mode, library, seed))
    setup = setup if seed % 3 else quick_match(library, seed)
    games: dict[int, Game] = {}

    def watch(before: Game, move: Move, after: Game) -> None:
        if after.state.turns > 2 and not after.winner and isinstance(after.state.agenda[0], Turn):
            games.setdefault(after.state.turns, after)

    play_out(with_computers(setup, "easy", "casual"), _ROUNDS, watch)
    for game in games.values():
        table = _as_a_table(game)
        endgame = replace(table, pools={team: random.randint(*_ENDGAME) for team in table.pools})
        seats = [Player(side.name, side.team) for side in game.scene.sides]
        random.shuffle(seats)
        other = endgame if game.state.turns % 2 else table
        yield [match_setup(other, seats), match_setup(endgame, seats[::-1])]


def _as_a_table(game: Game) -> Setup:
    table, state = practice_setup(game.setup, game.scene), game.state
    pieces = tuple(
        piece._replace(at=piece.at and Point(*(round(x, 4) for x in piece.at)), angle=0.0, name="")
        for piece in table.pieces
        if table.cards[piece.card] == game.setup.cards.get(piece.card)  # Not a shield, say.
    )
    table = replace(table, title="", seed=0, cards=game.setup.cards, mats={}, pieces=pieces)
    return replace(table, options=dict(state.options), pools=dict(state.pools))


def _promising(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The table itself, and the table after its best first flick, if an idea stands out there."""
    game = puzzle.begin()
    least, most = _OPEN_GAME
    if not least < Chances(game, puzzle.team, HANDS[PUZZLE_HAND]).worth(game) < most:
        return
    while field := _field(game, puzzle.team, _GLANCE):
        top, rivals = field[0], _other_ideas(field, field[0].gain)
        if top.gain.size and rivals and top.worth - rivals[0].worth >= LEAST_LEAD:
            *lead, shot = top.moves
            before = game.play(lead[0]) if lead else game
            theme = theme_of(before, before.play(shot), top.gain)
            yield puzzle._replace(solution=top.moves, theme=theme)
        if puzzle.lead:
            return
        puzzle = puzzle._replace(lead=top.moves)
        game = puzzle.begin()
        if not (current_action(game.state) and game.prompt and game.prompt.team == puzzle.team):
            return


def _field(game: Game, team: str, flicks: int) -> list[_Glance]:
    """The flicks that first come to mind, best first."""
    chances, random = Chances(game, team, HANDS[PUZZLE_HAND]), Random("field")
    options = game.prompt.options if game.prompt else ()
    acts: list[tuple[Move, ...]] = [
        (o.move,) for o in options if isinstance(o.move, Act) and o.sequence
    ]
    field = []
    for lead in acts or [()]:
        start = chances.play(game, lead[0]) if lead else game
        if start is None or start.prompt is None:
            continue
        for offer in start.prompt.flicks:
            aims = Aims(start.state, offer, chances.judge, random)
            for aim in aims.best(max(2, flicks // max(2, len(acts))), LEVELS["hard"]):
                flick = rounded(aim, game.setup.physics.max_speed)
                if end := chances.play(start, flick):
                    gain = gain_of(start, end, team)
                    field.append(_Glance(chances.worth(end), (*lead, flick), gain))
    return sorted(field, key=lambda glance: -glance.worth)


def _other_ideas(field: Sequence[_Glance], gain: Gain) -> list[_Glance]:
    return [glance for glance in field if not _is_alike(glance.gain, gain)]


def _is_alike(first: Gain, second: Gain) -> bool:
    if "win" in (first.words, second.words):
        return first.words == second.words
    return (first.size, set(first.pieces)) == (second.size, set(second.pieces))


def _proved(puzzle: Puzzle) -> Puzzle | None:
    """With its best play, lure, theme and rating under today's values, if it is a fair puzzle."""
    game = puzzle.begin()
    position, field = (
        Position(game, puzzle.team, PUZZLE_HAND),
        _field(game, puzzle.team, _CLOSER_LOOK),
    )
    hoped = position.score(puzzle.solution)
    fair = hoped and _if_fair(puzzle, position, field, hoped)
    if not (hoped and fair):
        return None
    found = position.best if hoped.chance + _AS_GOOD < 100 else None
    if found and found.chance > hoped.chance + _AS_GOOD:
        return _if_fair(puzzle, position, field, found)
    return fair


def _if_fair(
    puzzle: Puzzle, position: Position, field: Sequence[_Glance], best: Play
) -> Puzzle | None:
    """The cheapest tests come first."""
    if any(isinstance(move, Dismount) for move in best.moves):
        return None  # Its spot would have to be guessed as well.
    shown = position.preview(best.moves)
    gain = gain_of(*shown, puzzle.team) if shown else Gain()
    if (best.odds or 0) < _LEAST_ODDS or not (shown and gain.size):
        return None
    alike = [glance for glance in field if _is_alike(glance.gain, gain)]
    if 2 * sum(best.chance - glance.worth > CLOSE_ENOUGH for glance in alike) > len(alike):
        return None  # To see the idea must be enough, without guessing where to come to rest.
    others = _other_ideas(field, gain)[:_LURES]
    lure = best_of([position.score(glance.moves) for glance in others])
    if lure is None or best.chance - lure.chance < LEAST_LEAD:
        return None
    tolerance = _tolerance(position, best, puzzle.setup.physics.max_speed)
    if tolerance < _LEAST_TOLERANCE:
        return None
    seen = sum(best.chance - glance.worth <= CLOSE_ENOUGH for glance in field)
    rating = _rating((seen + 0.5) / (len(field) + 1), tolerance)
    if rating < _LOWEST_RATING:
        return None
    theme = theme_of(*shown, gain)
    return puzzle._replace(solution=best.moves, lure=lure.moves, theme=theme, rating=rating)


def _tolerance(position: Position, best: Play, fastest: float) -> float:
    """How often a person who sees the shot does about as well with it."""
    *lead, shot = best.moves
    if not isinstance(shot, Flick):
        return 1.0
    random = Random("solver")
    flicks = (_SOLVER.release(shot, random, fastest) for _ in range(_TRIES))
    plays = (position.score((*lead, flick), "exact") for flick in flicks)
    return fmean(play is not None and best.chance - play.chance <= CLOSE_ENOUGH for play in plays)


def _rating(obviousness: float, tolerance: float) -> int:
    """An estimate. A solver weighs three of the flicks that come to mind, and then must aim one."""
    solved = min(0.95, (1 - (1 - obviousness) ** 3) * tolerance)
    return 10 * round((_EVEN_RATING + 600 * log10((1 - solved) / solved)) / 10)
