"""Looks through a prompt's options, best first, to the flicks behind them."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from math import degrees
from random import Random
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.table import Block
from wylemuir_sim.players.computer.estimates import best_cover
from wylemuir_sim.players.computer.judge import VICTORY
from wylemuir_sim.players.computer.levels import Level
from wylemuir_sim.players.computer.lookahead import Foresight
from wylemuir_sim.players.computer.sightlines import discs_on
from wylemuir_sim.players.hand import rounded_angle, rounded_point
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.moves import Act, Dismount, Flick, Move, Skip, UseTemplate
from wylemuir_sim.rules.model.prompts import PlaceOffer, Prompt, TemplateOffer
from wylemuir_sim.rules.play.deployment import ARRANGE
from wylemuir_sim.rules.play.turn import Turn

_DEEPEST = 4  # Options in a row that it looks through.
_OPTIONS_PER_BREADTH = 12
_STEP_COST = 0.01  # Of two lines with one result, the shorter wins.
_SKIP_COST = 0.05
_PASS_WHIMS = 3  # A whim may pick a poor shot, but to pass on one looks broken.
_WORTH_HAVING = 0.15
_FREE_REPEATS = 3
_REPEAT_COST = 0.1  # Times the square of the repeats, so that in the end any loop is left.


class Line(NamedTuple):
    """A first move, and the position to which it and the options after it lead."""

    first: Move | None
    game: Game
    bias: float = 0.0
    depth: int = 0


class Lines:
    """`shooting` are the best lines that reach a flick. `settled` end sooner, at a known worth."""

    def __init__(
        self,
        root: Game,
        foresight: Foresight,
        level: Level,
        random: Random,
        earlier: Sequence[Move],
    ) -> None:
        self._root, self._foresight, self._level, self._random = root, foresight, level, random
        self._team = foresight.judge.team
        self._repeats = Counter(takewhile(lambda m: not isinstance(m, Flick), reversed(earlier)))
        self._queue: list[tuple[float, int, float, float, Line]] = []
        self._order = count()
        self.shooting: list[Line] = []
        self.settled: list[tuple[float, Line]] = []
        self._explore()

    def _explore(self) -> None:
        """Lines that lead to shots and lines that do not each get an allowance of simulations."""
        foresight, breadth = self._foresight, self._level.breadth
        self._open(Line(None, self._root))
        spent = {True: 0, False: 0}
        while self._queue:
            _, _, worth, hint, line = heapq.heappop(self._queue)
            to_shots = hint > 0 or _is_owed(line.game.state, self._team)
            is_spent = spent[to_shots] > _OPTIONS_PER_BREADTH * breadth
            if to_shots and self.shooting and (is_spent or len(self.shooting) >= breadth):
                continue
            if not to_shots and self._is_free(line) and not isinstance(line.first, Dismount):
                self.settled.append((worth + line.bias + self._urge(worth + line.bias), line))
                continue
            goes_on, before = (to_shots or not is_spent) and self._goes_on(line), len(self.shooting)
            if goes_on:
                spent[to_shots] -= foresight.simulations
                self._open(line)
                spent[to_shots] += foresight.simulations
            # A guess at shots to come may not compete with the shots once they are simulated.
            if not (goes_on and (to_shots or len(self.shooting) > before)):
                self.settled.append((worth + line.bias, line))

    def _open(self, line: Line) -> None:
        prompt = line.game.prompt
        if prompt is None:
            return
        if prompt.flicks:
            self.shooting.append(line)
        at_a_shot = bool(prompt.flicks or prompt.templates)
        for child in self._children(line, prompt, at_a_shot):
            worth = self._foresight.worth(child.game)
            if at_a_shot:
                self.settled.append((worth + child.bias, child))
            else:
                hint = self._hint(child)
                hope = worth + child.bias + hint
                heapq.heappush(self._queue, (-hope, next(self._order), worth, hint, child))

    def _is_free(self, line: Line) -> bool:
        """Whether it has come back to the choice of an action, with the turn still to take."""
        state, root = line.game.state, self._root.state
        return _is_a_turn(root) and _is_a_turn(state) and state.turns == root.turns

    def _urge(self, worth: float) -> float:
        """A gain that costs no turn is taken before any shot that does not win the game."""
        return VICTORY / 2 if worth > self._foresight.worth(self._root) + _WORTH_HAVING else 0.0

    def _goes_on(self, line: Line) -> bool:
        """Whether the next decision is ours, and part of the same turn."""
        state = line.game.state
        if state.winner or line.depth >= _DEEPEST:
            return False
        if _is_a_turn(state) and not self._is_free(line):
            return False
        prompt = line.game.prompt
        return bool(prompt and prompt.team in (None, self._team) and ARRANGE not in prompt.options)

    def _children(self, line: Line, prompt: Prompt, at_a_shot: bool) -> Iterator[Line]:
        for move in self._moves(line, prompt, at_a_shot):
            game = self._foresight.play(line.game, move)
            if game is None or _is_same(game.state, line.game.state):
                continue
            bias = line.bias - _STEP_COST - _SKIP_COST * (at_a_shot and isinstance(move, Skip))
            if not line.depth:
                bias += self._random.gauss(0, self._level.whim * (0.1 if at_a_shot else 1))
                if isinstance(move, Act) and move.use == "pass":
                    bias -= _PASS_WHIMS * self._level.whim
                bias -= _REPEAT_COST * max(0, self._repeats[move] - _FREE_REPEATS) ** 2
            yield Line(line.first or move, game, bias, line.depth + 1)

    def _moves(self, line: Line, prompt: Prompt, at_a_shot: bool) -> list[Move]:
        moves = [option.move for option in prompt.options]
        if prompt.team is None:
            moves = [move for move in moves if not self._is_for_a_foe(line, move)] or moves
        if prompt.flicks and line.depth:  # Passing up a flick is weighed once it is at hand.
            moves = [move for move in moves if not isinstance(move, Skip)]
        elif at_a_shot and Skip("shot") in moves:
            moves = [move for move in moves if move != Skip("action")]
        if line.depth and len(moves) > (most := _OPTIONS_PER_BREADTH * self._level.breadth):
            moves = self._random.sample(moves, most)
        for template in prompt.templates:
            moves += self._template_moves(line.game.state, template)
        for place in prompt.places:
            moves += self._place_moves(place, line.depth)
        return moves

    def _is_for_a_foe(self, line: Line, move: Move) -> bool:
        return isinstance(move, Act) and line.game.pieces[move.piece].team != self._team

    def _template_moves(self, state: State, offer: TemplateOffer) -> list[Move]:
        discs = discs_on(state)
        foes = [p for p in state.characters() if state.ruleset.is_foe(self._team, p)]
        marks = [(discs[p.rides or p.id], 1.0) for p in foes if not p.rides_wild]
        covers = best_cover((*offer.centre, 0.0), offer.template, marks)
        most = 1 if offer.template.opening >= 360 else self._level.breadth + 1
        angles = dict.fromkeys(rounded_angle(degrees(angle)) for _, angle in covers[:most])
        return [UseTemplate(offer.name, angle) for angle in angles]

    def _place_moves(self, offer: PlaceOffer, depth: int) -> list[Move]:
        breadth, random = self._level.breadth, self._random
        tries = breadth // 2 if offer.dismount else breadth if depth else 3 * breadth
        moves = []
        for spot in filter(None, (offer.area.sample(random) for _ in range(tries))):
            is_block = isinstance(offer.what, Block)
            angle = random.randrange(0, 180, 15) if is_block else offer.area.body.angle
            moves.append(offer.move(rounded_point(spot), angle))
        return moves

    def _hint(self, line: Line) -> float:
        """What a character could do next, where the agenda does not yet say so."""
        state, asked = line.game.state, self._root.prompt
        actor = state.pieces.get(getattr(line.first, "piece", ""))
        if not (actor and actor.on_mat and asked) or _is_owed(state, self._team):
            return 0.0
        if not self._goes_on(line) or line.game.prompt is None:
            return 0.0
        declared = [option for option in asked.options if option.move == line.first]
        sequences = [o.sequence for o in declared or line.game.prompt.options if o.sequence]
        return self._foresight.judge.best_promise(state, actor, sequences)


def _is_a_turn(state: State) -> bool:
    return bool(state.agenda) and isinstance(head := state.agenda[0], Turn) and head.counted


def _is_owed(state: State, team: str) -> bool:
    return any(debt.team == team for step in state.agenda for debt in step.owed(state))


def _is_same(first: State, second: State) -> bool:
    return first.agenda == second.agenda and first == second
