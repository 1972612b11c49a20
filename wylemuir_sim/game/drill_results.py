"""One finished attempt at a drill, a puzzle or a mistake, as a player's progress keeps it."""

from datetime import datetime
from typing import NamedTuple


class DrillResult(NamedTuple):
    """The errors compare the flick as it came out with the solution's, where that is telling."""

    player: str
    at: datetime
    drill: str
    skill: str
    met: bool  # As it was aimed; with no `hand`, as it came out.
    helped: bool = False  # By the coach, or by a lesson's guides.
    speed: float | None = None  # The solution's, in mm/s.
    angle_error: float | None = None  # Degrees to the right.
    speed_error: float | None = None  # A share of `speed`.
    hand: str | None = None
    rating: int | None = None  # A rated puzzle's.
