"""Turns simple measurements of a real set into the quantities that the simulation uses."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from wylemuir_sim.physics.measurements import Measurements, Size

SHORTEST_SLIDE = 50.0
"""A target that slides fewer millimetres leaves the shooter's slide too short to measure."""


class MeasurementError(ValueError):
    """No real set measures like this. `reading` names the measurement at fault."""

    def __init__(self, reason: str, reading: str) -> None:
        super().__init__(reason)
        self.reading = reading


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
    "mat_tilt": Span("The tilt at which wood keeps sliding", 3, 45, "°"),
    "stack_tilt": Span("The tilt at which wood keeps sliding", 3, 45, "°"),
    "shooter_slide": Span("The shooter's slide", 0, 3000),
    "target_slide": Span("The target's slide", 0, 3000),
}


@dataclass(frozen=True)
class Profile:
    """What was measured, by the names of `Measurements`. The rest keeps its estimate.

    A template is its inner and outer radius, and its opening in degrees.
    """

    physics: Mapping[str, float] = field(default_factory=dict)
    mat: tuple[float, float] | None = None
    templates: Mapping[str, tuple[float, float, float]] = field(default_factory=dict)

    def over(self, estimates: Measurements) -> Measurements:
        return replace(estimates, **self.physics)  # type: ignore[arg-type]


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


def calibrated(
    profile: Profile,
    readings: Mapping[str, float],
    estimates: Measurements,
    mat: tuple[float, float],
) -> Profile:
    """A profile with new readings, named as in `SPANS`, taken in. Raises MeasurementError."""
    for name, value in readings.items():
        subject, least, most, unit = SPANS[name]
        if not least <= value <= most:
            reason = f"{subject} is from {least:g} to {most:g}{unit}, not {value:g}{unit}."
            raise MeasurementError(reason, name)
    lengths = (*(size.value for size in Size), "thickness")
    physics = {**profile.physics, **{name: readings[name] for name in lengths if name in readings}}
    for tilt, friction in (("mat_tilt", "mat_friction"), ("stack_tilt", "stack_friction")):
        if tilt in readings:
            physics[friction] = round(friction_from_tilt(readings[tilt]), 4)
    slides = "shooter_slide", "target_slide"
    if missing := [name for name in slides if name not in readings]:
        if len(missing) == 1:
            raise MeasurementError("Both slides of the same hit are needed.", missing[0])
    else:
        physics["restitution"] = round(
            restitution_from_slides(*map(readings.__getitem__, slides)), 4
        )
    result = Profile(physics, _mat_size(readings, profile.mat, mat), profile.templates)
    _check_order(result.over(estimates), readings)
    return result


def _mat_size(
    readings: Mapping[str, float], measured: tuple[float, float] | None, usual: tuple[float, float]
) -> tuple[float, float] | None:
    if "width" not in readings and "height" not in readings:
        return measured
    before = measured or usual
    width, height = readings.get("width", before[0]), readings.get("height", before[1])
    if height > width:
        reason = f"The short side ({height:g} mm) cannot exceed the long side ({width:g} mm)."
        raise MeasurementError(reason, "height" if "height" in readings else "width")
    return width, height


def _check_order(measurements: Measurements, readings: Mapping[str, float]) -> None:
    for smaller, larger in pairwise(Size):
        first, second = (2 * measurements.radius(size) for size in (smaller, larger))
        if first >= second and (smaller in readings or larger in readings):
            reason = f"The {smaller} disc ({first:g} mm) must be narrower than the {larger} one"
            reason = f"{reason.replace('_', ' ')} ({second:g} mm)."
            raise MeasurementError(reason, (larger if larger in readings else smaller).value)
