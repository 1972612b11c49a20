"""Physics: the engine against stock fixed-step pymunk, on the same shots."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import asin, cos, dist, pi, radians, sin, sqrt
from random import Random
from statistics import median
from time import process_time

from tools.benchmarks import Row
from tools.benchmarks._physics_baseline import simulate_fixed_step
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.engine.side_view import fall_time
from wylemuir_sim.physics.geometry import bearing, blocker, polar
from wylemuir_sim.physics.measurements import GRAVITY, Measurements
from wylemuir_sim.physics.table import Body, Launch, Point, Rider, Table

Shot = tuple[Table, Launch]
Player = Callable[[Table, Launch], object]
SET = Measurements(tipping=True, coupled_spin=True)


def run(quick: bool) -> Iterator[Row]:
    count, rounds = (4, 1) if quick else (100, 5)
    random = Random(1)
    yield from _error_rows([_cut(random) for _ in range(2 * count)])

    spread = [_aimed(random, _scattered(random, 24)) for _ in range(count)]
    yield _speed_row("A shot into 24 discs", spread, _alone, 30, rounds)
    watched = partial(_alone, paths=True)
    yield _speed_row("The same, with paths to watch", spread, watched, None, rounds)
    for name, gap in (("1 mm apart", 1.0), ("touching", 0.0)):
        breaks = [_break(random, gap) for _ in range(count // 2)]
        yield _speed_row(f"A hard shot into 23 discs, {name}", breaks, _alone, 5, rounds)
    riders = [_aimed(random, _scattered(random, 24, riders=4), among=4) for _ in range(count)]
    yield _speed_row("A shot at one of four riders, among 24 discs", riders, _alone, 5, rounds)
    yield _speed_row("The same, working out every teeter afresh", riders, _forgetful, 5, rounds)

    table = _scattered(random, 24)
    candidates = [_aimed(random, table) for _ in range(count)]
    shared = partial(simulate, paths=False)
    yield _speed_row("Candidate shots from one position", candidates, shared, 30, rounds)
    same = sum(shared(*shot) == _alone(*shot) for shot in candidates)
    yield Row("Candidates identical to single shots", f"{same} of {count}", "all", same == count)

    crowded = [_aimed(random, _scattered(random, 240), among=23) for _ in range(count)]
    few, many = _times([(_alone, spread), (_alone, crowded)], rounds)
    result = f"{many / few:.1f}× the time ({many:.2f} ms)"
    yield Row("240 discs against 24, same density", result, "at most 5×", many <= 5 * few)


def _alone(table: Table, launch: Launch, paths: bool = False) -> object:
    """A copy of the table has to be checked and indexed afresh."""
    return simulate(replace(table), launch, paths=paths)


def _forgetful(table: Table, launch: Launch) -> object:
    fall_time.cache_clear()
    return _alone(table, launch)


def _speed_row(name: str, shots: list[Shot], ours: Player, goal: int | None, rounds: int) -> Row:
    players: list[Player] = [ours, *(partial(simulate_fixed_step, rate=hz) for hz in (240, 1000))]
    engine, coarse, fine = _times([(player, shots) for player in players], rounds)
    impacts = sum(len(simulate(*shot).contacts) for shot in shots) / len(shots)
    return Row(
        f"{name} ({impacts:.1f} impacts)",
        f"{fine / engine:.1f}×: {engine:.2f} ms; 240 Hz {coarse:.1f} ms; 1000 Hz {fine:.1f} ms",
        f"at least {goal}×" if goal else "",
        fine >= goal * engine if goal else None,
    )


def _times(jobs: Sequence[tuple[Player, list[Shot]]], rounds: int) -> list[float]:
    """CPU milliseconds a shot: the best of several rounds, in which the jobs take turns."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, (player, shots) in enumerate(jobs):
            start, played = process_time(), 0
            while process_time() - start < 0.05:  # Some systems count CPU time in coarse ticks.
                for shot in shots:
                    player(*shot)
                played += len(shots)
            best[index] = min(best[index], (process_time() - start) * 1000 / played)
    return best


def _error_rows(cuts: list[Shot]) -> Iterator[Row]:
    def errors(rests: Callable[[Table, Launch], dict[str, Point]]) -> list[float]:
        pairs = [(rests(*shot), _closed_form(*shot)) for shot in cuts]
        return [max(dist(found[name], exact[name]) for name in exact) for found, exact in pairs]

    ours = errors(lambda *shot: {name: rest.at for name, rest in simulate(*shot).rests.items()})
    result = f"median {median(ours):.0e} mm, worst {max(ours):.0e} mm"
    yield Row("Error of a cut, engine", result, "under 0.01 mm", max(ours) < 0.01)
    for rate in (240, 1000):
        stock = errors(partial(simulate_fixed_step, rate=rate))
        result = f"median {median(stock):.1f} mm, worst {max(stock):.0f} mm"
        yield Row(f"Error of a cut, {rate} Hz", result)


def _closed_form(table: Table, launch: Launch) -> dict[str, Point]:
    """Equal discs with smooth rims, and a flick along x."""
    shooter, target = table.bodies
    slowing = SET.mat_friction * GRAVITY
    cut = asin((target.at.y - shooter.at.y) / (2 * shooter.radius))
    impact = Point(target.at.x - 2 * shooter.radius * cos(cut), shooter.at.y)
    speed = sqrt(launch.speed**2 - 2 * slowing * (impact.x - shooter.at.x))
    given = speed * cos(cut) * (1 + SET.restitution) / 2

    def rest(start: Point, vx: float, vy: float) -> Point:
        scale = sqrt(vx * vx + vy * vy) / (2 * slowing)
        return Point(start.x + vx * scale, start.y + vy * scale)

    return {
        shooter.id: rest(impact, speed - given * cos(cut), -given * sin(cut)),
        target.id: rest(target.at, given * cos(cut), given * sin(cut)),
    }


def _disc(number: int, at: Point, radius: float = 12.5) -> Body:
    return Body(f"disc{number}", at, radius, SET.mass(pi * radius**2))


def _cut(random: Random) -> Shot:
    shooter = _disc(0, Point(1500, 1500))
    target = _disc(1, Point(1500 + random.uniform(60, 200), 1500 + random.uniform(-22, 22)))
    table = Table(3000, 3000, False, replace(SET, rim_friction=0), bodies=(shooter, target))
    return table, Launch(shooter, 0, random.uniform(1100, 2500))


def _scattered(random: Random, count: int, riders: int = 0) -> Table:
    """As dense as 24 discs on the usual mat. The riders' carriers follow the shooter."""
    scale = sqrt(count / 24)
    table = Table(700 * scale, 450 * scale, False, SET)
    while (number := len(table.bodies)) < count:
        at = Point(random.uniform(20, table.width - 20), random.uniform(20, table.height - 20))
        disc = _disc(number, at, random.choice((9.5, 12.5, 12.5, 17.5)))
        if 1 <= number <= riders:
            rider = Rider(f"rider{number}", 12.5, SET.mass(pi * 12.5**2))
            disc = _disc(number, at, 17.5)._replace(rider=rider)
        if blocker(table, disc) is None:
            table = replace(table, bodies=(*table.bodies, disc))
    return table


def _aimed(random: Random, table: Table, among: int = 23) -> Shot:
    """The first disc, flicked at another with a little error."""
    shooter, *others = table.bodies
    if len(others) > 23:
        others.sort(key=lambda body: dist(body.at, shooter.at))
    angle = bearing(shooter.at, random.choice(others[:among]).at) + random.gauss(0, 1.5)
    return table, Launch(shooter, angle, random.uniform(1100, 2500))


def _break(random: Random, gap: float) -> Shot:
    """Five staggered columns, hit from any side."""
    pitch, middle = 25 + gap, Point(350, 225)
    spots = [
        Point(
            middle.x + column * pitch * sin(radians(60)), middle.y + (row - (rows - 1) / 2) * pitch
        )
        for column, rows in zip(range(-2, 3), (5, 4, 5, 4, 5), strict=True)
        for row in range(rows)
    ]
    side = random.uniform(0, 360)
    discs = [_disc(number, at) for number, at in enumerate([polar(middle, side, 200), *spots])]
    launch = Launch(discs[0], side + 180 + random.gauss(0, 3), random.uniform(3000, 4000))
    return Table(700, 450, False, SET, bodies=tuple(discs)), launch
