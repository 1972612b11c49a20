"""A diagram for each step, drawn to the measurements typed so far."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame

from wylemuir_sim.physics.calibration import slide_ratio, tilt_for_friction
from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.measurements import GRAVITY, Measurements, Size
from wylemuir_sim.ui.art import discs, theme
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.mats import mat_face
from wylemuir_sim.ui.art.sketch import XY, Box, Pen, Sketch, arc, line, polygon, rasterise
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets import Canvas

_VIEW = (0, 0, 600, 400)
_STRIP = (0, 0, 600, 130)
_FLICK = 1000.0
_WOOD, _WOOD_EDGE, _FELT = (214, 170, 112), (110, 74, 40), (96, 132, 78)
_INK = Pen(theme.BRASS_LIGHT, 2)
_FAINT = Pen(theme.faded(theme.CREAM, 0.7), 1.5, (5, 6))
_HERO = discs.Look("warrior_maiden", "hero", "heroic")
_FOE = discs.Look("goblin_captain", "hero", "catacomb")
_LOOKS = {
    Size.EXTRA_SMALL: discs.Look("missile", "token"),
    Size.SMALL: discs.Look("wyvern_familiar", "familiar"),
    Size.MEDIUM: _HERO,
    Size.LARGE: discs.Look("sylvern", "wyvern"),
    Size.EXTRA_LARGE: discs.Look("stone_antient", "antient"),
}


class Facts(NamedTuple):
    """`slides` are the shooter's and the target's, once both are typed."""

    physics: Measurements
    mat: XY
    slides: XY | None = None


@kept(megabytes=16)
def _rendered(markup: str, view: Box, size: tuple[int, int]) -> pygame.Surface:
    return rasterise(markup, view, size)


@kept(megabytes=8)
def _mat_picture(size: tuple[int, int]) -> pygame.Surface:
    return mat_face("highlands", (700, 450), size)


class _Easel:
    """A view, fitted into a rectangle. Lines go under discs and words."""

    def __init__(self, canvas: Canvas, rect: pygame.Rect, view: Box = _VIEW) -> None:
        self.canvas, self.view, self.rect = canvas, view, pygame.Rect(view).fit(rect)
        self.scale = self.rect.width / view[2]
        self.sketch = Sketch()
        self._discs: list[tuple[discs.Look, XY, float]] = []
        self._words: list[tuple[str, XY, theme.Colour]] = []

    def pixel(self, at: XY) -> XY:
        return self.rect.left + at[0] * self.scale, self.rect.top + at[1] * self.scale

    def disc(self, look: discs.Look, at: XY, radius: float) -> None:
        self._discs.append((look, self.pixel(at), radius * self.scale))

    def words(self, words: str, at: XY, colour: theme.Colour = theme.CREAM) -> None:
        self._words.append((words, self.pixel(at), colour))

    def span(self, start: XY, end: XY, words: str, words_at: XY) -> None:
        """A measured length, with a tick at each end."""
        self.sketch.path(line([start, end]), pen=_INK)
        for x, y in (start, end):
            is_level = start[1] == end[1]
            tick = [(x, y - 6), (x, y + 6)] if is_level else [(x - 6, y), (x + 6, y)]
            self.sketch.path(line(tick), pen=_INK)
        self.words(words, words_at, theme.BRASS_LIGHT)

    def arrow(self, start: XY, angle: float, length: float) -> None:
        tip = polar(start, angle, length)
        self.sketch.path(line([start, polar(tip, angle, -8)]), pen=Pen(theme.CREAM, 3))
        barbs = polar(tip, angle + 155, 14), polar(tip, angle - 155, 14)
        self.sketch.path(polygon([tip, *barbs]), theme.CREAM)

    def edge_on(self, left: float, floor: float, width: float, height: float) -> None:
        """A disc seen from the side."""
        paint = self.sketch.ramp((left, 0), (left + width, 0), (0, _WOOD), (1, (164, 118, 68)))
        self.sketch.box((left, floor - height, width, height), paint, Pen(_WOOD_EDGE, 1.5), 3)

    def finish(self) -> None:
        surface = self.canvas.surface
        surface.blit(_rendered(self.sketch.markup(), self.view, self.rect.size), self.rect)
        for look, centre, radius in self._discs:
            surface.blit(*discs.sprite(look, centre, radius, 4 * self.scale))
        for words, at, colour in self._words:
            self.canvas.text(words, at, colour, Face.BOLD, 16 * self.scale / self.canvas.scale, 0.5)


def _mat(easel: _Easel, facts: Facts) -> None:
    width, height = facts.mat
    shrink = min(450 / width, 300 / height)
    mat = pygame.FRect(0, 0, width * shrink, height * shrink).move_to(center=(262, 180))
    size = max(1, round(mat.width * easel.scale)), max(1, round(mat.height * easel.scale))
    easel.canvas.surface.blit(_mat_picture(size), easel.pixel(mat.topleft))
    below, beside = mat.bottom + 18, mat.right + 18
    easel.span((mat.left, below), (mat.right, below), f"{width:g} mm", (mat.centerx, below + 20))
    words_at = beside + 46, mat.centery
    easel.span((beside, mat.top), (beside, mat.bottom), f"{height:g} mm", words_at)


def _discs(easel: _Easel, facts: Facts) -> None:
    physics, gap, left = facts.physics, 34, 32.0
    grow = 400 / sum(2 * physics.radius(size) for size in Size)
    for size, look in _LOOKS.items():
        across = 2 * physics.radius(size) * grow
        middle = left + across / 2
        easel.disc(look, (middle, 180 - across / 2), across / 2)
        words = f"{2 * physics.radius(size):g} mm"
        easel.span((left, 202), (left + across, 202), words, (middle, 222))
        left += across + gap
    height = min(physics.thickness * 2, 24)
    for count in range(5):
        easel.edge_on(240, 384 - count * height, 60, height)
    top, words = 384 - 5 * height, f"5 × {physics.thickness:g} mm"
    easel.span((320, top), (320, 384), words, (380, (top + 384) / 2))


def _slope(easel: _Easel, foot: XY, friction: float, title: str, *, stacked: bool) -> None:
    sketch, tilt = easel.sketch, tilt_for_friction(friction)
    x, y = foot
    sketch.path(line([(x - 8, y), (x + 262, y)]), pen=Pen(theme.MUTED, 2))
    wedge = polygon([foot, *arc(foot, 130, -tilt, 0)])
    sketch.path(wedge, theme.faded(theme.BRASS, 0.3), _INK)
    with sketch.placed(foot, -tilt):
        sketch.box((0, -10, 256, 10), _WOOD_EDGE, corner=2)
        sketch.box((0, -15, 256, 5), _FELT)
        if stacked:
            easel.edge_on(150, -15, 84, 22)
            sketch.box((132, -30, 18, 15), theme.MUTED, corner=3)
        floor = -37 if stacked else -15
        easel.edge_on(158, floor, 60, 22)
        easel.arrow((146, floor - 12), 180, 60)
    easel.words(f"{tilt:.3g}°", (x + 110, y + 18), theme.BRASS_LIGHT)
    easel.words(title, (x + 128, y + 54))
    easel.words(f"friction = tan {tilt:.3g}° = {friction:.2f}", (x + 128, y + 78), theme.MUTED)


def _tilt(easel: _Easel, facts: Facts) -> None:
    _slope(easel, (24, 250), facts.physics.mat_friction, "Disc on the mat", stacked=False)
    _slope(easel, (322, 250), facts.physics.stack_friction, "Rider on a wyvern", stacked=True)


def _hit(easel: _Easel, facts: Facts) -> None:
    sketch, radius, reach = easel.sketch, 24, 290
    marks = 210, 210 + 2 * radius
    ratio = facts.slides[0] / facts.slides[1] if facts.slides else slide_ratio(0.4)
    for top, title in ((10, "Before"), (190, "After")):
        sketch.box((8, top, 584, 160 if top < 100 else 200), theme.faded(_FELT, 0.3), corner=10)
        easel.words(title, (48, top + 20))
    for y in (96, 280):
        for x in marks:
            sketch.circle((x, y), radius, pen=_FAINT)
    easel.disc(_HERO, (70, 96), radius)
    easel.arrow((104, 96), 0, 72)
    easel.disc(_FOE, (marks[1], 96), radius)
    easel.words("Mark both places", (234, 146), theme.MUTED)
    lengths = [f": {slide:g} mm" for slide in facts.slides] if facts.slides else ["", ""]
    stop, end = marks[0] + reach * ratio, marks[1] + reach
    easel.disc(_HERO, (stop, 280), radius)
    easel.disc(_FOE, (end, 280), radius)
    easel.span((marks[1], 238), (end, 238), f"Target{lengths[1]}", ((marks[1] + end) / 2, 220))
    easel.span((marks[0], 326), (stop, 326), f"Shooter{lengths[0]}", ((marks[0] + stop) / 2, 348))


_DIAGRAMS: Mapping[str, Callable[[_Easel, Facts], None]] = {
    "Mat": _mat,
    "Discs": _discs,
    "Tilt": _tilt,
    "Hit": _hit,
}


def illustrate(step: str, facts: Facts, canvas: Canvas, rect: pygame.Rect) -> None:
    easel = _Easel(canvas, rect)
    if easel.rect.height > 1:
        _DIAGRAMS[step](easel, facts)
        easel.finish()


def race(ours: Measurements, theirs: Measurements, canvas: Canvas, rect: pygame.Rect) -> None:
    """How far the same flick slides on each set."""
    easel, start = _Easel(canvas, rect, _STRIP), 160
    slides = [_FLICK**2 / (2 * physics.mat_friction * GRAVITY) for physics in (ours, theirs)]
    easel.sketch.box(_STRIP, theme.faded(_FELT, 0.3), corner=10)
    easel.words("The same flick, at 1 m/s", (300, 18), theme.MUTED)
    for name, slide, y in zip(("Our estimate", "Your set"), slides, (56, 100), strict=True):
        end = start + 320 * slide / max(slides)
        easel.words(name, (72, y))
        easel.sketch.circle((start, y), 17, pen=_FAINT)
        easel.sketch.path(line([(start, y), (end, y)]), pen=_INK)
        easel.disc(_HERO, (end, y), 17)
        easel.words(f"{slide:.0f} mm", (end + 62, y), theme.BRASS_LIGHT)
    easel.finish()
