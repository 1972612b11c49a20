"""A player's success by skill over time, and the spread of their flicks."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import pairwise

import pygame

from wylemuir_sim.game.drills import SKILLS
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.progress import FEWEST_FLICKS, RECENT, Progress, Spread
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets import (
    Canvas,
    Column,
    Divider,
    Drawing,
    Heading,
    Label,
    Note,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

Trend = Sequence[tuple[datetime, float]]
_MOST_POINTS = 200
_DATE_ROOM = 64
_NO_ATTEMPTS = "To begin the chart, play a drill", "of this skill without the coach."


def _draw_axes(canvas: Canvas, plot: pygame.Rect) -> None:
    for quarter in range(5):
        y = plot.bottom - plot.height * quarter // 4
        canvas.surface.fill(canvas.inks.line, (plot.left, y, plot.width, canvas.px(1)))
        at = plot.left - canvas.px(6), y
        canvas.text(f"{25 * quarter}%", at, canvas.inks.muted, size=12, align=1)


def _draw_trend(trend: Trend, canvas: Canvas, rect: pygame.Rect) -> None:
    """Attempts are evenly spaced, with each day marked, so that a long break leaves no gap."""
    px, ink = canvas.px, canvas.inks.accent
    plot = pygame.Rect(
        rect.left + px(42), rect.top + px(10), rect.width - px(54), rect.height - px(36)
    )
    _draw_axes(canvas, plot)
    if not trend:
        for line, words in enumerate(_NO_ATTEMPTS):
            middle = plot.centerx, plot.centery - plot.height // 8 + px(20 * line - 10)
            canvas.text(words, middle, size=15, align=0.5)
        return
    shown = trend[:: -(len(trend) // _MOST_POINTS + 1)][::-1]
    left, step = plot.left + px(16), (plot.width - px(24)) / (max(len(shown), RECENT) - 1)
    points = [(left + n * step, plot.bottom - plot.height * s) for n, (_, s) in enumerate(shown)]
    wash = pygame.Surface(rect.size, pygame.SRCALPHA)
    outline = [*points, (points[-1][0], plot.bottom), (left, plot.bottom)]
    pygame.draw.polygon(
        wash, theme.faded(ink, 0.14), [(x - rect.x, y - rect.y) for x, y in outline]
    )
    canvas.surface.blit(wash, rect)
    day, free_from = None, 0.0
    for (moment, _), (x, _) in zip(shown, points, strict=True):
        local = moment.astimezone()
        if local.date() != day and free_from <= x:
            day, free_from = local.date(), x + px(_DATE_ROOM)
            canvas.surface.fill(canvas.inks.muted, (x, plot.bottom, px(1), px(6)))
            at = min(x, rect.right - px(22)), plot.bottom + px(15)
            canvas.text(f"{local.day} {local:%b}", at, canvas.inks.muted, size=12, align=0.5)
    for start, end in pairwise(points):
        pygame.draw.aaline(canvas.surface, ink, start, end, px(2))
    for point in points if step > px(10) else points[-1:]:
        pygame.draw.aacircle(canvas.surface, ink, point, px(3.5))


def _chart(progress: Progress, skill: str) -> Widget:
    trend = progress.trend(skill)
    now = Label(f"{trend[-1][1]:.0%} lately", 17, face=Face.BOLD) if trend else None
    count = f"{counted(len(trend), 'attempt')} without the coach"
    return Parchment(
        Row(Heading(SKILLS[skill], 21, lines=1, grow=1), now),
        Drawing(partial(_draw_trend, trend), grow=1, key="trend"),
        Note(f"{count}. Each point is your success over the last {RECENT}.", 13),
        grow=1,
    )


def _spread(name: str, spread: Spread, words: str, needs: str, hands: dict[str, float]) -> Widget:
    if spread.value is None:
        more = FEWEST_FLICKS - spread.flicks
        reading, note = "Not yet", f"{counted(more, 'more flick')} {needs} will measure it."
    else:
        value = spread.value
        like = min(hands, key=lambda hand: abs(hands[hand] - value))
        reading = words.format(value)
        nearest = f"Nearest to the {like} hand, at {words.format(hands[like])}."
        note = f"From {spread.flicks} flicks. {nearest}"
    line = Row(Label(name, 16, face=Face.BOLD, grow=1), Label(reading, 20, face=Face.BOLD))
    return Column(line, Note(note, 13.5), gap=0)


def progress_page(progress: Progress, skill: str) -> list[Widget]:
    angles = {name: hand.angle_spread for name, hand in HANDS.items()}
    speeds = {name: hand.speed_spread for name, hand in HANDS.items()}
    about = (
        "How far your flicks stray from each drill's solution, the hand's error included. Two "
        "flicks in three fall within it. The coach can work out its odds from these."
    )
    spread = Scroll(
        Heading("Your spread", 21),
        _spread("Angle", progress.angle_spread, "± {:.1f}°", "in one-shot drills", angles),
        _spread("Power", progress.speed_spread, "± {:.1%}", "into a ring", speeds),
        Divider(),
        Text(about, 13.5),
    )
    return [_chart(progress, skill), Parchment(spread, width=250)]
