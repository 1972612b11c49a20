"""Smooth vector drawing: shapes are gathered as SVG, which SDL turns into pixels."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.ui.art.theme import Colour, SeeThrough

XY = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height
Paint = Colour | SeeThrough | str | None  # A string comes from `Sketch.glow` or `Sketch.ramp`.


class Pen(NamedTuple):
    paint: Paint
    width: float
    dashes: tuple[float, float] | None = None


def arc(centre: XY, radius: float, start: float, end: float) -> list[XY]:
    """Points two degrees apart, or closer."""
    steps = max(1, math.ceil(abs(end - start) / 2))
    return [polar(centre, start + (end - start) * n / steps, radius) for n in range(steps + 1)]


def star(centre: XY, outer: float, inner: float, rays: int, turn: float = -90) -> list[XY]:
    return [polar(centre, turn + 180 * n / rays, (outer, inner)[n % 2]) for n in range(2 * rays)]


def _pair(point: XY) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def _between(first: XY, second: XY, share: float = 0.5) -> XY:
    return first[0] + (second[0] - first[0]) * share, first[1] + (second[1] - first[1]) * share


def line(points: Iterable[XY]) -> str:
    return "M" + "L".join(map(_pair, points))


def polygon(points: Iterable[XY]) -> str:
    return line(points) + "Z"


def curve(points: Sequence[XY]) -> str:
    """A smooth line from the first point to the last, drawn toward those between."""
    bends = pairwise(points[1:])
    middle = "".join(f"Q{_pair(at)} {_pair(_between(at, after))}" for at, after in bends)
    return f"M{_pair(points[0])}{middle}L{_pair(points[-1])}"


def worn(points: Sequence[XY], share: float = 0.5) -> str:
    """A polygon whose corners are rounded over `share` of each side. A half makes a blob."""
    corners = (
        f"{_pair(_between(at, points[n - 1], share))}"
        f"Q{_pair(at)} {_pair(_between(at, points[(n + 1) % len(points)], share))}"
        for n, at in enumerate(points)
    )
    return "M" + "L".join(corners) + "Z"


def _paint(role: str, paint: Paint, opacity_role: str = "") -> str:
    if paint is None or isinstance(paint, str):
        return f'{role}="{paint or "none"}"'
    colour = f'{role}="#{paint[0]:02x}{paint[1]:02x}{paint[2]:02x}"'
    if len(paint) == 3:
        return colour
    return f'{colour} {opacity_role or role}-opacity="{paint[3] / 255:.3f}"'


class Sketch:
    """A drawing in units of the caller's choosing, which renders at any size."""

    def __init__(self) -> None:
        self._parts: list[str] = []

    def _add(self, shape: str, fill: Paint, pen: Pen | None) -> None:
        stroke = ""
        if pen is not None:
            stroke = f'{_paint("stroke", pen.paint)} stroke-width="{pen.width:.2f}"'
            if pen.dashes:
                stroke += f' stroke-dasharray="{_pair(pen.dashes)}"'
        self._parts.append(f"<{shape} {_paint('fill', fill)} {stroke}/>")

    def path(self, outline: str, fill: Paint = None, pen: Pen | None = None) -> None:
        self._add(f'path d="{outline}"', fill, pen)

    def circle(self, at: XY, radius: float, fill: Paint = None, pen: Pen | None = None) -> None:
        self._add(f'circle cx="{at[0]:.2f}" cy="{at[1]:.2f}" r="{radius:.2f}"', fill, pen)

    def box(self, box: Box, fill: Paint = None, pen: Pen | None = None, corner: float = 0) -> None:
        left, top, width, height = box
        size = f'width="{width:.2f}" height="{height:.2f}" rx="{corner:.2f}"'
        self._add(f'rect x="{left:.2f}" y="{top:.2f}" {size}', fill, pen)

    def _gradient(self, kind: str, place: str, stops: Sequence[tuple[float, Paint]]) -> str:
        name = f"g{len(self._parts)}"
        colours = "".join(
            f'<stop offset="{offset:.3f}" {_paint("stop-color", paint, "stop")}/>'
            for offset, paint in stops
        )
        self._parts.append(
            f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {place}>{colours}</{kind}>'
        )
        return f"url(#{name})"

    def glow(self, at: XY, radius: float, *stops: tuple[float, Paint]) -> str:
        """A paint that changes outward from a point."""
        place = f'cx="{at[0]:.2f}" cy="{at[1]:.2f}" r="{radius:.2f}"'
        return self._gradient("radialGradient", place, stops)

    def ramp(self, start: XY, end: XY, *stops: tuple[float, Paint]) -> str:
        """A paint that changes along a line."""
        place = f'x1="{start[0]:.2f}" y1="{start[1]:.2f}" x2="{end[0]:.2f}" y2="{end[1]:.2f}"'
        return self._gradient("linearGradient", place, stops)

    @contextmanager
    def placed(self, at: XY, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Whatever is drawn inside has its origin at `at`."""
        moves = f"translate({_pair(at)}) rotate({turn:.2f}) scale({scale:.4f})"
        self._parts.append(f'<g transform="{moves}">')
        yield
        self._parts.append("</g>")

    def markup(self) -> str:
        return "".join(self._parts)

    def render(self, view: Box, size: tuple[int, int]) -> pygame.Surface:
        return rasterise(self.markup(), view, size)


def rasterise(markup: str, view: Box, size: tuple[int, int]) -> pygame.Surface:
    """The part of a drawing inside `view`, stretched to `size` pixels."""
    left, top, width, height = view
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        '<g stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd" transform="'
        f'scale({size[0] / width:.6f} {size[1] / height:.6f}) translate({-left:.3f} {-top:.3f})">'
        f"{markup}</g></svg>"
    )
    return in_screen_order(pygame.image.load(io.BytesIO(document.encode()), "sketch.svg"))


def in_screen_order(picture: pygame.Surface) -> pygame.Surface:
    """Replaces a picture with one whose channel order pygame blits quickly.

    `convert_alpha` would need a display.
    """
    copy = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    picture.set_alpha(None)  # Copying is much quicker than blending.
    copy.blit(picture, (0, 0))
    return copy
