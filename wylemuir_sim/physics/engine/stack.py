"""A rider on its carrier: friction between the two, and between the carrier and the mat."""

from math import copysign, hypot, inf

from wylemuir_sim.physics.engine.mover import RADIANS, STILL, Mover
from wylemuir_sim.physics.engine.spin import friction_shares
from wylemuir_sim.physics.outcome import Posture

_STRAIGHT_ENOUGH = 1e-3  # The sideways drift, in millimetres, that may be left out.
_CURVE_PRECISION = 2.5e-4  # Rest positions err by about half its square root, in millimetres.


def seat(carrier: Mover, rider: Mover) -> Posture:
    offset = hypot(rider.x - carrier.x, rider.y - carrier.y)
    if offset >= carrier.reach + rider.reach - 1e-9:
        return Posture.FLAT
    return Posture.SEATED if offset <= carrier.reach else Posture.LEANING


def slide_stack(carrier: Mover, rider: Mover, slowing: float, grip: float, coupled: bool) -> None:
    """Set both out on their next stretch, which ends by the time the rider drops.

    `slowing` and `grip` are the accelerations that mat and stack friction give a lone piece.
    """
    load = rider.mass / carrier.mass
    braking, dragging = slowing * (1 + load), grip * load  # On the carrier, by mat and by rider.
    vx, vy = carrier.vx, carrier.vy
    slip_x, slip_y = rider.vx - vx, rider.vy - vy
    speed, slip = hypot(vx, vy), hypot(slip_x, slip_y)
    larger = max(speed, slip)
    if larger <= STILL:
        carrier.slide(slowing, coupled)
        rider.halt()
        return
    is_spinning = coupled and bool(carrier.spin and carrier.radius)
    if is_spinning and slip <= STILL and grip >= slowing:
        carrier.slide(slowing, coupled)
        rider.vx, rider.vy, rider.ax, rider.ay = carrier.vx, carrier.vy, carrier.ax, carrier.ay
        rider.moving, rider.end = carrier.moving, carrier.end
        return
    sideways = abs(vx * slip_y - vy * slip_x) / larger
    if sideways * min(speed, slip) > _STRAIGHT_ENOUGH * braking:
        duration = _curve(carrier, rider, braking, dragging, grip)
    else:
        ux, uy = (vx / speed, vy / speed) if speed > slip else (slip_x / slip, slip_y / slip)
        speed, slip = vx * ux + vy * uy, slip_x * ux + slip_y * uy
        speed, slip = (value if abs(value) > STILL else 0.0 for value in (speed, slip))
        carrier_pull, rider_pull = _pulls_in_line(speed, slip, slowing, grip, braking, dragging)
        duration = min(
            _time_to_zero(speed, carrier_pull),
            _time_to_zero(slip, rider_pull - carrier_pull),
            # With no grip at all nothing else ends the stretch.
            4 * (carrier.reach + rider.reach) / abs(slip) if slip and not grip else inf,
        )
        carrier.vx, carrier.vy = speed * ux, speed * uy
        rider.vx, rider.vy = (speed + slip) * ux, (speed + slip) * uy
        carrier.ax, carrier.ay = carrier_pull * ux, carrier_pull * uy
        rider.ax, rider.ay = rider_pull * ux, rider_pull * uy
    carrier.moving = rider.moving = True
    carrier.end = rider.end = carrier.start + _until_drop(carrier, rider, duration)
    if is_spinning:
        _couple_spin(carrier, braking)


def _couple_spin(carrier: Mover, braking: float) -> None:
    """Under a slipping rider, spin fades as it would at the middle of the stretch."""
    _, _, vx, vy = carrier.motion_at((carrier.start + carrier.end) / 2)
    per_degree = RADIANS * carrier.radius
    ratio = hypot(vx, vy) / (abs(carrier.spin) * per_degree)
    torque = 0.25 / ratio if ratio > 2 else friction_shares(ratio)[1]  # Within 2%, and quicker.
    carrier.spin_fade = 2 * braking * torque / per_degree


def _pulls_in_line(
    speed: float, slip: float, slowing: float, grip: float, braking: float, dragging: float
) -> tuple[float, float]:
    """The accelerations of carrier and rider when all motion lies along one line."""
    if not slip and grip >= slowing:
        return -copysign(slowing, speed), -copysign(slowing, speed)
    heading, slipping = copysign(1, speed or slip), copysign(1, slip or speed)
    if not speed and dragging <= braking:
        return 0.0, -grip * slipping
    return dragging * slipping - braking * heading, -grip * slipping


def _time_to_zero(speed: float, acceleration: float) -> float:
    return -speed / acceleration if speed * acceleration < 0 else inf


def _curve(carrier: Mover, rider: Mover, braking: float, dragging: float, grip: float) -> float:
    """Take one short step of a curving slip, with the friction directions of its midpoint."""
    vx, vy = carrier.vx, carrier.vy
    slip_x, slip_y = rider.vx - vx, rider.vy - vy
    speed, slip = hypot(vx, vy), hypot(slip_x, slip_y)
    slipping = dragging + grip
    ax = dragging * slip_x / slip - braking * vx / speed
    ay = dragging * slip_y / slip - braking * vy / speed
    slip_ax, slip_ay = -grip * slip_x / slip - ax, -grip * slip_y / slip - ay
    # A direction turns fast when its speed is small, but then it also matters little.
    soonest = min(speed / (braking + dragging), slip / (braking + slipping))
    sine = abs(vx * slip_y - vy * slip_x) / (speed * slip)
    fraction = (_CURVE_PRECISION / (braking * soonest * soonest * sine)) ** 0.25
    duration = soonest * min(fraction, 0.9)
    half = duration / 2
    vx, vy = vx + ax * half, vy + ay * half
    slip_x, slip_y = slip_x + slip_ax * half, slip_y + slip_ay * half
    speed, slip = hypot(vx, vy), hypot(slip_x, slip_y)
    carrier.ax = dragging * slip_x / slip - braking * vx / speed
    carrier.ay = dragging * slip_y / slip - braking * vy / speed
    rider.ax, rider.ay = -grip * slip_x / slip, -grip * slip_y / slip
    return duration


def _until_drop(carrier: Mover, rider: Mover, duration: float) -> float:
    x, y = rider.x - carrier.x, rider.y - carrier.y
    vx, vy = rider.vx - carrier.vx, rider.vy - carrier.vy
    half_ax, half_ay = (rider.ax - carrier.ax) / 2, (rider.ay - carrier.ay) / 2
    clear = carrier.reach + rider.reach
    # As `first_time`, without its calls: every hard hit on a stack comes here.
    early, t, late = 0.0, duration, duration
    for _ in range(33):
        if hypot(x + (vx + half_ax * t) * t, y + (vy + half_ay * t) * t) >= clear:
            late = t
        elif t == duration:
            break
        else:
            early = t
        t = (early + late) / 2
    return late
