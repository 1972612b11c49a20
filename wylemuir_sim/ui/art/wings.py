"""The wings that show a wyvern beneath its rider, who hides its sticker."""

from functools import lru_cache

import numpy as np
import pygame

from wylemuir_sim.rules.model.cards import Art
from wylemuir_sim.ui.art import pictures
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.sketch import Pen, Sketch
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded, mix

# In hundredths of the wyvern's radius; `{s}` is the sign of x.
_SPAN, _HEIGHT = 200, 140
_MEMBRANE = (
    "M{s}70-30Q{s}104-62 {s}112-112Q{s}172-96 {s}194-28Q{s}166-44 {s}158 6"
    "Q{s}132-12 {s}122 34Q{s}104 18 {s}84 44Z"
)
_FINGERS = "M{s}112-108Q{s}150-60 {s}158 2M{s}112-108Q{s}126-40 {s}122 30"
_ARM = "M{s}70-30Q{s}104-62 {s}112-112Q{s}172-96 {s}192-32M{s}112-112L{s}102-128"


@lru_cache(maxsize=64)
def _hide_colour(emblem: Art) -> Colour:
    """The average of the middle of its sticker, where bright and vivid spots count most."""
    middle = pictures.emblem(emblem, 32, "wyvern").subsurface((8, 8, 16, 18))
    colours = pygame.surfarray.array3d(middle).reshape(-1, 3).astype(float)
    weights = (np.ptp(colours, axis=1) + 8) * colours.max(axis=1) ** 2 + 1
    red, green, blue = (round(part) for part in np.average(colours, axis=0, weights=weights))
    return red, green, blue


@kept(megabytes=4)
def wings(emblem: Art, radius: int) -> pygame.Surface:
    """A pair of wings about the picture's centre. They are see-through, as nothing can hit them."""
    sketch, colour = Sketch(), _hide_colour(emblem)
    dark, light = mix(colour, BLACK, 0.72), mix(colour, WHITE, 0.4)
    skin = sketch.ramp((0, -110), (0, 40), (0, faded(colour, 0.95)), (1, faded(light, 0.7)))
    for sign in (" ", " -"):
        sketch.path(_MEMBRANE.format(s=sign), skin, Pen(faded(dark, 0.9), 5))
        sketch.path(_FINGERS.format(s=sign), pen=Pen(faded(dark, 0.7), 4.5))
        sketch.path(_ARM.format(s=sign), pen=Pen(dark, 13))
        sketch.path(_ARM.format(s=sign), pen=Pen(light, 5.5))
    size = (max(1, radius * _SPAN // 50), max(1, radius * _HEIGHT // 50))
    return sketch.render((-_SPAN, -_HEIGHT, 2 * _SPAN, 2 * _HEIGHT), size)
