"""Remembers the aims that were seen with the coach on, since a retry does not unsee them."""

from collections import defaultdict

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.physics.geometry import turn_between
from wylemuir_sim.rules.model.moves import Flick, Move, UseTemplate

_NEAR_ANGLE, _NEAR_SPEED = 1.5, 0.1  # Degrees, and a share of the speed.


class CoachedAims:
    """For each layout of each drill, and for each player."""

    def __init__(self) -> None:
        self._seen: defaultdict[object, set[Flick | UseTemplate]] = defaultdict(set)

    def add(self, drill: Drill, move: Move | None) -> None:
        if isinstance(move, Flick | UseTemplate):
            self._seen[_table_of(drill)].add(move)

    def covers(self, drill: Drill, move: Move) -> bool:
        aim = move.as_aimed if isinstance(move, Flick) else move
        return any(_is_near(seen, aim) for seen in self._seen[_table_of(drill)])


def _table_of(drill: Drill) -> object:
    return drill.id, drill.setup.pieces, drill.setup.players[0].name


def _is_near(seen: Flick | UseTemplate, aim: Move) -> bool:
    if not isinstance(aim, Flick | UseTemplate) or aim.shot != seen.shot:
        return False
    share = aim.speed / seen.speed if isinstance(aim, Flick) and isinstance(seen, Flick) else 1
    return abs(share - 1) <= _NEAR_SPEED and abs(turn_between(seen.angle, aim.angle)) <= _NEAR_ANGLE
