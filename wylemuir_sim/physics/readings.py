"""What a ruler or a protractor reads on a real set, and the quantity that one try gives."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wylemuir_sim.physics.measurements import Measurements, Size
from wylemuir_sim.physics.trial_shots import MOST_RIM_FRICTION, Cut, parting, rim_friction_of

SHORTEST_SLIDE = 50.0
"""A target that slides fewer millimetres leaves the shooter's slide too short to measure."""

BLOCK_GAP = 150.0
"""Millimetres from the disc's rim to the obstacle, so that it seldom rebounds into the ruler."""

TEMPLATES = ("short", "spread", "long", "ring")

_RULER = 3.0  # Millimetres by which three readings together may be out.


class MeasurementError(ValueError):
    """No real set measures like this. `reading` is at fault, in the try of that `number`."""

    def __init__(self, reason: str, reading: str, number: int = 0) -> None:
        super().__init__(reason)
        self.reading, self.number = reading, number


class Span(NamedTuple):
    """The values that a reading can have."""

    subject: str
    least: float
    most: float
    unit: str = " mm"


SPANS: Mapping[str, Span] = {
    "width": Span("A mat's long side", 450, 2000),
    "height": Span("A mat's short side", 300, 2000),
    **{size.value: Span("A disc's diameter", 5, 80) for size in Size},
    "thickness": Span("A disc's thickness", 1, 30),
    **{f"{name}_start": Span("A template's start", 0, 600) for name in TEMPLATES},
    **{f"{name}_reach": Span("A template's reach", 30, 600) for name in TEMPLATES},
    **{f"{name}_width": Span("A template's width", 10, 1200) for name in TEMPLATES},
    "mat_tilt": Span("The tilt at which wood keeps sliding", 3, 45, "°"),
    "stack_tilt": Span("The tilt at which wood keeps sliding", 3, 45, "°"),
    "shooter_slide": Span("The shooter's slide", 0, 3000),
    "target_slide": Span("The target's slide", 0, 3000),
    "cut_target": Span("The target's slide", 40, 2000),
    "cut_shooter": Span("The shooter's distance from the mark", 100, 2000),
    "cut_apart": Span("The distance between the discs", 50, 4000),
    "free_slide": Span("The free slide", 250, 2000),
    "rebound": Span("The rebound", 1, 2000),
    "check_slide": Span("The free slide", 150, 2000),
    "wyvern_slide": Span("The wyvern's slide", 1, 2000),
}


def friction_from_tilt(degrees: float) -> float:
    """At a steady speed, friction μ·g·cos θ balances the pull g·sin θ."""
    return math.tan(math.radians(degrees))


def tilt_for_friction(friction: float) -> float:
    return math.degrees(math.atan(friction))


def restitution_from_slides(shooter: float, target: float) -> float:
    """For equal discs after a square hit. Raises MeasurementError.

    They part at speeds in the ratio (1 - e) : (1 + e), and a slide goes with speed squared.
    """
    if target < SHORTEST_SLIDE:
        reason = f"Flick harder: the target should slide at least {SHORTEST_SLIDE:g} mm."
        raise MeasurementError(reason, "target_slide")
    if shooter <= 0:
        reason = "Only a perfect bounce stops the shooter dead. Flick harder, so that it follows."
        raise MeasurementError(reason, "shooter_slide")
    if shooter >= target:
        reason = "After a square hit the shooter slides less than the target. Are they swapped?"
        raise MeasurementError(reason, "shooter_slide")
    root = math.sqrt(shooter / target)
    return (1 - root) / (1 + root)


def slide_ratio(restitution: float) -> float:
    """The shooter's slide over the target's."""
    return ((1 - restitution) / (1 + restitution)) ** 2


def bounce_from_rebound(free_slide: float, rebound: float) -> float:
    """The obstacle leaves e² of the slide that was still to come. Raises MeasurementError."""
    left = free_slide - BLOCK_GAP
    if rebound >= left:
        reason = f"Even a perfect bounce would bring it back only {left:g} mm."
        raise MeasurementError(reason, "rebound")
    return math.sqrt(rebound / left)


def rim_friction_from_cut(physics: Measurements, cut: Cut) -> float:
    """Raises MeasurementError."""
    if cut.shooter < cut.target:
        reason = "Cut thinner, so that the shooter goes further than the target."
        raise MeasurementError(reason, "cut_shooter")
    widest, gripped = (parting(physics, cut, friction) for friction in (0, MOST_RIM_FRICTION))
    if cut.apart > widest + _RULER:
        reason = f"With your bounce, even slippery rims end only {widest:.0f} mm apart."
        raise MeasurementError(reason, "cut_apart")
    if cut.apart < gripped + _RULER:
        # Rims that stop slipping during the hit part alike, however rough they are.
        reason = "If they are that near, the rims gripped and hid their friction. Cut thinner."
        raise MeasurementError(reason, "cut_apart")
    return rim_friction_of(physics, cut)


class Experiment(NamedTuple):
    """`gives` takes what is known of the set so far, and then the `readings` of one try."""

    readings: tuple[str, ...]
    gives: Callable[..., float]


# In the order of working out: a cut is read with the frictions and the bounce before it.
EXPERIMENTS: Mapping[str, Experiment] = {
    "mat_friction": Experiment(("mat_tilt",), lambda _, tilt: friction_from_tilt(tilt)),
    "stack_friction": Experiment(("stack_tilt",), lambda _, tilt: friction_from_tilt(tilt)),
    "restitution": Experiment(
        ("shooter_slide", "target_slide"), lambda _, *slides: restitution_from_slides(*slides)
    ),
    "rim_friction": Experiment(
        ("cut_target", "cut_shooter", "cut_apart"),
        lambda physics, *sides: rim_friction_from_cut(physics, Cut(*sides)),
    ),
    "obstacle_restitution": Experiment(
        ("free_slide", "rebound"), lambda _, *slides: bounce_from_rebound(*slides)
    ),
}
