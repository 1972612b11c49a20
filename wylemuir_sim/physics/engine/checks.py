"""Refusing input that would hang the engine or fill the table with NaN."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import fields
from functools import lru_cache
from math import inf, isfinite

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Body, Cylinder, Launch, Table

_FRACTIONS = ("restitution", "obstacle_restitution")
_MAY_BE_ZERO = (*_FRACTIONS, "rim_friction", "stack_friction")
_FASTEST = 1e6  # Far beyond any flick, and still slow enough for exact contact times.


def check_table(table: Table) -> None:
    _check_measurements(table.measurements)
    if not (0 < table.width < inf and 0 < table.height < inf):
        raise ValueError(f"the mat needs a size above zero, not {table.width} × {table.height}")
    for obstacle in table.obstacles:
        if isinstance(obstacle, Cylinder):
            width, height, angle = obstacle.diameter, obstacle.diameter, 0.0
        else:
            (width, height), angle = obstacle.size, obstacle.angle
        x, y = obstacle.at
        if not (isfinite(x + y + width + height + angle) and min(width, height) > 0):
            raise ValueError(f"an obstacle needs a finite place and a size above zero: {obstacle}")
    _check_bodies(table.bodies)


def check_names(ids: list[str]) -> None:
    if len(set(ids)) < len(ids):
        raise ValueError(f"two pieces are called {Counter(ids).most_common(1)[0][0]!r}")


def check_launch(launch: Launch, rider_ids: Container[str]) -> None:
    body, angle, speed = launch
    if not 0 <= speed <= _FASTEST:
        raise ValueError(f"a flick's speed must be from 0 to {_FASTEST:.0f} mm/s, not {speed}")
    if not isfinite(angle):
        raise ValueError(f"a flick's angle must be a finite number, not {angle}")
    if body.id in rider_ids:
        raise ValueError(f"{body.id!r} cannot be flicked while the table has it riding")
    _check_bodies((body,))


def _check_bodies(bodies: Iterable[Body]) -> None:
    for name, (x, y), radius, mass, angle, rider, _, _ in bodies:
        if not (radius > 0 and mass > 0 and isfinite(x + y + radius + mass + angle)):
            raise ValueError(f"{name!r} needs a finite place, and a size and mass above zero")
        if rider and not (0 < rider.radius < inf and 0 < rider.mass < inf > abs(rider.angle)):
            raise ValueError(f"{rider.id!r} needs a finite angle, and a size and mass above zero")


@lru_cache(maxsize=16)
def _check_measurements(measurements: Measurements) -> None:
    for field in fields(measurements):
        name, value = field.name, getattr(measurements, field.name)
        if field.type is bool:
            continue
        if name in _FRACTIONS and not 0 <= value <= 1:
            raise ValueError(f"{name} must be from 0 to 1, not {value}")
        if name in _MAY_BE_ZERO and not 0 <= value < inf:
            raise ValueError(f"{name} must be a finite number, zero or more, not {value}")
        if name not in _MAY_BE_ZERO and not 0 < value < inf:
            raise ValueError(f"{name} must be a finite number above zero, not {value}")
