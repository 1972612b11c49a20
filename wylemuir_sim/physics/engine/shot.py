"""One shot, played from each event to the next."""

from bisect import bisect_left, bisect_right
from heapq import heappop, heappush
from math import cos, inf, radians, sin, sqrt

from wylemuir_sim.physics.engine.forecast import TOUCHING, clearing_time, contact_time, exit_time
from wylemuir_sim.physics.engine.impact import collide
from wylemuir_sim.physics.engine.layout import Layout
from wylemuir_sim.physics.engine.piece import STILL, Piece
from wylemuir_sim.physics.engine.stack import seat, slide_stack
from wylemuir_sim.physics.measurements import GRAVITY
from wylemuir_sim.physics.outcome import Contact, Outcome, Path, Rest, Seat, Segment
from wylemuir_sim.physics.paths import compact
from wylemuir_sim.physics.shapes import separation
from wylemuir_sim.physics.table import Body, Launch, Point

_EVENTS_A_PIECE = 500
"""A shot is stopped where it is once it has taken this many events for each piece in it."""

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

# Rounded time, the two pieces' orders, exact time, the two pieces' versions.
_Event = tuple[float, int, int, float, int, int]


class Shot:
    """Pieces sleep in the layout until they are hit, so a shot pays only for what it disturbs."""

    def __init__(self, layout: Layout, *, recording: bool) -> None:
        self.layout = layout
        self.recording = recording
        self.now = 0.0
        self.events: list[_Event] = []
        self.woken: dict[int, Piece] = {}  # By order. Seated riders are not among them.
        self.in_play: list[Piece] = []  # The woken pieces that have not left the mat.
        self.overlaps: set[tuple[int, int]] = set()  # A dropped rider and what it lies on.
        self.contacts: list[Contact] = []
        self.seats: dict[str, Seat] = {}
        self.impacts: dict[tuple[int, int], tuple[float, float]] = {}  # Last time, least parting.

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
            piece, other = woken[order], woken.get(other_order)
            if piece.version != version or (other and other.version != other_version):
                continue
            if time > self.now:
                self.now = time
            if other_order == _ALONE:
                self._end_stretch(piece)
            else:
                self._meet(piece, other or self._wake_if_movable(other_order))
            count += 1
            if count > _EVENTS_A_PIECE * (len(woken) + 2):
                for piece in self.in_play:
                    self._stop(piece)
                return

    def _wake(self, order: int, body: Body) -> Piece:
        piece = self.woken[order] = Piece.from_body(order, body, self.layout.slowing)
        self.in_play.append(piece)
        if self.recording:
            piece.path = []
        if body.rider:
            name, radius, mass, angle = body.rider
            rider = Body(name, body.at, radius, mass, angle)
            piece.rider = Piece.from_body(self.layout.count + 1 + order, rider, self.layout.slowing)
            piece.rider.path = [] if self.recording else None
        return piece

    def _wake_if_movable(self, order: int) -> Piece:
        bodies = self.layout.table.bodies
        if order < len(bodies) and not bodies[order].fixed:
            return self._wake(order, bodies[order])
        return self.layout.resting(order)

    def _stop(self, piece: Piece) -> None:
        for part in (piece, piece.rider):
            if part:
                part.advance(self.now)
                part.halt()

    def _end_stretch(self, piece: Piece) -> None:
        if piece.leaving:
            self._stop(piece)
            piece.exited = True
            self.in_play.remove(piece)
            return
        piece.advance(self.now)
        self._set_course(piece)
        self._look_ahead(piece)

    def _meet(self, piece: Piece, other: Piece) -> None:
        now = self.now
        movable = other.mass < inf
        piece.advance(now)
        if movable:
            other.advance(now)
        if self.overlaps and (piece.order, other.order) in self.overlaps:
            self.overlaps -= {(piece.order, other.order), (other.order, piece.order)}
        else:
            self._collide(piece, other)
        self._set_course(piece)
        if movable:
            self._set_course(other)
            self._look_ahead(other, piece)
        self._look_ahead(piece)

    def _collide(self, piece: Piece, other: Piece) -> None:
        now, measurements = self.now, self.layout.table.measurements
        order, other_order = piece.order, other.order
        pair = (order, other_order) if order < other_order else (other_order, order)
        before, parting = self.impacts.get(pair, _NEVER)
        if now - before > _TAP_INTERVAL * 4:
            parting = _LEAST_PARTING
        elif now > before and now - before < _TAP_INTERVAL and parting < _MOST_PARTING:
            parting *= 2
        # A piece wedged between fixtures has to be allowed to stop rattling.
        wedged = now == before and other.mass == inf
        contact = collide(
            piece,
            other,
            measurements.obstacle_restitution if other.id is None else measurements.restitution,
            measurements.rim_friction,
            0.0 if wedged else parting,
        )
        if contact:
            self.impacts[pair] = now, parting
            if contact.speed > 2 * parting or before < 0:
                self.contacts.append(contact)

    def _set_course(self, piece: Piece) -> None:
        """Start the piece's next stretch, from its present velocity."""
        layout = self.layout
        table = layout.table
        piece.version += 1
        rider, dropped = piece.rider, False
        if rider:
            rider.advance(self.now)
            dropped = seat(piece, rider) is Seat.FLAT
        if rider and not dropped:
            slide_stack(piece, rider, layout.slowing, table.measurements.stack_friction * GRAVITY)
        else:
            piece.rider = None
            piece.slide(layout.slowing)
        piece.enclose_sweep()
        if piece.moving:
            reach = piece.reach
            piece.leaving = False
            if (
                piece.left < -reach
                or piece.top < -reach
                or piece.right > table.width + reach
                or piece.bottom > table.height + reach
            ) and (time := exit_time(piece, table.width, table.height)) is not None:
                piece.end, piece.leaving = time, True
                piece.enclose_sweep()
            end = piece.end
            heappush(self.events, (end + _COARSE, piece.order, _ALONE, end, piece.version, 0))
        if rider and dropped:
            self._drop(rider)

    def _drop(self, rider: Piece) -> None:
        """Put a rider on the mat. It passes over whatever it lands on until it is clear of that."""
        layout, shape = self.layout, rider.shape_at(self.now)
        beneath = layout.blocks + self.in_play
        beneath += [
            layout.resting(order)
            for x, y, reach, order, _ in layout.spots
            if abs(x - rider.x) < reach + rider.reach > abs(y - rider.y) and order not in self.woken
        ]
        for other in beneath:
            if separation(shape, other.shape_at(self.now)).gap < -TOUCHING:
                self.overlaps |= {(rider.order, other.order), (other.order, rider.order)}
        self.seats[rider.id or ""] = Seat.FLAT
        self.woken[rider.order] = rider
        self.in_play.append(rider)
        self._set_course(rider)
        self._look_ahead(rider)

    def _look_ahead(self, piece: Piece, ignored: Piece | None = None) -> None:
        """Queue every meeting that the piece's present stretch would bring."""
        left, top, right, bottom = piece.left, piece.top, piece.right, piece.bottom
        moving = piece.moving
        for other in self.in_play + self.layout.blocks if moving else self.in_play:
            if (
                (moving or other.moving)
                and other.left < right
                and other.right > left
                and other.top < bottom
                and other.bottom > top
                and other is not piece
                and other is not ignored
            ):
                self._forecast(piece, other)
        if moving:
            self._look_among_sleepers(piece)

    def _look_among_sleepers(self, piece: Piece) -> None:
        layout, woken = self.layout, self.woken
        margin = layout.widest_reach
        spots = layout.spots[
            bisect_left(layout.xs, piece.left - margin) : bisect_right(
                layout.xs, piece.right + margin
            )
        ]
        x, y, radius = piece.x, piece.y, piece.radius
        speed = sqrt(piece.vx * piece.vx + piece.vy * piece.vy)
        if piece.rider or not radius or self.overlaps:
            top, bottom = piece.top, piece.bottom
            for _, spot_y, reach, order, _ in spots:
                if top - reach < spot_y < bottom + reach and order not in woken:
                    self._forecast(piece, layout.resting(order))
            return
        # A lone disc slides straight, so it meets a resting disc at a time in closed form.
        ux, uy = piece.vx / speed, piece.vy / speed
        line = x * uy - y * ux
        for spot_x, spot_y, reach, order, is_box in spots:
            if order in woken:
                continue
            aside = spot_x * uy - spot_y * ux - line
            reach += radius
            if not -reach < aside < reach:
                continue
            ahead = (spot_x - x) * ux + (spot_y - y) * uy
            if is_box:
                self._forecast(piece, layout.resting(order))
            elif ahead > 0.0:
                half_chord = sqrt(reach * reach - aside * aside)
                distance = ahead - half_chord
                squared_speed = speed * speed - 2.0 * layout.slowing * distance
                if squared_speed <= 0.0 or speed * min(ahead, half_chord) <= STILL * reach:
                    continue
                time = self.now
                if distance > TOUCHING:
                    time += 2.0 * distance / (speed + sqrt(squared_speed))
                heappush(self.events, (time + _COARSE, piece.order, order, time, piece.version, 0))

    def _forecast(self, piece: Piece, other: Piece) -> None:
        if self.overlaps and (piece.order, other.order) in self.overlaps:
            time = clearing_time(piece, other)
        else:
            time = contact_time(piece, other)
        if time is not None:
            event = (time + _COARSE, piece.order, other.order, time, piece.version, other.version)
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
                self.seats[rider.id or ""] = Seat.SEATED if piece.exited else seat(piece, rider)
            for part in (piece, rider) if rider else (piece,):
                name, at = part.id or "", Point(part.x, part.y)
                rests[name] = Rest(at, part.angle, piece.exited)
                if part.path is not None:
                    still = Point(0.0, 0.0)
                    paths[name] = compact(
                        part.path or [Segment(0, 0, at, still, still, part.angle)]
                    )
        return Outcome(tuple(self.contacts), rests, self.seats, paths, duration)
