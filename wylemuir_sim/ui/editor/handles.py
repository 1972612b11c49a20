"""The outline of a selected obstacle or ring, and the grips that turn and resize it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame

from wylemuir_sim.game.editing import changes
from wylemuir_sim.game.editing.design import Design, Thing
from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.ui.art import pictures, theme
from wylemuir_sim.ui.table import areas
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.frame import Frame, Overlay

_STALK = 26.0  # Millimetres from a block's end to the grip that turns it.
_TURN_SNAP = 5


class Grip(NamedTuple):
    does: Literal["resize", "turn"]
    at: Point


def grips(design: Design, thing: Thing) -> Iterator[Grip]:
    at, angle = design.spot(thing), changes.angle_of(design, thing)
    if at is None or thing.kind == "piece":
        return
    length, breadth = changes.size_of(design, thing)
    if angle is None:
        yield Grip("resize", polar(at, 45, length / 2))
    else:
        yield Grip("resize", polar(polar(at, angle, length / 2), angle + 90, breadth / 2))
        yield Grip("turn", polar(at, angle + 180, length / 2 + _STALK))


def gripped(design: Design, thing: Thing, grip: Grip, to: Point, *, fine: bool) -> Design:
    """The design once a grip has been dragged. The thing's centre stays where it is."""
    at, angle = design.spot(thing) or to, changes.angle_of(design, thing)
    if grip.does == "turn":
        step = 1 if fine else _TURN_SNAP
        return changes.turned(design, thing, round(bearing(to, at) / step) * step)
    if angle is None:
        return changes.resized(design, thing, 2 * math.dist(at, to), 0)
    corner = pygame.Vector2(to.x - at.x, to.y - at.y).rotate(-angle)
    return changes.resized(design, thing, 2 * abs(corner.x), 2 * abs(corner.y))


@dataclass(frozen=True)
class Outline(Overlay):
    above = True
    design: Design
    thing: Thing
    colour: theme.Colour
    with_grips: bool = False

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        design, thing = self.design, self.thing
        at, angle = design.spot(thing), changes.angle_of(design, thing)
        if at is None:
            return
        size = changes.size_of(design, thing)
        circle = areas.sector(Template(0, size[0] / 2, 360))
        shape = circle if angle is None else areas.rectangle(size, angle)
        areas.shade(canvas, shape, at, self.colour, 0.12, dashed=not self.with_grips)
        for grip in grips(design, thing) if self.with_grips else ():
            pixel, turns = canvas.camera.to_pixels(grip.at), grip.does == "turn"
            if turns:
                canvas.line([grip.at, polar(grip.at, angle or 0, _STALK)], self.colour, 1.4)
            radius = (10 if turns else 6) * canvas.point
            pygame.draw.aacircle(canvas.surface, theme.INK, pixel, radius + canvas.point)
            pygame.draw.aacircle(canvas.surface, theme.BRASS_LIGHT, pixel, radius)
            if turns:
                canvas.centre(pictures.icon("retry", round(radius * 1.5), theme.INK), pixel)
