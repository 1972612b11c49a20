"""Judges an attempt at a drill by what was aimed, so that the hand's luck decides nothing."""

from collections.abc import Sequence
from enum import Enum, auto

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.players.coach.shot_goals import drill_wish
from wylemuir_sim.rules.model.moves import Act, Flick, Move


class Luck(Enum):
    NONE = auto()  # The aim and the hand agreed.
    SPOILED = auto()  # The goal would have been met as aimed.
    RESCUED = auto()  # It would have been missed as aimed.
    UNTOLD = auto()  # The hand turned a flick on the way, so nobody knows how it would have ended.

    def counts(self, met: bool) -> bool | None:
        """Whether the attempt is a success, or None if it is not to be counted at all."""
        return {Luck.SPOILED: True, Luck.RESCUED: False, Luck.UNTOLD: None}.get(self, met)


def luck_in(drill: Drill, moves: Sequence[Move]) -> Luck:
    """A whole match is taken as it came out."""
    if drill.goal.win:
        return Luck.NONE
    attempt, turned = drill.begin(), []
    for index, move in enumerate(moves):
        if isinstance(move, Flick) and move.aim:
            wish = drill_wish(drill, attempt, moves[:index])
            if (was_good := wish.is_granted_by(move.as_aimed)) != wish.is_granted_by(move):
                is_last = not any(isinstance(later, Act | Flick) for later in moves[index + 1 :])
                turned.append((was_good, wish.attempts[0].goal == drill.goal, is_last))
        attempt = attempt.play(move)
    against = [(at_goal, last) for was_good, at_goal, last in turned if was_good != attempt.is_met]
    if attempt.is_met and any(at_goal and last for at_goal, last in against):
        return Luck.RESCUED
    if not attempt.is_met and any(at_goal for at_goal, _ in against):
        return Luck.SPOILED
    return Luck.UNTOLD if against else Luck.NONE
