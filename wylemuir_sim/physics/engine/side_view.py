"""Whether a rider that has passed its carrier's rim falls: the two as boxes, seen from the side."""

from functools import lru_cache
from math import cos, sin, sqrt
from typing import Final, NamedTuple

import pymunk

from wylemuir_sim.physics.measurements import GRAVITY

_STEPS_A_FALL: Final = 32  # In the time that a piece takes to drop by its own thickness.
_STEPS_A_LOOK: Final = 6
_MOST_LOOKS: Final = 400
_SETTLED: Final = 4.0  # Slower than this, in mm/s, the rider is not moving on its carrier.
_LEVEL: Final = 0.05  # Radians.
_CLEAR: Final = 1.0
_MAT: Final = 1e6


class Blow(NamedTuple):
    """The outward speed that the carrier gains at some time.

    A tipping rider brakes its carrier less, so that it reaches what is in its way sooner and
    faster. Such a blow has the `place` and `speed` of the meeting, and goes by those.
    """

    time: float
    gain: float
    place: float = 0.0
    speed: float = 0.0


class Pair(NamedTuple):
    carrier_radius: float
    rider_radius: float
    load: float  # The rider's mass over the carrier's.
    thickness: float
    mat_friction: float
    stack_friction: float


@lru_cache(maxsize=4096)
def fall_time(pair: Pair, rider_speed: float, blows: tuple[Blow, ...]) -> float | None:
    """When the rider comes off, if it does.

    At time zero the carrier is still, and the rider's centre is crossing its rim outwards.
    """
    space, carrier, rider = _stand(pair)
    rider.velocity = rider_speed, 0
    step = sqrt(2 * pair.thickness / GRAVITY) / _STEPS_A_FALL
    waiting = list(reversed(blows))
    now, calm = 0.0, 0
    for _ in range(_MOST_LOOKS):
        if calm > 1 and not waiting:
            break
        for _ in range(_STEPS_A_LOOK):
            while waiting and _strike(carrier, waiting[-1], now, step):
                waiting.pop()
                calm = 0
            space.step(step)
            now += step
        if _is_off(pair, carrier, rider):
            return now
        turning = abs(rider.angular_velocity) * pair.rider_radius
        is_calm = turning < _SETTLED and abs(rider.velocity.x - carrier.velocity.x) < _SETTLED
        calm = calm + 1 if is_calm else 0
    return None


def _strike(carrier: pymunk.Body, blow: Blow, now: float, step: float) -> bool:
    """Deal the blow if it is due, and say whether it was."""
    time, gain, place, speed = blow
    if speed:
        own = carrier.velocity.x
        if (place - carrier.position.x - own * step / 2) * speed > 0 and own / speed > 0.1:
            return False
        gain *= max(own / speed, 0.0)
    elif time > now + step / 2:
        return False
    carrier.velocity += (gain, 0)
    return True


def _is_off(pair: Pair, carrier: pymunk.Body, rider: pymunk.Body) -> bool:
    """Down on a face or on its rim, or tumbling clear."""
    (x, y), tilt = rider.position, rider.angle
    upright, level = abs(sin(tilt)), abs(cos(tilt))
    reach = pair.carrier_radius + pair.rider_radius * level + pair.thickness / 2 * upright
    is_down = y < pair.thickness and min(upright, level) < _LEVEL
    return is_down or abs(x - carrier.position.x) > reach + _CLEAR


def _stand(pair: Pair) -> tuple[pymunk.Space, pymunk.Body, pymunk.Body]:
    """A fresh space, since a used one remembers its contacts."""
    space = pymunk.Space()
    space.gravity = 0, -GRAVITY
    friction = sqrt(max(pair.stack_friction, 1e-9))  # Pymunk multiplies two shapes' values.
    mat = pymunk.Poly(space.static_body, [(-_MAT, -_MAT), (_MAT, -_MAT), (_MAT, 0), (-_MAT, 0)])
    mat.friction = pair.mat_friction / friction
    space.add(mat)
    thickness, sunk = pair.thickness, space.collision_slop / 2

    def add(radius: float, mass: float, x: float, y: float) -> pymunk.Body:
        body = pymunk.Body(mass, mass * (3 * radius**2 + thickness**2) / 12)
        body.position = x, y
        shape = pymunk.Poly.create_box(body, (2 * radius, thickness))
        shape.friction = friction
        space.add(body, shape)
        return body

    carrier = add(pair.carrier_radius, 1.0, 0.0, thickness / 2 - sunk)
    rider = add(pair.rider_radius, pair.load, pair.carrier_radius, thickness * 1.5 - 2 * sunk)
    return space, carrier, rider
