"""A rider past its carrier's rim: what the side view is told, and how the rider comes down."""

from math import copysign, hypot, inf, sqrt
from typing import Final

from wylemuir_sim.physics.engine.forecast import first_time
from wylemuir_sim.physics.engine.mover import STILL, Mover
from wylemuir_sim.physics.engine.side_view import Blow, Pair, fall_time
from wylemuir_sim.physics.measurements import GRAVITY, Measurements

_LEAST_BLOW: Final = 10.0  # Taps are saved up until they come to this, in mm/s.
_CLEARANCE: Final = 0.01
# The side view is asked in round numbers, so that its answers can be reused.
_SPEED_GRAIN: Final = 4.0
_TIME_GRAIN: Final = 1e-3
_PLACE_GRAIN: Final = 0.1


class Teeter:
    """Follows one stack from stretch to stretch. `falls_at` is when its rider must be dropped.

    A rider that slides right off needs no side view, so that is consulted only once a slip is over.
    """

    def __init__(self, carrier: Mover, rider: Mover, wood: Measurements) -> None:
        self.carrier, self.rider, self.wood = carrier, rider, wood
        self.falls_at = inf
        self._blows: list[Blow] = []  # Empty until the rider passes the rim.
        self._judged = 0  # How many of them the side view has seen.
        self._rider_speed = self._taps = 0.0
        self._start = self._passed_at = 0.0
        self._passed_from = 0j  # Where the carrier was as the rider passed its rim.
        self._courses = (0j, 0j, 0j, 0j, 0j)

    def set_out(self) -> None:
        """Remember the stretch that the two have just begun, and end it by the fall."""
        carrier, rider = self.carrier, self.rider
        self._start = carrier.start
        self._courses = (
            complex(rider.x - carrier.x, rider.y - carrier.y),
            complex(carrier.vx, carrier.vy),
            complex(carrier.ax, carrier.ay),
            complex(rider.vx, rider.vy),
            complex(rider.ax, rider.ay),
        )
        if self.falls_at < carrier.end:
            carrier.moving, carrier.end = True, self.falls_at

    def has_fallen(self) -> bool:
        """Take in the stretch that has just ended, and any blow that ended it."""
        carrier, rider, now = self.carrier, self.rider, self.carrier.start
        if not self._blows:
            if hypot(rider.x - carrier.x, rider.y - carrier.y) <= carrier.reach:
                return False
            self._pass_rim(now)
        offset, velocity, rider_velocity = self._state_at(now)
        slip = rider_velocity - complex(carrier.vx, carrier.vy)
        self._taps += self._outward(offset, rider_velocity - velocity) - self._outward(offset, slip)
        if abs(self._taps) > _LEAST_BLOW:
            self._blows.append(self._blow(now, offset, velocity))
            self._taps, self.falls_at = 0.0, inf
        if abs(slip) <= 10 * STILL and self._judged < len(self._blows):
            self.falls_at = self._judge()
            if self.falls_at == inf and abs(offset) <= carrier.reach:
                self._blows = []
            self._judged = len(self._blows)
        return self.falls_at <= now

    def slide_off(self) -> None:
        """Spend as much of the fall's energy as takes the rider clear of its carrier."""
        carrier, rider = self.carrier, self.rider
        slowing = self.wood.mat_friction * GRAVITY
        velocity, own = complex(carrier.vx, carrier.vy), complex(rider.vx, rider.vy)
        offset = complex(rider.x - carrier.x, rider.y - carrier.y)
        slide = own * abs(own) / (2 * slowing)
        apart = offset + slide - velocity * abs(velocity) / (2 * slowing)
        short = carrier.reach + rider.reach + _CLEARANCE - abs(apart)
        if short > 0 and apart and (slide := slide + apart / abs(apart) * short):
            most = abs(own) ** 2 + 2 * GRAVITY * self.wood.thickness
            own = slide / abs(slide) * sqrt(min(2 * slowing * abs(slide), most))
            rider.vx, rider.vy = own.real, own.imag

    def _judge(self) -> float:
        carrier, rider, wood = self.carrier, self.rider, self.wood
        pair = Pair(
            carrier.reach,
            rider.reach,
            rider.mass / carrier.mass,
            wood.thickness,
            wood.mat_friction,
            wood.stack_friction,
        )
        time = fall_time(pair, self._rider_speed, tuple(self._blows))
        return inf if time is None else self._passed_at + time

    def _blow(self, now: float, offset: complex, velocity: complex) -> Blow:
        gain = _snap(self._taps, _SPEED_GRAIN)
        speed = _snap(_along(velocity, offset), _SPEED_GRAIN)
        blow = Blow(_snap(now - self._passed_at, _TIME_GRAIN), gain)
        if speed and -2.0 <= gain / speed < 0.0:  # It has run into something.
            place = _along(complex(self.carrier.x, self.carrier.y) - self._passed_from, offset)
            return Blow(blow.time, gain, _snap(place, _PLACE_GRAIN), speed)
        return blow

    def _state_at(self, time: float) -> tuple[complex, complex, complex]:
        """The rider's offset, the carrier's velocity and the rider's, on the last stretch."""
        offset, velocity, pull, rider_velocity, rider_pull = self._courses
        elapsed = time - self._start
        offset += (rider_velocity - velocity + (rider_pull - pull) * elapsed / 2) * elapsed
        return offset, velocity + pull * elapsed, rider_velocity + rider_pull * elapsed

    def _pass_rim(self, now: float) -> None:
        offset, velocity, pull, rider_velocity, rider_pull = self._courses
        slip, bend, reach = rider_velocity - velocity, (rider_pull - pull) / 2, self.carrier.reach
        elapsed = first_time(
            lambda t: abs(offset + (slip + bend * t) * t) > reach,
            0.0,
            now - self._start,
            halvings=11,
        )
        time = now if elapsed is None else self._start + elapsed
        rim, velocity, rider_velocity = self._state_at(time)
        since = now - time
        gone = (velocity + pull * since / 2) * since
        self._passed_at, self._passed_from = time, complex(self.carrier.x, self.carrier.y) - gone
        self._rider_speed = _snap(_along(rider_velocity, rim), _SPEED_GRAIN)
        slip = _snap(self._outward(rim, rider_velocity - velocity), _SPEED_GRAIN)
        self._blows = [Blow(0.0, self._rider_speed - slip)]

    def _outward(self, offset: complex, slip: complex) -> float:
        """The slip straight outwards that would end as far from the centre as this one."""
        wood, load = self.wood, self.rider.mass / self.carrier.mass
        braking = 2 * (wood.mat_friction + wood.stack_friction) * GRAVITY * (1 + load)
        end = offset + slip * abs(slip) / braking
        further = copysign(abs(end), _along(end, offset)) - abs(offset)
        return copysign(sqrt(braking * abs(further)), further)


def _along(vector: complex, direction: complex) -> float:
    return (vector * direction.conjugate()).real / (abs(direction) or 1.0)


def _snap(value: float, grain: float) -> float:
    return round(value / grain) * grain
