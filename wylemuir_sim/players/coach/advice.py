"""The coach's answers in one call each, for scripts."""

from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.coach.chart import best_template, chart
from wylemuir_sim.players.coach.odds import odds_of
from wylemuir_sim.players.coach.shot_goals import Wish, usual_wishes
from wylemuir_sim.players.coach.survey import CoachedShot, Survey
from wylemuir_sim.players.computer import deciding_team
from wylemuir_sim.players.hand import Hand
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick, UseTemplate


class Suggestion(NamedTuple):
    """`move` is None if no shot can succeed. `odds` are from 0 to 1."""

    move: Flick | UseTemplate | None
    odds: float


def suggestion(game: Game, hand: Hand) -> Suggestion:
    """The most forgiving way to hurt, mount or unseat. Raises IllegalMoveError."""
    wish = _any_gain(game)
    prompt, found = wish.game.prompt, [Suggestion(None, 0.0)]
    for template in prompt.templates if prompt else ():
        if move := best_template(wish, template.name):
            return Suggestion(move, 1.0)
    for offer in prompt.flicks if prompt else ():
        shot = CoachedShot(wish, offer)
        if flick := chart(shot, Survey.begin().finished(shot), hand, 0).best:
            found.append(Suggestion(flick, odds_of(wish, flick, hand)))
    return max(found, key=lambda each: each.odds)


def odds(game: Game, shot: Flick | UseTemplate, hand: Hand) -> float:
    """That an aim hurts, mounts or unseats. Raises IllegalMoveError."""
    wish = _any_gain(game)
    wish.game.play(shot, paths=False)
    if isinstance(shot, UseTemplate):
        return float(wish.is_granted_by(shot))
    return odds_of(wish, shot.as_aimed, hand)


def _any_gain(game: Game) -> Wish:
    prompt = game.prompt
    if prompt is None:
        raise IllegalMoveError("The game is over")
    wishes = usual_wishes(game.view(deciding_team(game)))
    if not (wishes and (prompt.flicks or prompt.templates)):
        raise IllegalMoveError(f"There is no shot to aim yet: {prompt.text}")
    return wishes[0]
