"""A mode's one-screen introduction: how it plays, beside a picture of a game under way."""

from random import Random

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Library
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.miniature import Miniature
from wylemuir_sim.ui.widgets import Column, Heading, Parchment, Row, Text, Widget

_ENOUGH_PIECES, _MOST_MOVES = 6, 80
_PICTURE_WIDTH, _LEAST_ROOM = 330, 1200


def _glimpse(mode: Mode, library: Library) -> Scene | None:
    """The usual game, played at random until its pieces are out."""
    try:
        game = Game.start(mode.setup(library, Plan(mode.name)))
    except SetupError:  # An owner's pack can take away what the usual game needs.
        return None
    random = Random(1)
    for _ in range(_MOST_MOVES):
        placed = sum(piece.on_mat for piece in game.pieces.values())
        if game.prompt is None or (game.scene.round and placed >= _ENOUGH_PIECES):
            break
        game = game.play(random_move(game, random), paths=False)
    return game.scene


class Intro:
    def __init__(self, mode: Mode, library: Library, colour_blind: bool) -> None:
        self.mode = mode
        self._view: Widget | None = None
        if scene := _glimpse(mode, library):
            self._view = Miniature(scene, Style(colour_blind, badges=False), width=_PICTURE_WIDTH)

    def page(self, room: float) -> Widget:
        """`room` is the window's width in units. A narrow one has the words alone."""
        words = Column(*(Text(each, 17) for each in self.mode.intro), gap=12, grow=1)
        body = Row(words, self._view if room >= _LEAST_ROOM else None, gap=20, align="start")
        return Parchment(Heading(self.mode.title, 26), body, gap=12, pad=22)
