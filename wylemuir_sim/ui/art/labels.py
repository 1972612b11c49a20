"""Words and counts that must read on any mat. Sizes are pixels."""

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.rules.model.cards import Art
from wylemuir_sim.ui.art import pictures, text, theme
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.sketch import Pen, Sketch
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.art.theme import Colour, faded

_PLATE: Colour = (26, 18, 15)


def _row(words: pygame.Surface, icon: str, size: int, colour: Colour, y: int) -> pygame.Surface:
    """An icon, if there is one, then words whose middle lies at `y`."""
    if not pictures.has_icon(icon):
        return words
    gap = size // 8 if words.get_width() else 0
    row = pygame.Surface((size + gap + words.get_width(), words.get_height()), pygame.SRCALPHA)
    row.blit(pictures.icon(icon, size, colour), (0, y - size // 2))
    row.blit(words, (size + gap, 0))
    return row


@kept(megabytes=3)
def plate(words: str, icon: str, height: int, colour: Colour, room: int = 2000) -> pygame.Surface:
    """A dark rounded plate with an icon, words or both."""
    is_count = len(words) <= 2
    size = round(height * (0.76 if is_count else 0.62))
    words = text.shorten(words, Face.BOLD, size, max(room - 2 * height, height))
    middle = text.middle(Face.BOLD, size)
    lettering = text.render(words, Face.BOLD, size, theme.CREAM if icon else colour)
    row = _row(lettering, icon, round(height * 0.7), colour, middle)
    width = max(height, row.get_width() + round(height * (0.45 if is_count else 0.8)))
    width = width if words else height
    sketch = Sketch()
    edge = max(1, height / 18)
    box = (edge / 2, edge / 2, width - edge, height - edge)
    sketch.box(box, faded(_PLATE, 0.9), Pen(theme.mix(colour, _PLATE, 0.35), edge), height / 2)
    picture = sketch.render((0, 0, width, height), (width, height))
    picture.blit(row, ((width - row.get_width()) // 2, height // 2 - middle))
    return picture


def outlined(words: str, icon: str, size: int, colour: Colour) -> pygame.Surface:
    """Display lettering with a dark edge. Numbers are in a plainer face."""
    face = Face.BOLD if any(map(str.isdigit, words)) else Face.TITLE
    return _edged(words, icon, face, size, colour)


def title(words: str, size: int, colour: Colour) -> pygame.Surface:
    return _edged(words, "", Face.TITLE, size, colour)


@kept(megabytes=2)
def medallion(emblem: Art, kind: str, side: int) -> pygame.Surface:
    """A small portrait on a square plate, so that nobody takes it for a disc."""
    sketch, edge = Sketch(), max(1, side // 12)
    sketch.box((-96, -96, 192, 192), faded(_PLATE, 0.9), Pen(theme.BRASS, 8), 36)
    picture = sketch.render((-100, -100, 200, 200), (side, side))
    picture.blit(pictures.emblem(emblem, side - 2 * edge, kind), (edge, edge))
    return picture


@kept(megabytes=4)
def _edged(words: str, icon: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    words, middle = text.shorten(words, face, size, size * 20), text.middle(face, size)
    dark, light = (
        _row(text.render(words, face, size, ink), icon, round(size * 0.85), ink, middle)
        for ink in (_PLATE, colour)
    )
    edge = max(1, round(size / 12))
    picture = pygame.Surface(dark.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
    for angle in range(0, 360, 30):
        x, y = polar((edge, edge), angle, edge)
        picture.blit(dark, (round(x), round(y)))
    picture.blit(light, (edge, edge))
    return picture
