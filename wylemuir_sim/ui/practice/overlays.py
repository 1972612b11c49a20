"""What practice draws on the table: goals, previews, the odds map and a lesson's pointing hand."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from wylemuir_sim.game.goals import Goal
from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.outcome import Seat
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.coach.chart import Grid, rows_of
from wylemuir_sim.players.coach.survey import COLUMNS
from wylemuir_sim.rules.cards import Template
from wylemuir_sim.rules.events import Motion
from wylemuir_sim.rules.moves import Flick
from wylemuir_sim.ui import pictures, theme
from wylemuir_sim.ui.art import labels
from wylemuir_sim.ui.play.aiming.gestures import DEAD_ZONE, power_of, speed_of
from wylemuir_sim.ui.table import areas
from wylemuir_sim.ui.table.canvas import Canvas
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.overlays import Contacts, Highlight, Label, Paths, arrow_span
from wylemuir_sim.ui.theme import Colour

_FATES = {Seat.SEATED: "Stays seated", Seat.LEANING: "Left leaning", Seat.FLAT: "Falls flat"}
_LARGEST_MAP = 420  # Pixels across. A larger one is this one, enlarged.
# From no chance to certainty. It only ever gets lighter, so it reads without its hues.
_HEAT = np.array(
    [(14, 10, 22, 96), (92, 40, 130, 190), (214, 84, 70, 215), (250, 180, 60, 230),
     (255, 252, 205, 240)]
)  # fmt: skip


@dataclass(frozen=True)
class Target(Overlay):
    """A ring in which to stop, with a cross at its middle."""

    at: Point
    radius: float
    dashed: bool = False

    def draw(self, canvas: Canvas, frame: Frame) -> None:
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
    """Words that follow a piece."""

    above = True
    piece: str
    words: str
    icon: str = ""
    colour: Colour = theme.CREAM

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        if figure := frame.figure(self.piece):
            rise = canvas.scene.radius(figure.piece) * canvas.scale / canvas.point + 22
            canvas.label(self.words, figure.at, self.colour, self.icon, rise)


@dataclass(frozen=True)
class Barred(Overlay):
    """A no-entry sign beside a piece that must be left alone."""

    above = True
    piece: str

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        if figure := frame.figure(self.piece):
            at = polar(figure.at, -45, canvas.scene.radius(figure.piece) + 2)
            centre, radius = pygame.Vector2(canvas.camera.to_pixels(at)), 5.5 * canvas.scale
            pygame.draw.aacircle(canvas.surface, theme.WHITE, centre, radius + 1)
            pygame.draw.aacircle(canvas.surface, (190, 36, 30), centre, radius)
            bar = pygame.FRect(0, 0, 1.3 * radius, 0.4 * radius).move_to(center=centre)
            pygame.draw.rect(canvas.surface, theme.WHITE, bar)


def goal_overlays(goal: Goal) -> Iterator[Overlay]:
    yield from (Target(ring.at, ring.radius) for ring in goal.stop)
    if goal.mount and not goal.unseat:
        yield Highlight(goal.mount, "focus")
    yield from (Highlight(piece, "target") for piece in (*goal.hit, *goal.unseat))
    yield from map(Barred, goal.avoid)


def would_have_worked(motion: Motion) -> Iterator[Overlay]:
    yield Paths(motion.outcome, rests=True, colour=theme.FOCUS, disc=motion.disc)
    rise = -40 if 180 < motion.angle % 360 < 360 else 40  # On the side away from the path.
    yield Label("This would have done it", motion.disc.spot, theme.FOCUS, "lightbulb", rise)


def preview(motion: Motion, colour: Colour = theme.CREAM) -> Iterator[Overlay]:
    """Where everything goes and stops, and what becomes of each rider."""
    outcome = motion.outcome
    yield Paths(outcome, rests=True, colour=colour, disc=motion.disc)
    yield Contacts(outcome)
    for rider, seat in outcome.seats.items():
        icon = "unseat" if seat is Seat.FLAT else "mount"
        yield Label(_FATES[seat], outcome.rests[rider].at, colour, icon, rise=-38)
    rest = outcome.rests.get(motion.disc.id)
    if rest and rest.exited and (motion.disc.is_character or motion.disc.is_wyvern):
        yield Label("Leaves the mat", rest.at, theme.DANGER, "warning", rise=26)


def heat_colours(odds: NDArray[np.floating]) -> NDArray[np.uint8]:
    stops = np.linspace(0, 1, len(_HEAT))
    channels = [np.interp(np.linspace(0, 1, 256), stops, channel) for channel in _HEAT.T]
    colours: NDArray[np.uint8] = np.stack(channels, axis=-1).astype(np.uint8)
    return colours[(odds * 255).astype(np.uint8)]


@lru_cache(maxsize=2)
def _cells(size: int, hollow: float, fastest: float) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
    """For each pixel of the map, its place in a chart's odds and how much of it is drawn."""
    axis = (np.arange(size) + 0.5) * 2 / size - 1
    x, y = np.meshgrid(axis, axis)
    out = np.hypot(x, y)
    powers = np.linspace(0, 1, 256)
    speeds = np.interp(
        (out - hollow) / (1 - hollow), powers, [speed_of(p, fastest) for p in powers]
    )
    rows = np.rint(rows_of(speeds, fastest)).astype(np.intp)
    columns = np.rint(np.arctan2(y, x) * COLUMNS / math.tau).astype(np.intp) % COLUMNS
    inside = np.clip(np.minimum(1 - out, out - hollow) * size / 2, 0, 1)
    return rows * COLUMNS + columns, (inside * 255).astype(np.uint8)


class OddsMap(Overlay):
    """The odds of every aim, round a disc. Each lies where the tip of its arrow would."""

    def __init__(self, at: Point, radius: float, odds: Grid, fastest: float) -> None:
        self.at, self.odds, self.fastest = at, odds, fastest
        self.inner, self.outer = (arrow_span(radius, power)[1] for power in (0, 1))
        self._picture: pygame.Surface | None = None

    def _painted(self, size: int) -> pygame.Surface:
        small = min(size, _LARGEST_MAP)
        cells, inside = _cells(small, self.inner / self.outer, self.fastest)
        pixels = heat_colours(self.odds.ravel()[cells])
        np.minimum(pixels[..., 3], inside, out=pixels[..., 3])
        picture = pygame.image.frombytes(pixels.tobytes(), (small, small), "RGBA")
        return pygame.transform.smoothscale(picture, (size, size))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        size = max(2, round(2 * self.outer * canvas.scale))
        if self._picture is None or self._picture.width != size:
            self._picture = self._painted(size)
        canvas.centre(self._picture, canvas.camera.to_pixels(self.at))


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

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        power = power_of(self.flick.speed, canvas.scene.measurements.max_speed)
        near, far = arrow_span(self.radius, power)
        tip = polar(self.start, self.flick.angle, far)
        canvas.dashes([polar(self.start, self.flick.angle, near), tip], self.colour, 1.4)
        areas.shade(canvas, areas.sector(Template(0, 5 * canvas.hair, 360)), tip, self.colour, 0.5)
        canvas.label(self.words, tip, self.colour, rise=self.rise)


@dataclass(frozen=True)
class Mime(Overlay):
    """A hand that acts out a flick, over and over. `phase` runs from 0 to 1."""

    above = True
    start: Point
    flick: Flick
    full_pull: float
    phase: float
    swipes: bool = False

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        camera = canvas.camera
        power = power_of(self.flick.speed, canvas.scene.measurements.max_speed)
        length = self.full_pull * (DEAD_ZONE + (1 - DEAD_ZONE) * power)
        angle = self.flick.angle + (0 if self.swipes else 180)
        share = min(1.0, max(0.0, (self.phase - 0.25) / 0.4))
        end, at = (polar(self.start, angle, length * s) for s in (1, share**2 * (3 - 2 * share)))
        canvas.dashes([self.start, end], theme.CREAM, 1.4)
        areas.shade(canvas, areas.sector(Template(0, 5 * canvas.hair, 360)), end, theme.CREAM, 0.5)
        (x, y), size = camera.to_pixels(at), round(38 * canvas.point)
        for colour, shift in ((theme.BLACK, 2), (theme.WHITE, 0)):
            hand = pictures.icon("hand", size, colour)
            canvas.centre(hand, (x + shift, y + size * 0.45 + shift))
        moving = "2. Swipe this way" if self.swipes else "2. Pull back"
        words = "1. Press and hold" if share == 0 else moving if share < 1 else "3. Let go"
        plate = labels.plate(words, "", round(32 * canvas.point), theme.WHITE, camera.view[2])
        x, y = camera.to_pixels(polar(self.start, angle, length / 2))
        canvas.centre(
            plate,
            (
                x,
                y
                + (length / 2 * abs(math.sin(math.radians(angle)))) * canvas.scale
                + 62 * canvas.point,
            ),
        )
