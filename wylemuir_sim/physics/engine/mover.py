"""A piece during a shot: its shape, and the stretch of steady acceleration that it is on."""

from math import hypot, inf, sqrt
from typing import Final

from wylemuir_sim.physics.engine.spin import SPEED_KEPT, stretch_from
from wylemuir_sim.physics.outcome import Segment
from wylemuir_sim.physics.paths import angle_turned
from wylemuir_sim.physics.shapes import Shape, box
from wylemuir_sim.physics.table import Body, Cylinder, Obstacle, Point

STILL = 1e-6
"""Slower than this, in mm/s, is rounding error and not motion."""

# Degrees a second that spin loses each second, per unit of (slowing on the mat / radius). Both
# follow from even pressure over the face; 0.7652 is a square's mean radius over half its side.
_DISC_SPIN_FADE = 4 / 3 * 57.29577951308232
_SQUARE_SPIN_FADE = 0.7652 * 3 / 2 * 57.29577951308232

RADIANS: Final = 0.017453292519943295
_LAST_STRETCH: Final = 1.0  # A slide shorter than this, in millimetres, is not divided.
_FAINT_SPIN: Final = 1e-3  # Nor is one whose rim turns at less than this part of its speed.


class Mover:
    """The state holds at time `start`, and the acceleration until `end`.

    A disc has a `radius`, and a box has half sizes. `reach` is the radius of a circle round
    either. `left`, `top`, `right` and `bottom` enclose all that it sweeps until `end`.
    """

    __slots__ = (  # noqa: RUF023
        "id", "order", "radius", "half_width", "half_height", "reach", "mass", "moment",
        "start", "end", "x", "y", "vx", "vy", "ax", "ay", "angle", "spin", "spin_fade",
        "left", "top", "right", "bottom", "moving", "leaving", "exited", "version",
        "rider", "path", "free_fade", "slowing", "speed_kept", "slide_left",
        "has_clear_run",
    )  # fmt: skip

    def __init__(self, order: int, at: Point, radius: float, angle: float) -> None:
        """A nameless, immovable disc."""
        self.id: str | None = None
        self.order = order
        self.radius = self.reach = radius
        self.half_width = self.half_height = 0.0
        self.mass = self.moment = self.end = inf
        self.x, self.y = at
        self.angle = angle
        self.start = self.vx = self.vy = self.ax = self.ay = self.spin = self.spin_fade = 0.0
        self.free_fade = 0.0  # How fast spin fades when the piece does not slide.
        self.slowing = self.speed_kept = 0.0  # On a straight slide, to the end of this stretch.
        self.slide_left = 0.0  # The whole of that slide's length, or a little more.
        self.has_clear_run = False  # No undisturbed disc lies along it.
        self.left = self.top = self.right = self.bottom = 0.0
        self.moving = self.leaving = self.exited = False
        self.version = 0  # Counts changes of course; a forecast made before one is void.
        self.rider: Mover | None = None
        self.path: list[Segment] | None = None

    @classmethod
    def from_body(cls, order: int, body: Body, slowing: float) -> "Mover":
        name, at, radius, mass, angle, _, square, fixed = body
        piece = cls(order, at, radius, angle)
        piece.id = name
        if square:
            piece._make_box(radius, radius)
        if not fixed:
            piece.mass = mass
            piece.moment = mass * radius * radius * (2 / 3 if square else 1 / 2)
            piece.spin_fade = slowing / radius * (_SQUARE_SPIN_FADE if square else _DISC_SPIN_FADE)
            piece.free_fade = piece.spin_fade
        return piece

    @classmethod
    def from_obstacle(cls, order: int, obstacle: Obstacle) -> "Mover":
        if isinstance(obstacle, Cylinder):
            piece = cls(order, obstacle.at, obstacle.diameter / 2, 0.0)
        else:
            piece = cls(order, obstacle.at, 0.0, obstacle.angle)
            piece._make_box(obstacle.size[0] / 2, obstacle.size[1] / 2)
        shape = piece.shape_at(0.0)
        across, down = shape.extent(1, 0), shape.extent(0, 1)
        piece.left, piece.right = piece.x - across, piece.x + across
        piece.top, piece.bottom = piece.y - down, piece.y + down
        return piece

    def _make_box(self, half_width: float, half_height: float) -> None:
        self.half_width, self.half_height = half_width, half_height
        self.radius, self.reach = 0.0, hypot(half_width, half_height)

    def motion_at(self, time: float) -> tuple[float, float, float, float]:
        """Position and velocity."""
        elapsed = time - self.start
        vx, vy = self.vx + self.ax * elapsed, self.vy + self.ay * elapsed
        elapsed *= 0.5
        return self.x + (self.vx + vx) * elapsed, self.y + (self.vy + vy) * elapsed, vx, vy

    def spin_at(self, time: float) -> float:
        size = abs(self.spin) - self.spin_fade * (time - self.start)
        return 0.0 if size <= STILL else size if self.spin > 0 else -size

    def shape_at(self, time: float) -> Shape:
        x, y, _, _ = self.motion_at(time)
        if self.radius:
            return Shape(x, y, self.radius)
        angle = self.angle + angle_turned(self.spin, self.spin_fade, time - self.start)
        return box(x, y, self.half_width, self.half_height, angle)

    def advance(self, time: float) -> None:
        """Move along the present stretch, and note it in the path."""
        elapsed = (time if time < self.end else self.end) - self.start
        if elapsed > 0.0 and (self.moving or self.spin):
            if self.path is not None:
                self._record(self.path, elapsed)
            if self.spin:
                spin = self.spin
                fade = self.spin_fade if spin > 0.0 else -self.spin_fade
                if spin / fade > elapsed + 1e-12:
                    self.spin = spin - fade * elapsed
                    self.angle += (spin + self.spin) * elapsed * 0.5
                else:
                    self.spin = 0.0
                    self.angle += spin * spin / fade * 0.5
            vx, vy = self.vx, self.vy
            self.vx, self.vy = vx + self.ax * elapsed, vy + self.ay * elapsed
            self.x += (vx + self.vx) * elapsed * 0.5
            self.y += (vy + self.vy) * elapsed * 0.5
        self.start = time

    def _record(self, path: list[Segment], elapsed: float) -> None:
        spin = self.spin
        path.append(
            Segment(
                self.start,
                elapsed if self.moving else min(elapsed, abs(spin) / self.spin_fade),
                Point(self.x, self.y),
                Point(self.vx, self.vy),
                Point(self.ax, self.ay),
                self.angle,
                spin,
                self.spin_fade if spin else 0.0,
            )
        )

    def slide(self, slowing: float, coupled: bool) -> None:
        """Set out on a straight slide: to a stop, or part of the way if spin eases the friction."""
        vx, vy = self.vx, self.vy
        speed = sqrt(vx * vx + vy * vy)
        if speed > STILL:
            kept = 0.0
            if coupled and self.spin and self.radius:
                spin = abs(self.spin)
                rim = spin * RADIANS * self.radius
                whole, first, spin_kept = stretch_from(speed / rim)
                unit = (speed + rim) / slowing
                if whole * unit * speed > 2.0 * _LAST_STRETCH and rim > _FAINT_SPIN * speed:
                    kept = SPEED_KEPT
                    lasts = first * unit / (1.0 + kept)
                    self.spin_fade = spin * (1.0 - spin_kept) / lasts
                    slowing = speed * (1.0 - kept) / lasts
                    self.slide_left = whole * unit * speed * 0.505
                else:
                    if rim > _FAINT_SPIN * speed:
                        slowing = speed / (whole * unit)
                    self.spin_fade = spin * slowing / speed
            self.slowing, self.speed_kept = slowing, kept
            duration = speed / slowing
            self.ax, self.ay = -vx / duration, -vy / duration
            self.moving, self.end = True, self.start + duration * (1.0 - kept)
            return
        self.vx = self.vy = self.ax = self.ay = 0.0
        self.spin_fade = self.free_fade
        if self.spin and not self.radius:  # A square's corners go on moving.
            self.moving, self.end = True, self.start + abs(self.spin) / self.spin_fade
        else:
            self.moving, self.end = False, inf

    def halt(self) -> None:
        self.vx = self.vy = self.ax = self.ay = self.spin = 0.0
        self.moving, self.end = False, inf
        self.version += 1

    def enclose_sweep(self) -> None:
        x = far_x = self.x
        y = far_y = self.y
        if self.moving:
            # No stretch doubles back, and only a carrier's can curve.
            duration = self.end - self.start
            far_x += (self.vx + self.ax * duration * 0.5) * duration
            far_y += (self.vy + self.ay * duration * 0.5) * duration
        reach = self.reach + 1e-3 + (self.bulge() if self.rider else 0.0)
        if far_x < x:
            x, far_x = far_x, x
        if far_y < y:
            y, far_y = far_y, y
        self.left, self.right = x - reach, far_x + reach
        self.top, self.bottom = y - reach, far_y + reach

    def bulge(self) -> float:
        """The most that the present stretch strays from the straight line between its ends."""
        if not self.moving or abs(self.vx * self.ay - self.vy * self.ax) < 1e-6:
            return 0.0
        return hypot(self.ax, self.ay) * (self.end - self.start) ** 2 / 8
