"""One impact between two pieces: where it is, and what it does to them."""

from math import inf, pi, sqrt

from wylemuir_sim.physics.engine.forecast import TOUCHING, touches
from wylemuir_sim.physics.engine.mover import STILL, Mover
from wylemuir_sim.physics.engine.solver import Solver
from wylemuir_sim.physics.outcome import Contact
from wylemuir_sim.physics.table import Point

_RADIANS = pi / 180
_NEAR = 2 * TOUCHING  # Positions are worked out afresh after a forecast, and round differently.


def collide(
    solver: Solver,
    first: Mover,
    second: Mover,
    restitution: float,
    friction: float,
    least_parting: float,
) -> Contact | None:
    """Change the velocities of two pieces that are up to date, if they are closing in contact.

    The first is movable. The contact names the one that ran into the other first.
    """
    if first.radius and second.radius:
        nx, ny = second.x - first.x, second.y - first.y
        distance = sqrt(nx * nx + ny * ny)
        if distance - first.radius - second.radius > _NEAR:
            return None
        nx, ny = nx / distance, ny / distance
        arm_x, arm_y, other_arm_x, other_arm_y = first.radius, 0.0, -second.radius, 0.0
        x, y = first.x + nx * arm_x, first.y + ny * arm_x
    elif place := _box_contact(first, second):
        x, y, nx, ny = place
        arm_x, arm_y = _turn(x - first.x, y - first.y, nx, -ny)
        other_arm_x, other_arm_y = _turn(x - second.x, y - second.y, nx, -ny)
    else:
        return None

    # From here on x runs along the normal.
    mass, moment, other_mass, other_moment = first.mass, first.moment, second.mass, second.moment
    if other_mass == inf:
        other_arm_x = other_arm_y = 0.0
    spin, other_spin = first.spin * _RADIANS, second.spin * _RADIANS
    vx, vy = first.vx * nx + first.vy * ny, first.vy * nx - first.vx * ny
    other_vx, other_vy = second.vx * nx + second.vy * ny, second.vy * nx - second.vx * ny
    approach, other_approach = vx - spin * arm_y, other_spin * other_arm_y - other_vx
    closing = approach + other_approach
    if closing <= STILL / 2:
        return None
    if closing * restitution < least_parting:
        restitution = least_parting / closing
    push, drag = solver.impulse(
        (mass, moment, arm_x, arm_y),
        (vx, vy, spin),
        (other_mass, other_moment, other_arm_x, other_arm_y),
        (other_vx, other_vy, other_spin),
        restitution,
        friction,
    )

    may_gain_energy = restitution > 1 or arm_y or other_arm_y
    energy = _energy(first) + _energy(second) if may_gain_energy else 0.0
    impulse_x, impulse_y = push * nx - drag * ny, push * ny + drag * nx
    first.vx -= impulse_x / mass
    first.vy -= impulse_y / mass
    first.spin -= (arm_x * drag - arm_y * push) / moment / _RADIANS
    if other_mass < inf:
        second.vx += impulse_x / other_mass
        second.vy += impulse_y / other_mass
        second.spin += (other_arm_x * drag - other_arm_y * push) / other_moment / _RADIANS
    if may_gain_energy:
        _limit_energy(first, second, energy)

    striker, struck = first.id, second.id
    if other_approach > approach and struck is not None:
        striker, struck = struck, striker
    return Contact(first.start, striker or "", struck, Point(x, y), closing, push)


def _box_contact(first: Mover, second: Mover) -> tuple[float, float, float, float] | None:
    """The point and normal. Faces that meet flush act at the middle of what they share."""
    closing = [
        touch
        for touch in touches(first, second, first.start)
        if touch.gap <= _NEAR and touch.parting < -STILL / 2
    ]
    if not closing:
        return None
    *_, nx, ny = min(closing, key=lambda touch: touch.parting)
    flush = [touch for touch in closing if touch.nx * nx + touch.ny * ny > 1 - 1e-12]
    flush.sort(key=lambda touch: touch.y * nx - touch.x * ny)
    return (flush[0].x + flush[-1].x) / 2, (flush[0].y + flush[-1].y) / 2, nx, ny


def _turn(x: float, y: float, cos: float, sin: float) -> tuple[float, float]:
    return x * cos - y * sin, x * sin + y * cos


def _energy(piece: Mover) -> float:
    if piece.mass == inf:
        return 0.0
    return piece.mass * (piece.vx**2 + piece.vy**2) + piece.moment * (piece.spin * _RADIANS) ** 2


def _limit_energy(first: Mover, second: Mover, limit: float) -> None:
    """Friction at a corner, or the least parting speed, can add energy. Take it back."""
    energy = _energy(first) + _energy(second)
    if energy > limit:
        scale = sqrt(limit / energy)
        for piece in (first, second):
            if piece.mass < inf:
                piece.vx, piece.vy = piece.vx * scale, piece.vy * scale
                piece.spin *= scale
