"""One shot, played from each event to the next."""

from heapq import heappop, heappush
from math import cos, inf, radians, sin

from wylemuir_sim.physics.engine.forecast import TOUCHING, clearing_time, contact_time, exit_time
from wylemuir_sim.physics.engine.impact import collide
from wylemuir_sim.physics.engine.layout import Layout
from wylemuir_sim.physics.engine.mover import Mover
from wylemuir_sim.physics.engine.resting import Resting
from wylemuir_sim.physics.engine.solver import fresh_solver
from wylemuir_sim.physics.engine.stack import seat, slide_stack
from wylemuir_sim.physics.engine.teeter import Teeter
from wylemuir_sim.physics.measurements import GRAVITY
from wylemuir_sim.physics.outcome import Contact, Outcome, Path, Posture, Rest, Segment
from wylemuir_sim.physics.paths import compact
from wylemuir_sim.physics.shapes import separation
from wylemuir_sim.physics.table import Body, Launch, Point

_EVENTS_A_PIECE = 500
"""Past this many events for each piece in it, a shot is taken to have jammed somewhere."""

# A piece that still takes so many events in so many seconds is wedged, and stops.
_STALL_EVENTS = 300
_STALL_TIME = 1e-3

_ALONE = -1  # In place of a second piece: the first one reaches the end of its stretch.
# One piece pushing another is a series of taps, listed as one contact. They part at a least speed,
# in mm/s, which doubles while the taps come too quickly, so that there are not too many.
_LEAST_PARTING = 1.0
_MOST_PARTING = 32.0
_TAP_INTERVAL = 5e-4
_NEVER = (-1.0, 0.0)
# Adding this rounds a time to 2⁻³² s. Events that tie then go by the pieces' order, and not by
# rounding errors that would differ on a mirrored table.
_COARSE = 2.0**20
_ZERO = Point(0.0, 0.0)
_FEW_STRETCHES = 12  # A few spinning slides make this many, and they would not join.
_SLACK = 1e-9  # Keeps events that tie with the end of a stretch in sight.

# Rounded time, the two pieces' orders, exact time, the two pieces' versions.
_Event = tuple[float, int, int, float, int, int]


class Simulation:
    """Pieces sleep until they are hit, so a shot pays only for what it disturbs."""

    def __init__(self, layout: Layout, *, recording: bool) -> None:
        self.layout = layout
        self.recording = recording
        self.sleepers = Resting(layout)
        self.solver = fresh_solver()
        self.coupled = layout.table.measurements.coupled_spin
        self.teeters: dict[int, Teeter] = {}  # By the carrier's order.
        self.now = 0.0
        self.events: list[_Event] = []
        self.woken: dict[int, Mover] = {}  # By order. Seated riders are not among them.
        # All but the sleepers: boxes, and the woken pieces still on the mat.
        self.in_play: list[Mover] = layout.boxes.copy()
        self.overlaps: set[tuple[int, int]] = set()  # A dropped rider and what it lies on.
        self.contacts: list[Contact] = []
        self.seats: dict[str, Posture] = {}
        self.impacts: dict[tuple[int, int], tuple[float, float]] = {}  # Last time, least parting.
        self.is_jammed = False
        self.stalls: dict[int, tuple[float, int]] = {}  # Since when, and how many events.

    def play(self, launch: Launch) -> Outcome:
        body, angle, speed = launch
        order = self.layout.orders.get(body.id, self.layout.count)
        piece = self._wake(order, body._replace(fixed=False) if body.fixed else body)
        piece.vx, piece.vy = speed * cos(radians(angle)), speed * sin(radians(angle))
        if piece.rider:
            piece.rider.vx, piece.rider.vy = piece.vx, piece.vy
        self._set_course(piece)
        self._look_ahead(piece)
        self._run()
        return self._outcome()

    def _run(self) -> None:
        events, woken = self.events, self.woken
        count = 0
        while events:
            _, order, other_order, time, version, other_version = heappop(events)
            piece = woken[order]
            if piece.version != version:
                continue
            other = woken.get(other_order)
            has_gone = other is not None and other.version != other_version
            if has_gone and other_version:
                continue
            if time > self.now:
                self.now = time
            if other_order == _ALONE and piece.leaving:
                self._leave(piece)
            elif other_order == _ALONE or has_gone:  # Its stretch may have ended at that sleeper.
                self._carry_on(piece)
            elif self.overlaps and (order, other_order) in self.overlaps:
                self.overlaps -= {(order, other_order), (other_order, order)}
                self._carry_on(piece)
            else:
                self._meet(piece, other or self._wake_if_movable(other_order))
            count += 1
            if count > _EVENTS_A_PIECE * (len(woken) + 2):
                self.is_jammed = True
                self._stop_if_wedged(piece)

    def _stop_if_wedged(self, piece: Mover) -> None:
        since, count = self.stalls.get(piece.order, (-1.0, 0))
        if self.now - since > _STALL_TIME:
            since, count = self.now, 0
        self.stalls[piece.order] = since, count + 1
        if count > _STALL_EVENTS and not piece.exited:
            self._stop(piece)
            self._carry_on(piece)

    def _wake(self, order: int, body: Body) -> Mover:
        piece = self.woken[order] = Mover.from_body(order, body, self.layout.slowing)
        if order < self.layout.count:
            lying = self.layout.table.bodies[order]
            if lying.square:
                self.in_play.remove(self.layout.resting(order))
            else:
                self.sleepers.remove(order, lying.at[0])
        self.in_play.append(piece)
        if self.recording:
            piece.path = []
        if body.rider:
            name, radius, mass, angle = body.rider
            rider = Body(name, body.at, radius, mass, angle)
            piece.rider = Mover.from_body(self.layout.count + 1 + order, rider, self.layout.slowing)
            piece.rider.path = [] if self.recording else None
            if self.layout.table.measurements.tipping:
                self.teeters[order] = Teeter(piece, piece.rider, self.layout.table.measurements)
        return piece

    def _wake_if_movable(self, order: int) -> Mover:
        bodies = self.layout.table.bodies
        if order < len(bodies) and not bodies[order].fixed:
            return self._wake(order, bodies[order])
        return self.layout.resting(order)

    def _stop(self, piece: Mover) -> None:
        for part in (piece, piece.rider):
            if part:
                part.advance(self.now)
                part.halt()

    def _carry_on(self, piece: Mover) -> None:
        piece.advance(self.now)
        if piece.has_clear_run:
            piece.version += 1
            piece.slide(self.layout.slowing, self.coupled)
            if not (piece.moving or self.events):  # The shot's last piece has stopped.
                return
            self._await_end(piece, piece.end, _ALONE)
        else:
            self._set_course(piece)
        self._look_ahead(piece)

    def _leave(self, piece: Mover) -> None:
        self._stop(piece)
        piece.exited = True
        self.in_play.remove(piece)

    def _meet(self, piece: Mover, other: Mover) -> None:
        now = self.now
        movable = other.mass < inf
        piece.advance(now)
        if movable:
            other.advance(now)
        self._collide(piece, other)
        self._set_course(piece)
        if movable:
            self._set_course(other)
            self._look_ahead(other, piece)
        self._look_ahead(piece)

    def _collide(self, piece: Mover, other: Mover) -> None:
        now, measurements = self.now, self.layout.table.measurements
        order, other_order = piece.order, other.order
        pair = (order, other_order) if order < other_order else (other_order, order)
        before, parting = self.impacts.get(pair, _NEVER)
        is_repeat = now - before <= _TAP_INTERVAL * 4
        if not is_repeat:
            parting = _LEAST_PARTING
        elif now > before and now - before < _TAP_INTERVAL and parting < _MOST_PARTING:
            parting *= 2
        # A piece wedged between fixtures has to be allowed to stop rattling.
        wedged = now == before and other.mass == inf
        bounce = measurements.obstacle_restitution if other.id is None else measurements.restitution
        friction = measurements.rim_friction
        if self.is_jammed and is_repeat:  # Dead, smooth rims let a jam slide itself free.
            bounce = friction = 0.0
        contact = collide(self.solver, piece, other, bounce, friction, 0.0 if wedged else parting)
        if contact:
            self.impacts[pair] = now, parting
            if contact.speed > 2 * parting or before < 0:
                self.contacts.append(contact)

    def _set_course(self, piece: Mover) -> None:
        """Start the piece's next stretch, from its present velocity."""
        piece.version += 1
        rider = piece.rider
        if rider is None or not self._carry(piece, rider):
            piece.rider = None
            piece.slide(self.layout.slowing, self.coupled)
        target = _ALONE
        end = piece.end
        piece.has_clear_run = False
        if piece.moving and not (piece.rider or piece.half_width or self.overlaps):
            # A lone disc slides straight, and need look no further than the first in its way.
            hit = self.sleepers.first_in_line(piece)
            if hit is None:
                piece.has_clear_run = True
            elif hit[0] < inf:
                end, target = hit
                piece.end = min(end + _SLACK, piece.end)
        self._await_end(piece, end, target)
        if rider is not None and piece.rider is None:
            self._drop(rider)

    def _await_end(self, piece: Mover, end: float, target: int) -> None:
        """Queue what ends the stretch: its own time, a resting disc, or the edge of the mat."""
        piece.enclose_sweep()
        if piece.moving:
            reach, table = piece.reach, self.layout.table
            piece.leaving = False
            if (
                piece.left < -reach
                or piece.top < -reach
                or piece.right > table.width + reach
                or piece.bottom > table.height + reach
            ) and (time := exit_time(piece, table.width, table.height)) is not None:
                end, target, piece.end, piece.leaving = time, _ALONE, time, True
            heappush(self.events, (end + _COARSE, piece.order, target, end, piece.version, 0))

    def _carry(self, carrier: Mover, rider: Mover) -> bool:
        """Start a stack's next stretch, unless the rider has come off."""
        rider.advance(self.now)
        if seat(carrier, rider) is Posture.FLAT:
            return False
        teeter = self.teeters.get(carrier.order)
        if teeter and teeter.has_fallen():
            teeter.slide_off()
            return False
        grip = self.layout.table.measurements.stack_friction * GRAVITY
        slide_stack(carrier, rider, self.layout.slowing, grip, self.coupled)
        if teeter:
            teeter.set_out()
        return True

    def _drop(self, rider: Mover) -> None:
        """Put a rider on the mat. It passes over whatever it lands on until it is clear of that."""
        shape = rider.shape_at(self.now)
        rider.end = self.now
        rider.enclose_sweep()
        for other in self.in_play + self.sleepers.near(rider):
            if separation(shape, other.shape_at(self.now)).gap < -TOUCHING:
                self.overlaps |= {(rider.order, other.order), (other.order, rider.order)}
        self.seats[rider.id or ""] = Posture.FLAT
        self.woken[rider.order] = rider
        self.in_play.append(rider)
        self._set_course(rider)
        self._look_ahead(rider)

    def _look_ahead(self, piece: Mover, ignored: Mover | None = None) -> None:
        """Queue every meeting that the piece's present stretch would bring."""
        left, top, right, bottom = piece.left, piece.top, piece.right, piece.bottom
        others = self.in_play
        moving = piece.moving
        if moving and (piece.rider or piece.half_width or self.overlaps):
            others = others + self.sleepers.near(piece)
        order, overlaps = piece.order, self.overlaps
        for other in others:
            if (
                other.left < right
                and other.right > left
                and other.top < bottom
                and other.bottom > top
                and other is not piece
                and other is not ignored
                and (moving or other.moving)
            ):
                if overlaps and (order, other.order) in overlaps:
                    time = clearing_time(piece, other)
                else:
                    time = contact_time(piece, other)
                if time is not None:
                    event = (time + _COARSE, order, other.order, time, piece.version, other.version)
                    heappush(self.events, event)

    def _outcome(self) -> Outcome:
        rests: dict[str, Rest] = {}
        paths: dict[str, Path] = {}
        duration = self.now
        for piece in self.woken.values():
            if piece.spin:  # A disc may spin on for a moment where it has stopped.
                stopped = piece.start + abs(piece.spin) / piece.spin_fade
                duration = max(duration, stopped)
                piece.advance(stopped)
            rider = piece.rider
            if rider:
                self.seats[rider.id or ""] = Posture.SEATED if piece.exited else seat(piece, rider)
            for part in (piece, rider) if rider else (piece,):
                name, at = part.id or "", Point(part.x, part.y)
                rests[name] = Rest(at, part.angle, piece.exited)
                if part.path is not None:
                    path = part.path or [Segment(0, 0, at, _ZERO, _ZERO, part.angle)]
                    is_short = self.coupled and len(path) <= _FEW_STRETCHES
                    paths[name] = tuple(path) if is_short else compact(path)
        return Outcome(tuple(self.contacts), rests, self.seats, paths, duration)
