"""How near a flick came to doing more, and whether the hand's error is why it did not.

It is worked out from a finished move, so neither the rules nor a search pay for it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import Node
from wylemuir_sim.physics.geometry import bearing, gap, turn_between
from wylemuir_sim.physics.outcome import Path, Posture
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Point
from wylemuir_sim.physics.unseating import slip_to_fall
from wylemuir_sim.rules.model.events import Event, Motion
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.pieces import LIFTED, Piece, body_of
from wylemuir_sim.rules.model.scene import Scene

_WORTH_TELLING = 60.0  # Millimetres. A flick that passed further off was going somewhere else.
_NEAR_A_MOUNT = 20.0
_AHEAD = 50.0  # Degrees to either side.
_HARMLESS = "rush"
_Success = Callable[[Sequence[Event]], bool]


class CloseCall(NamedTuple):
    """`brief` suits a label beside `piece`. `passed` is where a disc that missed came nearest."""

    piece: str
    millimetres: float
    brief: str
    sentence: str
    passed: Point | None = None
    slip: str = ""  # What the hand did, such as "4% too soft", if the aim would have worked.

    @property
    def excuse(self) -> str:
        return f"Good aim, but the hand was {self.slip}" if self.slip else ""


def close_calls(node: Node, before: Game | None = None) -> list[CloseCall]:
    """Given the game `before` the move, it also tries the flick as it was aimed."""
    flick, shot = node.move, next((event for event in node.events if event.motion), None)
    if not (isinstance(flick, Flick) and node.parent and shot and shot.motion):
        return []
    scene, motion = node.parent.scene, shot.motion
    trials = _Trials(before, flick)
    targets = list(_targets(scene, scene.piece(shot.piece) or motion.disc, motion.disc))
    if any(_touches(node.events, disc) for _, disc in targets):
        foes = {piece.id for piece, _ in targets}
        held = _riders_who_held(scene, node.events, motion, trials)
        return [call for call in held if call.piece in foes]
    offers = before.prompt.flicks if before and before.prompt else ()
    named = next((offer.target for offer in offers if offer.name == flick.shot), None)
    misses = []
    for piece, disc in targets:
        if piece.is_character and (_HARMLESS in flick.shot or named not in (None, piece.id)):
            continue  # A hit would not have hurt it.
        if miss := _miss(scene, motion, piece, disc):
            slip = trials.slip(partial(_touches, target=disc))
            aside = abs(turn_between(flick.angle, bearing(motion.disc.spot, disc.spot)))
            is_near = miss.millimetres <= (_NEAR_A_MOUNT if piece.is_wyvern else _WORTH_TELLING)
            if slip or (is_near and aside <= _AHEAD):
                misses.append((not slip, aside, miss._replace(slip=slip)))
    # The one that was meant: what the aim would have hit, or else what lay most nearly ahead.
    return [min(misses)[-1]] if misses else []


class _Trials:
    """The same flick without the hand's error, and without its error of angle alone."""

    def __init__(self, game: Game | None, flick: Flick) -> None:
        self._game, self._flick = game, flick
        self._events: dict[Flick, Sequence[Event]] = {}

    def _try(self, game: Game, flick: Flick) -> Sequence[Event]:
        if flick not in self._events:
            self._events[flick] = game.play(flick, paths=False).events
        return self._events[flick]

    def slip(self, works: _Success) -> str:
        game, flick, aimed = self._game, self._flick, self._flick.as_aimed
        if game is None or flick.aim is None or not works(self._try(game, aimed)):
            return ""
        if works(self._try(game, replace(aimed, speed=flick.speed))):
            turn = turn_between(aimed.angle, flick.angle)
            return f"{max(abs(turn), 0.1):.1f}° to the {'right' if turn > 0 else 'left'}"
        change = flick.speed / aimed.speed - 1
        return f"{max(abs(change), 0.01):.0%} too {'hard' if change > 0 else 'soft'}"


def _targets(scene: Scene, actor: Piece, disc: Piece) -> Iterator[tuple[Piece, Piece]]:
    """Each foe, and each wyvern that could be mounted, with the disc to hit for it."""
    ridden = {piece.rides for piece in scene.pieces}
    for piece in scene.pieces:
        if not piece.on_mat or piece.id == disc.id or LIFTED in piece.status:
            continue
        if piece.is_character and piece.team != actor.team:
            yield piece, scene.piece(piece.rides) or piece
        elif piece.is_wyvern and piece.id not in ridden and piece.bond in (None, actor.id):
            yield from [(piece, piece)] if disc.id == actor.id else ()


def _touches(events: Sequence[Event], target: Piece) -> bool:
    motions = (event.motion for event in events if event.motion)
    return any(met == target.id for m in motions for met, _ in m.outcome.met_by(m.disc.id))


def _nearest(path: Path, to: Point) -> Point:
    """A sliding disc goes straight between impacts, so its segments can be taken as lines."""
    spots = []
    for segment in path:
        (x, y), (end, _) = segment.at, pose_at((segment,), segment.start + segment.duration)
        across, down = end.x - x, end.y - y
        along = ((to.x - x) * across + (to.y - y) * down) / (across**2 + down**2 or 1)
        along = min(max(along, 0), 1)
        spots.append(Point(x + across * along, y + down * along))
    return min(spots, key=lambda spot: math.dist(spot, to))


def _mm(length: float) -> str:
    return "under 1 mm" if length < 1 else f"{length:.0f} mm"


def _miss(scene: Scene, motion: Motion, piece: Piece, disc: Piece) -> CloseCall | None:
    path = motion.outcome.paths.get(motion.disc.id)
    if not path or disc.id in motion.outcome.rests:  # One that was moved has no one place.
        return None
    passed, (rest, _) = _nearest(path, disc.spot), pose_at(path, math.inf)
    if math.dist(passed, path[0].at) < 1:  # It only ever went away.
        return None
    sizes = scene.measurements
    apart = max(0, gap(body_of(motion.disc, passed, sizes), body_of(disc, disc.spot, sizes)))
    name = "a hidden piece" if piece.face_down else piece.name
    if math.dist(passed, rest) < 0.01:
        words = f"Short by {_mm(apart)}", f"It stops {_mm(apart)} short of {name}"
    else:
        words = f"Missed by {_mm(apart)}", f"It misses {name} by {_mm(apart)}"
    return CloseCall(piece.id, apart, *words, passed)


def _riders_who_held(
    scene: Scene, events: Sequence[Event], motion: Motion, trials: _Trials
) -> Iterator[CloseCall]:
    """Only a wild wyvern that is hit directly can lose its rider."""
    outcome = motion.outcome
    for rider in filter(None, map(scene.piece, outcome.seats)):
        wyvern, seat = scene.piece(rider.rides), outcome.seats[rider.id]
        if seat is Posture.FLAT or not (wyvern and rider.rides_wild and _touches(events, wyvern)):
            continue
        ends = outcome.rests
        spots = (ends[p.id].at if p.id in ends else p.spot for p in (rider, wyvern))
        limit = scene.radius(wyvern)  # It tips once its centre passes the rim.
        if seat is Posture.LEANING:
            limit = slip_to_fall(scene.measurements, limit, scene.radius(rider))
        spare = max(limit - math.dist(*spots), 0.0)
        how = f"{_mm(spare)} from {'falling' if seat is Posture.LEANING else 'tipping'}"
        slip = trials.slip(partial(_unseats, rider=rider))
        yield CloseCall(rider.id, spare, f"Holds on, {how}", f"{rider.name} was {how}", slip=slip)


def _unseats(events: Sequence[Event], rider: Piece) -> bool:
    return any(event.kind == "unseated" and event.piece == rider.id for event in events)
