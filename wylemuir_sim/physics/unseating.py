"""Quick estimates of what unseats a rider. They decide no shot."""

from math import sqrt

from wylemuir_sim.physics.measurements import GRAVITY, Measurements

# A tipping rider falls once it would have slipped about this part of its radius past the rim.
_POINT_OF_NO_RETURN = 0.42


def slip_to_fall(wood: Measurements, wyvern: float, rider: float) -> float:
    """How far from its wyvern's centre a rider has to slip. The sizes are radii."""
    return wyvern + rider * (_POINT_OF_NO_RETURN if wood.tipping else 1)


def unseating_speed(wood: Measurements, shooter: float, wyvern: float, rider: float) -> float:
    """The speed on arrival at which a square hit lays the rider flat. The sizes are radii."""
    slip = slip_to_fall(wood, wyvern, rider)
    slowing = (wood.mat_friction + wood.stack_friction) * GRAVITY * (1 + (rider / wyvern) ** 2)
    return sqrt(2 * slowing * slip) * (1 + (wyvern / shooter) ** 2) / (1 + wood.restitution)
