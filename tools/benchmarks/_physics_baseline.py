"""Stock pymunk at a fixed step, with mat friction as its own examples do it: pivot joints."""

from math import cos, radians, sin, sqrt

import pymunk

from wylemuir_sim.physics.measurements import GRAVITY
from wylemuir_sim.physics.table import Body, Launch, Point, Table

_CHECKS_A_SECOND = 50  # Asking whether the shot is over at every step would handicap the baseline.
_STILL = 0.5
_LONGEST_SHOT = 5


def simulate_fixed_step(table: Table, launch: Launch, rate: int) -> dict[str, Point]:
    """Rest positions of the discs on an open mat. Riders stay on, which spares it some work."""
    space = pymunk.Space()
    bodies = {body.id: _add_disc(space, table, body) for body in table.bodies}
    shooter = bodies[launch.body.id]
    velocity = launch.speed * cos(radians(launch.angle)), launch.speed * sin(radians(launch.angle))
    shooter.velocity = velocity
    for body in table.bodies:
        if body.rider:
            rider = pymunk.Body(body.rider.mass, body.rider.mass * body.rider.radius**2 / 2)
            rider.position, rider.velocity = body.at, bodies[body.id].velocity
            grip = table.measurements.stack_friction * body.rider.mass * GRAVITY
            space.add(rider, _friction(pymunk.PivotJoint(bodies[body.id], rider, body.at), grip))

    sliding = list(bodies.values())
    for _ in range(_LONGEST_SHOT * _CHECKS_A_SECOND):
        for _ in range(round(rate / _CHECKS_A_SECOND)):
            space.step(1 / rate)
        if not any(_is_sliding_on_mat(table, body) for body in sliding):
            break
    return {name: Point(*body.position) for name, body in bodies.items()}


def _is_sliding_on_mat(table: Table, body: pymunk.Body) -> bool:
    if body.kinetic_energy < _STILL:
        return False
    x, y = body.position
    return -20 < x < table.width + 20 and -20 < y < table.height + 20


def _add_disc(space: pymunk.Space, table: Table, disc: Body) -> pymunk.Body:
    measurements = table.measurements
    body = pymunk.Body(disc.mass, disc.mass * disc.radius**2 / 2)
    body.position = disc.at
    shape = pymunk.Circle(body, disc.radius)
    shape.elasticity = sqrt(measurements.restitution)  # Pymunk multiplies the two shapes' values.
    shape.friction = sqrt(measurements.rim_friction)
    load = disc.mass + (disc.rider.mass if disc.rider else 0)
    drag = measurements.mat_friction * load * GRAVITY
    slide = _friction(pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0)), drag)
    twist = _friction(pymunk.GearJoint(space.static_body, body, 0, 1), drag * disc.radius * 2 / 3)
    space.add(body, shape, slide)
    if measurements.rim_friction:
        space.add(twist)
    return body


def _friction(joint: pymunk.Constraint, limit: float) -> pymunk.Constraint:
    joint.max_bias, joint.max_force = 0, limit
    return joint
