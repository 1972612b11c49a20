"""Whether a rider that has passed its carrier's rim falls: the two as boxes, seen from the side."""

from collections.abc import Sequence
from math import cos, sin, sqrt
from typing import Final

import pymunk

from wylemuir_sim.physics.engine.mover import Mover
from wylemuir_sim.physics.measurements import GRAVITY, Measurements

_STEPS_A_FALL: Final = 32  # In the time that a piece takes to drop by its own thickness.
_STEPS_A_LOOK: Final = 6
_MOST_LOOKS: Final = 400
_SETTLED: Final = 4.0  # Slower than this, in mm/s, the rider is not moving on its carrier.
_MAT: Final = 1e6

Blow = tuple[float, float]
"""A time, and the outward speed that the carrier gains then."""


def fall_time(
    carrier: Mover, rider: Mover, rider_speed: float, blows: Sequence[Blow], wood: Measurements
) -> float | None:
    """When the rider comes off, if it does.

    At the first blow its centre is over the rim, going outwards at `rider_speed`.
    """
    thickness, radius = wood.thickness, rider.reach
    space = pymunk.Space()
    space.gravity = 0, -GRAVITY
    # Pymunk multiplies the frictions of two shapes.
    friction = sqrt(max(wood.stack_friction, 1e-9))
    mat = pymunk.Poly(space.static_body, [(-_MAT, -_MAT), (_MAT, -_MAT), (_MAT, 0), (-_MAT, 0)])
    mat.friction = wood.mat_friction / friction
    space.add(mat)
    sunk = space.collision_slop / 2
    lower = _add_box(space, carrier, (0.0, thickness / 2 - sunk), thickness, friction)
    upper = _add_box(space, rider, (carrier.reach, thickness * 1.5 - 2 * sunk), thickness, friction)
    upper.velocity = rider_speed, 0

    step, advance = sqrt(2 * thickness / GRAVITY) / _STEPS_A_FALL, space.step
    waiting = list(reversed(blows))
    now, calm = blows[0][0], 0
    for _ in range(_MOST_LOOKS):
        if calm > 1:
            if not waiting:
                break
            # Nothing changes but the speed of the pair, so skip to the next blow.
            speed = lower.velocity.x
            lost = min(wood.mat_friction * GRAVITY * max(waiting[-1][0] - now, 0.0), abs(speed))
            lower.velocity = upper.velocity = speed - (lost if speed > 0 else -lost), 0
            now, calm = max(now, waiting[-1][0]), 0
        for _ in range(_STEPS_A_LOOK):
            while waiting and waiting[-1][0] < now + step / 2:
                lower.velocity += (waiting.pop()[1], 0)
                calm = 0
            advance(step)
            now += step
        (x, y), tilt = upper.position, upper.angle
        upright, level = abs(sin(tilt)), abs(cos(tilt))
        is_down = y < thickness and min(upright, level) < 0.05
        if is_down or abs(x - lower.position.x) > (
            carrier.reach + radius * level + thickness / 2 * upright + 1.0
        ):
            return now
        motion = abs(upper.angular_velocity) * radius
        is_calm = motion < _SETTLED and abs(upper.velocity.x - lower.velocity.x) < _SETTLED
        calm = calm + 1 if is_calm else 0
    return None


def _add_box(
    space: pymunk.Space, piece: Mover, at: tuple[float, float], thickness: float, friction: float
) -> pymunk.Body:
    body = pymunk.Body(piece.mass, piece.mass * (3 * piece.reach**2 + thickness**2) / 12)
    body.position = at
    shape = pymunk.Poly.create_box(body, (2 * piece.reach, thickness))
    shape.friction = friction
    space.add(body, shape)
    return body
