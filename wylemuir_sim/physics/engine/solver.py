"""Pymunk's part: the impulse that passes at one point of contact."""

import threading
from math import inf

import pymunk

# The contact sits away from the origin and the step is tiny, so rounding swallows all drift.
_CONTACT = 1024.0
_INSTANT = 1e-30
_PROBE_RADIUS = 1.0
_OVERLAP = 1e-9
_IMMOVABLE = 1e30


Inertia = tuple[float, float, float, float]
"""Mass, moment, and the x and y of the arm from the centre to the point of contact."""

Velocity = tuple[float, float, float]
"""Along x, along y, and spin in radians a second."""


class _Side:
    """One of the two bodies, with a small round shape whose rim is at the point of contact."""

    def __init__(self, space: pymunk.Space, direction: float) -> None:
        self.body = pymunk.Body(1, 1)
        self.shape = pymunk.Circle(self.body, _PROBE_RADIUS)
        self.shape.elasticity = self.shape.friction = 1.0
        self.offset = direction * (_PROBE_RADIUS - _OVERLAP)
        self.place = (_CONTACT + self.offset, _CONTACT)
        self.inertia: Inertia | None = None
        space.add(self.body, self.shape)

    def become(self, inertia: Inertia) -> None:
        mass, moment, arm_x, arm_y = self.inertia = inertia
        self.body.mass = mass if mass < inf else _IMMOVABLE
        self.body.moment = moment
        self.body.center_of_gravity = (-arm_x - self.offset, -arm_y)
        self.body.position = self.place


class Solver(threading.local):
    """A space with two reusable bodies. The first strikes from the left, along x."""

    space: pymunk.Space | None = None

    def _build(self) -> pymunk.Space:
        space = self.space = pymunk.Space()
        space.iterations = 24  # Off-centre blows couple the normal and the friction impulse.
        space.collision_persistence = 1
        self.sides = _Side(space, -1.0), _Side(space, 1.0)
        return space

    def impulse(
        self,
        first: Inertia,
        first_velocity: Velocity,
        second: Inertia,
        second_velocity: Velocity,
        restitution: float,
        friction: float,
    ) -> tuple[float, float]:
        """What the second body receives, along and across the normal. The first is movable."""
        space = self.space or self._build()
        left, right = self.sides
        if first != left.inertia:
            left.become(first)
        if second != right.inertia:
            right.become(second)
        # Pymunk multiplies the two shapes' values, so the right one keeps 1.
        left.shape.elasticity = restitution
        left.shape.friction = friction
        striker, target = left.body, right.body
        # One step apart makes pymunk forget the last impact, which it would reuse as a guess.
        striker.position = (_CONTACT / 2, _CONTACT)
        space.step(_INSTANT)
        striker.position = left.place
        vx, vy, striker.angular_velocity = first_velocity
        striker.velocity = (vx, vy)
        target.velocity = second_velocity[:2]
        target.angular_velocity = second_velocity[2]
        space.step(_INSTANT)
        new_vx, new_vy = striker.velocity
        return first[0] * (vx - new_vx), first[0] * (vy - new_vy)


SOLVER = Solver()
