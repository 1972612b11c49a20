"""Short flourishes. Each is drawn at an `age` from 0 to 1, and keeps no state."""

import math
from dataclasses import dataclass
from random import Random

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.events import Burst
from wylemuir_sim.ui.art import discs, labels, theme
from wylemuir_sim.ui.art.sketch import XY, star
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.table import areas
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.overlays import CRITICAL, FLAME

_FIRE = ((255, 250, 200), (255, 222, 96), (255, 168, 40), (240, 104, 24), (150, 52, 24))
_EMBERS = 70
_CONFETTI = 120
_ROW_HEIGHT = 19.0


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def fading(age: float, start: float) -> float:
    """Full strength until the age `start`, and then down to nothing."""
    return min(1, (1 - age) / (1 - start))


def _polygon(canvas: MatCanvas, colour: Colour, pixels: list[XY]) -> None:
    pygame.draw.polygon(canvas.surface, colour, pixels)
    pygame.draw.aalines(canvas.surface, colour, True, pixels)


@dataclass(frozen=True, kw_only=True)
class Flourish(Overlay):
    above = True
    age: float = 0.0
    calm: bool = False  # Reduced motion: it fades where it is.


@dataclass(frozen=True)
class Spark(Flourish):
    """The glint of an impact. `strength` runs from 0 to 1."""

    at: Point
    strength: float

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        centre, size = canvas.camera.to_pixels(self.at), (5 + 11 * self.strength) * canvas.scale
        glow = discs.halo(round(size / 4) * 2, round(size / 4) * 2, (255, 240, 190), 0.95)
        canvas.centre(glow, centre, 1 - self.age)
        for ray in range(7):
            angle, far = ray * 360 / 7 + self.at.x * 40, size * (1.1 + ray % 3 * 0.25)
            tip = polar(centre, angle, far * (0.35 + 0.65 * ease_out(self.age)))
            tail = polar(centre, angle, far * self.age)
            half = canvas.scale * 0.7 * (1 - self.age)
            sides = [polar(tail, angle - 90, half), polar(tail, angle + 90, half)]
            _polygon(canvas, (255, 240, 190), [tip, *sides])


@dataclass(frozen=True)
class Puff(Flourish):
    """A ring of dust, or of light, spreading from a piece's rim."""

    above = False
    at: Point
    radius: float
    colour: Colour = theme.PARCHMENT

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        size = round(self.radius * canvas.scale * 0.24) + 1
        cloud = discs.halo(size, size, self.colour, 0.7)
        for n in range(14):
            reach = self.radius * (1 + ease_out(self.age) * (0.55 + n % 3 * 0.2))
            centre = canvas.camera.to_pixels(polar(self.at, n * 360 / 14, reach))
            canvas.centre(cloud, centre, 1 - self.age)


@dataclass(frozen=True)
class Floater(Flourish):
    """Words that rise from a piece, or from `at` once it has gone. `row` stacks several."""

    piece: str
    at: Point
    words: str
    icon: str
    colour: Colour
    size: float = 26
    row: int = 0

    def covers(self, other: "Floater") -> bool:
        """Whether the two would overlap, going by rough sizes in millimetres."""
        apart = self.at.y - other.at.y - (self.row - other.row) * _ROW_HEIGHT
        letters = len(self.words + other.words) + 2 * (bool(self.icon) + bool(other.icon))
        return abs(apart) < _ROW_HEIGHT * 0.9 and abs(self.at.x - other.at.x) < letters * 4.2

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        figure = frame.figure(self.piece)
        x, y = canvas.camera.to_pixels(figure.at if figure else self.at)
        picture = labels.outlined(
            self.words, self.icon, round(self.size * canvas.point), self.colour
        )
        if not self.calm and self.age < 0.2:
            swell = 0.6 + 0.4 * self.age / 0.2 + 0.45 * math.sin(math.pi * self.age / 0.2)
            picture = pygame.transform.smoothscale_by(picture, swell)
        rise = 14 + 26 * self.row + 20 * (0.5 if self.calm else ease_out(self.age))
        # Near the top of the view there is no room above, so the rows go below.
        way = 1 if y - 18 * canvas.scale - 100 * canvas.point < canvas.camera.view[1] else -1
        place = picture.get_rect(center=(x, y + way * (12 * canvas.scale + rise * canvas.point)))
        if canvas.camera.rect.inflate(100, 100).collidepoint(x, y):
            canvas.blit(picture, place.clamp(canvas.camera.rect).topleft, fading(self.age, 0.7))


@dataclass(frozen=True)
class Blast(Flourish):
    """A template's area, with fire rolling out through it."""

    burst: Burst

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        _, centre, angle, template, critical = self.burst
        colour, strength = CRITICAL if critical else FLAME, fading(self.age, 0.55)
        areas.shade(canvas, areas.sector(template, angle), centre, colour, 0.4, opacity=strength)
        if self.calm:
            return
        random, (inner, outer, opening) = Random(0), template
        for _ in range(_EMBERS):
            heading = angle + opening * random.uniform(-0.42, 0.42)
            reach, delay = random.uniform(0.25, 1) ** 0.5, random.uniform(0, 0.35)
            life = (self.age - delay) / 0.65
            if 0 < life < 1:
                distance = inner + (outer - inner - 5) * reach * ease_out(life)
                step = int(life * len(_FIRE))
                size = round((2.6 + 0.8 * step) * canvas.scale)
                ember = discs.halo(size, size, _FIRE[step], 0.85)
                pixel = canvas.camera.to_pixels(polar(centre, heading, distance))
                canvas.centre(ember, pixel, fading(life, 0.3))


@dataclass(frozen=True)
class Celebration(Flourish):
    """The winners glow, under a fountain of confetti in their colour."""

    team: str | None

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        strength = min(self.age * 6, fading(self.age, 0.7))
        for figure in frame.figures:
            if figure.piece.team == self.team and figure.piece.is_character:
                crown = labels.outlined("", "crown", round(24 * canvas.point), theme.BRASS_LIGHT)
                x, y = canvas.camera.to_pixels(figure.top(canvas.scene))
                y -= canvas.scene.radius(figure.piece) * canvas.scale + 9 * canvas.point
                canvas.centre(crown, (x, y), strength)
        if not self.calm:
            self._draw_confetti(canvas)

    def _draw_confetti(self, canvas: MatCanvas) -> None:
        random, view = Random(1), canvas.camera.rect
        colours = (canvas.team_colour(self.team), theme.BRASS_LIGHT, theme.CREAM)
        for n in range(_CONFETTI):
            delay, throw, lift = random.uniform(0, 0.25), random.random(), random.uniform(0.4, 1)
            life = (self.age - delay) / 0.75
            if 0 < life < 1:
                across = (0.05 + 0.6 * throw) * ease_out(life)
                x = view.left + view.width * (across if n % 2 else 1 - across)
                y = view.bottom - view.height * lift * math.sin(math.pi * life**0.6)
                size = canvas.point * (4 + 5 * throw) * fading(life, 0.8)
                flutter = 0.45 if n % 3 == 1 else 0.15 + 0.5 * abs(math.sin(life * 14 + n))
                rays = 5 if n % 3 == 1 else 2
                shape = star((x, y), size, size * flutter, rays, n * 40 + life * 500)
                _polygon(canvas, colours[n % 3], shape)
