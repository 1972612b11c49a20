"""Which flicks grant a wish, over every direction and speed: coarse first, then finer."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.coach.shot_goals import Wish
from wylemuir_sim.players.coach.trials import FAR, Trials
from wylemuir_sim.players.hand import rounded
from wylemuir_sim.players.placing import in_front
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.prompts import FlickOffer

COLUMNS, ROWS = 960, 129
SPEED_RANGE = 20.0
"""The fastest row's speed over the slowest's. Rows are evenly spaced in ratio."""

_COARSEST = 8
# Cells are split while a failure's nearness is under this times their size, so a window too thin
# for the coarse grid is still found.
_NEAR = 0.5 / _COARSEST

Flags = NDArray[np.bool_]


class CoachedShot(NamedTuple):
    """A flick to be aimed. With no `origin`, a ranged piece starts in front of its shooter."""

    wish: Wish
    offer: FlickOffer
    origin: Point | None = None

    @property
    def fastest(self) -> float:
        return self.wish.game.setup.physics.max_speed

    def flick(self, angle: float, speed: float) -> Flick:
        origin = (self.origin or in_front(self.offer, angle)) if self.offer.area else None
        return rounded(Flick(self.offer.name, angle, speed, origin), self.fastest)

    def at(self, row: float, column: float) -> Flick:
        return self.flick(360 * column / COLUMNS, speed_at(row, self.fastest))

    def at_each(self, points: list[list[int]]) -> Iterator[Flick]:
        """As `at` for each row and column, working out each speed and each direction once."""
        rows = {row: self.at(row, 0) for row in {row for row, _ in points}}
        columns = {column: self.at(0, column) for column in {column for _, column in points}}
        for row, column in points:
            aim = columns[column]
            yield Flick(aim.shot, aim.angle, rows[row].speed, aim.origin)


def speed_at(row: float, fastest: float) -> float:
    return fastest * math.pow(SPEED_RANGE, row / (ROWS - 1) - 1)


@dataclass(frozen=True, eq=False)
class Survey:
    """The flicks tried so far. `advanced` tries more, until it `is_done`."""

    tried: Flags
    granted: Flags
    nearness: NDArray[np.float16]
    waiting: NDArray[np.intp]  # Rows and columns.
    spacing: int = _COARSEST

    @classmethod
    def begin(cls, facing: float = 0.0) -> Survey:
        """The first sweep opens out from the direction `facing`."""
        blank = np.zeros((ROWS, COLUMNS), dtype=np.bool_)
        coarse = blank.copy()
        coarse[::_COARSEST, ::_COARSEST] = True
        points = np.argwhere(coarse)
        aside = np.abs((points[:, 1] * 360 / COLUMNS - facing + 180) % 360 - 180)
        nearness = np.full(blank.shape, FAR, dtype=np.float16)
        return cls(blank, blank, nearness, points[np.argsort(aside, kind="stable")])

    @property
    def is_done(self) -> bool:
        return not len(self.waiting)

    @property
    def progress(self) -> float:
        """A rough share, from 0 to 1, that counts each round of refinement alike."""
        rounds, tried = _COARSEST.bit_length(), int(self.tried.sum())
        return (rounds - self.spacing.bit_length() + tried / (tried + len(self.waiting))) / rounds

    def advanced(self, shot: CoachedShot, flicks: int) -> Survey:
        tried, granted, nearness = self.tried.copy(), self.granted.copy(), self.nearness.copy()
        trials, points = Trials(shot.wish), self.waiting[:flicks]
        verdicts = [trials.verdict(flick) for flick in shot.at_each(points.tolist())]
        if verdicts:
            cells = points[:, 0], points[:, 1]
            tried[cells] = True
            granted[cells], nearness[cells] = zip(*verdicts, strict=True)
        survey = Survey(tried, granted, nearness, self.waiting[flicks:], self.spacing)
        while survey.is_done and survey.spacing > 1:
            survey = replace(survey, waiting=survey._doubtful(), spacing=survey.spacing // 2)
        return survey

    def finished(self, shot: CoachedShot) -> Survey:
        survey = self
        while not survey.is_done:
            survey = survey.advanced(shot, ROWS * COLUMNS)
        return survey

    def estimate(self, spacing: int = 1) -> Flags:
        """Whether each flick grants the wish. One that was not tried goes by a neighbour."""
        step = _COARSEST
        known: Flags = self.granted[::step, ::step]
        while step > spacing:
            step //= 2
            doubled = known.repeat(2, axis=0)[:-1].repeat(2, axis=1)
            known = np.where(self.tried[::step, ::step], self.granted[::step, ::step], doubled)
        return known

    def _doubtful(self) -> NDArray[np.intp]:
        """The untried points of every cell in which the outcome changes, or nearly does."""
        step, half = self.spacing, self.spacing // 2
        granted = _corners(self.estimate(step))
        near = _corners(self.nearness[::step, ::step] < _NEAR * step).any(axis=0)
        cells = np.argwhere((granted.any(axis=0) | near) & ~granted.all(axis=0)) * step
        wanted = np.zeros_like(self.tried)
        for down in (0, half, step):
            for across in (0, half, step):
                wanted[cells[:, 0] + down, (cells[:, 1] + across) % COLUMNS] = True
        return np.argwhere(wanted & ~self.tried)


def _corners(points: Flags) -> Flags:
    """The four corners of each cell. The last column of cells closes the circle."""
    beside = np.roll(points, -1, axis=1)
    return np.stack([points[:-1], points[1:], beside[:-1], beside[1:]])
