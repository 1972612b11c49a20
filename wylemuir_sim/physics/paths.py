"""Where a piece is at any instant of a shot."""

from bisect import bisect_right

from wylemuir_sim.physics.outcome import Path
from wylemuir_sim.physics.table import Point


def pose_at(path: Path, time: float) -> tuple[Point, float]:
    """The centre and angle. A piece waits before, between and after its path's segments."""
    if not path:
        raise ValueError("an empty path has no pose")
    segment = path[max(bisect_right(path, time, key=lambda segment: segment.start) - 1, 0)]
    elapsed = min(max(time - segment.start, 0.0), segment.duration)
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
