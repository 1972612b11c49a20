"""The coach's odds for every aim, as a ring round the disc."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.coach.chart import Grid, rows_of
from wylemuir_sim.players.coach.survey import COLUMNS
from wylemuir_sim.ui.play.aiming.gestures import speed_of
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.overlays import arrow_span

_LARGEST_MAP = 420  # Pixels across. A larger one is this one, enlarged.
# From no chance to certainty. It only ever gets lighter, so it reads without its hues.
_HEAT = np.array(
    [(14, 10, 22, 96), (92, 40, 130, 165), (214, 84, 70, 180), (250, 180, 60, 190),
     (255, 252, 205, 195)]
)  # fmt: skip


def heat_colours(odds: NDArray[np.floating]) -> NDArray[np.uint8]:
    stops = np.linspace(0, 1, len(_HEAT))
    channels = [np.interp(np.linspace(0, 1, 256), stops, channel) for channel in _HEAT.T]
    colours: NDArray[np.uint8] = np.stack(channels, axis=-1).astype(np.uint8)
    return colours[(odds * 255).astype(np.uint8)]


@lru_cache(maxsize=2)
def _cells(size: int, hollow: float, fastest: float) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
    """For each pixel of the map, its place in a chart's odds and how much of it is drawn."""
    axis = (np.arange(size) + 0.5) * 2 / size - 1
    x, y = np.meshgrid(axis, axis)
    out = np.hypot(x, y)
    powers = np.linspace(0, 1, 256)
    speeds = np.interp(
        (out - hollow) / (1 - hollow), powers, [speed_of(p, fastest) for p in powers]
    )
    rows = np.rint(rows_of(speeds, fastest)).astype(np.intp)
    columns = np.rint(np.arctan2(y, x) * COLUMNS / math.tau).astype(np.intp) % COLUMNS
    inside = np.clip(np.minimum(1 - out, out - hollow) * size / 2, 0, 1)
    return rows * COLUMNS + columns, (inside * 255).astype(np.uint8)


class OddsMap(Overlay):
    """The odds of every aim, round a disc. Each lies where its guide would end."""

    def __init__(self, at: Point, radius: float, odds: Grid, fastest: float) -> None:
        self.at, self.odds, self.fastest = at, odds, fastest
        self.inner, self.outer = (arrow_span(radius, power)[1] for power in (0, 1))
        self._picture: pygame.Surface | None = None

    def _painted(self, size: int) -> pygame.Surface:
        small = min(size, _LARGEST_MAP)
        cells, inside = _cells(small, self.inner / self.outer, self.fastest)
        pixels = heat_colours(self.odds.ravel()[cells])
        np.minimum(pixels[..., 3], inside, out=pixels[..., 3])
        picture = pygame.image.frombytes(pixels.tobytes(), (small, small), "RGBA")
        return pygame.transform.smoothscale(picture, (size, size))

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        size = max(2, round(2 * self.outer * canvas.scale))
        if self._picture is None or self._picture.width != size:
            self._picture = self._painted(size)
        canvas.centre(self._picture, canvas.camera.to_pixels(self.at))
