"""Plays moves in the mind, and counts them."""

from dataclasses import replace

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer.judge import Judge
from wylemuir_sim.rules.core.action import Action, current_action
from wylemuir_sim.rules.core.placing import Tidy
from wylemuir_sim.rules.core.uses import GrantSequence
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick, Move, Skip, UseTemplate
from wylemuir_sim.rules.play.deployment import ARRANGE
from wylemuir_sim.rules.play.turn import Turn

_MOST_INTERRUPTIONS = 8


class Foresight:
    """Serves one decision."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.simulations = 0
        self._aftermath: float | None = None

    def play(self, game: Game, move: Move) -> Game | None:
        """The game after a move and the small questions that it raises; None if it is illegal."""
        is_shot = isinstance(move, (Flick, UseTemplate, Skip))
        try:
            for _ in range(_MOST_INTERRUPTIONS):
                self.simulations += 1
                game = game.play_with(move, logs=False)
                if (reply := self._likely_reply(game, is_shot)) is None:
                    break
                move = reply
        except IllegalMoveError:
            return None
        return game

    def worth(self, game: Game) -> float:
        """A position's value, with whatever the table does by itself when this turn ends.

        Without that, a turn would be cut short to reach a reward, or drawn out to put off a loss.
        """
        value = self.judge.value(game.state)
        if current_action(game.state) is None:
            return value
        if self._aftermath is None:
            self._aftermath = self._measure_aftermath(game)
        return value + self._aftermath

    def _measure_aftermath(self, game: Game) -> float:
        before = self.judge.value(replace(game.state, agenda=()))
        for _ in range(_MOST_INTERRUPTIONS):
            skipped = self.play(game, Skip("action"))
            if skipped is None or skipped.winner:
                break
            game = skipped
            if current_action(game.state) is None:
                return self.judge.value(replace(game.state, agenda=())) - before
        return 0.0

    def _likely_reply(self, game: Game, after_a_shot: bool) -> Move | None:
        """We take the first answer about our own shot. A rival asked in our turn declines."""
        state, team = game.state, self.judge.team
        if state.winner or isinstance(head := state.agenda[0], (Action, Turn)):
            return None
        if isinstance(head, GrantSequence) and head.team == team:
            return None
        prompt = game.prompt
        if prompt is None or not prompt.options or ARRANGE in prompt.options:
            return None
        in_an_action = any(isinstance(step, Action | Tidy) for step in state.agenda)
        if prompt.team in (None, team):
            is_small = after_a_shot and in_an_action and not head.owed(state)
            return prompt.options[0].move if is_small else None
        if prompt.flicks or not (in_an_action or state.turn == team):
            return None
        skips = (option.move for option in prompt.options if isinstance(option.move, Skip))
        return next(skips, prompt.options[0].move)
