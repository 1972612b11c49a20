"""The reference for tipping: a rider on a wyvern, seen from the side, in stock pymunk.

Two boxes under gravity have the masses and moments of cylinders. It shares no code with the engine.
"""

from math import inf, pi, sin, sqrt
from typing import NamedTuple

import pymunk

STEP = 1e-4
_STEPS_A_LOOK = 50
_STILL = 1.0
_BOUNCE = 0.6


class Stack(NamedTuple):
    rider: float = 25
    wyvern: float = 35
    thickness: float = 10
    mat_friction: float = 0.3
    stack_friction: float = 0.3


def _cylinder(space, stack, diameter, height, may_turn):
    mass = pi * diameter**2 / 4 * stack.thickness * 0.65e-3
    moment = mass * (3 * diameter**2 / 4 + stack.thickness**2) / 12
    body = pymunk.Body(mass, moment if may_turn else inf)
    body.position = 0, height
    shape = pymunk.Poly.create_box(body, (diameter, stack.thickness))
    shape.friction = sqrt(stack.stack_friction)  # Pymunk multiplies the two shapes' values.
    space.add(body, shape)
    return body


def settle(stack, speed, *, rider_speed=0.0, wall=inf, may_turn=True):
    """The wyvern and the rider at rest. The wyvern alone rebounds after going `wall` mm."""
    space = pymunk.Space()
    space.gravity = 0, -9810
    mat = pymunk.Poly(space.static_body, [(-5e3, -50), (5e3, -50), (5e3, 0), (-5e3, 0)])
    mat.friction = stack.mat_friction / sqrt(stack.stack_friction)
    space.add(mat)
    wyvern = _cylinder(space, stack, stack.wyvern, stack.thickness / 2, may_turn)
    rider = _cylinder(space, stack, stack.rider, stack.thickness * 1.5, may_turn)
    for _ in range(_STEPS_A_LOOK):
        space.step(STEP)
    wyvern.velocity, rider.velocity = (speed, 0), (rider_speed, 0)
    for step in range(round(2 / STEP)):
        if wall < inf and wyvern.position.x >= wall and wyvern.velocity.x > 0:
            wyvern.velocity = -_BOUNCE * wyvern.velocity.x, wyvern.velocity.y
        space.step(STEP)
        if step % _STEPS_A_LOOK == 0:
            turning = abs(rider.angular_velocity) * stack.rider
            if max(wyvern.velocity.length, rider.velocity.length, turning) < _STILL:
                break
    return wyvern, rider


def posture(stack, speed, **how):
    """Flat means that the mat alone bears the rider, on a face or, if it is stubby, on its rim."""
    _, rider = settle(stack, speed, **how)
    if abs(sin(2 * rider.angle)) > 0.1:
        return "leaning"
    is_on_top = rider.position.y > 1.4 * stack.thickness and abs(rider.angle) < 0.5
    return "seated" if is_on_top else "flat"


def least_speed(is_enough, slow=200.0, fast=1600.0, within=2.0):
    while fast - slow > within:
        middle = (slow + fast) / 2
        slow, fast = (slow, middle) if is_enough(middle) else (middle, fast)
    return (slow + fast) / 2
