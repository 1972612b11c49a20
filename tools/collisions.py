"""Compares the engine's impacts with measured ones: `python -m tools.collisions FILE.csv`.

Restitution and rim friction are fitted to every other row, and the rest are predicted. A row has
two pucks' places (xa, ya, xb, yb), their velocities and spins before (vxa, vya, wa, vxb, vyb, wb),
and the same after, with the suffix 2. Units are mm, mm/s and rad/s.
"""

import argparse
import csv
from collections.abc import Mapping, Sequence
from math import atan2, degrees, dist, hypot
from pathlib import Path
from statistics import median
from typing import NamedTuple

from wylemuir_sim.physics.engine.impact import collide
from wylemuir_sim.physics.engine.mover import Mover
from wylemuir_sim.physics.engine.solver import fresh_solver
from wylemuir_sim.physics.geometry import turn_between
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Body, Point

Collision = Mapping[str, float]
Masses = Sequence[float]


class Rims(NamedTuple):
    restitution: float
    friction: float


def predict(row: Collision, masses: Masses, rims: Rims) -> list[Mover]:
    """The two pucks just after the impact, as even discs that touch where they were seen."""
    places = [Point(row[f"x{name}"], row[f"y{name}"]) for name in "ab"]
    pucks = []
    for order, (name, at, mass) in enumerate(zip("ab", places, masses, strict=True)):
        puck = Mover.from_body(order, Body(name, at, dist(*places) / 2, mass), 1.0)
        puck.vx, puck.vy, puck.spin = row[f"vx{name}"], row[f"vy{name}"], degrees(row[f"w{name}"])
        pucks.append(puck)
    collide(fresh_solver(), pucks[0], pucks[1], rims.restitution, rims.friction, 0.0)
    return pucks


def miss(row: Collision, masses: Masses, rims: Rims) -> float:
    """The error of both velocities, over the speed of approach."""
    pucks = predict(row, masses, rims)
    errors = (dist((p.vx, p.vy), (row[f"vx{p.id}2"], row[f"vy{p.id}2"])) for p in pucks)
    return hypot(*errors) / hypot(row["vxa"] - row["vxb"], row["vya"] - row["vyb"])


def fit(rows: Sequence[Collision], masses: Masses) -> Rims:
    """By least squares, on a grid."""
    grid = (Rims(bounce / 100, grip / 50) for bounce in range(30, 101) for grip in range(41))
    return min(grid, key=lambda rims: sum(miss(row, masses, rims) ** 2 for row in rows))


def report(rows: Sequence[Collision], masses: Masses, rims: Rims) -> str:
    turns, speeds = [], []
    for row in rows:
        _, target = predict(row, masses, rims)
        seen = degrees(atan2(row["vyb2"], row["vxb2"]))
        turns.append(abs(turn_between(seen, degrees(atan2(target.vy, target.vx)))))
        speeds.append(abs(hypot(target.vx, target.vy) / hypot(row["vxb2"], row["vyb2"]) - 1))
    return (
        f"restitution {rims.restitution:.2f}, rim friction {rims.friction:.2f}: the target's "
        f"direction is {median(turns):.1f}° out (worst {max(turns):.1f}°), "
        f"and its speed {median(speeds):.1%} (worst {max(speeds):.1%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--masses", nargs=2, type=float, default=(1.0, 1.0), metavar=("A", "B"))
    arguments = parser.parse_args()
    try:
        lines = arguments.file.read_text(encoding="utf-8-sig").splitlines()
        table = csv.DictReader(line for line in lines if not line.startswith("#"))
        rows = [{key: float(value) for key, value in row.items()} for row in table]
        if len(rows) < 2:
            raise ValueError("it needs at least two collisions")
        fitted, unseen, wood = fit(rows[::2], arguments.masses), rows[1::2], Measurements()
    except KeyError as error:
        parser.error(f"{arguments.file} has no column {error}")
    except (OSError, TypeError, ValueError) as error:
        parser.error(f"{arguments.file} cannot be read: {error}")
    print(f"Fitted to {len(rows[::2])} collisions. Medians over the other {len(unseen)}:")
    for rims in (fitted, fitted._replace(friction=0.0), Rims(wood.restitution, wood.rim_friction)):
        print(report(unseen, arguments.masses, rims))


if __name__ == "__main__":
    main()
