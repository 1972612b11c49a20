"""The power meter."""

import pygame

from wylemuir_sim.ui import theme
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.table.overlays import CRITICAL
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import Canvas

SIZE = (270, 46)
_NOTCHES = 30


def draw_meter(canvas: Canvas, rect: pygame.Rect, aiming: FlickAiming) -> None:
    """A row of notches, with the player's previous flick marked above it."""
    px, flick, previous = canvas.px, aiming.move, aiming.manner.previous
    canvas.plate(rect, theme.faded(theme.WOOD_DARK, 0.88))
    canvas.outline(rect, theme.BRASS_DARK)
    track = pygame.Rect(rect.left + px(12), rect.bottom - px(19), rect.width - px(24), px(11))
    power = aiming.aim.power if flick else 0.0
    canvas.plate(track, theme.LEATHER_LIGHT, radius=2)
    for notch in range(_NOTCHES):
        start, end = (track.width * n // _NOTCHES for n in (notch, notch + 1))
        lit = min(end - px(1), round(track.width * power)) - start
        if lit > 0:
            colour = theme.mix((255, 226, 120), CRITICAL, notch / _NOTCHES)
            canvas.surface.fill(colour, (track.left + start, track.top, lit, track.height))
    y = rect.top + px(14)
    reading = f"Power {power:.0%}   {flick.speed / 1000:.2f} m/s" if flick else "Power"
    canvas.text(reading, (track.left, y), theme.CREAM, Face.BOLD, 14)
    if previous is not None:
        canvas.text(f"Last {previous:.0%}", (track.right, y), theme.FOCUS, Face.BODY, 13, 1)
        mark = pygame.Rect(0, 0, px(3), track.height + px(8))
        mark.center = track.left + round(track.width * previous), track.centery
        canvas.surface.fill(theme.FOCUS, mark)
