"""One decision as its player saw it: the best play, and the worth of any other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer.chances import Chances
from wylemuir_sim.players.computer.levels import Level
from wylemuir_sim.players.computer.lines import Lines
from wylemuir_sim.players.computer.lookahead import Foresight
from wylemuir_sim.players.computer.race import Race
from wylemuir_sim.players.hand import HANDS, rounded
from wylemuir_sim.players.review.gains import Gain, gain_of, gain_prepared
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.model.moves import Flick, Move, Skip, UseTemplate
from wylemuir_sim.rules.play.deployment import ARRANGE
from wylemuir_sim.rules.play.turn import Turn

_SIMULATIONS, _BREADTH = 130, 4
_SETTLED_FINALISTS = 3
_DEALS = 3  # Ways in which what the player cannot know might lie.
_DRAWS, _STRIDE = 34, 21  # Neighbouring Fibonacci numbers, whose lattice covers a square evenly.


class Play(NamedTuple):
    """A move, with those that follow it up to the next shot. A flick is as it was aimed.

    `chance` is what to expect after them, from 0 to 100. `odds`, from 0 to 1, is how often the hand
    brings off the `gain`; it is None for a play that gains nothing however it comes out.
    """

    moves: tuple[Move, ...]
    chance: float
    odds: float | None = None
    gain: Gain = Gain()
    sets_up: bool = False  # Whether the same turn has more shots to come.


class Position:
    """All is worked out from the team's view, and depends on nothing but the position and hand."""

    def __init__(self, game: Game, team: str, hand: str = "steady") -> None:
        self.team, self.hand = team, hand
        self._view = game.view(team)
        self._deals = [game.view(team, deal) for deal in range(1, _DEALS + 1)]
        self._chances = Chances(self._view, team, HANDS[hand])
        # The same before and after the choice of a piece, so that both meet the same slips.
        self._seed = str([(round(p.spot.x), round(p.spot.y)) for p in game.state.on_mat()])
        self._scored: dict[tuple[Move, ...], Play | None] = {}
        self._finalists: dict[tuple[Move, ...], list[tuple[tuple[Move, ...], float]]] = {}

    @cached_property
    def best(self) -> Play | None:
        """The best play that a search finds, scored on draws of the hand that did not pick it."""
        return self._search(())

    def better_than(self, play: Play) -> Play:
        """The best play, with this one among the candidates."""
        return best_of([play, self._search((), play.chance)]) or play

    def answer(self, *moves: Move) -> Play | None:
        """The worth of these moves, the last of which may be a flick. None if they are illegal.

        If they stop short of the shot, the best way on is added.
        """
        moves = tuple(move.as_aimed if isinstance(move, Flick) else move for move in moves)
        plays = [self.score(moves)]
        if plays[0] is not None and self.leads_on(moves):
            is_best = self.best and self.best.moves[: len(moves)] == moves
            return (self.best if is_best else self._search(moves)) or plays[0]
        return plays[0]

    def loss(self, *moves: Move) -> float | None:
        """How many points an answer gives away against the best. None if it is illegal."""
        play = self.answer(*moves)
        return play and max(0.0, (self.best or play).chance - play.chance)

    def leads_on(self, moves: Sequence[Move]) -> bool:
        """Whether these only prepare a shot or a choice that is the same team's, in this turn."""
        game = None if isinstance(moves[-1], Flick | UseTemplate) else self._after(moves)
        if game is None or game.prompt is None or game.prompt.team not in (None, self.team):
            return False
        before, asked = self._view.state, self._view.prompt
        if isinstance(moves[-1], Skip) and asked and (asked.flicks or asked.templates):
            return False
        if isinstance(head := game.state.agenda[0], Turn) and head.counted:
            return isinstance(before.agenda[0], Turn) and game.state.turns == before.turns
        return ARRANGE not in game.prompt.options

    def score(self, moves: tuple[Move, ...], hand: str | None = None) -> Play | None:
        """Exactly these moves, under the player's hand or another."""
        if hand not in (None, self.hand):
            return self._score(moves, hand or self.hand)
        if moves not in self._scored:
            self._scored[moves] = self._score(moves, self.hand)
        return self._scored[moves]

    def preview(self, moves: Sequence[Move]) -> tuple[Game, Game] | None:
        """The team's view before and after the last of these moves, fit to be animated."""
        before = self._after(moves[:-1])
        if before is None or self._chances.play(before, moves[-1]) is None:
            return None
        return before, before.play(moves[-1])

    def _after(self, moves: Sequence[Move], start: Game | None = None) -> Game | None:
        game: Game | None = start or self._view
        for move in moves:
            game = game and self._chances.play(game, move)
        return game

    def _score(self, moves: tuple[Move, ...], hand: str) -> Play | None:
        *lead, last = moves
        chances = self._chances
        starts = [game for deal in self._deals if (game := self._after(lead, deal))]
        meant = [(start, game) for start in starts if (game := chances.play(start, last))]
        if not meant:
            return None
        # A flick that does nothing by itself is credited with the template that it sets up.
        measure = gain_of if gain_of(*meant[0], self.team).size else gain_prepared
        gain, ends = measure(*meant[0], self.team), meant
        if isinstance(last, Flick) and any(HANDS[hand]):
            ends = []
            for index, flick in enumerate(self._releases(last, hand)):
                start, as_meant = meant[index % len(meant)]
                ends.append((start, chances.play(start, flick) or as_meant))
        gains = [measure(start, end, self.team) for start, end in ends]
        gain = gain if gain.size else next((each for each in gains if each.size), gain)
        odds = fmean(each.size >= gain.size for each in gains) if gain.size else None
        sets_up = current_action(meant[0][1].state) is not None
        return Play(moves, fmean(chances.worth(end) for _, end in ends), odds, gain, sets_up)

    def _releases(self, aim: Flick, hand: str) -> Iterator[Flick]:
        """The hand's errors, on a lattice that is shifted at random so that it has no bias."""
        random, normal = Random(f"draws {self._seed}"), NormalDist().inv_cdf
        shifts = random.uniform(1e-6, 1 - 1e-6), random.uniform(1e-6, 1 - 1e-6)
        in_angle, in_speed = HANDS[hand].spreads(aim.speed)
        for index in range(_DRAWS):
            angle = aim.angle + in_angle * normal((index + shifts[0]) / _DRAWS)
            speed = aim.speed + in_speed * normal((index * _STRIDE % _DRAWS + shifts[1]) / _DRAWS)
            yield self._legible(replace(aim, angle=angle, speed=speed))

    def _legible(self, flick: Flick) -> Flick:
        return rounded(flick, self._view.setup.physics.max_speed)

    def _search(self, lead: tuple[Move, ...], to_beat: float = -1.0) -> Play | None:
        """A race flatters its winner, so one that falls short there needs no fresh draws."""
        if lead not in self._finalists:
            self._finalists[lead] = list(self._find_finalists(lead))
        hopeful = (moves for moves, hope in self._finalists[lead] if hope > to_beat)
        return best_of([self.score((*lead, *moves)) for moves in hopeful])

    def _find_finalists(self, lead: tuple[Move, ...]) -> Iterator[tuple[tuple[Move, ...], float]]:
        start = self._after(lead)
        if start is None or start.prompt is None:
            return
        level = Level("review", self.hand, _SIMULATIONS, _BREADTH)
        random, trail = Random(f"search {self._seed}"), _Trail(self._chances.judge)
        lines = Lines(start, trail, level, random, ())
        if runner := Race(self._chances, level, random).winner(lines.shooting):
            yield (*trail.moves_to(runner.line.game), self._legible(runner.flick)), runner.worth
        ends = [line.game for _, line in lines.settled]
        settled = [(trail.moves_to(game), self._chances.worth(game)) for game in ends]
        yield from sorted(settled, key=lambda each: -each[1])[:_SETTLED_FINALISTS]


def best_of(plays: Sequence[Play | None]) -> Play | None:
    """Of equals, the first."""
    return max(filter(None, plays), key=lambda play: play.chance, default=None)


class _Trail(Foresight):
    """Remembers how it came to each position."""

    @cached_property
    def _steps(self) -> dict[Game, tuple[Move, ...]]:
        return {}

    def play(self, game: Game, move: Move) -> Game | None:
        after = super().play(game, move)
        if after is not None:
            self._steps[after] = (*self.moves_to(game), move)
        return after

    def moves_to(self, game: Game) -> tuple[Move, ...]:
        return self._steps.get(game, ())
