"""What each step of calibration asks for, and the reading of what is typed."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wylemuir_sim.physics.readings import BLOCK_GAP, SPANS, MeasurementError
from wylemuir_sim.physics.trial_shots import CHECK_GAP

TRIES = 3


class InputBox(NamedTuple):
    """The place for one of the readings in `SPANS`, in the try of that `number`."""

    reading: str
    number: int = 0

    @property
    def key(self) -> str:
        return f"{self.reading} {self.number + 1}" if self.number else self.reading


_Rows = Mapping[str, tuple[InputBox | None, ...]]
_TRY_TITLES = tuple(f"Try {number + 1}" for number in range(TRIES))


class CalibrationStep(NamedTuple):
    """`rows` are the labels, each with its boxes under the titles in `columns`."""

    name: str
    title: str
    instructions: tuple[str, ...]
    rows: _Rows
    columns: tuple[str, ...] = ()

    @property
    def has_tries(self) -> bool:
        return self.columns == _TRY_TITLES

    @property
    def runs(self) -> list[list[InputBox]]:
        """The boxes that are filled in together: those of each try, or else of each row."""
        rows = self.rows.values()
        return [
            list(filter(None, run)) for run in (zip(*rows, strict=True) if self.has_tries else rows)
        ]

    @property
    def boxes(self) -> list[InputBox]:
        return [box for run in self.runs for box in run]


def _once(labels: Mapping[str, str]) -> _Rows:
    return {label: (InputBox(name),) for name, label in labels.items()}


def _tried(
    name: str, title: str, instructions: tuple[str, ...], labels: Mapping[str, str]
) -> CalibrationStep:
    rows = {
        label: tuple(InputBox(reading, number) for number in range(TRIES))
        for reading, label in labels.items()
    }
    return CalibrationStep(name, title, instructions, rows, _TRY_TITLES)


CHECK = _tried(
    "Check",
    "Put the game to the test",
    (
        "Flick a hero with a bent ruler, and type its free slide. The game then predicts step 2.",
        f"Stand a wyvern with a rider {CHECK_GAP:g} mm ahead. Hit it squarely, just as hard.",
    ),
    {"check_slide": "Free slide", "wyvern_slide": "The wyvern slid"},
)

STEPS = (
    CalibrationStep(
        "Mat",
        "Measure the mat",
        (
            "If you own the game, these steps make the discs here slide as yours do. You can skip "
            "any of them; Tilt matters most. First lay the mat flat, and measure both sides of "
            "the playing area.",
        ),
        _once({"width": "Long side", "height": "Short side"}),
    ),
    CalibrationStep(
        "Discs",
        "Measure the discs",
        ("Measure across a disc of each size. For thickness, stack five and divide by five.",),
        _once(
            {
                "extra_small": "Extra small",
                "small": "Small",
                "medium": "Medium (a hero)",
                "large": "Large (a wyvern)",
                "extra_large": "Extra large",
                "thickness": "Thickness",
            }
        ),
    ),
    CalibrationStep(
        "Templates",
        "Measure the templates",
        (
            "Lay each one against a wyvern, as in play. Measure its reach from the wyvern's "
            "centre, and its width between the two far corners.",
        ),
        {
            "Short": (InputBox("short_reach"), InputBox("short_width"), None),
            "Spread": (InputBox("spread_reach"), InputBox("spread_width"), None),
            "Long": (InputBox("long_reach"), InputBox("long_width"), InputBox("long_start")),
            "Ring": (InputBox("ring_reach"), None, None),
        },
        ("Reach", "Width", "Starts at"),
    ),
    _tried(
        "Tilt",
        "Find the friction",
        (
            "Put a disc on the mat, on a stiff board. Raise one end until a nudged disc keeps a "
            "steady pace. Read the tilt with a protractor or a phone.",
            "Do it again with a hero on a wyvern that you hold still.",
        ),
        {"mat_tilt": "On the mat", "stack_tilt": "On a wyvern"},
    ),
    _tried(
        "Hit",
        "Find the bounce",
        (
            "Mark where two heroes stand when they touch.",
            "Draw one back and flick it hard and squarely into the other. If they part at an "
            "angle, try again.",
            "Measure each slide from the disc's own mark.",
        ),
        {"shooter_slide": "The shooter slid", "target_slide": "The target slid"},
    ),
    _tried(
        "Cut",
        "Find the grip of the rims",
        (
            "Mark a hero's place. Clip its edge with another, so that the shooter goes four or "
            "five times as far.",
            "Measure the triangle, from centre to centre.",
        ),
        {
            "cut_target": "Mark to target",
            "cut_shooter": "Mark to shooter",
            "cut_apart": "Between them",
        },
    ),
    _tried(
        "Obstacle",
        "Find an obstacle's bounce",
        (
            "For a flick that repeats, bend a plastic ruler back to a mark and let it strike a "
            "hero. Measure the free slide: about 400 mm is best.",
            f"Hold a block {BLOCK_GAP:g} mm ahead, and flick squarely at it. Measure the gap "
            "that the hero leaves.",
        ),
        {"free_slide": "Free slide", "rebound": "Rebound"},
    ),
    CHECK,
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


def read_number(box: InputBox, typed: str) -> float:
    """Millimetres or degrees, from such as "24,5" or "70 cm". Raises MeasurementError."""
    unit = SPANS[box.reading].unit
    match = _TYPED.fullmatch(typed.strip().lower())
    if match is None or match[2] not in _UNITS[unit]:
        example = "17 or 16.5" if unit == "°" else "25, 2.5 cm or 1 in"
        raise MeasurementError(f"Type a number, such as {example}.", *box)
    digits = match[1].replace(
        ",", "" if _THOUSANDS.fullmatch(match[1]) and match[2] in ("", "mm") else "."
    )
    return round(float(digits) * _UNITS[unit][match[2]], 3)
