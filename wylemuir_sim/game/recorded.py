"""Plays a recorded move again from its stored outcome, so that no system or engine can alter it."""

from collections.abc import Iterable

from wylemuir_sim.game.differences import FLICK_TOLERANCE, same_place
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.outcome import Outcome, Posture
from wylemuir_sim.physics.table import Launch, Table
from wylemuir_sim.rules.core.state import Draft
from wylemuir_sim.rules.model.events import Event, Motion
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.scene import Scene


def play_as_recorded(before: Game, move: Move, events: Iterable[Event], scene: Scene) -> Game:
    """Raises IllegalMoveError. A flick that is not the recorded one is simulated."""
    motions = [event.motion for event in events if event.motion]
    unused = list(motions)

    def physics(table: Table, launch: Launch, *, paths: bool = True) -> Outcome:
        if unused and _is_launch_of(unused[0], launch) and _fits(unused[0].outcome, table, launch):
            return unused.pop(0).outcome
        return simulate(table, launch)

    game = before.play_with(move, physics)
    return _with_strays_as_in(scene, game) if motions and not unused else game


def _is_launch_of(motion: Motion, launch: Launch) -> bool:
    slips = abs(motion.angle - launch.angle), abs(motion.speed - launch.speed)
    is_same_disc = motion.disc.id == launch.body.id and same_place(motion.disc.at, launch.body.at)
    return is_same_disc and max(slips) <= FLICK_TOLERANCE


def _fits(outcome: Outcome, table: Table, launch: Launch) -> bool:
    """Whether it speaks only of what is on the table, as a damaged one may not."""
    riders = {body.rider.id for body in table.bodies if body.rider}
    known = {None, launch.body.id, *riders, *(body.id for body in table.bodies)}
    met = {name for contact in outcome.contacts for name in (contact.first, contact.second)}
    fallen = {rider for rider, seat in outcome.seats.items() if seat is Posture.FLAT}
    return (
        met | outcome.rests.keys() <= known
        and outcome.seats.keys() <= riders
        and fallen <= outcome.rests.keys()
    )


def _with_strays_as_in(scene: Scene, game: Game) -> Game:
    """Between two free spots that are equally near, the last digit decides where a disc returns."""
    draft = Draft(game.state, simulate)
    for then in scene.pieces:
        now = game.pieces.get(then.id)
        if now and now.at and then.at and not same_place(then.at, now.at):
            draft.update(now.id, at=then.at)
    return Game(draft.finished(), game.events)
