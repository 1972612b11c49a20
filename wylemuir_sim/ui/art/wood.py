"""The dark walnut table that everything lies on."""

from functools import cache

import numpy as np
import pygame

from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.noise import blend, clouds, to_surface, vignette

_SIZE = (640, 900)  # The grain runs across, so few columns are needed.
_PLANKS = 6


@cache  # Making it takes ten times the memory that keeping it does.
def _planks() -> pygame.Surface:
    across, down = _SIZE[0], _SIZE[1] // _PLANKS
    size = (across, down)
    rows = np.linspace(0, 1, down, dtype=np.float32)[None, :]
    planks = []
    for plank in range(_PLANKS):
        rings = (rows * 9 + clouds(size, (2.5, 1.5), plank, layers=3) * 1.7) % 1
        fibres = clouds(size, (7, 60), plank + 20, layers=2)
        tone = 0.55 + 0.17 * fibres - 0.24 * rings**3 + 0.14 * clouds(size, (2, 2), plank + 40, 2)
        colours = blend(tone + 0.06 * (plank * 2 % 3 - 1), (34, 20, 13), (92, 57, 35))
        colours[:, :2] *= 0.4
        colours[:, 2] *= 1.25
        planks.append(colours)
    return to_surface(np.concatenate(planks, axis=1) * vignette(_SIZE, 0.5))


@kept(megabytes=10)
def tabletop(size: tuple[int, int]) -> pygame.Surface:
    """Planks under a lamp, filling `size` pixels."""
    return pygame.transform.smoothscale(_planks(), size)
