"""Races flicks against one another under the hand's error, so that the forgiving ones win."""

from dataclasses import dataclass, replace
from functools import cache
from math import ceil, inf, log2
from random import Random
from statistics import NormalDist

from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.geometry import turn_between
from wylemuir_sim.players.computer.aims import Aims
from wylemuir_sim.players.computer.levels import Level
from wylemuir_sim.players.computer.lines import Line
from wylemuir_sim.players.computer.lookahead import Foresight
from wylemuir_sim.players.hand import SLOWEST
from wylemuir_sim.rules.model.moves import Flick, Move

_REFINING = 100  # With this many simulations, some go to variations on the best flicks.
_PARENTS = 4
_BATCH = 32
_ALIKE_ANGLE, _ALIKE_SPEED = 4.0, 0.25
_AHEAD = 0.7  # The share of the effort for flicks that will be searched again once at hand.


@dataclass(slots=True)
class Runner:
    line: Line
    flick: Flick
    total: float = 0.0
    tries: int = 0

    @property
    def worth(self) -> float:
        return self.total / self.tries + self.line.bias

    @property
    def move(self) -> Move:
        """What must be played now in order to come to this flick."""
        return self.line.first or self.flick

    def is_like(self, other: "Runner") -> bool:
        mine, theirs = self.flick, other.flick
        return (
            self.line is other.line
            and mine.shot == theirs.shot
            and abs(turn_between(theirs.angle, mine.angle)) < _ALIKE_ANGLE
            and abs(mine.speed - theirs.speed) < _ALIKE_SPEED * mine.speed
        )


class Race:
    """Successive halving: every flick gets one try, and the better ones get more and more."""

    def __init__(self, foresight: Foresight, level: Level, random: Random) -> None:
        self._foresight, self._level, self._random = foresight, level, random
        self._touch = foresight.judge.touch

    def winner(self, lines: list[Line]) -> Runner | None:
        if not lines:
            return None
        budget = round(self._level.simulations * (_AHEAD if lines[0].depth else 1))
        finish = self._foresight.simulations + budget
        if budget < _REFINING:
            field = self._heat(self._entrants(lines, ceil(budget * 0.45)), tries=1)
            field = _varied_best(field, max(2, budget // 6))
        else:
            field = self._qualifiers(self._entrants(lines, budget * 3 // 10))
            parents = _varied_best(field, _PARENTS)
            variations = [self._varied(each) for each in parents for _ in range(budget // 40)]
            field = self._heat(field + self._qualifiers(variations), tries=3)
            field = _varied_best(field, budget // 30)
        for heats_left in range(ceil(log2(max(2, len(field)))), 0, -1):
            if not field or (len({runner.move for runner in field}) == 1 and field[0].tries > 1):
                break
            pairs = (finish - self._foresight.simulations) / heats_left / len(field) / 2
            if pairs < 0.25:
                break
            tries = field[0].tries + 2 * max(1, round(pairs))
            field = self._heat(field, tries)[: ceil(len(field) / 2)]
        return field[0] if field else None

    def _entrants(self, lines: list[Line], places: int) -> list[Runner]:
        field = []
        for line in lines:
            offers = line.game.prompt.flicks if line.game.prompt else ()
            for offer in offers:
                aims = Aims(line.game.state, offer, self._foresight.judge, self._random)
                share = max(2, ceil(places / len(lines) / len(offers)))
                field += [Runner(line, flick) for flick in aims.best(share, self._level)]
        return field

    def _qualifiers(self, field: list[Runner]) -> list[Runner]:
        return self._heat(_varied_best(self._heat(field, tries=1), ceil(len(field) / 4)), tries=3)

    def _varied(self, runner: Runner) -> Runner:
        flick, random = runner.flick, self._random
        speed = min(flick.speed * random.lognormvariate(0, 0.12), self._touch.fastest)
        angle = random.gauss(flick.angle, 1.5) % 360
        return Runner(runner.line, replace(flick, angle=angle, speed=speed))

    def _heat(self, field: list[Runner], tries: int) -> list[Runner]:
        """The legal ones, best first, once each has had this many tries."""
        due = [(runner, slip) for runner in field for slip in range(runner.tries, tries)]
        # Playing several and then judging them is a tenth quicker than doing both in turn.
        for start in range(0, len(due), _BATCH):
            played = [
                (runner, self._try(runner, slip)) for runner, slip in due[start : start + _BATCH]
            ]
            for runner, game in played:
                runner.total += -inf if game is None else self._foresight.worth(game)
                runner.tries += 1
        return sorted((each for each in field if each.total > -inf), key=lambda each: -each.worth)

    def _try(self, runner: Runner, slip: int) -> Game | None:
        """Every flick meets the same slips in the same order, which makes the race fair."""
        flick = runner.flick
        in_angle, in_speed = self._touch.hand.spreads(flick.speed)
        aside, harder = _slip(slip)
        speed = min(max(flick.speed + harder * in_speed, SLOWEST), self._touch.fastest)
        slipped = Flick(flick.shot, flick.angle + aside * in_angle, speed, flick.origin)
        return self._foresight.play(runner.line.game, slipped)


def _varied_best(ranked: list[Runner], count: int) -> list[Runner]:
    """The leaders, but few of any one idea: a risky shot's twins must not crowd out a safe one."""
    twins_allowed = count // 5
    fresh: list[Runner] = []
    stale: list[Runner] = []
    for runner in ranked:
        twins = sum(runner.is_like(other) for other in fresh)
        (stale if twins > twins_allowed else fresh).append(runner)
        if len(fresh) == count:
            break
    return sorted((fresh + stale)[:count], key=lambda runner: -runner.worth)


@cache
def _slip(index: int) -> tuple[float, float]:
    """Errors of angle and speed in standard deviations: none, then opposite pairs, well spread."""
    if index == 0:
        return 0.0, 0.0
    pair, sign = (index - 1) // 2, 1 if index % 2 else -1
    aside, harder = (0.78 + pair * 0.618034) % 1, (0.13 + pair * 0.754878) % 1
    normal = NormalDist().inv_cdf
    return sign * normal(0.5 + 0.499 * aside), sign * normal(0.001 + 0.998 * harder)
