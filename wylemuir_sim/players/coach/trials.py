"""Tries many flicks for one wish, asking the rules once about each way that the discs can meet."""

import math
from typing import NamedTuple

from wylemuir_sim.game.goals import Ring
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.physics.table import Body, Launch, Point, Table
from wylemuir_sim.players.coach.shot_goals import Wish
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick

FAR, _TOUCHED, _PARTLY = 1.0, 0.4, 0.2
_SIDESTEP = 3  # In widest discs: how far aside a stray may go when its way back is blocked.


class Verdict(NamedTuple):
    is_granted: bool
    nearness: float = FAR  # How near a failure came, as a share of the way to go.


class Trials:
    """Serves flicks of one shot, which all start where they may, or else all from one spot."""

    def __init__(self, wish: Wish) -> None:
        state = wish.game.state
        self._wish = wish
        # A mode that cares where discs stop shows those places as marks.
        self._places_matter = bool(state.ruleset.reads_paths or state.mode.marks(state))
        self._rings = wish.attempts[0].goal.stop
        self._places_matter |= len(wish.attempts) > 1 and any(a.goal.stop for a in wish.attempts)
        self._known: dict[object, Verdict] = {}
        self._launched: tuple[Table, Body] | None = None  # As the rules gave them to the engine.

    def verdict(self, flick: Flick) -> Verdict:
        outcome = None
        if self._launched:
            table, body = self._launched
            body = body._replace(at=flick.origin) if flick.origin else body
            outcome = simulate(table, Launch(body, flick.angle, flick.speed), paths=False)
            if known := self._known.get(_story(outcome)):
                if not self._rings:
                    return known
                if missed := self._plain_miss(outcome):
                    return missed
        try:
            return self._by_the_rules(flick, outcome)
        except IllegalMoveError:
            return Verdict(False)

    def _by_the_rules(self, flick: Flick, foreseen: Outcome | None) -> Verdict:
        shots: list[tuple[Table, Body, Outcome]] = []

        def physics(table: Table, launch: Launch, *, paths: bool = False) -> Outcome:
            outcome = foreseen if foreseen and not shots else simulate(table, launch, paths=paths)
            shots.append((table, launch.body, outcome))
            return outcome

        after = self._wish.at(self._wish.game.play_with(flick, physics))
        verdict = _verdict(self._wish, after)
        # What a template covers, or a flick that the table makes by itself, goes by places too.
        is_final = after.is_settled or (after.is_met and not self._rings)
        if is_final and not self._places_matter and len(shots) == 1:
            table, body, outcome = shots[0]
            ends = (after.game.pieces.get(ring.piece) for ring in self._rings)
            if [end and end.at for end in ends] == [self._end(r, outcome)[0] for r in self._rings]:
                self._launched, self._known[_story(outcome)] = (table, body), verdict
        return verdict

    def _plain_miss(self, outcome: Outcome) -> Verdict | None:
        """The verdict, if a piece is sure to end outside its ring."""
        before, shares, is_sure = self._wish.attempts[0], [], False
        for ring in self._rings:
            end, doubt = self._end(ring, outcome)
            short = (math.dist(end, ring.at) if end else math.inf) - ring.radius
            shares.append(short / max(before.distance_to(ring), 1))
            is_sure |= short > doubt
        return Verdict(False, min(max(shares), FAR)) if is_sure else None

    def _end(self, ring: Ring, outcome: Outcome) -> tuple[Point | None, float]:
        """Where a ring's piece ends if it comes straight back (C8), and how far out that may be."""
        state = self._wish.game.state
        piece = state.pieces.get(ring.piece)
        if piece is None or (rest := outcome.rests.get(piece.rides or piece.id)) is None:
            return piece.at if piece else None, 0.0
        (x, y), mat, physics = rest.at, state.mat, state.setup.physics
        rim = physics.radius(state.disc_of(piece).card.size)
        end = Point(min(max(x, rim), mat.width - rim), min(max(y, rim), mat.height - rim))
        is_plain = end == rest.at and not piece.card.square
        return end, 0.0 if is_plain else _SIDESTEP * physics.extra_large


def _story(outcome: Outcome) -> object:
    """All of an outcome but its places and times."""
    return (
        tuple([(contact.first, contact.second) for contact in outcome.contacts]),
        tuple([(name, rest.exited) for name, rest in outcome.rests.items()]),
        tuple(outcome.seats.items()),
    )


def _verdict(before: Wish, after: Wish) -> Verdict:
    if after.is_within_reach():
        return Verdict(True)
    old, new = before.attempts[0], after.attempts[0]
    if rings := new.goal.stop:
        shares = ((new.distance_to(r) - r.radius) / max(old.distance_to(r), 1) for r in rings)
        if (miss := max(shares)) > 0:
            return Verdict(False, min(miss, FAR))
    if new.hit != old.hit and set(new.goal.hit) & (new.hit - old.hit):
        return Verdict(False, _PARTLY)
    return Verdict(False, _TOUCHED if new.disturbed != old.disturbed else FAR)
