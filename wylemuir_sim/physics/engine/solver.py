"""Pymunk's part: the impulse that passes at one point of contact."""

from functools import lru_cache
from math import inf
from threading import get_ident

import pymunk

# The contact sits away from the origin and the step is tiny, so rounding swallows all drift.
_CONTACT = 1024.0
_APART = (_CONTACT - 3, _CONTACT)
_INSTANT = 1e-30
_PROBE_RADIUS = 1.0
_OVERLAP = 1e-9
_PASSES = 16
_IMMOVABLE = 1e30


Inertia = tuple[float, float, float, float]
"""Mass, moment, and the x and y of the arm from the centre to the point of contact."""

Velocity = tuple[float, float, float]
"""Along x, along y, and spin in radians a second."""


# Plain assignment goes through pymunk's own `__setattr__`, which doubles the cost of an impact.
_place = vars(pymunk.Body)["position"].fset
_set_velocity = vars(pymunk.Body)["velocity"].fset
_set_spin = vars(pymunk.Body)["angular_velocity"].fset
_set_mass = vars(pymunk.Body)["mass"].fset
_set_moment = vars(pymunk.Body)["moment"].fset
_set_centre = vars(pymunk.Body)["center_of_gravity"].fset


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
        _set_mass(self.body, mass if mass < inf else _IMMOVABLE)
        _set_moment(self.body, moment)
        _set_centre(self.body, (-arm_x - self.offset, -arm_y))
        _place(self.body, self.place)


class Solver:
    """A space with two reusable bodies. The first strikes from the left, along x."""

    def __init__(self) -> None:
        self.space = pymunk.Space()
        self.space.collision_persistence = 1
        self.left, self.right = _Side(self.space, -1.0), _Side(self.space, 1.0)
        self.restitution = self.friction = 1.0
        self.needs_reset = True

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
        space, left, right = self.space, self.left, self.right
        if first != left.inertia:
            left.become(first)
        if second != right.inertia:
            right.become(second)
        # Pymunk multiplies the two shapes' values, so the right one keeps 1.
        if restitution != self.restitution:
            left.shape.elasticity = self.restitution = restitution
        if friction != self.friction:
            left.shape.friction = self.friction = friction
        striker, target = left.body, right.body
        is_off_centre = bool(first[3] or second[3])
        if is_off_centre or self.needs_reset:
            # Pymunk starts from the last impulse, and forgets it after one step apart. Blows
            # through the centres are exact in one pass; others couple the push and the friction.
            _place(striker, _APART)
            space.step(_INSTANT)
            _place(striker, left.place)
            space.iterations = _PASSES if is_off_centre else 1
            self.needs_reset = is_off_centre
        vx, vy, spin = first_velocity
        _set_velocity(striker, (vx, vy))
        _set_spin(striker, spin)
        _set_velocity(target, second_velocity[:2])
        _set_spin(target, second_velocity[2])
        space.step(_INSTANT)
        new_vx, new_vy = striker.velocity
        return first[0] * (vx - new_vx), first[0] * (vy - new_vy)


@lru_cache(maxsize=16)
def _solver_of(_thread: int) -> Solver:
    return Solver()


def fresh_solver() -> Solver:
    """The calling thread's own solver, with no memory of earlier shots."""
    solver = _solver_of(get_ident())
    solver.needs_reset = True
    return solver
