"""The power meter."""

import pygame

from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.table.overlays import CRITICAL
from wylemuir_sim.ui.widgets import Canvas

SIZE = (440, 26)
_NOTCHES = 40
_READING, _PREVIOUS = 104, 72  # The room for words on either side.


def draw_meter(canvas: Canvas, rect: pygame.Rect, aiming: FlickAiming) -> None:
    """A row of notches, with the player's previous flick marked across it."""
    px, flick, previous = canvas.px, aiming.move, aiming.manner.previous
    canvas.plate(rect, theme.faded(theme.WOOD_DARK, 0.9))
    canvas.outline(rect, theme.BRASS_DARK)
    track = pygame.Rect(0, 0, rect.width - px(_READING + _PREVIOUS + 20), px(12))
    track.midleft = rect.left + px(_READING + 12), rect.centery
    power = aiming.aim.power if flick else 0.0
    canvas.plate(track, theme.LEATHER_LIGHT, radius=2)
    for notch in range(_NOTCHES):
        start, end = (track.width * n // _NOTCHES for n in (notch, notch + 1))
        lit = min(end - px(1), round(track.width * power)) - start
        if lit > 0:
            colour = theme.mix((255, 226, 120), CRITICAL, notch / _NOTCHES)
            canvas.surface.fill(colour, (track.left + start, track.top, lit, track.height))
    reading = f"{power:.0%}  {flick.speed / 1000:.2f} m/s" if flick else "Power"
    canvas.text(reading, (track.left - px(8), rect.centery), theme.CREAM, Face.BOLD, 14, 1)
    if previous is not None:
        last = f"Last {previous:.0%}"
        canvas.text(last, (track.right + px(8), rect.centery), theme.FOCUS, Face.BODY, 12.5)
        mark = pygame.Rect(0, 0, px(3), track.height + px(8))
        mark.center = track.left + round(track.width * previous), track.centery
        canvas.surface.fill(theme.FOCUS, mark)
