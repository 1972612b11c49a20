"""The measured quantities of a set. Units are millimetres, grams and seconds."""

from dataclasses import dataclass
from enum import StrEnum

GRAVITY = 9810.0


class Size(StrEnum):
    EXTRA_SMALL = "extra_small"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    EXTRA_LARGE = "extra_large"


@dataclass(frozen=True, slots=True)
class Measurements:
    """Our estimates: the publisher gives no figures. The five sizes are diameters."""

    extra_small: float = 14.0
    small: float = 19.0
    medium: float = 25.0
    large: float = 35.0
    extra_large: float = 44.0
    thickness: float = 10.0
    flat_thickness: float = 4.0
    density: float = 0.65  # g/cm³
    mat_friction: float = 0.30
    stack_friction: float = 0.30
    restitution: float = 0.75
    obstacle_restitution: float = 0.60
    rim_friction: float = 0.20
    max_speed: float = 4000.0
    tipping: bool = False
    coupled_spin: bool = False

    def radius(self, size: Size) -> float:
        diameter: float = getattr(self, size)
        return diameter / 2

    def mass(self, area: float, *, flat: bool = False) -> float:
        """The mass of a piece whose face has this area."""
        return area * (self.flat_thickness if flat else self.thickness) * self.density / 1000
