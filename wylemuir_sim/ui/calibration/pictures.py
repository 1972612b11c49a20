"""A diagram for each step, drawn to the measurements typed so far."""

from collections.abc import Callable, Mapping

import pygame

from wylemuir_sim.physics.calibration import width_of
from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.measurements import GRAVITY, Measurements, Size
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.physics.readings import BLOCK_GAP, slide_ratio, tilt_for_friction
from wylemuir_sim.physics.table import Point
from wylemuir_sim.physics.trial_shots import CHECK_GAP
from wylemuir_sim.ui.art import discs, theme
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.mats import mat_face
from wylemuir_sim.ui.art.sketch import XY, Box, Pen, Sketch, arc, line, polygon, rasterise
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.calibration.findings import POSTURES, Facts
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
        across = bearing(Point(*start), Point(*end)) + 90
        for at in (start, end):
            self.sketch.path(line([polar(at, across, -6), polar(at, across, 6)]), pen=_INK)
        self.words(words, words_at, theme.BRASS_LIGHT)

    def mark(self, at: XY, radius: float) -> None:
        """Where a disc stood. Dashes on a true circle can rasterise with a stray line."""
        self.sketch.path(line(arc(at, radius, 0, 360)), pen=_FAINT)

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
    width, height = facts.game_set.mat
    shrink = min(450 / width, 300 / height)
    mat = pygame.FRect(0, 0, width * shrink, height * shrink).move_to(center=(262, 180))
    size = max(1, round(mat.width * easel.scale)), max(1, round(mat.height * easel.scale))
    easel.canvas.surface.blit(_mat_picture(size), easel.pixel(mat.topleft))
    below, beside = mat.bottom + 18, mat.right + 18
    easel.span((mat.left, below), (mat.right, below), f"{width:g} mm", (mat.centerx, below + 20))
    words_at = beside + 46, mat.centery
    easel.span((beside, mat.top), (beside, mat.bottom), f"{height:g} mm", words_at)


def _discs(easel: _Easel, facts: Facts) -> None:
    physics, gap, left = facts.game_set.physics, 34, 32.0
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
    physics = facts.game_set.physics
    _slope(easel, (24, 250), physics.mat_friction, "Disc on the mat", stacked=False)
    _slope(easel, (322, 250), physics.stack_friction, "Rider on a wyvern", stacked=True)


def _hit(easel: _Easel, facts: Facts) -> None:
    sketch, radius, reach = easel.sketch, 24, 290
    marks = 210, 210 + 2 * radius
    slides = facts.last("shooter_slide", "target_slide")
    ratio = slides[0] / slides[1] if slides else slide_ratio(0.4)
    for top, title in ((10, "Before"), (190, "After")):
        sketch.box((8, top, 584, 160 if top < 100 else 200), theme.faded(_FELT, 0.3), corner=10)
        easel.words(title, (48, top + 20))
    for y in (96, 280):
        for x in marks:
            easel.mark((x, y), radius)
    easel.disc(_HERO, (70, 96), radius)
    easel.arrow((104, 96), 0, 72)
    easel.disc(_FOE, (marks[1], 96), radius)
    easel.words("Mark both places", (234, 146), theme.MUTED)
    lengths = [f": {slide:g} mm" for slide in slides] if slides else ["", ""]
    stop, end = marks[0] + reach * ratio, marks[1] + reach
    easel.disc(_HERO, (stop, 280), radius)
    easel.disc(_FOE, (end, 280), radius)
    easel.span((marks[1], 238), (end, 238), f"Target{lengths[1]}", ((marks[1] + end) / 2, 220))
    easel.span((marks[0], 326), (stop, 326), f"Shooter{lengths[0]}", ((marks[0] + stop) / 2, 348))


def _length(title: str, values: tuple[float, ...] | None, index: int = 0) -> str:
    return f"{title}: {values[index]:g} mm" if values else title


def _templates(easel: _Easel, facts: Facts) -> None:
    sizes = facts.game_set.templates
    places = {"short": (40, 90), "spread": (340, 90), "ring": (510, 290), "long": (40, 290)}
    shrink = min(1.15, 270 / sizes["long"][1], 76 / sizes["ring"][1])
    shrink = min(shrink, *(170 / max(sizes[n][1], width_of(sizes[n])) for n in ("short", "spread")))
    for name, (x, y) in places.items():
        inner, outer, half = sizes[name][0] * shrink, sizes[name][1] * shrink, sizes[name][2] / 2
        rim = arc((x, y), outer, -half, half)
        shape = rim if half >= 180 else [*rim, *arc((x, y), inner, -half, half)[::-1]]
        easel.sketch.path(polygon(shape), theme.faded(theme.BRASS, 0.3), _FAINT)
        easel.disc(_LOOKS[Size.LARGE], (x, y), facts.game_set.physics.radius(Size.LARGE) * shrink)
        easel.span((x, y), (x + outer, y), "", (x, y))
        middle = x if half >= 180 else x + outer / 2
        easel.words(f"{name.capitalize()}: reach {sizes[name][1]:g}", (middle, y + 96))
        if half < 180:
            beside, words = x + outer + 12, f"Width {width_of(sizes[name]):.0f}"
            easel.span((beside, rim[0][1]), (beside, rim[-1][1]), words, (beside + 46, y))
        if inner:
            words = f"Starts at {sizes[name][0]:g}"
            easel.span((x, y - 34), (x + inner, y - 34), words, (x + inner / 2, y - 54))


def _cut(easel: _Easel, facts: Facts) -> None:
    sides = facts.last("cut_target", "cut_shooter", "cut_apart")
    mark, target, shooter, radius = (190, 200), (250, 90), (540, 330), 20
    touch = polar(mark, 120, 2 * radius)
    easel.sketch.box((8, 10, 584, 380), theme.faded(_FELT, 0.3), corner=10)
    for at in (mark, touch, (44, touch[1])):
        easel.mark(at, radius)
    easel.arrow((72, touch[1]), 0, 70)
    easel.words("Mark", (140, 184), theme.MUTED)
    easel.span(mark, target, _length("Mark to target", sides, 0), (116, 128))
    easel.span(mark, shooter, _length("Mark to shooter", sides, 1), (300, 300))
    easel.span(target, shooter, _length("Between them", sides, 2), (470, 170))
    easel.disc(_FOE, target, radius)
    easel.disc(_HERO, shooter, radius)


def _ruler_flicks(easel: _Easel, slide: tuple[float, ...] | None, second: str) -> None:
    """Two lanes with the same flick, and in the upper one its free slide."""
    for top, title in ((10, "First, with nothing in the way"), (205, second)):
        y = top + 95
        easel.sketch.box((8, top, 584, 185), theme.faded(_FELT, 0.3), corner=10)
        easel.words(title, (300, top + 22))
        easel.sketch.path(line(arc((190, y + 60), 146, 180, 212)), pen=Pen(theme.CREAM, 5))
        easel.words("Ruler", (48, y + 74), theme.MUTED)
        easel.mark((90, y), 22)
        easel.arrow((120, y), 0, 40)
    easel.disc(_HERO, (550, 105), 22)
    easel.span((90, 148), (550, 148), _length("Free slide", slide), (320, 168))


def _obstacle(easel: _Easel, facts: Facts) -> None:
    slides = facts.last("free_slide", "rebound")
    _ruler_flicks(easel, slides, "Then the same flick, at a block")
    easel.sketch.box((400, 262, 34, 76), _WOOD, Pen(_WOOD_EDGE, 1.5), 3)
    easel.disc(_HERO, (230, 300), 22)
    easel.span((112, 266), (400, 266), f"{BLOCK_GAP:g} mm", (256, 252))
    easel.span((252, 346), (400, 346), _length("Rebound", slides, 1), (326, 366))


def _check(easel: _Easel, facts: Facts) -> None:
    _ruler_flicks(easel, facts.last("check_slide"), "Then the same flick, at a ridden wyvern")
    expected, start, end = facts.forecast, 240, 450
    easel.span((112, 266), (start - 30, 266), f"{CHECK_GAP:g} mm", (161, 252))
    easel.mark((start, 300), 30)
    easel.disc(_LOOKS[Size.LARGE], (end, 300), 30)
    behind = {Posture.SEATED: 0, Posture.LEANING: 36, Posture.FLAT: 130}
    easel.disc(_FOE, (end - behind[expected.posture] if expected else end, 300), 21)
    words = "The wyvern's slide"
    if expected:
        words = f"Predicted: {expected.slide:.0f} mm, rider {POSTURES[expected.posture]}"
    easel.span((start, 346), (end, 346), words, ((start + end) / 2, 366))


_DIAGRAMS: Mapping[str, Callable[[_Easel, Facts], None]] = {
    "Mat": _mat,
    "Discs": _discs,
    "Templates": _templates,
    "Tilt": _tilt,
    "Hit": _hit,
    "Cut": _cut,
    "Obstacle": _obstacle,
    "Check": _check,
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
        easel.mark((start, y), 17)
        easel.sketch.path(line([(start, y), (end, y)]), pen=_INK)
        easel.disc(_HERO, (end, y), 17)
        easel.words(f"{slide:.0f} mm", (end + 62, y), theme.BRASS_LIGHT)
    easel.finish()
