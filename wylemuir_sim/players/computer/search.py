"""Looks through the options to the shots behind them, then races the shots under hand error."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, takewhile
from math import ceil, degrees, log2
from random import Random
from statistics import NormalDist

from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.table import Block
from wylemuir_sim.players.computer.aims import Aims
from wylemuir_sim.players.computer.judge import Judge
from wylemuir_sim.players.computer.levels import Level
from wylemuir_sim.players.computer.prospects import best_cover
from wylemuir_sim.players.computer.sight import Touch, discs_on
from wylemuir_sim.players.hand import SLOWEST, rounded_angle, rounded_point
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.action import Action
from wylemuir_sim.rules.deployment import ARRANGE
from wylemuir_sim.rules.errors import IllegalMoveError
from wylemuir_sim.rules.moves import Act, Flick, Move, Skip, UseTemplate
from wylemuir_sim.rules.prompts import PlaceOffer, Prompt, TemplateOffer
from wylemuir_sim.rules.spots import Tidy
from wylemuir_sim.rules.state import State
from wylemuir_sim.rules.turn import Turn

_DEEPEST = 4  # Options in a row that it looks through.
_MOST_INTERRUPTIONS = 8
_OPTIONS_PER_BREADTH = 10
_STEP_COST = 0.01  # Of two lines with one result, the shorter wins.
_SKIP_COST = 0.05
_FREE_REPEATS = 3
_REFINING = 100  # With this many simulations, some go to variations on the best flicks.


@dataclass(slots=True)
class _Line:
    """A first move, and the position to which it and the options after it lead."""

    first: Move | None
    game: Game
    bias: float = 0.0
    depth: int = 0


@dataclass(slots=True)
class _Candidate:
    """A line that ends in a flick, or whose worth is already known."""

    line: _Line
    flick: Flick | None
    total: float = 0.0
    tries: int = 0

    @property
    def worth(self) -> float:
        return self.total / self.tries + self.line.bias

    @property
    def move(self) -> Move | None:
        return self.line.first or self.flick


class Search:
    """One decision. `game` must already be the team's own view."""

    def __init__(
        self, game: Game, team: str, level: Level, random: Random, earlier: Sequence[Move]
    ) -> None:
        self.simulations = 0
        self._root, self._team, self._level, self._random = game, team, level, random
        self._touch = Touch(level.hand, game.setup.physics)
        self._judge = Judge(game.state, team, self._touch, level.caution)
        self._repeats = Counter(takewhile(lambda m: not isinstance(m, Flick), reversed(earlier)))
        self._known: list[_Candidate] = []

    def best_move(self) -> Move:
        prompt = self._root.prompt
        if prompt is not None and ARRANGE in prompt.options:
            return ARRANGE.move
        lines = self._lines_to_shots()
        if len(firsts := {line.first for line in (*lines, *(c.line for c in self._known))}) == 1:
            if (only := firsts.pop()) is not None:
                return only
        candidates = self._known + self._race(lines)
        best = max(candidates, key=lambda candidate: candidate.worth, default=None)
        return (best and best.move) or random_move(self._root, self._random)

    # Options

    def _lines_to_shots(self) -> list[_Line]:
        """The most promising lines that reach a flick. Those that end sooner go in `_known`."""
        order, breadth = count(), self._level.breadth
        queue = [(0.0, next(order), 0.0, _Line(None, self._root))]
        shooting: list[_Line] = []
        allowance = None
        while queue:
            _, _, value, line = heapq.heappop(queue)
            is_spent = len(shooting) >= breadth or self.simulations > (allowance or 0)
            is_promise = _is_owed(line.game.state)
            if line.depth and is_spent and (shooting or not is_promise):
                if not is_promise:
                    self._know(line, value)
                continue
            prompt = line.game.prompt
            if line.depth and not (
                prompt and line.depth < _DEEPEST and self._goes_on(line, prompt)
            ):
                self._know(line, value)
                continue
            if prompt is None:
                break
            if prompt.flicks:
                shooting.append(line)
            elif line.depth and not is_promise:
                self._know(line, value)
            at_a_shot = bool(prompt.flicks or prompt.templates)
            for child in self._children(line, prompt, at_a_shot):
                worth = self._judge.value(child.game.state)
                if at_a_shot:
                    self._know(child, worth + self._ending(child.game))
                else:
                    hope = worth + child.bias + self._hint(child)
                    heapq.heappush(queue, (-hope, next(order), worth, child))
            if allowance is None:
                allowance = self.simulations + _OPTIONS_PER_BREADTH * breadth
        return shooting

    def _know(self, line: _Line, value: float) -> None:
        self._known.append(_Candidate(line, None, value, 1))

    def _goes_on(self, line: _Line, prompt: Prompt) -> bool:
        """Whether the next decision is ours, and part of the same turn."""
        if prompt.team not in (None, self._team):
            return False
        state, root = line.game.state, self._root.state
        head = state.agenda[0]
        if isinstance(head, Turn) and head.counted:
            return state.turns == root.turns and isinstance(root.agenda[0], Turn)
        return ARRANGE not in prompt.options

    def _children(self, line: _Line, prompt: Prompt, at_a_shot: bool) -> Iterator[_Line]:
        moves = [option.move for option in prompt.options]
        if prompt.team is None:
            moves = [move for move in moves if not self._is_for_a_foe(move)] or moves
        if at_a_shot and line.depth:  # Passing up a shot is weighed once the shot is at hand.
            moves = [move for move in moves if not isinstance(move, Skip)]
        elif at_a_shot and Skip("shot") in moves:
            moves = [move for move in moves if move != Skip("action")]
        if line.depth and len(moves) > (most := _OPTIONS_PER_BREADTH * self._level.breadth):
            moves = self._random.sample(moves, most)
        for template in prompt.templates:
            moves += self._template_moves(line.game.state, template)
        for place in prompt.places:
            moves += self._place_moves(place, line.depth)
        for move in moves:
            game = self._play(line.game, move)
            if game is None or _is_same(game.state, line.game.state):
                continue
            bias = line.bias - _STEP_COST - _SKIP_COST * (at_a_shot and isinstance(move, Skip))
            if not line.depth:
                bias += self._random.gauss(0, self._level.whim * (0.1 if at_a_shot else 1))
                bias -= 0.1 * max(0, self._repeats[move] - _FREE_REPEATS) ** 2
            yield _Line(line.first or move, game, bias, line.depth + 1)

    def _is_for_a_foe(self, move: Move) -> bool:
        return isinstance(move, Act) and self._root.pieces[move.piece].team != self._team

    def _template_moves(self, state: State, offer: TemplateOffer) -> list[Move]:
        discs = discs_on(state)
        foes = [p for p in state.characters() if state.ruleset.is_foe(self._team, p)]
        marks = [(discs[p.rides or p.id], 0.01 if p.rides_wild else 1.0) for p in foes]
        covers = best_cover((*offer.centre, 0.0), offer.template, marks)
        most = 1 if offer.template.opening >= 360 else self._level.breadth + 1
        angles = dict.fromkeys(rounded_angle(degrees(angle)) for _, angle in covers[:most])
        return [UseTemplate(offer.name, angle) for angle in angles]

    def _place_moves(self, offer: PlaceOffer, depth: int) -> list[Move]:
        breadth, random = self._level.breadth, self._random
        moves = []
        for _ in range(breadth // 2 if offer.dismount or depth else 3 * breadth):
            angle = random.randrange(0, 180, 15) if isinstance(offer.what, Block) else 0
            if (spot := offer.area.sample(random)) is not None:
                moves.append(offer.move(rounded_point(spot), angle or offer.area.body.angle))
        return moves

    def _hint(self, line: _Line) -> float:
        """What a character could do next, where the agenda does not yet say so."""
        state, first = line.game.state, line.first
        if state.winner or _is_owed(state) or not isinstance(self._root.state.agenda[0], Turn):
            return 0.0
        actor = state.pieces.get(getattr(first, "piece", ""))
        if actor is None or not actor.on_mat or (prompt := line.game.prompt) is None:
            return 0.0
        if not self._goes_on(line, prompt) or self._root.prompt is None:
            return 0.0
        options = [option for option in self._root.prompt.options if option.move == first]
        sequences = (option.sequence for option in options or prompt.options if option.sequence)
        return max((self._judge.promise(state, actor, s) for s in sequences), default=0.0)

    # Flicks

    def _race(self, lines: list[_Line]) -> list[_Candidate]:
        """Successive halving: every flick gets a try, and the better half get more."""
        budget = self._level.simulations
        opening = ceil(budget * (0.3 if budget >= _REFINING else 0.45))
        field = self._entrants(lines, opening)
        if budget >= _REFINING:
            field = self._narrow(field, opening // 4, 3)
            variations = [self._varied(c) for c in field[:8] for _ in range(budget // 80)]
            field += self._narrow(variations, len(variations) // 4, 3)
            budget = budget * 2 // 5
            field = self._narrow(field, budget // 20, 3)
        else:
            budget -= len(field)
            field = self._narrow(field, max(2, len(field) // 3), 1)
        heats = max(1, ceil(log2(max(1, len(field)))))
        for _ in range(heats):
            if len({candidate.move for candidate in field}) < 2 and field and field[0].tries > 1:
                break
            more = 2 * max(1, round(budget / heats / max(1, len(field)) / 2))
            tries = max((candidate.tries for candidate in field), default=0) + more
            field = self._narrow(field, ceil(len(field) / 2), tries, already_tried=False)
        return field

    def _entrants(self, lines: list[_Line], places: int) -> list[_Candidate]:
        field = []
        for line in lines:
            state, prompt = line.game.state, line.game.prompt
            offers = prompt.flicks if prompt else ()
            share = max(2, ceil(places / len(lines) / len(offers)))
            for offer in offers:
                aims = Aims(state, offer, self._judge, self._random)
                hunches = aims.best(share, with_banks=self._level.banks)
                field += [_Candidate(line, flick) for _, flick in hunches]
        return field

    def _varied(self, candidate: _Candidate) -> _Candidate:
        flick, random = candidate.flick, self._random
        if flick is not None:
            speed = min(flick.speed * random.lognormvariate(0, 0.12), self._touch.fastest)
            flick = replace(flick, angle=random.gauss(flick.angle, 1.5) % 360, speed=speed)
        return _Candidate(candidate.line, flick)

    def _narrow(
        self, field: list[_Candidate], keep: int, tries: int, already_tried: bool = True
    ) -> list[_Candidate]:
        """The best `keep`, each with `tries` tries; most get those only if their first is good."""
        if already_tried:
            field = self._narrow(field, keep, 1, already_tried=False)
        for candidate in field:
            while candidate.tries < tries:
                candidate.total += self._try(candidate)
                candidate.tries += 1
        return sorted(field, key=lambda candidate: -candidate.worth)[:keep]

    def _try(self, candidate: _Candidate) -> float:
        """Every flick meets the same slips in the same order, which makes the race fair."""
        flick, before = candidate.flick, candidate.line.game
        if flick is None:
            return candidate.total / candidate.tries
        in_angle, in_speed = self._touch.hand.spreads(flick.speed)
        aside, harder = _slip(candidate.tries)
        speed = min(max(flick.speed + harder * in_speed, SLOWEST), self._touch.fastest)
        game = self._play(
            before, Flick(flick.shot, flick.angle + aside * in_angle, speed, flick.origin)
        )
        if game is None:
            return float("-inf")
        return self._judge.value(game.state) + self._ending(game)

    # Playing on

    def _play(self, game: Game, move: Move) -> Game | None:
        """The game after a move and after the small questions that it raises, if it is legal."""
        try:
            for _ in range(_MOST_INTERRUPTIONS):
                self.simulations += 1
                game = game.play(move, paths=False)
                if (reply := self._likely_reply(game, move)) is None:
                    break
                move = reply
        except IllegalMoveError:
            return None
        return game

    def _likely_reply(self, game: Game, move: Move) -> Move | None:
        state = game.state
        if state.winner or isinstance(head := state.agenda[0], Action | Turn) or head.owed(state):
            return None
        prompt = game.prompt
        if prompt is None or not prompt.options or ARRANGE in prompt.options:
            return None
        is_ours = prompt.team in (None, self._team)
        in_a_shot = any(isinstance(step, Action | Tidy) for step in state.agenda)
        if is_ours and not (in_a_shot and isinstance(move, Flick | UseTemplate | Skip)):
            return None
        if not is_ours and not in_a_shot and (state.turn != self._team or prompt.flicks):
            return None
        skips = [option.move for option in prompt.options if isinstance(option.move, Skip)]
        return skips[0] if skips and not is_ours else prompt.options[0].move

    def _ending(self, game: Game) -> float:
        """What the table does by itself once this turn is over, for a position still within it.

        Without it, a turn would be cut short to reach a reward, or drawn out to put off a loss.
        """
        if not any(isinstance(step, Action) for step in game.state.agenda):
            return 0.0
        if self._aftermath is None:
            self._aftermath = self._measure_aftermath(game)
        return self._aftermath

    _aftermath: float | None = None

    def _measure_aftermath(self, game: Game) -> float:
        before = self._judge.value(replace(game.state, agenda=()))
        for _ in range(_MOST_INTERRUPTIONS):
            if not any(isinstance(step, Action) for step in game.state.agenda):
                return 0.0 if game.winner else self._judge.value(game.state) - before
            if (skipped := self._play(game, Skip("action"))) is None:
                break
            game = skipped
        return 0.0


def _is_owed(state: State) -> bool:
    return any(step.owed(state) for step in state.agenda)


def _is_same(first: State, second: State) -> bool:
    return first.agenda == second.agenda and first == second


def _slip(index: int) -> tuple[float, float]:
    """Errors of angle and speed in standard deviations: none, then opposite pairs, well spread."""
    if index == 0:
        return 0.0, 0.0
    pair, sign = (index - 1) // 2, 1 if index % 2 else -1
    normal = NormalDist().inv_cdf
    aside, harder = (0.78 + pair * 0.618034) % 1, (0.13 + pair * 0.754878) % 1
    return sign * normal(0.5 + 0.499 * aside), sign * normal(0.001 + 0.998 * harder)
