"""Aids that a screen lays on the table. All are plain values, in millimetres and degrees."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.outcome import Outcome, Path
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Circle, Cylinder, Obstacle, Point, Rect
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.ui.art import discs, labels, pictures, theme
from wylemuir_sim.ui.art.sketch import XY, Pen, Sketch, polygon, star
from wylemuir_sim.ui.art.theme import BLACK, Colour, faded
from wylemuir_sim.ui.table import areas
from wylemuir_sim.ui.table.backdrop import draw_obstacle
from wylemuir_sim.ui.table.canvas import MatCanvas, around
from wylemuir_sim.ui.table.figures import draw_figure
from wylemuir_sim.ui.table.frame import Figure, Frame, Overlay
from wylemuir_sim.ui.table.marks import draw_label_clear

FLAME: Colour = (255, 176, 64)
CRITICAL: Colour = (255, 72, 56)
_ORIGIN = (0.0, 0.0)
_SIGHT = 6.0  # Millimetres: the radius of a slim guide's ring.
_CURVE_STEPS = 6

Emphasis = Literal["option", "hover", "selected", "target", "focus"]
_EMPHASES: dict[Emphasis, Colour] = {
    "option": (255, 240, 170),
    "hover": theme.WHITE,
    "selected": (255, 232, 150),
    "target": CRITICAL,
    "focus": theme.FOCUS,
}


@dataclass(frozen=True)
class Highlight(Overlay):
    """A ring round a piece, or round its whole stack. Each kind has a shape of its own."""

    piece: str
    kind: Emphasis = "option"
    loose: Piece | None = None  # The piece itself, if the scene does not hold it.

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        figure = Figure.at_rest(self.loose) if self.loose else frame.figure(self.piece)
        if figure is None:
            return
        figure = frame.figure(figure.piece.rides) or figure
        colour, hair = _EMPHASES[self.kind], canvas.hair
        radius = canvas.scene.radius(figure.piece) * (1.35 if figure.piece.card.square else 1)
        radius += 1.5 + (7 if self.kind == "focus" else 5) * hair
        at = (figure.at.x, figure.at.y + 1)
        glow = discs.halo(round(radius * canvas.scale), round(9 * canvas.point), colour, 0.75)
        canvas.centre(glow, canvas.camera.to_pixels(at), 0.8 if self.kind == "option" else 1)
        sketch = Sketch()
        dashes = (
            (math.tau * radius * 0.11, math.tau * radius * (1 / 6 - 0.11))
            if self.kind == "option"
            else None
        )
        weight = (3 if self.kind == "selected" else 2.6) * hair
        for pen in (
            Pen(faded(BLACK, 0.45), weight + 1.4 * hair, dashes),
            Pen(colour, weight, dashes),
        ):
            sketch.circle(_ORIGIN, radius, pen=pen)
        if self.kind in ("target", "focus"):
            for angle in range(45 if self.kind == "target" else 0, 360, 90):
                tip, base = (polar(_ORIGIN, angle, radius + out * hair) for out in (0, 9))
                barb = [tip, polar(base, angle + 90, 5 * hair), polar(base, angle - 90, 5 * hair)]
                sketch.path(polygon(barb), colour, Pen(faded(BLACK, 0.6), hair))
        canvas.stamp(sketch, at, around([_ORIGIN], radius + 12 * hair))


@dataclass(frozen=True)
class TemplateArea(Overlay):
    """A template as it would be laid. With `reach`, all that it could cover, in outline."""

    centre: Point
    angle: float
    template: Template
    critical: bool = False
    reach: bool = False

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        colour = CRITICAL if self.critical else FLAME
        if self.reach:
            for radius in filter(None, self.template[:2]):
                rim = [polar(self.centre, angle, radius) for angle in range(0, 361, 4)]
                canvas.dashes(rim, theme.mix(colour, theme.WHITE, 0.3), 2)
        else:
            areas.wedge(canvas, self.centre, self.angle, self.template, colour)


@dataclass(frozen=True)
class Regions(Overlay):
    """Where a centre may be set down: pass an `Area`'s regions."""

    regions: Sequence[Circle | Rect]
    colour: Colour = theme.CREAM

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        mat = canvas.scene.mat
        for region in self.regions:
            if isinstance(region, Circle):
                outline = areas.sector(Template(0, region.radius, 360))
                areas.shade(canvas, outline, region.at, self.colour, 0.22, dashed=True)
            else:
                left, right = max(region.left, 0), min(region.right, mat.width)
                top, bottom = max(region.top, 0), min(region.bottom, mat.height)
                areas.field(canvas, Rect(left, top, right, bottom), self.colour)


@dataclass(frozen=True)
class Ghost(Overlay):
    """A piece or obstacle that is not there yet. An illegal one is red and crossed out."""

    above = True
    what: Piece | Obstacle
    at: Point
    legal: bool = True
    angle: float | None = None
    opacity: float = 0.75

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        what = self.what
        if isinstance(what, Piece):
            angle = what.angle if self.angle is None else self.angle
            figure = Figure(what, self.at, angle, opacity=self.opacity)
            draw_figure(canvas, figure, None if self.legal else ((200, 70, 70), (90, 0, 0)))
            outline = areas.sector(Template(0, canvas.scene.radius(what), 360))
            if what.card.square:
                outline = areas.rectangle((2 * canvas.scene.radius(what),) * 2, angle)
        elif isinstance(what, Cylinder):
            draw_obstacle(canvas, what._replace(at=self.at), self.opacity)
            outline = areas.sector(Template(0, what.diameter / 2, 360))
        else:
            angle = what.angle if self.angle is None else self.angle
            draw_obstacle(canvas, what._replace(at=self.at, angle=angle), self.opacity)
            outline = areas.rectangle(what.size, angle)
        if not self.legal:
            areas.shade(canvas, outline, self.at, CRITICAL, 0.3)
            cross = pictures.icon("close", round(18 * canvas.point))
            canvas.centre(cross, canvas.camera.to_pixels(self.at))


@dataclass(frozen=True)
class AimGuide(Overlay):
    """The guide for a flick from a disc of `radius`. It grows and reddens with `power`, 0 to 1."""

    above = True
    at: Point
    radius: float
    angle: float
    power: float
    pull: Point | None = None  # Where the pointer has drawn the band back to.
    slim: bool = False  # A dashed line to an open ring, which leave what is under them in view.

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        power = min(max(self.power, 0), 1)
        colour = theme.mix((255, 226, 120), CRITICAL, power)
        if self.pull is not None and math.dist(self.pull, self.at) > self.radius:
            for side in (-115, 115):
                grip = polar(self.at, self.angle + side, self.radius)
                canvas.line([grip, self.pull], theme.CREAM, 1.3)
            knob = discs.halo(round(4 * canvas.point), 1, theme.CREAM, 1)
            canvas.centre(knob, canvas.camera.to_pixels(self.pull))
        near, far = arrow_span(self.radius, power)
        if self.slim:
            start, end, tip = (polar(self.at, self.angle, d) for d in (near, far - _SIGHT, far))
            canvas.dashes([start, end], colour, 1)
            canvas.line([polar(tip, turn, _SIGHT) for turn in range(0, 361, 15)], colour, 1.6)
        else:
            areas.arrow(canvas, self.at, self.angle, (near, far), colour, 2.8)


def arrow_span(radius: float, power: float) -> XY:
    """How far from a disc's centre the guide begins and ends."""
    return radius + 2.5, radius + 20.5 + 62 * power


def _waypoints(path: Path) -> list[XY]:
    points: list[XY] = []
    for segment in path:
        (vx, vy), (ax, ay) = segment.velocity, segment.acceleration
        steps = 1 if abs(vx * ay - vy * ax) < 1 else _CURVE_STEPS
        for n in range(steps + 1):
            at = pose_at((segment,), segment.start + segment.duration * n / steps)[0]
            if not points or math.dist(at, points[-1]) > 0.5:
                points.append(at)
    return points


@dataclass(frozen=True)
class Paths(Overlay):
    """The lines that a shot's pieces follow. `ghost` is faint, for earlier attempts."""

    outcome: Outcome
    ghost: bool = False
    rests: bool = False  # Also ring the places where they stop.
    colour: Colour = theme.CREAM
    disc: Piece | None = None  # The flicked piece, if the scene does not hold it.

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        for piece_id, path in self.outcome.paths.items():
            points = _waypoints(path)
            if len(points) < 2:
                continue
            if self.ghost:
                canvas.dashes(points, theme.mix(self.colour, theme.MUTED, 0.6), 1)
            else:
                canvas.line(points, self.colour, 1.6)
            piece = self.disc if self.disc and self.disc.id == piece_id else None
            piece = piece or canvas.scene.piece(piece_id)
            radius = canvas.scene.radius(piece) if self.rests and piece else 2 * canvas.hair
            rim = areas.sector(Template(0, radius, 360))
            areas.shade(canvas, rim, points[-1], self.colour, 0.2, opacity=1 - 0.5 * self.ghost)


@dataclass(frozen=True)
class Contacts(Overlay):
    """A star at each impact of a shot, up to the time `until`."""

    above = True
    outcome: Outcome
    until: float = math.inf

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        sketch, size = Sketch(), 7 * canvas.hair
        sketch.path(polygon(star(_ORIGIN, size, size / 2.6, 6)), FLAME, Pen(theme.INK, canvas.hair))
        for contact in self.outcome.contacts:
            if contact.time <= self.until:
                canvas.stamp(sketch, contact.at, around([_ORIGIN], size * 1.3))


@dataclass(frozen=True)
class Ruler(Overlay):
    """A measured line, with a tick every centimetre."""

    above = True
    start: Point
    end: Point

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        (x, y), (end_x, end_y) = self.start, self.end
        length, angle = (
            math.dist(self.start, self.end),
            math.degrees(math.atan2(end_y - y, end_x - x)),
        )
        canvas.line([self.start, self.end], theme.CREAM, 1.6)
        for along in (*range(0, math.ceil(length), 10), length):
            reach = (6 if along % 50 == 0 or along == length else 3) * canvas.hair
            at = polar(self.start, angle, along)
            canvas.line(
                [polar(at, angle - 90, reach), polar(at, angle + 90, reach)], theme.CREAM, 1
            )
        words = f"{length:.0f} mm, {round(angle) % 360}°"
        canvas.label(words, polar(self.start, angle, length / 2), icon="ruler", rise=20)


@dataclass(frozen=True)
class MatLabel(Overlay):
    """Words on a plate, `rise` points above a place: why a spot is illegal, or a piece's name."""

    above = True
    words: str
    at: Point
    colour: Colour = theme.CREAM
    icon: str = ""
    rise: float = 36

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        canvas.label(self.words, self.at, self.colour, self.icon, self.rise)


@dataclass(frozen=True)
class ClearLabel(MatLabel):
    """It goes further out than `rise` if it would lie over a piece."""

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        rises = (self.rise + math.copysign(step, self.rise) for step in (0, 16, 32, 48, 64))
        draw_label_clear(canvas, frame, self.words, self.at, self.colour, self.icon, rises)


@dataclass(frozen=True)
class CornerNote(Overlay):
    """A few words about the view itself, in its lower left corner."""

    above = True
    words: str
    icon: str

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        view, margin = canvas.camera.rect, round(6 * canvas.point)
        plate = labels.plate(self.words, self.icon, round(22 * canvas.point), theme.MUTED)
        canvas.blit(plate, (view.left + margin, view.bottom - margin - plate.height), 0.9)
