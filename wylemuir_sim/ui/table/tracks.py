"""Where each piece is during a shot, and while the table is tidied afterwards."""

import math
from collections.abc import Mapping

from wylemuir_sim.physics.geometry import bearing, turn_between
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.table.effects import ease_out
from wylemuir_sim.ui.table.frame import Figure

Figures = Mapping[str, Figure]
_STEEPEST_LEAN = 32.0
_FALL_TIME = 0.05
_SEARCH_STEP = 0.004
_SAME_PLACE = 0.05
_GLANCE, _BLUR = 0.01, 2.0  # A piece is hurried if it covers so many millimetres in so long.


class Slide:
    """One flick, with times counted from its start."""

    def __init__(self, scene: Scene, start: Figures, motion: Motion) -> None:
        self._scene = scene
        self._paths = {name: path for name, path in motion.outcome.paths.items() if path}
        self._start = dict(start)
        if motion.disc.at is not None:
            self._start[motion.disc.id] = Figure.at_rest(motion.disc)
        self._mounts = {
            name: figure.piece.rides
            for name, figure in self._start.items()
            if figure.piece.rides is not None and figure.piece.rides in self._start
        }
        falls = ((name, self._fall_time(name, motion.outcome.duration)) for name in self._mounts)
        self.falls = {name: time for name, time in falls if time is not None}
        landed = (time + _FALL_TIME for time in self.falls.values())
        self.duration = max([motion.outcome.duration, *landed])

    def _pose(self, name: str, time: float) -> tuple[Point, float]:
        if name in self._paths:
            return pose_at(self._paths[name], time)
        return self._start[name].at, self._start[name].angle

    def _overhang(self, rider: str, time: float) -> float:
        """0 until the rider's centre passes its wyvern's rim, and 1 once it is clear."""
        mount = self._mounts[rider]
        apart = math.dist(self._pose(rider, time)[0], self._pose(mount, time)[0])
        below, above = (self._scene.radius(self._start[name].piece) for name in (mount, rider))
        return max(0, (apart - below) / above)

    def _fall_time(self, rider: str, duration: float) -> float | None:
        if rider not in self._paths:
            return None
        steps = min(math.ceil(duration / _SEARCH_STEP), 1000) + 1
        times = (duration * step / steps for step in range(steps + 1))
        return next((time for time in times if self._overhang(rider, time) >= 0.999), None)

    def _rider(self, figure: Figure, mount: Point, time: float) -> Figure:
        name = figure.piece.id
        if name not in self._paths:
            return figure._replace(at=mount)
        fallen = (time - self.falls.get(name, math.inf)) / _FALL_TIME
        if fallen >= 0:
            lean, aloft = 1.0, max(0, 1 - fallen)
        else:
            lean, aloft = min(1, 4 * self._overhang(name, time)), 1.0
        tilt, height = _STEEPEST_LEAN * lean * aloft, (1 - lean / 2) * aloft
        return figure._replace(height=height, tilt=tilt, towards=bearing(mount, figure.at))

    def figures(self, time: float) -> dict[str, Figure]:
        figures = dict(self._start)
        for name in self._paths.keys() & figures.keys():
            at, angle = self._pose(name, time)
            hurried = time > 0 and math.dist(at, self._pose(name, time + _GLANCE)[0]) > _BLUR
            figures[name] = figures[name]._replace(at=at, angle=angle, hurried=hurried)
        for rider, mount in self._mounts.items():
            figures[rider] = self._rider(figures[rider], figures[mount].at, time)
        return figures


def is_displaced(start: Figure, end: Figure) -> bool:
    return math.dist(start.at, end.at) > _SAME_PLACE or start.height != end.height


def _glide(start: Figure, end: Figure, share: float, calm: bool) -> Figure:
    if not is_displaced(start, end):
        return end
    eased = share * share * (3 - 2 * share)

    def between(first: float, second: float) -> float:
        return first + (second - first) * eased

    leap = 5 if start.height != end.height else min(3, math.dist(start.at, end.at) / 8)
    hop = 0 if calm else leap * math.sin(math.pi * share)
    return end._replace(
        at=Point(between(start.at.x, end.at.x), between(start.at.y, end.at.y)),
        angle=between(start.angle, start.angle + turn_between(start.angle, end.angle)),
        height=between(start.height, end.height) + hop,
        tilt=start.tilt * max(0, 1 - 3 * share),
        towards=start.towards,
        opacity=between(start.opacity, end.opacity),
    )


def tidy(start: Figures, end: Figures, share: float, calm: bool) -> dict[str, Figure]:
    """Pieces `share` of the way to their places. Newcomers drop in, and the fallen shrink away."""
    figures = {}
    for name, figure in start.items():
        if name in end:
            figures[name] = _glide(figure, end[name], share, calm)
        elif share < 1:
            size = 0.999 if calm else 1 - 0.6 * share**2
            figures[name] = figure._replace(size=size, opacity=figure.opacity * (1 - share**2))
    for name, figure in end.items():
        if name not in start:
            drop = 0 if calm else 7 * (1 - ease_out(share))
            opacity = figure.opacity * min(1, 2.5 * share)
            figures[name] = figure._replace(height=figure.height + drop, opacity=opacity)
    return figures
