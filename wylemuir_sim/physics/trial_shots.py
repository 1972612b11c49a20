"""The shots of calibration that have no closed form, played in the engine."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.measurements import GRAVITY, Measurements, Size
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.physics.table import Body, Launch, Point, Rider, Table

CHECK_GAP = 50.0
"""Millimetres between the hero's rim and the wyvern's, in the final check."""

MOST_RIM_FRICTION = 0.8

_SIDE = 100_000.0  # Of a mat that no shot leaves.
_MARK = Point(_SIDE / 2, _SIDE / 2)
_ROUNDS = 10


class Cut(NamedTuple):
    """After a glancing hit: how far each disc is from the target's mark, and from the other."""

    target: float
    shooter: float
    apart: float


class Forecast(NamedTuple):
    """How far the wyvern slides, and what becomes of its rider."""

    slide: float
    posture: Posture


def _disc(name: str, physics: Measurements, size: Size, at: Point) -> Body:
    radius = physics.radius(size)
    return Body(name, at, radius, physics.mass(math.pi * radius**2))


def _speed_for(physics: Measurements, slide: float) -> float:
    return math.sqrt(2 * physics.mat_friction * GRAVITY * slide)


def _cut(physics: Measurements, angle: float, speed: float) -> Cut:
    """Two heroes, with `angle` radians between the flick and the line of their centres."""
    across = 2 * physics.radius(Size.MEDIUM)
    start = Point(_MARK.x - across * math.cos(angle) - 1, _MARK.y - across * math.sin(angle))
    shooter = _disc("shooter", physics, Size.MEDIUM, start)
    target = _disc("target", physics, Size.MEDIUM, _MARK)
    table = Table(_SIDE, _SIDE, False, physics, (), (shooter, target))
    rests = simulate(table, Launch(shooter, 0, speed), paths=False).rests
    ends = [rests[disc.id].at if disc.id in rests else disc.at for disc in (target, shooter)]
    return Cut(math.dist(ends[0], _MARK), math.dist(ends[1], _MARK), math.dist(*ends))


def parting(physics: Measurements, cut: Cut, rim_friction: float) -> float:
    """How far apart this rim friction would leave the discs of a cut with the same two slides."""
    physics = replace(physics, rim_friction=rim_friction)
    # The speeds along the line of centres and across it. Each mostly decides one slide.
    along, across = _speed_for(physics, cut.target), _speed_for(physics, cut.shooter)
    for _ in range(_ROUNDS):
        played = _cut(physics, math.atan2(across, along), math.hypot(along, across))
        along *= math.sqrt(cut.target / max(played.target, 1))
        across *= math.sqrt(cut.shooter / max(played.shooter, 1))
    return played.apart


@lru_cache(maxsize=16)
def rim_friction_of(physics: Measurements, cut: Cut) -> float:
    """Friction drags the target along with the shooter, so more of it leaves them nearer."""
    least, most = 0.0, MOST_RIM_FRICTION
    for _ in range(_ROUNDS):
        middle = (least + most) / 2
        least, most = (
            (middle, most) if parting(physics, cut, middle) > cut.apart else (least, middle)
        )
    return (least + most) / 2


def forecast(physics: Measurements, free_slide: float) -> Forecast:
    """A hero hits a ridden wyvern squarely, from a flick that would carry it `free_slide`."""
    wyvern = _disc("wyvern", physics, Size.LARGE, _MARK)
    behind = wyvern.radius + CHECK_GAP + physics.radius(Size.MEDIUM)
    hero = _disc("hero", physics, Size.MEDIUM, Point(_MARK.x - behind, _MARK.y))
    wyvern = wyvern._replace(rider=Rider("rider", hero.radius, hero.mass))
    table = Table(_SIDE, _SIDE, False, physics, (), (hero, wyvern))
    outcome = simulate(table, Launch(hero, 0, _speed_for(physics, free_slide)), paths=False)
    slide = math.dist(outcome.rests["wyvern"].at, _MARK)
    return Forecast(slide, outcome.seats.get("rider", Posture.SEATED))
