"""Seats people at a table of two teams, and moves it to another mat for the next game."""

from collections.abc import Sequence
from dataclasses import replace

from wylemuir_sim.files.people import People
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Mat
from wylemuir_sim.rules.model.setup import Library, Player, Setup, with_usual_takebacks
from wylemuir_sim.rules.modes.castles.layouts import LAYOUTS, layout_of
from wylemuir_sim.rules.modes.castles.team_mode import TeamMode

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


def next_mat(mats: Sequence[Mat], last: Mat, home: str) -> Mat:
    """Another mat of the same size, with this home team. The visitors begin (K12)."""
    place = next((n for n, mat in enumerate(mats, 1) if mat.id == last.id), 0)
    others = [
        mat
        for mat in (*mats[place:], *mats[:place])
        if (mat.width, mat.height) == (last.width, last.height) and mat.id != last.id
    ]
    return min(others, key=lambda mat: mat.home != home, default=last)._replace(home=home)


def on_mat(setup: Setup, mat: Mat) -> Setup:
    """A table that was laid out ready gets that mat's layout, and others keep theirs."""
    layout = layout_of(mat)
    is_ready = setup.obstacles and (mat.width, mat.height) == (setup.mat.width, setup.mat.height)
    if not is_ready or layout is None:
        return replace(setup, mat=setup.mat._replace(home=mat.home) if setup.obstacles else mat)
    return replace(setup, mat=mat, obstacles=layout.on(mat, flipped=bool(setup.seed % 2)))


def rematch(setup: Setup, winner: str | None, library: Library, seed: int) -> Setup:
    """Where the mat decides who begins, it changes so that the loser does.

    A table that someone laid out by hand stays as it is, but for who begins.
    """
    setup, mode = replace(setup, seed=seed), modes().get(setup.mode)
    if not isinstance(mode, TeamMode) or winner is None:
        return setup
    ready = [each.on(setup.mat, flipped=way) for each in LAYOUTS.values() for way in (False, True)]
    is_placed = any(piece.at for piece in setup.pieces if piece.team) or setup.obstacles
    is_by_hand = is_placed and setup.obstacles not in ready
    if is_by_hand or setup.mat.id not in mode.mats(library):
        return replace(setup, mat=setup.mat._replace(home=winner))
    mats = [library.mats[name] for name in mode.mats(library)]
    return on_mat(setup, next_mat(mats, setup.mat, winner))
