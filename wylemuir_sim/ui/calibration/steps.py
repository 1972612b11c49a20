"""What each step of calibration asks for, and the reading of what is typed."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wylemuir_sim.physics.calibration import SPANS, MeasurementError


class CalibrationStep(NamedTuple):
    """`readings` gives a label for each of the names in `SPANS` that it asks for."""

    name: str
    title: str
    instructions: tuple[str, ...]
    readings: Mapping[str, str]


STEPS = (
    CalibrationStep(
        "Mat",
        "Measure the mat",
        (
            "If you own the game, these steps make the discs here slide as yours do. First lay "
            "the mat flat, and measure both sides of the playing area.",
        ),
        {"width": "Long side", "height": "Short side"},
    ),
    CalibrationStep(
        "Discs",
        "Measure the discs",
        ("Measure across a disc of each size. For thickness, stack five and divide by five.",),
        {
            "extra_small": "Extra small",
            "small": "Small",
            "medium": "Medium (a hero)",
            "large": "Large (a wyvern)",
            "extra_large": "Extra large",
            "thickness": "Thickness",
        },
    ),
    CalibrationStep(
        "Tilt",
        "Find the friction",
        (
            "Put a disc on the mat, on a stiff board, and raise one end.",
            "Nudge the disc. Find the tilt at which it keeps sliding at a steady pace, and read "
            "it with a protractor or a phone's level.",
            "For riders, do it again with a hero on a wyvern that you hold still.",
        ),
        {"mat_tilt": "Disc on the mat", "stack_tilt": "Rider on a wyvern"},
    ),
    CalibrationStep(
        "Hit",
        "Find the bounce",
        (
            "Take two discs of one size, and mark where both stand when they touch.",
            "Draw one back and flick it hard and squarely into the other. If they part at an "
            "angle, try again.",
            "Measure how far each has slid from its own mark.",
        ),
        {"shooter_slide": "The shooter slid", "target_slide": "The target slid"},
    ),
)

_TYPED = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(\D*)")
_THOUSANDS = re.compile(r"[1-9],\d{3}")
_UNITS: Mapping[str, Mapping[str, float]] = {
    " mm": {"": 1, "mm": 1, "cm": 10, "m": 1000, "in": 25.4, '"': 25.4},
    "°": {"": 1, "°": 1, "deg": 1, "degrees": 1},
}


def unit_beside(name: str, typed: str) -> str:
    """The unit that a bare number has. One that is typed takes its place."""
    match = _TYPED.fullmatch(typed.strip())
    return "" if match and match[2] else "degrees" if SPANS[name].unit == "°" else "mm"


def read_number(name: str, typed: str) -> float:
    """Millimetres or degrees, from such as "24,5" or "70 cm". Raises MeasurementError."""
    unit = SPANS[name].unit
    match = _TYPED.fullmatch(typed.strip().lower())
    if match is None or match[2] not in _UNITS[unit]:
        example = "17 or 16.5" if unit == "°" else "25, 2.5 cm or 1 in"
        raise MeasurementError(f"Type a number, such as {example}.", name)
    digits = match[1].replace(
        ",", "" if _THOUSANDS.fullmatch(match[1]) and match[2] in ("", "mm") else "."
    )
    return round(float(digits) * _UNITS[unit][match[2]], 3)
