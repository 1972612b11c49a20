"""When two pieces next touch, and when one leaves the mat.

Contacts are found by conservative advancement: a parabola that never lies above the true gap says
how long the pieces are sure to stay apart, and the search jumps that far. It cannot step over a
contact, however thin or fast the pieces are, and it closes in as quickly as Newton's method.
"""

from collections.abc import Callable, Iterator
from math import hypot, inf, radians, sqrt
from typing import NamedTuple

from wylemuir_sim.physics.engine.mover import STILL, Mover
from wylemuir_sim.physics.shapes import Shape, separation, towards_point

TOUCHING = 1e-6
"""Rims closer than this, in millimetres, are in contact."""

_SINK = 1e-8  # How much deeper a touching pair may press before it is looked at again.
_MOST_JUMPS = 500
_CLEARING_STEP = 0.05
_TURNING_SPAN = 0.005  # How long, in seconds, the bound for a spinning box has to hold.


class Approach(NamedTuple):
    """A place where two pieces may meet. The normal points from the first to the second."""

    gap: float
    parting: float  # How fast the gap grows.
    pull: float  # A lower bound on how fast `parting` grows.
    x: float
    y: float
    nx: float
    ny: float


def contact_time(first: Mover, second: Mover) -> float | None:
    """When the two next close on each other in contact, unless one changes course before.

    The search begins at the start of the first one's stretch.
    """
    now = first.start
    horizon = first.end if first.end < second.end else second.end
    if first.radius and not (second.radius or second.moving):
        return _still_box_contact_time(first, second.shape_at(now), now, horizon)
    if not (first.radius and second.radius):
        return _box_contact_time(first, second, now, horizon)
    # The second disc as seen from the first. Crowded shots spend most of their time here.
    elapsed = now - second.start
    ax, ay = second.ax, second.ay
    vx, vy = second.vx + ax * elapsed, second.vy + ay * elapsed
    x = second.x + (second.vx + vx) * elapsed * 0.5 - first.x
    y = second.y + (second.vy + vy) * elapsed * 0.5 - first.y
    vx, vy = vx - first.vx, vy - first.vy
    ax, ay = ax - first.ax, ay - first.ay
    radii = first.radius + second.radius
    jumps = _MOST_JUMPS
    while jumps:
        distance = sqrt(x * x + y * y) or 1e-9
        parting, pull = (vx * x + vy * y) / distance, (ax * x + ay * y) / distance
        gap, span = distance - radii, horizon - now
        mean_parting = parting + pull * span * 0.5
        if parting > 0.0:
            if mean_parting > 0.0 or gap + mean_parting * span > TOUCHING:
                return None
        elif gap + (parting if pull > 0.0 else mean_parting) * span > TOUCHING:
            return None
        wait = _safe_wait(gap, parting, pull)
        if not wait:
            break
        now += wait
        if now > horizon:
            return None
        x += (vx + ax * wait * 0.5) * wait
        y += (vy + ay * wait * 0.5) * wait
        vx, vy = vx + ax * wait, vy + ay * wait
        jumps -= 1
    return now


def _still_box_contact_time(disc: Mover, box: Shape, now: float, horizon: float) -> float | None:
    """The usual case of `_box_contact_time`, a wall or a block, in a quarter of its time."""
    _, _, last_vx, last_vy = disc.motion_at(horizon)
    fastest = max(STILL, hypot(disc.vx, disc.vy), hypot(last_vx, last_vy))
    for _ in range(_MOST_JUMPS):
        x, y, vx, vy = disc.motion_at(now)
        distance, nx, ny = towards_point(box, x, y)
        gap = distance - disc.radius
        wait = _safe_wait(gap, vx * nx + vy * ny, disc.ax * nx + disc.ay * ny)
        if not wait:
            break
        now += max(wait, (gap - TOUCHING) / fastest)
        if now > horizon:
            return None
    return now


def _box_contact_time(first: Mover, second: Mover, now: float, horizon: float) -> float | None:
    fastest = _fastest_closing(first, second, now, horizon)
    turning = any(piece.spin and not piece.radius for piece in (first, second))
    for _ in range(_MOST_JUMPS):
        wait, nearest = _TURNING_SPAN if turning else inf, inf
        for gap, parting, pull, _, _, _, _ in touches(first, second, now):
            wait, nearest = min(wait, _safe_wait(gap, parting, pull)), min(nearest, gap)
        if not wait:
            break
        # Far from a spinning box, plain speed is the better bound.
        now += max(wait, (nearest - TOUCHING) / fastest)
        if now > horizon:
            return None
    return now


def _fastest_closing(first: Mover, second: Mover, now: float, horizon: float) -> float:
    """No gap between the two changes faster than this, corners included."""
    turning = _corner_speed(first) + _corner_speed(second)
    return turning + max(STILL, *(_relative_speed(first, second, time) for time in (now, horizon)))


def _corner_speed(piece: Mover) -> float:
    return 0.0 if piece.radius else abs(radians(piece.spin)) * piece.reach


def _safe_wait(gap: float, parting: float, pull: float) -> float:
    """How long a gap is sure to stay open. Zero means an impact now."""
    if gap > TOUCHING:
        room = gap - TOUCHING * 0.5
    elif parting < -STILL:
        return 0.0
    else:
        room = _SINK
    discriminant = parting * parting - 2.0 * pull * room
    if parting < 0.0:
        return 2.0 * room / (sqrt(discriminant) - parting) if discriminant >= 0.0 else inf
    return (parting + sqrt(discriminant)) / -pull if pull < 0.0 else inf


def touches(first: Mover, second: Mover, time: float) -> Iterator[Approach]:
    """Every way in which two pieces can meet, when at least one is a box."""
    first_shape, second_shape = first.shape_at(time), second.shape_at(time)
    if not first.radius:
        yield from _probe(first, first_shape, second, second_shape, time, 1.0)
    if not second.radius:
        yield from _probe(second, second_shape, first, first_shape, time, -1.0)


def _probe(
    box: Mover, box_shape: Shape, other: Mover, other_shape: Shape, time: float, sign: float
) -> Iterator[Approach]:
    """Follow the other piece's centre, or its corners, as seen from a box that may be turning."""
    box_x, box_y, box_vx, box_vy = box.motion_at(time)
    x, y, vx, vy = other.motion_at(time)
    vx, vy, ax, ay = vx - box_vx, vy - box_vy, other.ax - box.ax, other.ay - box.ay
    box_spin = radians(box.spin_at(time)) if box.spin else 0.0
    points = other_shape.corners()
    spin = swing = 0.0
    if not other.radius:
        # Equal squares that meet face to face only brush each other's corners.
        points += [
            ((px + qx) / 2, (py + qy) / 2)
            for (px, py), (qx, qy) in zip(points, points[1:] + points[:1], strict=True)
        ]
        if spin := radians(other.spin_at(time)):
            swing = (spin * spin + radians(other.spin_fade)) * other.reach
    if box_spin:
        # The turning frame's Coriolis, centrifugal and braking terms, at their largest.
        span = _TURNING_SPAN
        acceleration = hypot(ax, ay)
        fastest = hypot(vx, vy) + acceleration * span
        furthest = hypot(x - box_x, y - box_y) + fastest * span + other.reach
        swing += acceleration + 2 * abs(box_spin) * (fastest + abs(spin) * other.reach)
        swing += (box_spin * box_spin + radians(box.spin_fade)) * furthest
        ax = ay = 0.0
    for px, py in points:
        distance, nx, ny = towards_point(box_shape, px, py)
        parting = (vx - spin * (py - y) + box_spin * (py - box_y)) * nx
        parting += (vy + spin * (px - x) - box_spin * (px - box_x)) * ny
        pull = ax * nx + ay * ny - swing
        rim_x, rim_y = px - nx * other.radius, py - ny * other.radius
        yield Approach(distance - other.radius, parting, pull, rim_x, rim_y, sign * nx, sign * ny)


def clearing_time(first: Mover, second: Mover) -> float | None:
    """When two overlapping pieces have slid clear of each other."""
    now, horizon = first.start, min(first.end, second.end)
    fastest = _fastest_closing(first, second, now, horizon)
    while (depth := -_gap_at(first, second, now)) > 0:
        if now >= horizon:
            return None
        now = min(now + max(depth, _CLEARING_STEP) / fastest, horizon)
    return now


def _gap_at(first: Mover, second: Mover, time: float) -> float:
    if not (first.radius and second.radius):
        return separation(first.shape_at(time), second.shape_at(time)).gap
    x, y, _, _ = first.motion_at(time)
    other_x, other_y, _, _ = second.motion_at(time)
    return hypot(other_x - x, other_y - y) - first.radius - second.radius


def _relative_speed(first: Mover, second: Mover, time: float) -> float:
    _, _, vx, vy = first.motion_at(time)
    _, _, other_vx, other_vy = second.motion_at(time)
    return hypot(other_vx - vx, other_vy - vy)


def exit_time(piece: Mover, width: float, height: float) -> float | None:
    """When the piece no longer overlaps the mat (C8), if that is on its present stretch."""
    reach, last = piece.reach, piece.end
    time = piece.start + min(
        _time_to_pass(piece.x + reach, piece.vx, piece.ax),
        _time_to_pass(piece.y + reach, piece.vy, piece.ay),
        _time_to_pass(width - piece.x + reach, -piece.vx, -piece.ax),
        _time_to_pass(height - piece.y + reach, -piece.vy, -piece.ay),
    )
    x, y, _, _ = piece.motion_at(min(time, last))
    if piece.radius and (0 <= x <= width or 0 <= y <= height):
        return time if time <= last else None
    mat = Shape(width / 2, height / 2, 0.0, width / 2, height / 2)
    return first_time(
        lambda moment: separation(mat, piece.shape_at(moment)).gap >= -1e-9,
        piece.start,
        min(time, last),
    )


def _time_to_pass(room: float, speed: float, acceleration: float) -> float:
    """When `room`, growing at this speed and acceleration, is used up."""
    if room <= 0.0:
        return 0.0
    discriminant = speed * speed - 2.0 * acceleration * room
    if discriminant <= 0.0 or (rate := sqrt(discriminant) - speed) <= 0.0:
        return inf
    return 2.0 * room / rate


def first_time(
    has_happened: Callable[[float], bool], early: float, late: float, halvings: int = 32
) -> float | None:
    """Bisect for the moment at which something comes true and stays true."""
    if not has_happened(late):
        return None
    for _ in range(halvings):
        middle = (early + late) / 2
        if has_happened(middle):
            late = middle
        else:
            early = middle
    return late
