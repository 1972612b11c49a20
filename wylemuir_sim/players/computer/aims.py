"""The flicks worth simulating, likeliest first."""

from collections.abc import Iterator
from math import atan2, degrees, dist
from random import Random

from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.table import Circle, Point
from wylemuir_sim.physics.unseating import unseating_speed
from wylemuir_sim.players.computer.bank_shots import banks
from wylemuir_sim.players.computer.estimates import Form, Promise, promise_of, promises
from wylemuir_sim.players.computer.judge import Judge, free_mounts
from wylemuir_sim.players.computer.levels import Level
from wylemuir_sim.players.computer.sightlines import (
    Disc,
    discs_on,
    is_clear,
    obstacle_discs,
    opening,
)
from wylemuir_sim.players.hand import rounded_point
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer
from wylemuir_sim.rules.model.scene import Mark

# How promising a flick looks, roughly in points of damage, and the flick.
Hunch = tuple[float, Flick]

_UNSEATING = 1.35, 1.9  # Speeds on arrival, as multiples of the least that unseats.
_FIRM = 950.0
_SIDESTEPS = 0, 40, -40, 85, -85  # Where round its shooter a ranged piece may start, in degrees.
_STAND_OFF = 45.0, 95.0
_EDGE_ROOM = 30.0
_SMALLEST_FIELD = 2  # Too few to leave it to chance whether a mode's own goals are tried.
_DOUBT = 0.2  # Noise in the ranking, so that long shots are sometimes tried.


class Aims:
    """Candidates for one offer."""

    def __init__(self, state: State, offer: FlickOffer, judge: Judge, random: Random) -> None:
        self._state, self._offer, self._judge, self._random = state, offer, judge, random
        self._touch, self._shot = judge.touch, promise_of(offer.shot)
        self._discs = discs_on(state)
        self._moves_a_piece = self._discs.pop(offer.disc.id, None) is not None and not offer.area
        self._radius = state.setup.physics.radius(offer.disc.card.size)
        self._others = (*self._discs.values(), *obstacle_discs(state.obstacles))
        self._riders = {piece.rides: piece for piece in state.on_mat() if piece.rides}
        self._is_for_friends = self._shot.tricky and self._shot.form is Form.BODY
        self._afterwards = self._shots_afterwards()

    def best(self, count: int, level: Level) -> list[Flick]:
        """About `count` flicks, with at least one if the disc can be set down at all."""
        rounds = 1 + count // 16
        hunches: list[Hunch] = []
        for piece_id, interest in self._interests().items():
            hunches += self._at_disc(piece_id, interest, rounds, level.banks)
        at_marks = list(self._at_marks(rounds))
        hunches += at_marks
        if self._moves_a_piece and self._shot.form is not Form.RANGED:
            hunches += self._to_spots(count)
        if len(hunches) < count:
            hunches += (self._anywhere() for _ in range(1 + (count - len(hunches)) // 3))
        doubted = [
            (hope + self._random.gauss(0, _DOUBT + level.whim), flick) for hope, flick in hunches
        ]
        flicks = [flick for _, flick in sorted(doubted, key=lambda hunch: -hunch[0])[:count]]
        if at_marks and count <= _SMALLEST_FIELD:
            flicks.append(max(at_marks, key=lambda hunch: hunch[0])[1])
        return flicks

    def _shots_afterwards(self) -> tuple[Promise, ...]:
        action = current_action(self._state)
        if action is None or action.disc != self._offer.disc.id:
            return ()
        shots = action.sequence.shots
        taken = [index for index in action.available if shots[index] == self._offer.shot]
        done = action.sequence.after(action.done, taken[0]) if taken else action.done
        return promises(action.sequence, done)

    def _interests(self) -> dict[str, float]:
        """For each disc, a guess at the worth of hitting it."""
        state, offer, shot = self._state, self._offer, self._shot
        on_foot = self._moves_a_piece and offer.disc.is_character
        mounts = {wyvern.id for wyvern in free_mounts(state, offer.disc)} if on_foot else set()
        follow_up = 0.6 * sum(later.harm for later in self._afterwards)
        interests = {}
        for piece_id in self._discs:
            piece = self._riders.get(piece_id) or state.pieces[piece_id]
            if offer.target is not None:
                interest = 2.0 * (offer.target in (piece.id, piece_id))
            elif piece_id in mounts:
                interest = 1.2 + bool(self._afterwards)
            elif state.ruleset.is_foe(self._judge.team, piece):
                interest = self._interest_in_foe(piece) + follow_up
            elif piece.is_character:
                in_trouble = bool(piece.status) and state.ruleset.why_idle(state, piece)
                interest = 1.2 if in_trouble else 0.0
                interest = max(interest, 0.7 + shot.harm) if self._is_for_friends else interest
            else:
                interest = 0.1 if piece.is_wyvern or piece.owner else 0.6
            if piece.card.fixed:
                interest = max(interest, 1.0)
            if interest:
                interests[piece_id] = interest
        return interests

    def _interest_in_foe(self, foe: Piece) -> float:
        if foe.rides_wild:
            takes_over = self._moves_a_piece and self._offer.disc.card.can_ride
            is_heavy = self._radius >= self._state.setup.physics.small / 2
            return 2.2 if takes_over else 1.2 if is_heavy else 0.1
        spared = foe.rides and not self._state.is_on("strike_hits_loyal_riders")
        if spared and self._shot.form is Form.STRIKE:
            return 0.1
        if self._is_for_friends:
            return 0.5
        return 0.3 + self._shot.harm * (1.6 if foe.health == 1 else 1.0)

    def _at_disc(self, piece_id: str, worth: float, rounds: int, bank: bool) -> Iterator[Hunch]:
        target, touch, random = self._discs[piece_id], self._touch, self._random
        rider = self._riders.get(piece_id)
        arrivals, hardest = (0.0, _FIRM), 1700.0
        if rider is not None and rider.rides_wild:
            physics = self._state.setup.physics
            least = unseating_speed(
                physics, self._radius, target[2], physics.radius(rider.card.size)
            )
            arrivals, hardest = (least * _UNSEATING[0], least * _UNSEATING[1]), least * 2
        start, (middle, half_width, distance) = self._best_start(target)
        gap = distance - self._radius - target[2]
        chance = touch.chance(half_width, touch.speed_to_hit(gap))
        if half_width:
            for arriving, keenness in zip(arrivals, (1, 0.8), strict=True):
                speed = touch.speed_to_hit(gap, arriving)
                yield worth * keenness * chance, self._flick(start, degrees(middle), speed)
            # Cuts, which carry on to a second foe or to a better place.
            for _ in range(4 * rounds - 3):
                angle = degrees(middle + half_width * random.uniform(-0.8, 0.8))
                speed = touch.speed_to_hit(gap, random.uniform(300, hardest))
                yield worth * 0.65 * chance, self._flick(start, angle, speed)
        if bank and worth >= 1 and (chance < 0.4 or rounds > 1):
            yield from self._banked(start, target, worth)

    def _best_start(self, target: Disc) -> tuple[Disc, tuple[float, float, float]]:
        """Where to flick from, with the opening from there."""
        area, (x, y) = self._offer.area, self._offer.disc.spot
        start = x, y, self._radius
        best = start, opening(start, target, self._others)
        if area is None:
            return best
        region, spot = area.regions[0], Point(target[0], target[1])
        for sidestep in _SIDESTEPS if isinstance(region, Circle) else _SIDESTEPS[:2]:
            if isinstance(region, Circle):
                towards = bearing(region.at, spot) + sidestep
                at: Point | None = polar(region.at, towards, region.radius - 0.01)
            else:
                at = area.sample(self._random) if sidestep else area.nearest(spot)
            if at is None:
                continue
            start = *rounded_point(at), self._radius
            fan = opening(start, target, self._others)
            if fan[1] > best[1][1] and area.refusal(Point(start[0], start[1])) is None:
                best = start, fan
                if fan[1] * fan[2] > 0.9 * (self._radius + target[2]):
                    break
        return best

    def _banked(self, start: Disc, target: Disc, worth: float) -> Iterator[Hunch]:
        pieces = [disc for disc in self._discs.values() if disc is not target]
        for at, kept, curved in banks(self._state, start, target):
            first, second = dist(start[:2], at), dist(at, target[:2])
            # Stop short of the rebound, so that the obstacle itself is not in the way.
            near = polar(at, bearing(at, Point(start[0], start[1])), min(first, 12.0))
            if not is_clear(start, near, self._others):
                continue
            if not opening((*at, self._radius), target, pieces)[1]:
                continue
            speed = self._touch.speed(first, self._touch.speed_to_hit(second) / kept)
            leverage = first + second * (1 + (first / 20 if curved else 0))
            chance = self._touch.chance((self._radius + target[2]) / leverage, speed)
            yield worth * chance * 0.8, self._flick(start, _towards(start, at), speed)

    def _at_marks(self, rounds: int) -> Iterator[Hunch]:
        if not self._moves_a_piece:
            return
        start = *self._offer.disc.spot, self._radius
        for mark in self._state.mode.marks(self._state):
            if mark.shape == "arrow":
                continue
            for _ in range(rounds):
                spot = self._spot_in(mark)
                distance = dist(start[:2], spot)
                hope = (0.7 if self._shot.harm else 1.0) + 0.3 * mark.lit - distance / 1000
                hope *= 1 if is_clear(start, spot, self._others) else 0.4
                beyond = self._random.uniform(1, 1.4) if mark.shape == "token" else 1
                speed = self._touch.speed(distance * beyond)
                yield hope, self._flick(start, _towards(start, spot), speed)

    def _spot_in(self, mark: Mark) -> Point:
        across, down = (self._random.triangular(-0.45, 0.45) for _ in range(2))
        if mark.shape == "zone":
            return Point(mark.at.x + mark.size[0] * across, mark.at.y + mark.size[1] * down)
        if mark.shape == "token":
            return mark.at
        inner, outer = mark.size
        is_disc = not inner and mark.opening >= 360
        reach = outer * abs(down) if is_disc else inner + (outer - inner) * (0.5 + down)
        return polar(mark.at, mark.angle + mark.opening * across, reach)

    def _to_spots(self, count: int) -> Iterator[Hunch]:
        """Moves that hit nothing, ranked by what the rest of the sequence could do from there."""
        state, start = self._state, (*self._offer.disc.spot, self._radius)
        actor = self._riders.get(self._offer.disc.id) or self._offer.disc
        plans = any(shot.harm for shot in self._afterwards) and actor.is_character
        tries = count // 3 if self._shot.harm else count * (3 if plans else 1) + 2
        for spot in (self._some_spot(plans) for _ in range(tries)):
            inside = _EDGE_ROOM < spot.x < state.mat.width - _EDGE_ROOM
            inside = inside and _EDGE_ROOM < spot.y < state.mat.height - _EDGE_ROOM
            if inside and is_clear(start, spot, self._others):
                distance, hope = dist(start[:2], spot), 0.4
                if plans:
                    outlook = self._judge.outlook(state, actor, (*spot, self._radius))
                    hope = outlook.worth(self._afterwards) - distance / 2000
                yield hope, self._flick(start, _towards(start, spot), self._touch.speed(distance))

    def _some_spot(self, near_foes: bool) -> Point:
        state, random = self._state, self._random
        foes = [p for p in state.characters() if state.ruleset.is_foe(self._judge.team, p)]
        if not (near_foes and foes) or random.random() < 0.2:
            return polar(self._offer.disc.spot, random.uniform(0, 360), random.uniform(15, 260))
        first, second = random.choice(foes).spot, random.choice(foes).spot
        if first != second and dist(first, second) < 170:
            first = Point((first.x + second.x) / 2, (first.y + second.y) / 2)
            reach = random.uniform(0, _STAND_OFF[1])
        else:
            reach = random.uniform(*_STAND_OFF)
        laid = [shot.name for shot in self._afterwards if shot.form is Form.TEMPLATE]
        if laid and (template := state.setup.templates[random.choice(laid)]).inner:
            reach = random.uniform(template.inner, template.outer)
        side = bearing(first, self._offer.disc.spot) + random.gauss(0, 70)
        return polar(first, side, reach)

    def _anywhere(self) -> Hunch:
        start, random = (*self._offer.disc.spot, self._radius), self._random
        return 0.0, self._flick(
            start, random.uniform(0, 360), self._touch.speed(random.uniform(5, 400))
        )

    def _flick(self, start: Disc, angle: float, speed: float) -> Flick:
        origin = rounded_point(Point(start[0], start[1])) if self._offer.area else None
        return Flick(self._offer.name, angle % 360, speed, origin)


def _towards(start: Disc, spot: Point) -> float:
    return degrees(atan2(spot.y - start[1], spot.x - start[0]))
