"""Where a piece is at any instant of a shot."""

from bisect import bisect_right
from collections.abc import Sequence
from math import dist

from wylemuir_sim.physics.outcome import Path, Segment
from wylemuir_sim.physics.table import Point

# How far a compacted path may stray from the true one, in millimetres and degrees.
_DRIFT = 0.02
_TWIST = 0.5
_SHORT_PATH = 4


def pose_at(path: Path, time: float) -> tuple[Point, float]:
    """The centre and angle. A piece waits before, between and after its path's segments."""
    if not path:
        raise ValueError("an empty path has no pose")
    segment = path[max(bisect_right(path, time, key=lambda segment: segment.start) - 1, 0)]
    return _pose_after(segment, min(max(time - segment.start, 0.0), segment.duration))


def _pose_after(segment: Segment, elapsed: float) -> tuple[Point, float]:
    (x, y), (vx, vy), (ax, ay) = segment.at, segment.velocity, segment.acceleration
    at = Point(x + (vx + ax * elapsed / 2) * elapsed, y + (vy + ay * elapsed / 2) * elapsed)
    return at, segment.angle + angle_turned(segment.spin, segment.spin_fade, elapsed)


def angle_turned(spin: float, fade: float, elapsed: float) -> float:
    """The turn made by a spin whose size shrinks by `fade` each second until it is gone."""
    size = abs(spin)
    if fade * elapsed > size:
        elapsed = size / fade
    turned = (size - fade * elapsed / 2) * elapsed
    return turned if spin > 0 else -turned


def compact(segments: Sequence[Segment]) -> Path:
    """Join runs of tiny segments where no eye could tell. The first and last poses stay exact."""
    if len(segments) <= _SHORT_PATH:
        return tuple(segments)
    path = []
    first = 0
    while first < len(segments):
        # Double the run while it fits, then close in on the longest that does.
        joined, length, step, growing = segments[first], 1, 1, True
        while step:
            after = first + length + step
            longer = (
                _join(segments[first:after], segments[after]) if after < len(segments) else None
            )
            if longer:
                joined, length = longer, length + step
            growing = growing and longer is not None
            step = step * 2 if growing else step // 2
        path.append(joined)
        first += length
    return tuple(path)


def _join(run: Sequence[Segment], following: Segment) -> Segment | None:
    """One parabola through the run's start, middle and end, if it stays close to all of it."""
    first = run[0]
    duration = following.start - first.start
    if duration < 1e-9:
        return first
    (x, y), (end_x, end_y) = first.at, following.at
    (middle_x, middle_y), _ = pose_at(tuple(run), first.start + duration / 2)
    ax = 4 * (x - 2 * middle_x + end_x) / duration**2
    ay = 4 * (y - 2 * middle_y + end_y) / duration**2
    velocity = Point(
        (end_x - x) / duration - ax * duration / 2, (end_y - y) / duration - ay * duration / 2
    )
    joined = first._replace(duration=duration, velocity=velocity, acceleration=Point(ax, ay))
    for segment in reversed(run):
        for elapsed in (segment.duration / 2, segment.duration):
            at, angle = _pose_after(segment, elapsed)
            near, near_angle = _pose_after(joined, segment.start + elapsed - first.start)
            if dist(at, near) > _DRIFT or abs(angle - near_angle) > _TWIST:
                return None
    return joined
