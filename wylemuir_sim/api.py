"""The game for scripts: load a scenario, list legal moves, play one, try a flick, save."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from wylemuir_sim.files.packs import MisnamedPackError, load_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.game.history import History
from wylemuir_sim.physics.table import Launch, Point
from wylemuir_sim.rules.errors import IllegalMoveError
from wylemuir_sim.rules.flicking import check_flick
from wylemuir_sim.rules.moves import Flick, Intent, Move, UseTemplate
from wylemuir_sim.rules.pieces import Piece
from wylemuir_sim.rules.words import did_you_mean

_SAMPLE_SPEED = 1000.0
_LOG = logging.getLogger("wylemuir_sim")


def load(file: str | Path, packs: Iterable[str | Path] = ()) -> "Match":
    """Open a scenario with its moves played, a record, or a shipped scenario by name.

    Raises FileError, also for a broken pack: a script should not play on with the wrong cards.
    """
    library, faults = load_library(map(Path, packs))
    for fault in faults:
        if not isinstance(fault, MisnamedPackError):
            raise fault
    scenario = read_scenario(file, library)
    for warning in scenario.warnings:
        _LOG.warning("Warning: %s", warning)
    return Match(scenario.history())


class Match:
    """A game in progress, made by `load`."""

    def __init__(self, history: History) -> None:
        self._history = history

    @property
    def pieces(self) -> Mapping[str, Piece]:
        """Every piece, by its id."""
        return {piece.id: piece for piece in self._history.scene.pieces}

    @property
    def winner(self) -> str | None:
        """The team that has won, if any."""
        return self._history.scene.winner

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

    def play(self, move: Move) -> list[str]:
        """Play a move and return its lines of the log. Raises IllegalMoveError."""
        # Scripts may give a position as any pair of numbers.
        for name in ("at", "origin"):
            if (pair := getattr(move, name, None)) is not None:
                spot: dict[str, Any] = {name: Point(*map(float, pair))}
                move = replace(move, **spot)
        if isinstance(move, Flick) and move.aim is not None:
            move = replace(move, aim=Intent(*map(float, move.aim)))
        return [event.text for event in self._history.play(move).events]

    def undo(self) -> None:
        """Take back the last move, if there is one."""
        self._history.undo()

    def simulate(self, piece: str, angle: float, speed: float) -> dict[str, Point | None]:
        """Where a bare flick would leave each piece that it moves; None is off the mat.

        No rule applies and the match does not change. Raises IllegalMoveError.
        """
        from wylemuir_sim.physics.engine import simulate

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
        save_record(self._history, Path(path))
