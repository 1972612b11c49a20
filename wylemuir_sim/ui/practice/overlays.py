"""What practice draws on the table: a goal's marks, and the paths and aims of shots."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from wylemuir_sim.game.goals import Goal
from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.play.aiming.gestures import power_of
from wylemuir_sim.ui.table import areas
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.marks import draw_label_clear
from wylemuir_sim.ui.table.overlays import Contacts, Highlight, MatLabel, Paths, arrow_span

_FATES = {
    Posture.SEATED: "Stays seated",
    Posture.LEANING: "Left leaning",
    Posture.FLAT: "Falls flat",
}


def draw_dot(canvas: MatCanvas, at: Point, colour: Colour) -> None:
    areas.shade(canvas, areas.sector(Template(0, 5 * canvas.hair, 360)), at, colour, 0.5)


@dataclass(frozen=True)
class GoalRing(Overlay):
    """A ring in which to stop, with a cross at its middle."""

    at: Point
    radius: float
    dashed: bool = False

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        outline = areas.sector(Template(0, self.radius, 360))
        colour = theme.FOCUS if self.dashed else theme.BRASS_LIGHT
        areas.shade(canvas, outline, self.at, colour, 0.3, dashed=self.dashed)
        if not self.dashed:
            rim = [polar(self.at, angle, self.radius) for angle in range(0, 361, 5)]
            canvas.line(rim, colour, 3)
        for angle in (0, 90):
            canvas.line([polar(self.at, angle, arm) for arm in (-4, 4)], colour, 1.2)


@dataclass(frozen=True)
class Tag(Overlay):
    """Words over or under a disc of this `radius`, wherever they hide fewest pieces."""

    above = True
    words: str
    at: Point
    radius: float
    colour: Colour = theme.CREAM
    icon: str = ""

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        near = self.radius * canvas.scale / canvas.point + 22
        rises = near, -near, near + 32, -near - 32
        draw_label_clear(canvas, frame, self.words, self.at, self.colour, self.icon, rises)


@dataclass(frozen=True)
class Barred(Overlay):
    """A no-entry sign beside a piece that must be left alone."""

    above = True
    piece: str

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        if figure := frame.figure(self.piece):
            at = polar(figure.at, -45, canvas.scene.radius(figure.piece) + 2)
            centre, radius = pygame.Vector2(canvas.camera.to_pixels(at)), 5.5 * canvas.scale
            pygame.draw.aacircle(canvas.surface, theme.WHITE, centre, radius + 1)
            pygame.draw.aacircle(canvas.surface, (190, 36, 30), centre, radius)
            bar = pygame.FRect(0, 0, 1.3 * radius, 0.4 * radius).move_to(center=centre)
            pygame.draw.rect(canvas.surface, theme.WHITE, bar)


def goal_overlays(goal: Goal) -> Iterator[Overlay]:
    yield from (GoalRing(ring.at, ring.radius) for ring in goal.stop)
    if goal.mount and not goal.unseat:
        yield Highlight(goal.mount, "focus")
    yield from (Highlight(piece, "target") for piece in (*goal.hit, *goal.unseat))
    yield from map(Barred, goal.avoid)


def would_have_worked(motion: Motion, scene: Scene) -> Iterator[Overlay]:
    """It is named where it ends, since it begins on top of the path that was played."""
    yield Paths(motion.outcome, rests=True, colour=theme.FOCUS, disc=motion.disc)
    rest = motion.outcome.rests.get(motion.disc.id)
    at = rest.at if rest else motion.disc.spot
    yield Tag("This would have done it", at, scene.radius(motion.disc), theme.FOCUS, "lightbulb")


def preview(motion: Motion, colour: Colour = theme.CREAM) -> Iterator[Overlay]:
    """Where everything goes and stops, and what becomes of each rider."""
    outcome = motion.outcome
    yield Paths(outcome, rests=True, colour=colour, disc=motion.disc)
    yield Contacts(outcome)
    for rider, seat in outcome.seats.items():
        icon = "unseat" if seat is Posture.FLAT else "mount"
        yield MatLabel(_FATES[seat], outcome.rests[rider].at, colour, icon, rise=-38)
    rest = outcome.rests.get(motion.disc.id)
    if rest and rest.exited and (motion.disc.is_character or motion.disc.is_wyvern):
        yield MatLabel("Leaves the mat", rest.at, theme.DANGER, "warning", rise=26)


@dataclass(frozen=True)
class Marker(Overlay):
    """A flick's place on the odds map, as a crosshair with a name."""

    above = True
    start: Point
    radius: float
    flick: Flick
    words: str
    colour: Colour = theme.FOCUS
    rise: float = 26

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        power = power_of(self.flick.speed, canvas.scene.measurements.max_speed)
        near, far = arrow_span(self.radius, power)
        tip = polar(self.start, self.flick.angle, far)
        canvas.dashes([polar(self.start, self.flick.angle, near), tip], self.colour, 1.4)
        draw_dot(canvas, tip, self.colour)
        canvas.label(self.words, tip, self.colour, rise=self.rise)
