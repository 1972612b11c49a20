"""The marks that sliding discs leave behind them for a moment."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from wylemuir_sim.physics.outcome import Path
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import discs, theme
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.effects import Flourish
from wylemuir_sim.ui.table.frame import Frame

_FADING = 1.8  # Seconds for which each spot of a trail shows.
_SPACING, _SHORTEST = 3.0, 12.0  # Millimetres.
_MOST_TRAILS, _MOST_SPOTS = 4, 300
_SHADES = 10


@dataclass(frozen=True)
class Trail(Flourish):
    """`spots` has each place with the time at which the disc passed it."""

    above = False
    spots: tuple[tuple[float, Point], ...]
    team: str | None

    @property
    def length(self) -> float:
        return self.spots[-1][0] + _FADING

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        colour = theme.mix(canvas.team_colour(self.team), theme.WHITE, 0.55)
        now, size = self.age * self.length, max(2, round(2 * canvas.scale))
        shades = [discs.halo(size, size, colour, 0.075 * (n + 1)) for n in range(_SHADES)]
        (left, top), scale = canvas.camera.to_pixels((0, 0)), canvas.scale
        left, top = left - 2 * size + 0.5, top - 2 * size + 0.5
        canvas.surface.fblits(
            (shades[shade], (left + x * scale, top + y * scale))
            for time, (x, y) in self.spots
            if time <= now and (shade := int(_SHADES * (1 - (now - time) / _FADING)) - 1) >= 0
        )


def _spots(path: Path) -> Iterator[tuple[float, Point]]:
    """Evenly spaced, however the disc's speed changes."""
    time, end = path[0].start, path[-1].start + path[-1].duration
    for segment in path:
        (vx, vy), (ax, ay) = segment.velocity, segment.acceleration
        time = max(time, segment.start)
        while (elapsed := time - segment.start) < segment.duration:
            yield time, pose_at((segment,), time)[0]
            time += _SPACING / max(math.hypot(vx + ax * elapsed, vy + ay * elapsed), 60)
    yield end, pose_at(path, end)[0]


def _travel(path: Path) -> float:
    return sum(math.hypot(*segment.velocity) * segment.duration for segment in path)


def trails(scene: Scene, motion: Motion) -> Iterator[Trail]:
    """The flicked disc's, and those of the few that went furthest. A stack leaves one."""
    paths, riders = motion.outcome.paths, {p.rides: p for p in scene.pieces if p.rides}
    seated = {rider.id for rider in riders.values()}
    moved = [name for name in paths if name not in seated and _travel(paths[name]) > _SHORTEST]
    moved.sort(key=lambda name: (name != motion.disc.id, -_travel(paths[name])))
    for name in moved[:_MOST_TRAILS]:
        piece = riders.get(name) or scene.piece(name) or motion.disc
        yield Trail(tuple(islice(_spots(paths[name]), _MOST_SPOTS)), piece.team)
