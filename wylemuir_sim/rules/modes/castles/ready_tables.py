"""Tables that are ready to play, laid out alike for both sides."""

from dataclasses import replace

from wylemuir_sim.physics.table import Block, Cylinder, Obstacle, Point
from wylemuir_sim.rules.model.cards import HEROIC, Mat
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import Library, Player, Setup
from wylemuir_sim.rules.modes.castles.team_mode import TeamMode

# Shares of the mat's width and height, for the left-hand side.
_ON_FOOT = (0.12, 0.27), (0.12, 0.73), (0.06, 0.15)
_MOUNTED = (0.08, 0.5), (0.06, 0.38), (0.06, 0.62)


def quick_match(library: Library, seed: int) -> Setup:
    """Team Mode with the starter cards, already deployed. The seed picks the mat."""
    mode = TeamMode()
    mats = mode.mats(library)
    setup = mode.setup(library, Plan(mode.name, seed, mats[seed % len(mats)]))
    spots = {}
    for team in mode.teams(setup.options):
        own = [piece for piece in setup.pieces if piece.team == team]
        walkers = zip((p.id for p in own if not p.rides), _ON_FOOT, strict=False)
        wyverns = zip((p.rides for p in own if p.rides), _MOUNTED, strict=False)
        for piece_id, share in (*walkers, *wyverns):
            spots[piece_id] = _spot(setup.mat, *share, turned=team != HEROIC)
    pieces = tuple(piece._replace(at=spots.get(piece.id, piece.at)) for piece in setup.pieces)
    return replace(setup, title="Quick match", obstacles=_obstacles(setup.mat), pieces=pieces)


def against_the_computer(library: Library, seed: int, level: str = "normal") -> Setup:
    """The quick match, with the computer as the home team, so that the person begins."""
    setup = quick_match(library, seed)
    teams = [player.team for player in setup.players]
    visitors, home = teams[::-1] if teams[0] == setup.mat.home else teams
    players = Player("You", visitors), Player("Computer", home, computer=level)
    return replace(setup, title="Against the computer", players=players)


def practice_table(library: Library) -> Setup:
    """The quick match's table with no turn order, and claws and charge to try things with."""
    setup = quick_match(library, 0)
    pieces = tuple(p._replace(claws=3, charge=3) if p.team else p for p in setup.pieces)
    options = {"health": 30}
    return replace(
        setup, title="Practice table", mode="practice", options=options, pieces=pieces, players=()
    )


def _spot(mat: Mat, across: float, down: float, *, turned: bool) -> Point:
    if turned:
        across, down = 1 - across, 1 - down
    return Point(round(mat.width * across, 3), round(mat.height * down, 3))


def _obstacles(mat: Mat) -> tuple[Obstacle, ...]:
    return tuple(
        obstacle
        for turned in (False, True)
        for obstacle in (
            Cylinder(_spot(mat, 0.31, 0.5, turned=turned), 40),
            Block(_spot(mat, 0.38, 0.16, turned=turned), (60, 25), 15),
            Cylinder(_spot(mat, 0.36, 0.85, turned=turned), 40),
        )
    )
