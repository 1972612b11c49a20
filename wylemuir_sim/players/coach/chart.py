"""A survey blurred by a hand's error: the odds of every aim, and the best of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wylemuir_sim.players.coach.shot_goals import Wish
from wylemuir_sim.players.coach.survey import (
    COLUMNS,
    ROWS,
    SPEED_RANGE,
    CoachedShot,
    Survey,
    speed_at,
)
from wylemuir_sim.players.hand import HANDS, Hand
from wylemuir_sim.rules.model.moves import Flick, UseTemplate

Grid = NDArray[np.float32]

_CAUTION = 0.1  # How much a worse hand's odds count, which picks the middle of a plateau.
_GENTLENESS = 0.002  # Of two aims alike, the softer one is better.
_CANDIDATES = 12
_ANGLES = np.arange(COLUMNS) * 360 / COLUMNS


class Chart(NamedTuple):
    """`odds` has the survey's rows and columns. `best` is None if no flick succeeded."""

    survey: Survey
    odds: Grid
    best: Flick | None
    fastest: float

    def odds_at(self, aim: Flick) -> float:
        return float(self.odds_along(np.array(aim.angle), aim.speed))

    def odds_along(self, angles: NDArray[np.float64], speed: float) -> NDArray[np.float64]:
        row = float(rows_of(np.array(speed), self.fastest))
        below, down = divmod(min(row, ROWS - 1.001), 1)
        line = self.odds[int(below)] * (1 - down) + self.odds[int(below) + 1] * down
        odds: NDArray[np.float64] = np.interp(angles, _ANGLES, line, period=360)
        return odds


def rows_of(speeds: NDArray[np.float64], fastest: float) -> NDArray[np.float64]:
    share = np.log(np.maximum(speeds, 1) / fastest) / np.log(SPEED_RANGE) + 1
    rows: NDArray[np.float64] = np.clip(share, 0, 1) * (ROWS - 1)
    return rows


def chart(shot: CoachedShot, survey: Survey, hand: Hand, flicks: int) -> Chart:
    """Takes a survey `flicks` further, and reads it for one hand."""
    survey = survey.advanced(shot, flicks)
    granted = survey.estimate().astype(np.float32)
    odds = blurred(granted, hand, shot.fastest)
    worse = Hand(*np.maximum(hand, HANDS["steady"]) * 2.5)
    score = odds + _CAUTION * blurred(granted, worse, shot.fastest)
    score -= _GENTLENESS * np.linspace(0, 1, ROWS, dtype=np.float32)[:, None]
    return Chart(survey, odds, _best(shot, score, granted), shot.fastest)


def blurred(granted: Grid, hand: Hand, fastest: float) -> Grid:
    """Each aim's share of successes. The blur widens with the speed that is meant."""
    speeds = np.array([speed_at(row, fastest) for row in range(ROWS)])
    in_angle, in_speed = np.array([hand.spreads(speed) for speed in speeds]).T
    # Rows beyond the last stand for flicks that come out too hard and are held to the limit.
    reached = np.array([speed_at(row, fastest) for row in range(2 * ROWS)])
    sigmas = (reached - speeds[:, None]) / np.maximum(in_speed, 1e-3)[:, None]
    weights = np.exp(-0.5 * sigmas**2) * reached
    weights[:, ROWS - 1] = weights[:, ROWS - 1 :].sum(axis=1)
    weights = weights[:, :ROWS] / weights[:, :ROWS].sum(axis=1, keepdims=True)
    waves = np.arange(COLUMNS // 2 + 1) * np.radians(in_angle)[:, None]
    # einsum, since a threaded matrix product would take the window's core as well.
    mixed = np.einsum("ij,jk->ik", weights.astype(np.float32), granted)
    smooth = np.fft.irfft(np.fft.rfft(mixed) * np.exp(-0.5 * waves**2), COLUMNS)
    odds: Grid = np.clip(smooth, 0, 1).astype(np.float32)
    return odds


def _best(shot: CoachedShot, score: Grid, granted: Grid) -> Flick | None:
    ranked = np.where(granted > 0, score, -1).ravel()
    top = np.argpartition(-ranked, _CANDIDATES)[:_CANDIDATES]
    for index in sorted(top.tolist(), key=lambda index: (-ranked[index], index)):
        row, column = divmod(index, COLUMNS)
        if not granted[row, column]:
            break
        down = _peak(*score[row - 1 : row + 2, column]) if 0 < row < ROWS - 1 else 0
        across = _peak(*score[row].take(range(column - 1, column + 2), mode="wrap"))
        for flick in (shot.at(row + down, column + across), shot.at(row, column)):
            if shot.wish.is_granted_by(flick):
                return flick
    return None


def _peak(before: float, middle: float, after: float) -> float:
    """Where the parabola through three neighbours is highest, within half a step."""
    bend = float(before - 2 * middle + after)
    return min(0.5, max(-0.5, float(before - after) / (2 * bend))) if bend < 0 else 0.0


def best_template(wish: Wish, name: str) -> UseTemplate | None:
    """The middle of the widest run of angles that grant a wish."""
    works = [wish.is_granted_by(UseTemplate(name, angle)) for angle in range(360)]
    run = widest = end = 0
    for angle, granted in enumerate(works * 2):
        run = min(run + 1, 360) if granted else 0
        if run > widest:
            widest, end = run, angle
    return UseTemplate(name, (end - (widest - 1) / 2) % 360) if widest else None
