"""Simulates a flick and reads off what it touched."""

import math

from wylemuir_sim.physics.outcome import Outcome, Posture
from wylemuir_sim.physics.table import Launch
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.attacks import Attack, Hit, Impact
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.pieces import LIFTED, Piece


def flick(draft: Draft, attack: Attack, disc: Piece, angle: float, speed: float) -> Impact:
    """Move everything to where it stops, and settle who is still riding (W17 to W20).

    A `disc` that is not among the game's pieces is a projectile, and leaves no trace.
    """
    check_flick(draft, angle, speed)
    shot = draft.table, Launch(draft.body(disc), angle, speed)
    outcome = (
        draft.simulate(*shot, paths=True) if draft.ruleset.reads_paths else draft.simulate(*shot)
    )
    if draft.logs:
        _announce(draft, attack, Motion(disc, angle, speed, outcome))

    rests, rest = outcome.rests, outcome.rests.get(disc.id)
    exited = tuple([name for name, each in rests.items() if each.exited])
    touched = tuple({other: None for other, _ in outcome.met_by(disc.id) if other})
    cancelled = disc.id in exited and draft.ruleset.misses_on_leaving(disc)
    if cancelled:
        draft.say("missed", "K23", "{} leaves the mat, so the shot is a miss", disc)
        touched = ()
    hits = _characters_hit(draft, touched)
    _move_to_rest(draft, outcome)
    floored = _settle_riders(draft, outcome, attack, touched, cancelled) if outcome.seats else ()
    stopped = disc.changed({"at": rest.at, "angle": rest.angle % 360}) if rest else disc
    course = outcome.contacts, outcome.paths
    return Impact(attack, hits, touched, stopped, tuple(rests), exited, floored, *course)


def _announce(draft: Draft, attack: Attack, motion: Motion) -> None:
    actor, disc = draft.pieces[attack.actor], motion.disc
    is_another = disc.id != actor.id and (disc.is_wyvern or disc.is_character)
    wording = "{} makes {} shot with {}" if is_another else "{} makes {} shot"
    rule = draft.shots[attack.shot.name].rule
    draft.say("flicked", rule, wording, actor, attack.shot.phrase, disc.name, motion=motion)


def check_flick(state: State, angle: float, speed: float) -> None:
    if not math.isfinite(angle):
        raise IllegalMoveError("A flick's angle must be a number")
    fastest = state.setup.physics.max_speed
    if not 0 <= speed <= fastest:
        raise IllegalMoveError(f"A flick's speed must be from 0 to {fastest:g} mm/s, not {speed:g}")


def _characters_hit(state: State, touched: tuple[str, ...]) -> tuple[Hit, ...]:
    """Each character once (K18); a hit on a wyvern reaches its rider (W22, W25)."""
    hits: dict[str, Hit] = {}
    for piece_id in touched:
        disc = state.pieces[piece_id]
        piece = state.rider_of(piece_id) if disc.is_wyvern else disc
        if piece is not None and piece.is_character and LIFTED not in piece.status:
            hits[piece.id] = Hit(piece.id, piece.id in touched, piece.rides_wild)
    return tuple(hits.values())


def _move_to_rest(draft: Draft, outcome: Outcome) -> None:
    for piece_id, rest in outcome.rests.items():
        piece = draft.pieces.get(piece_id)
        if piece is not None and piece.rides is None:
            draft.move(piece_id, rest.at, angle=rest.angle % 360)


def _settle_riders(
    draft: Draft, outcome: Outcome, attack: Attack, touched: tuple[str, ...], cancelled: bool
) -> tuple[str, ...]:
    for rider_id, seat in outcome.seats.items():
        rider = draft.pieces[rider_id]
        wyvern = draft.disc_of(rider)
        if seat is Posture.SEATED:
            if wyvern.id in touched and rider.rides_wild:
                draft.say("held", "W17", "{} stays seated on {}", rider, wyvern)
        elif seat is Posture.LEANING:
            draft.say("reseated", "W18", "{} is left leaning on {} and climbs back", rider, wyvern)
        elif rider.rides_loyal:
            draft.say("reseated", "W24", "{} falls, but loyal {} takes it back", rider, wyvern)
        elif cancelled:
            draft.say("reseated", "K23", "{} gets back on {} after the miss", rider, wyvern)
        elif wyvern.id not in touched:
            wording = "{} gets back on {}, which was not hit directly"
            draft.say("reseated", "W19", wording, rider, wyvern)
        else:
            rest = outcome.rests[rider_id]
            draft.update(rider_id, rides=None, at=rest.at, angle=rest.angle % 360)
            wording = "{} is knocked right off {}"
            draft.say("unseated", "W17", wording, rider, wyvern.name, other=attack.actor)
    return tuple(rider for rider, seat in outcome.seats.items() if seat is Posture.FLAT)
