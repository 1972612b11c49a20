"""Bare tables for testing the engine, and the laws that every shot on them must obey."""

from dataclasses import replace
from itertools import combinations
from math import hypot, pi, radians

from wylemuir_sim.physics.geometry import TOLERANCE, blocker, edge_gap, gap, is_on_mat, polar
from wylemuir_sim.physics.geometry import bearing as bearing_of
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.placement import nearest_free_spot
from wylemuir_sim.physics.table import Block, Body, Cylinder, Launch, Point, Rider, Table

SET = Measurements()
SLOWING = 0.3 * 9810


def disc(name, x, y, radius=12.5, **fields):
    return Body(name, Point(x, y), radius, SET.mass(pi * radius**2), **fields)


def cube(name, x, y, angle=0.0):
    return Body(name, Point(x, y), 12.5, SET.mass(25**2), angle, square=True)


def stack(name, x, y):
    """A large disc that carries a medium one called `<name>_rider`."""
    return disc(name, x, y, 17.5, rider=Rider(f"{name}_rider", 12.5, SET.mass(pi * 12.5**2)))


def table_of(*bodies, obstacles=(), walls=False, size=(700, 450), **measurements):
    return Table(*size, walls, replace(SET, **measurements), tuple(obstacles), bodies)


def random_shot(random, *, riders=True, cubes=True, touching=True, effects=None):
    """A small, crowded, legal table with a bit of everything, and a flick at something on it."""

    def anywhere():
        return random.uniform(20, 280), random.uniform(20, 180)

    obstacles = [
        Cylinder(Point(*anywhere()), random.uniform(5, 40))
        if random.random() < 0.5
        else Block(
            Point(*anywhere()),
            (random.uniform(1, 20), random.uniform(10, 70)),
            random.uniform(0, 360),
        )
        for _ in range(random.randrange(3))
    ]
    table = table_of(
        obstacles=obstacles,
        walls=random.random() < 0.4,
        size=(300, 200),
        restitution=random.choice((0.75, 0.75, 0.3, 0.95)),
        rim_friction=random.choice((0.2, 0.2, 0, 0.6)),
        stack_friction=random.choice((0.3, 0.3, 0.21, 0.5)),
        tipping=random.random() < 0.5 if effects is None else effects,
        coupled_spin=random.random() < 0.5 if effects is None else effects,
    )
    for number in range(random.randint(2, 10)):
        name, kind = f"piece{number}", random.random()
        if riders and kind < 0.2:
            body = stack(name, *anywhere())
        elif cubes and kind > 0.85:
            body = cube(name, *anywhere(), random.uniform(0, 90))
        else:
            radius = random.choice((7, 9.5, 12.5, 17.5, 22))
            body = disc(name, *anywhere(), radius, fixed=number > 0 and random.random() < 0.1)
        if touching:
            if table.bodies and random.random() < 0.3:
                near = polar(random.choice(table.bodies).at, random.uniform(0, 360), 5)
                body = body._replace(at=near)
            body = body._replace(at=nearest_free_spot(table, body))
        if is_on_mat(table, body) and blocker(table, body) is None:
            table = replace(table, bodies=(*table.bodies, body))
    if len(table.bodies) < 2:
        return random_shot(random, riders=riders, cubes=cubes, touching=touching, effects=effects)
    shooter, *others = table.bodies
    angle = bearing_of(shooter.at, random.choice(others).at) + random.gauss(0, 8)
    return table, Launch(shooter, angle, random.uniform(300, 4000))


def energy_at(table, outcome, time):
    """Kinetic energy, read from the paths."""
    total = 0.0
    parts = [(body, 2 / 3 if body.square else 1 / 2) for body in table.bodies]
    parts += [(body.rider, 1 / 2) for body in table.bodies if body.rider]
    for part, shape in parts:
        for segment in outcome.paths.get(part.id, ()):
            if 0 <= (elapsed := time - segment.start) < segment.duration:
                (vx, vy), (ax, ay) = segment.velocity, segment.acceleration
                spin = radians(max(abs(segment.spin) - segment.spin_fade * elapsed, 0))
                speed = hypot(vx + ax * elapsed, vy + ay * elapsed)
                total += part.mass * (speed**2 + shape * (part.radius * spin) ** 2) / 2
                break
    return total


def deepest_overlap(table, outcome, time=None):
    """Among the bodies on the mat, the obstacles and the walls. With no time, at rest."""
    bodies = []
    for body in table.bodies:
        if rest := outcome.rests.get(body.id):
            last = outcome.paths[body.id][-1]
            if rest.exited and (time is None or time >= last.start + last.duration):
                continue
            at, angle = rest[:2] if time is None else pose_at(outcome.paths[body.id], time)
            body = body._replace(at=at, angle=angle)
        bodies.append(body)
    gaps = [gap(*pair) for pair in combinations(bodies, 2)]
    gaps += [gap(body, obstacle) for body in bodies for obstacle in table.obstacles]
    gaps += [edge_gap(table, body) for body in bodies if table.walls]
    return -min(gaps, default=TOLERANCE)
