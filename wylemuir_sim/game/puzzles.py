"""A puzzle: one decision of a game, to be answered about as well as it can be."""

from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.setup import Setup

PUZZLE_HAND = "steady"
"""Every rated puzzle is judged for this hand, so that all ratings are on one scale."""


class Puzzle(NamedTuple):
    """A mined one. Its set-up has its own cards and measurements, and `lead` is played first.

    `lure` is the best play found that does something other than the `solution`.
    """

    id: str
    setup: Setup
    lead: tuple[Move, ...] = ()
    solution: tuple[Move, ...] = ()
    lure: tuple[Move, ...] = ()
    theme: str = ""
    rating: int = 0

    @property
    def source(self) -> str:
        """The seed of the game that it was found in."""
        return self.id.partition("-")[0]

    @property
    def team(self) -> str:
        return self.setup.players[0].team

    def begin(self) -> Game:
        game = Game.start(self.setup)
        for move in self.lead:
            game = game.play(move, paths=False)
        return Game(game.state)
