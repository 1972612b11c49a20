"""A drill: a table, a goal and a solution, in one of several layouts."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.goals import Attempt, Goal
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.physics.table import Block, Obstacle, Point
from wylemuir_sim.rules.model.cards import Mat, Template
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError
from wylemuir_sim.rules.model.moves import Dismount, Flick, Move, Place, UseTemplate
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.model.words import did_you_mean

LAYOUTS = 8
"""How many layouts a drill that varies has. So few can all be proved."""

SKILLS: Mapping[str, str] = {
    "distance": "Distance control",
    "cuts": "Cuts",
    "doubles": "Doubles",
    "banks": "Bank shots",
    "ranged": "Ranged shots",
    "mounting": "Mounting",
    "unseating": "Unseating",
    "templates": "Templates",
    "puzzles": "Combinations",
    "other": "Other drills",
}
"""The groups of drills, in the order in which to take them up."""


class Vary(NamedTuple):
    """A layout is the table turned by up to `turn` degrees about the middle of the mat, spread
    out or drawn in by up to the share `stretch`, and with `mirror` perhaps turned over."""

    turn: float = 0.0
    stretch: float = 0.0
    mirror: bool = False


@dataclass(frozen=True)
class Drill:
    """`tips` are shown while a shot is aimed: under "strike", or for the second turn "strike 2"."""

    setup: Setup
    goal: Goal
    solution: tuple[Move, ...] = ()
    id: str = ""  # What progress is kept under. With none, no progress is kept.
    description: str = ""
    skill: str = "other"
    level: int = 1
    hint: str = ""
    vary: Vary = Vary()  # noqa: RUF009
    tips: Mapping[str, str] = field(default_factory=dict)
    moral: str = ""  # Shown once the goal is met.

    @property
    def title(self) -> str:
        return self.setup.title or "Untitled drill"

    @property
    def is_lesson(self) -> bool:
        """A lesson is a drill that talks its player through it."""
        return bool(self.tips)

    @property
    def varies(self) -> bool:
        return self.vary != Vary()

    def begin(self) -> Attempt:
        """Raises SetupError, whose field begins with "goal" if the fault lies there."""
        game = Game.start(self.setup)
        check_goal(self.goal, game)
        return Attempt(self.goal, game)

    @property
    def is_solved(self) -> bool:
        """Whether the table is legal and the solution meets the goal."""
        try:
            attempt = self.begin()
            for move in self.solution:
                attempt = attempt.play(move)
                if attempt.is_over:
                    return attempt.is_met
        except (SetupError, IllegalMoveError):
            pass
        return False

    def layout(self, seed: int) -> "Drill":
        """One of its layouts: the table as written, if the solution would not carry over."""
        if not self.varies or seed % LAYOUTS == 0:
            return self
        moved = _Shift.drawn(self, seed % LAYOUTS).drill(self)
        return moved if moved.is_solved else self

    def on_set(self, profile: Profile) -> "Drill":
        """With an owner's measurements, under which its solution may no longer work.

        The table keeps its distances, in the middle of the owner's mat. A mat of an unusual size
        is part of the drill, and stays.
        """
        drill, mat, usual = self, self.setup.mat, Mat()
        if profile.mat and (mat.width, mat.height) == (usual.width, usual.height) != profile.mat:
            width, height = profile.mat
            drill = _Shift(_middle(mat), Point(width / 2, height / 2)).drill(self)
            mat = mat._replace(width=width, height=height)
        setup = drill.setup
        sizes = {name: Template(*size) for name, size in profile.templates.items()}
        physics, templates = profile.over(setup.physics), {**setup.templates, **sizes}
        return replace(drill, setup=replace(setup, mat=mat, physics=physics, templates=templates))


def _middle(mat: Mat) -> Point:
    return Point(mat.width / 2, mat.height / 2)


def check_goal(goal: Goal, game: Game) -> None:
    """Raises SetupError if a goal makes no sense on this table, or needs no move."""
    pieces = game.pieces
    named = {
        "by": goal.by,
        "hit": goal.hit,
        "avoid": goal.avoid,
        "unseat": goal.unseat,
        "mount": (goal.mount,) if goal.mount else (),
        "stop": tuple(ring.piece for ring in goal.stop),
    }
    for key, names in named.items():
        if missing := next((name for name in names if name not in pieces), None):
            hint = did_you_mean(missing, pieces)
            raise SetupError(f"there is no piece called '{missing}'{hint}", "goal", key)
    if not goal.by or not all(pieces[name].is_character for name in goal.by):
        raise SetupError("the goal needs a hero or another character to act", "goal", "by")
    if len({pieces[name].team for name in goal.by}) > 1:
        raise SetupError("the pieces that act must be of one team", "goal", "by")
    if goal.mount and not pieces[goal.mount].is_wyvern:
        raise SetupError(f"{pieces[goal.mount].name} is not a wyvern", "goal", "mount")
    for name in goal.unseat:
        if not pieces[name].rides_wild:
            cause = f"{pieces[name].name} rides no wild wyvern, so cannot be unseated"
            raise SetupError(cause, "goal", "unseat")
    if both := set(goal.hit) & set(goal.avoid):
        raise SetupError(f"'{min(both)}' cannot be both hit and left alone", "goal", "avoid")
    if goal.win and game.state.mode.free_for_all:
        raise SetupError(f"nobody wins in {game.state.mode.title}", "goal", "win")
    if Attempt(goal, game).is_met:
        raise SetupError("the goal is met before anything is played", "goal")


class _Shift(NamedTuple):
    """Moves a whole drill about the middle of its mat, and carries that point to `goes_to`."""

    middle: Point
    goes_to: Point
    turn: float = 0.0
    scale: float = 1.0
    flip: int = 1

    @classmethod
    def drawn(cls, drill: Drill, number: int) -> "_Shift":
        random, vary, mat = Random(f"layout {number}"), drill.vary, drill.setup.mat
        turn, stretch = (most * (2 * random.random() - 1) for most in (vary.turn, vary.stretch))
        flip = -1 if vary.mirror and number % 2 else 1
        return cls(_middle(mat), _middle(mat), turn, 1 + stretch, flip)

    def point(self, at: Point) -> Point:
        x, y = at.x - self.middle.x, (at.y - self.middle.y) * self.flip
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        across, down = (x * cos - y * sin) * self.scale, (x * sin + y * cos) * self.scale
        return Point(round(self.goes_to.x + across, 3), round(self.goes_to.y + down, 3))

    def angle(self, angle: float) -> float:
        return round((angle * self.flip + self.turn) % 360, 2)

    def obstacle(self, obstacle: Obstacle) -> Obstacle:
        if isinstance(obstacle, Block):
            return Block(self.point(obstacle.at), obstacle.size, self.angle(obstacle.angle))
        return obstacle._replace(at=self.point(obstacle.at))

    def move(self, move: Move) -> Move:
        match move:
            case Flick(shot, angle, speed, origin):
                # A slide's length goes with the square of its speed.
                speed = round(speed * math.sqrt(self.scale), 1)
                return Flick(shot, self.angle(angle), speed, origin and self.point(origin))
            case UseTemplate(shot, angle):
                return UseTemplate(shot, self.angle(angle))
            case Dismount() | Place():
                return replace(move, at=self.point(move.at))
        return move

    def drill(self, drill: Drill) -> Drill:
        setup, goal = drill.setup, drill.goal
        pieces = tuple(p._replace(at=p.at and self.point(p.at)) for p in setup.pieces)
        obstacles = tuple(map(self.obstacle, setup.obstacles))
        rings = tuple(ring._replace(at=self.point(ring.at)) for ring in goal.stop)
        return replace(
            drill,
            setup=replace(setup, pieces=pieces, obstacles=obstacles),
            goal=goal._replace(stop=rings),
            solution=tuple(map(self.move, drill.solution)),
        )
