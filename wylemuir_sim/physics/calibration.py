"""Turns readings of a real set into the quantities that the simulation uses."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from wylemuir_sim.physics.measurements import Measurements, Size
from wylemuir_sim.physics.readings import (
    EXPERIMENTS,
    SPANS,
    TEMPLATES,
    Experiment,
    MeasurementError,
)

Readings = Mapping[str, float]
"""Of one try, by the names in `SPANS`."""

Sector = tuple[float, float, float]
"""A template's inner and outer radius, and its opening in degrees."""


@dataclass(frozen=True)
class Profile:
    """What was measured, by the names of `Measurements`. The rest keeps its estimate."""

    physics: Mapping[str, float] = field(default_factory=dict)
    mat: tuple[float, float] | None = None
    templates: Mapping[str, Sector] = field(default_factory=dict)

    def over(self, estimates: Measurements) -> Measurements:
        return replace(estimates, **self.physics)  # type: ignore[arg-type]


class GameSet(NamedTuple):
    """Every size and quantity of a set, whether measured or estimated."""

    physics: Measurements
    mat: tuple[float, float]
    templates: Mapping[str, Sector]

    def under(self, profile: Profile) -> "GameSet":
        templates = {**self.templates, **profile.templates}
        return GameSet(profile.over(self.physics), profile.mat or self.mat, templates)


class Calibration(NamedTuple):
    """`samples` holds what each try gave for a quantity. The profile has their mean."""

    profile: Profile
    samples: Mapping[str, Sequence[float]]


def calibrated(before: Profile, tries: Sequence[Readings], estimates: GameSet) -> Calibration:
    """A profile with new readings taken in. Sizes are in the first. Raises MeasurementError."""
    for number, readings in enumerate(tries):
        for name, value in readings.items():
            subject, least, most, unit = SPANS[name]
            if not least <= value <= most:
                reason = f"{subject} is from {least:g} to {most:g}{unit}, not {value:g}{unit}."
                raise MeasurementError(reason, name, number)
    sizes, standing = tries[0], estimates.under(before)
    lengths = (*(size.value for size in Size), "thickness")
    physics = {**before.physics, **{name: sizes[name] for name in lengths if name in sizes}}
    _check_order(Profile(physics).over(estimates.physics), sizes)
    mat = _mat_size(sizes, standing.mat) or before.mat
    templates = {**before.templates, **dict(_templates(sizes, standing.templates))}
    samples = {}
    for quantity, experiment in EXPERIMENTS.items():
        if values := list(_results(experiment, tries, Profile(physics).over(estimates.physics))):
            samples[quantity], physics[quantity] = values, round(fmean(values), 4)
    return Calibration(Profile(physics, mat, templates), samples)


def _results(
    experiment: Experiment, tries: Sequence[Readings], known: Measurements
) -> Iterator[float]:
    for number, readings in enumerate(tries):
        missing = [name for name in experiment.readings if name not in readings]
        if len(missing) == len(experiment.readings):
            continue
        if missing:
            raise MeasurementError("Fill in every box of a try, or none.", missing[0], number)
        try:
            yield experiment.gives(known, *(readings[name] for name in experiment.readings))
        except MeasurementError as error:
            raise MeasurementError(str(error), error.reading, number) from None


def _mat_size(readings: Readings, before: tuple[float, float]) -> tuple[float, float] | None:
    if "width" not in readings and "height" not in readings:
        return None
    width, height = readings.get("width", before[0]), readings.get("height", before[1])
    if height > width:
        reason = f"The short side ({height:g} mm) cannot exceed the long side ({width:g} mm)."
        raise MeasurementError(reason, "height" if "height" in readings else "width")
    return width, height


def width_of(template: Sector) -> float:
    """Between its two far corners."""
    _, outer, opening = template
    return 2 * outer * math.sin(math.radians(opening / 2))


def _templates(readings: Readings, before: Mapping[str, Sector]) -> Iterator[tuple[str, Sector]]:
    for name in TEMPLATES:
        start, reach, width = (f"{name}_{part}" for part in ("start", "reach", "width"))
        if not readings.keys() & {start, reach, width}:
            continue
        inner, outer, opening = before[name]
        inner, outer = readings.get(start, inner), readings.get(reach, outer)
        if inner >= outer:
            reason = f"It must reach ({outer:g} mm) further than it starts ({inner:g} mm)."
            raise MeasurementError(reason, reach if reach in readings else start)
        if width in readings:
            if readings[width] > 2 * outer:
                reason = f"A template that reaches {outer:g} mm is at most {2 * outer:g} mm wide."
                raise MeasurementError(reason, width)
            opening = round(2 * math.degrees(math.asin(readings[width] / (2 * outer))), 1)
        yield name, (inner, outer, opening)


def _check_order(measurements: Measurements, readings: Readings) -> None:
    for smaller, larger in pairwise(Size):
        first, second = (2 * measurements.radius(size) for size in (smaller, larger))
        if first >= second and (smaller in readings or larger in readings):
            reason = f"The {smaller} disc ({first:g} mm) must be narrower than the {larger} one"
            reason = f"{reason.replace('_', ' ')} ({second:g} mm)."
            raise MeasurementError(reason, (larger if larger in readings else smaller).value)
