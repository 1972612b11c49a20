"""The odds map round the aim, magnified: on a hard shot the aim's own mark hides all that works."""

import numpy as np
import pygame

from wylemuir_sim.players.coach.chart import Chart, Grid
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.practice.odds_map import heat_colours
from wylemuir_sim.ui.widgets import Canvas

_DEGREES, _SHARE = 6, 1.25  # How far it reaches on each side of the aim, in angle and in speed.
_CELLS = 49, 25
_HAIR, _GAP = 9, 5


def odds_near(chart: Chart, aim: Flick) -> Grid:
    """Harder flicks come first, and the shooter's left is on the left."""
    across, down = _CELLS
    angles = aim.angle + np.linspace(-_DEGREES, _DEGREES, across)
    speeds = aim.speed * _SHARE ** np.linspace(1, -1, down)
    return np.array([chart.odds_along(angles, speed) for speed in speeds], dtype=np.float32)


def draw_loupe(chart: Chart, aim: Flick, canvas: Canvas, rect: pygame.Rect) -> None:
    pixels = heat_colours(odds_near(chart, aim))[..., :3]
    picture = pygame.image.frombytes(pixels.tobytes(), _CELLS, "RGB")
    canvas.surface.blit(pygame.transform.smoothscale(picture, rect.size), rect)
    middle = pygame.Vector2(rect.center)
    for way in map(pygame.Vector2, ((1, 0), (-1, 0), (0, 1), (0, -1))):
        ends = [middle + way * canvas.px(reach) for reach in (_GAP, _GAP + _HAIR)]
        pygame.draw.line(canvas.surface, theme.BLACK, ends[0], ends[1], canvas.px(4))
        pygame.draw.line(canvas.surface, theme.FOCUS, ends[0], ends[1], canvas.px(2))
    inside = rect.inflate(-canvas.px(8), -canvas.px(18))
    for words, at, align in (
        (f"{_DEGREES}° left", inside.midleft, 0),
        (f"{_DEGREES}° right", inside.midright, 1),
        ("Harder", inside.midtop, 0.5),
        ("Softer", inside.midbottom, 0.5),
    ):
        for colour, shift in ((theme.BLACK, canvas.px(1)), (theme.WHITE, 0)):
            canvas.text(words, (at[0] + shift, at[1] + shift), colour, size=12, align=align)
