"""Seats people at a table of two teams, and moves it to another mat for the next game."""

from collections.abc import Sequence
from dataclasses import replace

from wylemuir_sim.files.people import People
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC
from wylemuir_sim.rules.model.setup import Player, Setup, with_usual_takebacks

TEAMS = (HEROIC, CATACOMB)


def with_teams(
    setup: Setup, sides: Sequence[Sequence[str | None]], people: People, level: str = "normal"
) -> Setup:
    """Teammates divide their heroes. None is the computer, and an empty side stays as it is."""
    seats: list[Player] = []
    for team, side in zip(TEAMS, sides, strict=True):
        heroes = [piece.id for piece in setup.pieces if piece.team == team]
        for place, name in enumerate(side):
            pieces = tuple(heroes[place :: len(side)]) if side[1:] else ()
            computers = sum(bool(seat.computer) for seat in seats)
            stand_in = f"Computer {computers + 1}" if computers else "Computer"
            seats.append(Player(name or stand_in, team, pieces, computer=None if name else level))
        seats += [] if side else [seat for seat in setup.players if seat.team == team]
    return replace(setup, players=people.seated(with_usual_takebacks(seats)))
