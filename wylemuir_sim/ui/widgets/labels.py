"""Widgets that only show something: words, icons and pictures."""

from collections.abc import Callable
from typing import Literal, Unpack

import pygame

from wylemuir_sim.rules.model.cards import Art
from wylemuir_sim.ui.art import pictures, text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.layout import SHARE, Align
from wylemuir_sim.ui.widgets.widget import Common, Size, Widget

Tone = Literal["text", "muted", "accent", "good", "danger", "line"] | Colour
_LEADING = 1.32


def colour_of(tone: Tone, canvas: Canvas) -> Colour:
    """A named tone follows the background, so it reads on both leather and parchment."""
    colour: Colour = getattr(canvas.inks, tone) if isinstance(tone, str) else tone
    return colour


class Text(Widget):
    """Words that wrap. Beyond `lines`, or its room, it ends in an ellipsis and gains a tooltip."""

    default_size: float = 16
    default_face = Face.BODY
    default_tone: Tone = "text"
    default_lines: int | None = None

    def __init__(
        self,
        words: str,
        size: float | None = None,
        *,
        tone: Tone | None = None,
        face: Face | None = None,
        align: Align = "start",
        lines: int | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.caption, self.align = words, align
        self.font_size, self.face = size or self.default_size, face or self.default_face
        self.tone, self.most_lines = tone or self.default_tone, lines or self.default_lines
        self._lines: list[str] = []

    @property
    def _pitch(self) -> int:
        return self.px(self.font_size * _LEADING)

    def _wrapped(self, room: int, most: int | None) -> list[str]:
        if most == 1:
            return [self.caption]
        lines = text.wrap(self.caption, self.face, self.px(self.font_size), max(room, 1))
        if most is None or len(lines) <= most:
            return list(lines)
        return [*lines[: most - 1], " ".join(lines[most - 1 : most + 1])]

    def measure(self, room: int) -> Size:
        lines = self._wrapped(room, self.most_lines)
        size = self.px(self.font_size)
        return max([text.width(line, self.face, size) for line in lines]), self._pitch * len(lines)

    def arrange(self) -> None:
        room, fit = self.rect.width, max(1, self.rect.height // self._pitch)
        lines = self._wrapped(room, min(fit, self.most_lines or fit))
        self._lines = [self.fitted(line, self.face, self.font_size, room) for line in lines]
        if len(lines) > 1:
            self.cut_short |= len(self._wrapped(room, None)) > len(lines)

    def draw(self, canvas: Canvas) -> None:
        share, colour = SHARE[self.align], colour_of(self.tone, canvas)
        x = self.rect.left + self.rect.width * share
        y = self.rect.top + self._pitch // 2 if len(self._lines) > 1 else self.rect.centery
        for line in self._lines:
            canvas.text(line, (x, y), colour, self.face, self.font_size, share)
            y += self._pitch


class Label(Text):
    """One line."""

    default_lines = 1


class Heading(Text):
    default_size = 22
    default_face = Face.TITLE
    default_tone = "accent"


class Note(Text):
    """Small, quiet words."""

    default_size = 14
    default_tone = "muted"


class Badge(Widget):
    """A word or a number on a small coloured plate."""

    def __init__(
        self, words: str, colour: Colour = theme.BRASS, size: float = 12, **common: Unpack[Common]
    ) -> None:
        super().__init__(**common)
        self.caption, self.colour, self.font_size = words, colour, size
        self._shown = words

    def measure(self, room: int) -> Size:
        width = text.width(self.caption, Face.BOLD, self.px(self.font_size))
        return width + self.px(self.font_size), self.px(self.font_size * 1.6)

    def arrange(self) -> None:
        room = self.rect.width - self.px(self.font_size / 2)
        self._shown = self.fitted(self.caption, Face.BOLD, self.font_size, room)

    def draw(self, canvas: Canvas) -> None:
        ink = theme.INK if pygame.Color(self.colour).grayscale().r > 135 else theme.WHITE
        canvas.plate(self.rect, self.colour, radius=4)
        canvas.text(self._shown, self.rect.center, ink, Face.BOLD, self.font_size, 0.5)


class Icon(Widget):
    def __init__(
        self, name: str, size: float = 20, tone: Tone = "text", **common: Unpack[Common]
    ) -> None:
        super().__init__(**common)
        self.name, self.tone, self.icon_size = name, tone, size
        self.width = self.height = size

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.name, self.rect.center, self.icon_size, colour_of(self.tone, canvas))


class Emblem(Widget):
    """A card's sticker in a rim."""

    def __init__(
        self,
        name: Art,
        size: float = 48,
        kind: str = "monster",
        rim: Colour = theme.BRASS_DARK,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(**common)
        self.name, self.kind, self.rim, self.diameter = name, kind, rim, size
        self.width = self.height = size

    def draw(self, canvas: Canvas) -> None:
        half = self.px(self.diameter / 2)
        disc = pygame.Rect(0, 0, 2 * half, 2 * half).move_to(center=self.rect.center)
        canvas.plate(disc, theme.mix(self.rim, theme.WHITE, 0.25), self.rim, self.diameter)
        inner = 2 * (half - self.px(1 + self.diameter / 30))
        canvas.centred(pictures.emblem(self.name, inner, self.kind), disc.center)


class Picture(Widget):
    """Shows `make(size_in_pixels)`, which should cache. `aspect` is width over height."""

    def __init__(
        self, make: Callable[[Size], pygame.Surface], aspect: float = 1, **common: Unpack[Common]
    ) -> None:
        super().__init__(**common)
        self.make, self.aspect = make, aspect

    def measure(self, room: int) -> Size:
        width = room if self.height is None else round(self.px(self.height) * self.aspect)
        return width, round(width / self.aspect)

    def draw(self, canvas: Canvas) -> None:
        width = min(self.rect.width, round(self.rect.height * self.aspect))
        if (height := round(width / self.aspect)) > 1 and width > 1:
            canvas.centred(self.make((width, height)), self.rect.center)


class Drawing(Widget):
    """A rectangle that `paint(canvas, rect)` fills: a chart, a meter, a map."""

    shrinks = True

    def __init__(
        self, paint: Callable[[Canvas, pygame.Rect], object], **common: Unpack[Common]
    ) -> None:
        super().__init__(**common)
        self.paint = paint
        self.shrinks = self.height is None

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped_to(self.rect):
            self.paint(canvas, self.rect)


class ProgressBar(Widget):
    """A bar filled to `share`, from 0 to 1."""

    def __init__(self, share: float, tone: Tone = theme.BRASS, **common: Unpack[Common]) -> None:
        super().__init__(**common)
        self.share, self.tone = min(1.0, max(0.0, share)), tone

    def measure(self, room: int) -> Size:
        return self.px(120), self.px(10)

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.rect, canvas.inks.well)
        if filled := round(self.rect.width * self.share):
            canvas.plate(self.rect.move_to(width=filled), colour_of(self.tone, canvas))
        canvas.outline(self.rect, canvas.inks.line)
