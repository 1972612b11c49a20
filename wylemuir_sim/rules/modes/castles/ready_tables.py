"""Tables that are ready to play, laid out alike for both sides."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from wylemuir_sim.physics.table import Block, Cylinder, Obstacle, Point
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Card, Mat
from wylemuir_sim.rules.model.plans import Pick, Plan, Roster
from wylemuir_sim.rules.model.setup import Library, Player, Setup
from wylemuir_sim.rules.modes.castles.layouts import LAYOUTS, layout_of
from wylemuir_sim.rules.modes.castles.team_mode import TeamMode

# Shares of the mat's width and height, for the left-hand side.
_ON_FOOT = (0.12, 0.27), (0.12, 0.73), (0.06, 0.15)
_MOUNTED = (0.08, 0.5), (0.06, 0.38), (0.06, 0.62)


def quick_match(library: Library, seed: int) -> Setup:
    """Team Mode, already deployed. The seed deals the heroes, the wyverns, the mat and its layout.

    Each side has as many heroes as in the usual line-up, and as many of them on loyal wyverns.
    """
    mode, random = TeamMode(), Random(f"quick match {seed}")
    cards, mats = library.cards(mode.rules), mode.mats(library)
    *teams, wild = mode.rosters(library, mode.full_options({}))
    picks = {roster.id: _heroes_like(roster, cards, random) for roster in teams}
    ridden = {cards[pick.card].wyvern for heroes in picks.values() for pick in heroes}
    free = [wyvern for wyvern in wild.candidates if wyvern not in ridden]
    picks[wild.id] = tuple(map(Pick, random.sample(free, min(len(free), len(wild.default)))))
    setup = mode.setup(library, Plan(mode.name, seed, mats[seed % len(mats)], picks=picks))
    layout = layout_of(setup.mat) or random.choice(list(LAYOUTS.values()))
    obstacles = layout.on(setup.mat, flipped=random.random() < 0.5)
    return replace(_deployed(setup), title="Quick match", obstacles=obstacles)


def _heroes_like(roster: Roster, cards: Mapping[str, Card], random: Random) -> tuple[Pick, ...]:
    deck = random.sample(roster.candidates, len(roster.candidates))
    dealt: list[str] = []
    for usual in roster.default:
        rides = bool(cards[usual.card].wyvern)
        dealt.append(next(h for h in deck if bool(cards[h].wyvern) == rides and h not in dealt))
    return tuple(map(Pick, dealt))


def _deployed(setup: Setup) -> Setup:
    spots = {}
    for team in (HEROIC, CATACOMB):
        own = [piece for piece in setup.pieces if piece.team == team]
        walkers = zip((p.id for p in own if not p.rides), _ON_FOOT, strict=False)
        wyverns = zip((p.rides for p in own if p.rides), _MOUNTED, strict=False)
        for piece_id, share in (*walkers, *wyverns):
            spots[piece_id] = _spot(setup.mat, *share, turned=team != HEROIC)
    return replace(setup, pieces=tuple(p._replace(at=spots.get(p.id, p.at)) for p in setup.pieces))


def against_the_computer(library: Library, seed: int, level: str = "normal") -> Setup:
    """The quick match, with the computer as the home team, so that the person begins."""
    setup = quick_match(library, seed)
    teams = [player.team for player in setup.players]
    visitors, home = teams[::-1] if teams[0] == setup.mat.home else teams
    players = Player("You", visitors), Player("Computer", home, computer=level)
    return replace(setup, title="Against the computer", players=players)


def practice_table(library: Library) -> Setup:
    """The usual line-up with no turn order, and claws and charge to try things with."""
    mode = TeamMode()
    setup = _deployed(mode.setup(library, Plan(mode.name)))
    setup = replace(setup, obstacles=_obstacles(setup.mat))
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
