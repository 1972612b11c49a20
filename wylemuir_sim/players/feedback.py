"""Says what a shot did, and what would have made it work or fail."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.goals import Attempt, Ring
from wylemuir_sim.physics.geometry import turn_between
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.players.coach.margins import (
    FINEST_TURN,
    Aimed,
    middle_angle,
    middle_speed,
    nearest_failures,
    nearest_success,
)
from wylemuir_sim.players.coach.shot_goals import Wish, drill_wish
from wylemuir_sim.rules.model.events import Event, Motion
from wylemuir_sim.rules.model.moves import Flick, Move, UseTemplate
from wylemuir_sim.rules.model.words import title_of

_SEATS = {Posture.SEATED: "seated", Posture.LEANING: "leaning", Posture.FLAT: "flat"}


class Feedback(NamedTuple):
    """`advice` is what to change after a failure, and the margin after a success.

    `better` is the middle of the window that works, and `motion` what that flick would have done.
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
        if not any(attempt.is_met for attempt in wish.after(played).attempts):
            happened += " What follows can finish it."
        return Feedback(True, happened, _margin(wish, played))
    better = nearest_success(wish, played, known)
    if better is None:
        return Feedback(False, happened, "No small change would have done it.")
    better, advice = _correction(wish, played, better)
    return Feedback(False, happened, advice, better, motion_of(wish.game.play(better).events))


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
    for other, contact in motion.outcome.met_by(motion.disc.id):
        if other is not None:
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


def _degrees(turn: float) -> str:
    return f"{max(abs(turn), 0.1):.1f}°"


def _correction(wish: Wish, played: Aimed, edge: Aimed) -> tuple[Aimed, str]:
    """From the nearest shot that works to the middle of its window, and how to get there."""
    if isinstance(played, UseTemplate) or isinstance(edge, UseTemplate):
        return _turned(wish, played, edge)
    if edge.origin != played.origin:
        return edge, "Try setting the piece down elsewhere in its ring."
    if edge.speed == played.speed:
        return _turned(wish, played, edge)
    aside = ""
    if abs(turn_between(played.angle, edge.angle)) >= FINEST_TURN / 2:
        turned, aside = _turned(wish, played, middle_speed(wish, edge)[0])
        edge = replace(edge, angle=turned.angle, speed=getattr(turned, "speed", edge.speed))
    better, least, most = middle_speed(wish, edge)
    force = f"Too {'soft' if better.speed > played.speed else 'hard'}"
    window = f"{_metres(10 * math.ceil(least / 10))} to {_metres(10 * math.floor(most / 10))} works"
    impact = _impact_on_a_rider(wish, played) and _impact_on_a_rider(wish, better)
    hit = f", for a hit at {_metres(impact)}" if impact else ""
    speeds = f"flick at {_metres(better.speed)} m/s, not {_metres(played.speed)}{hit}"
    return better, f"{aside} {force}: {speeds}; {window}.".strip()


def _turned(wish: Wish, played: Aimed, working: Aimed) -> tuple[Aimed, str]:
    """Left and right are the shooter's, looking along the shot."""
    better, width = middle_angle(wish, working)
    turn = turn_between(played.angle, better.angle)
    side = "left" if turn > 0 else "right"
    window = f"a window {_degrees(width)} wide"
    return better, f"Too far {side}: turn {_degrees(turn)}, to the middle of {window}."


def _impact_on_a_rider(wish: Wish, flick: Flick) -> float | None:
    motion = motion_of(wish.after(flick).game.events)
    return next(iter(_impacts(motion).values()), None) if motion and motion.outcome.seats else None


def _margin(wish: Wish, played: Aimed) -> str:
    turn, change = nearest_failures(wish, played)
    spare = [f"{_degrees(turn)} further {'right' if turn > 0 else 'left'}"] if turn else []
    if change:
        share = max(abs(math.expm1(change)), 0.01)
        spare.append(f"{share:.0%} {'harder' if change > 0 else 'softer'}")
    return f"{' or '.join(spare)} would have failed." if spare else ""
