"""Judges an answer to a puzzle or a mistake, by the aim and as the review would."""

from collections.abc import Sequence
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.review.position import Play, Position, best_of
from wylemuir_sim.players.review.reasons import blame, praise
from wylemuir_sim.players.review.results import CLOSE_ENOUGH
from wylemuir_sim.rules.model.moves import Flick, Move, UseTemplate


class Judgement(NamedTuple):
    loss: float  # In points, against the best play.
    reason: str

    @property
    def counts(self) -> bool:
        return self.loss <= CLOSE_ENOUGH


class Problem(NamedTuple):
    """A decision, and the hand for which it is judged. `known` is a play to beat, if any."""

    game: Game
    team: str
    hand: str
    known: tuple[Move, ...] = ()

    def _position(self) -> Position:
        return Position(self.game, self.team, self.hand)

    def best(self) -> Play | None:
        position = self._position()
        return best_of([position.score(self.known) if self.known else None, position.best])

    def is_answered_by(self, moves: Sequence[Move], after: Game) -> bool:
        """An answer runs up to the first shot, or for as long as the decision is the team's."""
        if not moves:
            return False
        if isinstance(moves[-1], Flick | UseTemplate) or after.prompt is None:
            return True
        return after.prompt.team not in (None, self.team) or not self._position().leads_on(moves)

    def judged(self, moves: Sequence[Move], best: Play | None) -> Judgement:
        chosen = self._position().answer(*moves)
        if chosen is None:
            return Judgement(100.0, "This play rests on something that its team could not know.")
        best = best_of([chosen, best]) or chosen
        loss = round(best.chance - chosen.chance, 1)
        if loss <= CLOSE_ENOUGH:
            return Judgement(loss, praise(chosen, loss, luck=0)[1])
        game = self.game
        while chosen.moves[1:] and best.moves[1:] and chosen.moves[0] == best.moves[0]:
            game = game.play(best.moves[0], paths=False)
            chosen, best = (play._replace(moves=play.moves[1:]) for play in (chosen, best))
        return Judgement(loss, blame(game, chosen, best)[1])
