"""Tries many flicks for one wish, asking the rules once about each way that the discs can meet."""

from typing import NamedTuple

from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.physics.table import Launch, Table
from wylemuir_sim.players.coach.shot_goals import Wish
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick

FAR, _TOUCHED, _PARTLY = 1.0, 0.4, 0.2


class Verdict(NamedTuple):
    is_granted: bool
    nearness: float = FAR  # How near a failure came, as a share of the way to go.


class _KnownError(Exception):
    """Cuts a move short as soon as its verdict is known."""


class Trials:
    def __init__(self, wish: Wish) -> None:
        state = wish.game.state
        self._wish = wish
        # A mode that cares where discs stop shows those places as marks.
        self._places_matter = bool(
            state.ruleset.reads_paths
            or state.mode.marks(state)
            or any(attempt.goal.stop for attempt in wish.attempts)
        )
        self._known: dict[object, Verdict] = {}
        self._stories: list[object] = []  # Of the move being tried.

    def verdict(self, flick: Flick) -> Verdict:
        wish, self._stories = self._wish, []
        try:
            after = wish.at(wish.game.play_with(flick, self._simulate))
        except IllegalMoveError:
            return Verdict(False)
        except _KnownError:
            return self._known[self._stories[0]]
        verdict = _verdict(wish, after)
        # What a template covers, or a flick that the table makes by itself, goes by places too.
        if len(self._stories) == 1 and (after.is_met or after.is_settled):
            self._known[self._stories[0]] = verdict
        return verdict

    def _simulate(self, table: Table, launch: Launch, *, paths: bool = False) -> Outcome:
        outcome = simulate(table, launch, paths=paths)
        if not self._places_matter:
            self._stories.append(_story(outcome))
            if self._stories[0] in self._known:
                raise _KnownError
        return outcome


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
