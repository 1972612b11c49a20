"""Says what a shot did, and finds by simulation the least change that would have made it work."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.goals import Attempt, Ring
from wylemuir_sim.physics.geometry import turn_between
from wylemuir_sim.physics.outcome import Seat
from wylemuir_sim.players.coach.wishes import Wish, drill_wish
from wylemuir_sim.rules.events import Event, Motion
from wylemuir_sim.rules.moves import Flick, Move, UseTemplate
from wylemuir_sim.rules.words import title_of

Aimed = Flick | UseTemplate
_Works = Callable[[float], bool]

_SEATS = {Seat.SEATED: "seated", Seat.LEANING: "leaning", Seat.FLAT: "flat"}
_WIDEST_TURN = 60.0  # Degrees.
_WIDEST_CHANGE = 2.0  # The logarithm of a ratio of speeds.
_FINEST_TURN, _FINEST_CHANGE = 0.1, 0.005
_GROWTH = 0.12
_LONGEST_STEP = 20  # Times the finest.
_HALVINGS = 7
_DEGREES_A_CHANGE = 25.0  # A tenth more speed is about as large an error as 2.5°.


class Feedback(NamedTuple):
    """`advice` is what to change after a failure, and the margin after a success.

    `better` is the changed shot, and `motion` what it would have done if it is a flick.
    """

    succeeded: bool
    happened: str
    advice: str = ""
    better: Aimed | None = None
    motion: Motion | None = None


def feedback(wish: Wish, played: Aimed, known: Aimed | None = None) -> Feedback:
    """`known` is a shot that may work, to point towards if nothing near the played one does."""
    happened = describe(wish, played)
    if wish.is_granted_by(played):
        return Feedback(True, happened, _margin(wish, played))
    better = _nearest_success(wish, played, known)
    if better is None:
        return Feedback(False, happened, "No small change would have done it.")
    motion = motion_of(wish.game.play(better).events)
    return Feedback(False, happened, _correction(wish, played, better), better, motion)


def attempt_feedback(drill: Drill, moves: Sequence[Move]) -> Feedback:
    """On a whole attempt: its last flick if it succeeded, or else the last shot that could have
    been put right."""
    attempt, shots = drill.begin(), []
    ideal = (move for move in drill.solution if isinstance(move, Flick))
    for index, move in enumerate(moves):
        if isinstance(move, Flick | UseTemplate):
            known = next(ideal, None) if isinstance(move, Flick) else None
            shots.append((drill_wish(drill, attempt, moves[:index]), move, known))
        attempt = attempt.play(move)
    if not shots:
        return Feedback(attempt.is_met, "No shot was taken.")
    failed = [shot for shot in shots if not shot[0].is_granted_by(shot[1])]
    if attempt.is_met:
        good = [shot for shot in shots if shot not in failed]
        chosen = ([shot for shot in good if isinstance(shot[1], Flick)] or good or shots)[-1:]
    elif not failed:
        return Feedback(False, "The shots went well, but the turn ended short of the goal.")
    else:
        chosen = failed[::-1]
    for wish, move, known in chosen:
        said = feedback(wish, move, known)
        if len(shots) > 1:
            said = said._replace(happened=f"{title_of(move.shot)}: {said.happened}")
        if said.better:
            break
    return said


def motion_of(events: Iterable[Event]) -> Motion | None:
    return next((event.motion for event in events if event.motion), None)


def describe(wish: Wish, played: Aimed) -> str:
    """What physically happened, in a sentence or two."""
    attempt = wish.after(played).attempts[0]
    motion = motion_of(attempt.game.events)
    if motion is None:
        hurt = sum(event.kind == "damaged" for event in attempt.game.events)
        return f"The template hurt {hurt or 'no'} foe{'s' * (hurt > 1)}."
    rings = [_against_ring(wish.attempts[0], attempt, ring) for ring in attempt.goal.stop]
    parts = [_impact(attempt, motion, quiet=bool(rings)), *rings]
    spoiled = sorted(attempt.disturbed.intersection(attempt.goal.avoid))
    parts += [f"{_name(attempt, piece)} was disturbed." for piece in spoiled[:1]]
    if any(event.kind == "missed" for event in attempt.game.events):
        parts.append("The disc left the mat, which makes the shot a miss.")
    return " ".join(filter(None, parts))


def _name(attempt: Attempt, piece_id: str) -> str:
    piece = attempt.game.pieces.get(piece_id)
    return piece.name if piece else "a piece"


def _metres(speed: float) -> str:
    return f"{speed / 1000:.2f}"


def _impacts(motion: Motion) -> dict[str, float]:
    """Each piece that the flicked disc touched, in order, with the speed of the first touch."""
    speeds: dict[str, float] = {}
    for contact in motion.outcome.contacts:
        if contact.second and motion.disc.id in (contact.first, contact.second):
            other = contact.second if contact.first == motion.disc.id else contact.first
            speeds.setdefault(other, contact.speed)
    return speeds


def _impact(attempt: Attempt, motion: Motion, quiet: bool) -> str:
    impacts = _impacts(motion)
    if not impacts:
        if motion.outcome.contacts:
            return "It rebounded, and touched no piece."
        return "" if quiet else "It touched nothing."
    (first, speed), *later = impacts.items()
    words = f"Hit {_name(attempt, first)} at {_metres(speed)} m/s"
    if later:
        words += f", then {_name(attempt, later[0][0])}"
    if seat := next(iter(motion.outcome.seats.values()), None):
        words += f" and left the rider {_SEATS[seat]}"
    return f"{words}."


def _against_ring(before: Attempt, after: Attempt, ring: Ring) -> str:
    start, end = (each.game.pieces.get(ring.piece) for each in (before, after))
    if not (start and end and start.at and end.at) or start.at == end.at:
        return "" if after.distance_to(ring) <= ring.radius else "Nothing moved towards the ring."
    # A ring that is no part of the drill's own goal is where its solution stops on the way.
    away, name = after.distance_to(ring), "the ring" if after.goal.turns else "a good spot"
    if away <= ring.radius:
        return f"{end.name} stopped {away:.0f} mm from the middle of {name}."
    beyond = math.dist(start.at, end.at) - math.dist(start.at, ring.at)
    where = "wide of" if abs(beyond) < away * 0.7 else "past" if beyond > 0 else "short of"
    return f"{end.name} stopped {max(1, round(away - ring.radius))} mm {where} {name}."


def _changed(wish: Wish, played: Aimed, turn: float, change: float = 0.0) -> Aimed:
    if isinstance(played, UseTemplate):
        return replace(played, angle=played.angle + turn)
    speed = min(played.speed * math.exp(change), wish.game.setup.physics.max_speed)
    return replace(played, angle=played.angle + turn, speed=speed)


def _steps(finest: float, widest: float) -> Iterator[float]:
    step = finest
    while step <= widest:
        yield step
        step += min(max(finest, step * _GROWTH), _LONGEST_STEP * finest)


def _first(works: _Works, finest: float, widest: float) -> float | None:
    """The smallest change, of either sign, that works."""
    failed = 0.0
    for step in _steps(finest, widest):
        for sign in (1, -1):
            if works(sign * step):
                return _edge(works, sign * failed, sign * step)
        failed = step
    return None


def _edge(works: _Works, bad: float, good: float) -> float:
    for _ in range(_HALVINGS):
        middle = (bad + good) / 2
        bad, good = (bad, middle) if works(middle) else (middle, good)
    return good


def _nearest_success(wish: Wish, played: Aimed, known: Aimed | None) -> Aimed | None:
    def works(turn: float, change: float = 0.0) -> bool:
        return wish.is_granted_by(_changed(wish, played, turn, change))

    if isinstance(played, UseTemplate):
        turn = _first(works, _FINEST_TURN, 180)
        return None if turn is None else _changed(wish, played, turn)
    turn = _first(works, _FINEST_TURN, _WIDEST_TURN)
    change = _first(lambda change: works(0, change), _FINEST_CHANGE, _WIDEST_CHANGE)
    found = [pair for pair in ((turn, 0.0), (0.0, change)) if None not in pair]
    if found:
        turn, change = min(found, key=lambda pair: _size(pair[0] or 0, pair[1] or 0))
        return _changed(wish, played, turn or 0, change or 0)
    if isinstance(known, Flick) and known.shot == played.shot and wish.is_granted_by(known):
        direct = replace(known, origin=played.origin)
        return direct if wish.is_granted_by(direct) else known
    turns = [sign * step for step in (0.7, 1.5, 2.5, 4, 6, 8, 11, 14, 18) for sign in (1, -1)]
    changes = [sign * step for step in (0.05, 0.12, 0.2, 0.35, 0.55, 0.8) for sign in (1, -1)]
    pairs = sorted(product(turns, changes), key=lambda pair: _size(*pair))
    return next((_changed(wish, played, *pair) for pair in pairs if works(*pair)), None)


def _size(turn: float, change: float) -> float:
    return math.hypot(turn, change * _DEGREES_A_CHANGE)


def _degrees(turn: float) -> str:
    return f"{max(abs(turn), 0.1):.1f}°"


def _correction(wish: Wish, played: Aimed, better: Aimed) -> str:
    """Left and right are the shooter's, looking along the shot."""
    turn = turn_between(played.angle, better.angle)
    aside = f"{_degrees(math.ceil(abs(turn) * 10) / 10)} too far {'left' if turn > 0 else 'right'}"
    if isinstance(played, UseTemplate) or isinstance(better, UseTemplate):
        return f"{aside}."
    if better.origin != played.origin:
        return "Try setting the piece down elsewhere in its ring."
    if better.speed == played.speed:
        return f"{aside}."
    force = "soft" if better.speed > played.speed else "hard"
    onward = math.ceil if force == "soft" else math.floor  # So that the figure given does work.
    needed, flicked = _metres(10 * onward(better.speed / 10)), _metres(played.speed)
    if abs(turn) >= _FINEST_TURN / 2:
        return f"{aside}, and too {force}: try {needed} m/s instead of {flicked}."
    if impact := _impact_on_a_rider(wish, played) and _impact_on_a_rider(wish, better):
        hit = f"a hit at {_metres(impact)} would have done it"
        return f"Too {force}: {hit}, from a flick of {needed} m/s."
    return f"Too {force}: you flicked at {flicked} m/s, and {needed} would have done it."


def _impact_on_a_rider(wish: Wish, flick: Flick) -> float | None:
    motion = motion_of(wish.after(flick).game.events)
    return next(iter(_impacts(motion).values()), None) if motion and motion.outcome.seats else None


def _margin(wish: Wish, played: Aimed) -> str:
    def fails(turn: float, change: float = 0.0) -> bool:
        return not wish.is_granted_by(_changed(wish, played, turn, change))

    turn = _first(fails, _FINEST_TURN, _WIDEST_TURN)
    spare = [f"{_degrees(turn)} further {'right' if turn > 0 else 'left'}"] if turn else []
    if isinstance(played, Flick) and (
        change := _first(lambda change: fails(0, change), _FINEST_CHANGE, _WIDEST_CHANGE / 5)
    ):
        share = max(abs(math.expm1(change)), 0.01)
        spare.append(f"{share:.0%} {'harder' if change > 0 else 'softer'}")
    return f"{' or '.join(spare)} would have failed." if spare else ""
