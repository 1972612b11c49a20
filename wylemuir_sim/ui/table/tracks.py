"""Where each piece is during a shot, and while the table is tidied afterwards."""

import math
from collections.abc import Mapping

from wylemuir_sim.physics.geometry import bearing, turn_between
from wylemuir_sim.physics.outcome import Outcome, Posture
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.table.effects import ease_out
from wylemuir_sim.ui.table.frame import Figure

Figures = Mapping[str, Figure]
_STEEPEST_LEAN = 32.0
_FALL_TIME = 0.1
_TIP_TIME = 0.07  # From the moment its centre passes the rim until a rider's edge meets the mat.
_ROCKS, _ROCK_TIME, _ROCK_KEPT = 3, 0.17, 0.55  # It then rocks, less each time.
_SEARCH_STEP = 0.004
_SAME_PLACE = 0.05
_GLANCE, _BLUR = 0.01, 2.0  # A piece is hurried if it covers so many millimetres in so long.


class Slide:
    """One flick, with times counted from its start."""

    def __init__(self, scene: Scene, start: Figures, motion: Motion, calm: bool) -> None:
        self._scene, self._rocks = scene, 0 if calm else _ROCKS
        self._paths = {name: path for name, path in motion.outcome.paths.items() if path}
        self._start = dict(start)
        if motion.disc.at is not None:
            self._start[motion.disc.id] = Figure.at_rest(motion.disc)
        self._mounts = {
            name: figure.piece.rides
            for name, figure in self._start.items()
            if figure.piece.rides is not None and figure.piece.rides in self._start
        }
        self.duration = motion.outcome.duration
        self.tips: dict[str, float] = {}
        self.falls: dict[str, float] = {}
        for rider in self._mounts:
            if rider in self._paths:
                self._follow(rider, motion.outcome)

    def _follow(self, rider: str, outcome: Outcome) -> None:
        """Find when the rider tips and when it falls, and leave time to see both."""
        steps = min(math.ceil(outcome.duration / _SEARCH_STEP), 1000) + 1
        for step in range(steps + 1):
            time = outcome.duration * step / steps
            overhang = self._overhang(rider, time)
            if overhang:
                self.tips.setdefault(rider, time)
            # A fallen rider that something stopped short comes down where it is.
            if overhang >= 0.999 or (step == steps and outcome.seats.get(rider) is Posture.FLAT):
                self.falls[rider] = time
                self.duration = max(self.duration, time + _FALL_TIME)
                return
        if overhang:
            settled = self.tips[rider] + _TIP_TIME + self._rocks * _ROCK_TIME
            self.duration = max(self.duration, settled)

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

    def _lean(self, rider: str, time: float) -> float:
        """From 0 when it is level to 1 when its edge is on the mat."""
        since = max(0, time - self.tips.get(rider, math.inf))
        lean = min(1, since / _TIP_TIME) ** 2
        rock, phase = divmod((since - _TIP_TIME) / _ROCK_TIME, 1)
        if 0 <= rock < self._rocks:
            lean -= _ROCK_KEPT ** (rock + 1) * math.sin(math.pi * phase)
        return lean * min(1, 20 * self._overhang(rider, time))

    def _rider(self, figure: Figure, mount: Point, time: float) -> Figure:
        name = figure.piece.id
        if name not in self._paths:
            return figure._replace(at=mount)
        fall = self.falls.get(name, math.inf)
        aloft = 1 - min(1, max(0, time - fall) / _FALL_TIME) ** 2
        lean = self._lean(name, min(time, fall))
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
