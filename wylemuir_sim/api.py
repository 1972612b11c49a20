"""The game for scripts and bots."""

import logging
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import MisnamedPackError, find_packs
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.game.history import History
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.table import Launch, Obstacle, Point
from wylemuir_sim.players.coach import advice
from wylemuir_sim.players.computer import LEVELS
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.review.results import Review
from wylemuir_sim.players.review.reviewer import Reviewer
from wylemuir_sim.players.seats import Seat
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick, Intent, Move, UseTemplate
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import Library, OptionValue, Player
from wylemuir_sim.rules.model.words import did_you_mean, named
from wylemuir_sim.rules.play.flicking import check_flick

_SAMPLE_SPEED = 1000.0
_PLAIN: Mapping[str, Callable[[Any], object]] = {
    "angle": float,
    "speed": float,
    "at": lambda pair: Point(*map(float, pair)),
    "origin": lambda pair: Point(*map(float, pair)),
    "aim": lambda pair: Intent(*map(float, pair)),
}
_LOG = logging.getLogger("wylemuir_sim")


def load(file: str | Path, packs: Iterable[str | Path] = ()) -> "Match":
    """Open a scenario with its moves played, a record, or a shipped scenario by name.

    Raises FileError, also for a broken pack: a script should not play on with the wrong cards.
    """
    scenario = read_scenario(file, _library(packs))
    for warning in scenario.warnings:
        _LOG.warning("Warning: %s", warning)
    return Match(scenario.history())


def new_match(
    mode: str = "team",
    seed: int = 0,
    options: Mapping[str, OptionValue] | None = None,
    packs: Iterable[str | Path] = (),
) -> "Match":
    """A mode's default set-up. Raises ValueError for a wrong mode or option, and FileError."""
    plan = Plan(mode, operator.index(seed), options=options or {})
    return Match(History.start(named("mode", mode, modes()).setup(_library(packs), plan)))


def _library(packs: Iterable[str | Path]) -> Library:
    shelf = find_packs(map(Path, packs))
    for fault in shelf.refusals:
        if not isinstance(fault, MisnamedPackError):
            raise fault
    for warning in (*shelf.refusals, *shelf.warnings):
        _LOG.warning("Warning: %s", warning)
    return shelf.library


def checked_move(move: object) -> Move:
    """Scripts may give any numbers, and a position as any pair. Raises TypeError or ValueError."""
    if not isinstance(move, Move):
        raise TypeError(f"expected a move, such as Act or Flick, not {move!r}")
    given = {each.name: getattr(move, each.name) for each in fields(move)}
    plain: dict[str, Any] = {
        name: _PLAIN[name](value)
        for name, value in given.items()
        if name in _PLAIN and value is not None
    }
    return replace(move, **plain)


class Match:
    """A game in progress, made by `load` or `new_match`."""

    def __init__(self, history: History, unlisted_moves: Sequence[Move] | None = None) -> None:
        self._history = history
        # A view begins in mid-game. It knows its own team's moves, so as not to go in circles.
        self._unlisted_moves = unlisted_moves

    @property
    def pieces(self) -> Mapping[str, Piece]:
        """Every piece, by its id."""
        return {piece.id: piece for piece in self._history.scene.pieces}

    @property
    def winner(self) -> str | None:
        """The team that has won, if any."""
        return self._history.scene.winner

    @property
    def turn(self) -> str | None:
        """The team that must decide; None once the game is won, or where anyone may act."""
        prompt = self._history.game.prompt
        return prompt and prompt.team

    @property
    def pools(self) -> Mapping[str, int] | None:
        """Each team's health, or None where characters have their own."""
        return self._history.game.pools

    @property
    def mat(self) -> Mat:
        return self._history.scene.mat

    @property
    def obstacles(self) -> tuple[Obstacle, ...]:
        return self._history.scene.obstacles

    def copy(self) -> "Match":
        """An independent match, with the moves that led here."""
        return Match(self._history.copy(), self._unlisted_moves)

    def view(self, team: str) -> "Match":
        """This position with whatever the team cannot know drawn afresh. Raises ValueError."""
        team = named("team", team, {side.team: side.team for side in self._history.scene.sides})
        return Match(History.at(self._history.game.view(team)), unlisted_moves=())

    def computer_move(self, level: str = "normal") -> Move:
        """What the computer would aim, before any hand. Raises ValueError once the game is won."""
        game = self._history.game
        player = Seat.asked_in(game).player
        seat = Seat(Player(player.name, player.team, computer=named("level", level, LEVELS).name))
        listed = (node.move for node in self._history.node.path() if node.move)
        return seat.aim(game, [*(self._unlisted_moves or ()), *listed])

    def legal_moves(self) -> list[Move]:
        """Every choice, and one legal example of each flick, template and placement on offer."""
        game = self._history.game
        prompt = game.prompt
        if prompt is None:
            return []
        speed = min(_SAMPLE_SPEED, game.setup.physics.max_speed)
        middle = Point(game.scene.mat.width / 2, game.scene.mat.height / 2)
        spots = ((offer, offer.area.nearest(middle)) for offer in prompt.places)
        return [
            *(Flick(f.name, 0.0, speed, f.disc.at if f.area else None) for f in prompt.flicks),
            *(UseTemplate(offer.name) for offer in prompt.templates),
            *(option.move for option in prompt.options),
            *(offer.move(spot) for offer, spot in spots if spot is not None),
        ]

    def play(self, move: Move, hand: str = "exact") -> list[str]:
        """Play a move and return its lines of the log. Raises IllegalMoveError.

        Any other `hand` adds its error to a flick, drawn from the seed and the move's number.
        """
        move, hand = checked_move(move), named("hand", hand, {name: name for name in HANDS})
        if hand != "exact":
            number = len(self._unlisted_moves or ()) + self._history.node.depth
            move = Seat(Player("", "", hand=hand)).release(self._history.game, move, number)
        return [event.text for event in self._history.play(move).events]

    def suggest(self, hand: str = "steady") -> advice.Suggestion:
        """The coach's shot for this hand, and its odds. Raises IllegalMoveError if none is due."""
        return advice.suggestion(self._history.game, named("hand", hand, HANDS))

    def odds(self, flick: Flick | UseTemplate, hand: str = "steady") -> float:
        """From 0 to 1, that this aim hurts, mounts or unseats. Raises IllegalMoveError."""
        shot = checked_move(flick)
        if not isinstance(shot, Flick | UseTemplate):
            raise TypeError(f"expected a Flick or a UseTemplate, not {flick!r}")
        return advice.odds(self._history.game, shot, named("hand", hand, HANDS))

    def review(self) -> Review:
        """A verdict on each decision that led here. It starts no other process."""
        return Reviewer(self._history, line=self._history.node.path()).finish()

    def undo(self) -> None:
        """Take back the last move, if there is one."""
        self._history.undo()

    def simulate(self, piece: str, angle: float, speed: float) -> dict[str, Point | None]:
        """Where a bare flick would leave each piece that it moves; None is off the mat.

        No rule applies and the match does not change. Raises IllegalMoveError.
        """
        state = self._history.game.state
        bodies = {body.id: body for body in state.table.bodies}
        bodies |= {p.id: bodies[p.rides] for p in self.pieces.values() if p.rides in bodies}
        if piece not in bodies:
            raise IllegalMoveError(f"There is no '{piece}' on the mat{did_you_mean(piece, bodies)}")
        check_flick(state, angle, speed)
        rests = simulate(state.table, Launch(bodies[piece], angle, speed), paths=False).rests
        return {moved: None if rest.exited else rest.at for moved, rest in rests.items()}

    def save(self, path: str | Path) -> None:
        """Write the match as a record. Raises FileError."""
        if self._unlisted_moves is not None:
            raise FileError(path, "a team's view has no past to record; save the match itself")
        save_record(self._history, Path(path))
