"""Seeded clouds and grain, which make flat colour look like wood, paint and cloth."""

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.theme import Colour

Field = NDArray[np.float32]  # Indexed [x, y], as pygame's arrays are.
_GRAIN_TILE = 256


def clouds(size: tuple[int, int], cells: tuple[float, float], seed: int, layers: int = 4) -> Field:
    """Smooth noise, mostly within ±1, with about `cells` swellings across and down."""
    random = np.random.default_rng(seed)
    total = np.zeros(size, np.float32)
    for layer in range(layers):
        shape = [int(count * 2**layer) + 2 for count in cells]
        coarse = Image.fromarray(random.uniform(-1, 1, shape).astype(np.float32))
        total += np.asarray(coarse.resize(size[::-1], Image.Resampling.BICUBIC)) * 0.6**layer
    return total


def blend(share: Field, low: Colour | Field, high: Colour) -> Field:
    """Colours from `low`, where the share is 0, to `high`, where it is 1."""
    start = np.asarray(low, np.float32)
    mixed: Field = start + (np.asarray(high, np.float32) - start) * share.clip(0, 1)[..., None]
    return mixed


def to_surface(colours: Field) -> pygame.Surface:
    surface = pygame.Surface(colours.shape[:2], depth=32)
    pygame.surfarray.blit_array(surface, colours.clip(0, 255).astype(np.uint8))
    return surface


def vignette(size: tuple[int, int], depth: float) -> Field:
    """A factor for colours: 1 in the middle and `1 - depth` in the corners."""
    across, down = (np.linspace(-1, 1, count, dtype=np.float32) ** 2 for count in size)
    light = 1 - depth * ((across[:, None] + down[None, :]) / 2) ** 1.3
    return np.asarray(light[..., None], np.float32)


@kept(megabytes=1)
def _linen() -> pygame.Surface:
    random = np.random.default_rng(3)
    threads = random.normal(0, 1.3, (_GRAIN_TILE, 1)) + random.normal(0, 1.3, (1, _GRAIN_TILE))
    light = 246 + threads + random.normal(0, 3.2, (_GRAIN_TILE, _GRAIN_TILE))
    return to_surface(np.repeat(light[..., None], 3, axis=2).astype(np.float32))


def add_grain(surface: pygame.Surface) -> None:
    """Gives a picture the tooth of linen-finished board."""
    for left in range(0, surface.get_width(), _GRAIN_TILE):
        for top in range(0, surface.get_height(), _GRAIN_TILE):
            surface.blit(_linen(), (left, top), special_flags=pygame.BLEND_RGB_MULT)
