"""The teams take turns to set the six obstacles (K8, K9)."""

import math
from dataclasses import dataclass
from random import Random

from wylemuir_sim.physics.geometry import TOLERANCE, gap, polar
from wylemuir_sim.physics.table import Block, Body, Cylinder, Obstacle, Point, Rect
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Choose, Move, Place
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.model.prompts import PlaceOffer, Prompt
from wylemuir_sim.rules.model.words import keyword
from wylemuir_sim.rules.modes.castles.layouts import BLOCK, CYLINDER, layout_of
from wylemuir_sim.rules.play.deployment import Arrangement

MAT_LAYOUTS = OptionSpec(
    "mat_layouts",
    "The mats' own layouts",
    "Obstacles that the game arranges follow the mat's layout, and not chance.",
    True,
    rule="K9",
    house=True,
    listed=False,
)
START_ZONE_SHARE = 1 / 6  # K11
EACH_SHAPE = 3
_SHAPES: dict[str, Obstacle] = {"block": BLOCK, "cylinder": CYLINDER}
_TRIES = 200
_ELBOW_ROOM = 45.0  # Kept round pieces when the game chooses the spot.


def _posed(shape: Obstacle, at: Point, angle: float) -> Obstacle:
    return Block(at, shape.size, angle) if isinstance(shape, Block) else shape._replace(at=at)


def _extremes(obstacle: Obstacle) -> list[Body]:
    """Discs that reach as far as the obstacle does: itself, or its corners."""
    if isinstance(obstacle, Cylinder):
        return [Body("", obstacle.at, obstacle.diameter / 2, 1)]
    length, width = obstacle.size
    ends = (polar(obstacle.at, obstacle.angle, side * length / 2) for side in (-1, 1))
    corners = (
        polar(end, obstacle.angle + 90, side * width / 2) for end in ends for side in (-1, 1)
    )
    return [Body("", corner, 0, 1) for corner in corners]


def _distance(first: Obstacle, second: Obstacle) -> float:
    pairs = (first, second), (second, first)
    return min(gap(disc, other) for one, other in pairs for disc in _extremes(one))


@dataclass(frozen=True, kw_only=True)
class ObstacleArea(Area):
    shape: Obstacle
    bounds: Rect

    def refusal(self, at: Point, angle: float = 0.0) -> str | None:
        if not all(map(math.isfinite, (*at, angle))):
            return self.outside
        obstacle, spacing = _posed(self.shape, at, angle), self.table.measurements.large
        left, top, right, bottom = self.bounds
        for (x, y), radius in ((disc.at, disc.radius - TOLERANCE) for disc in _extremes(obstacle)):
            if not (left + radius <= x <= right - radius and top + radius <= y <= bottom - radius):
                return self.outside
        if any(_distance(obstacle, other) < spacing - TOLERANCE for other in self.table.obstacles):
            return f"It must be {spacing:g} mm from every other obstacle"
        if any(gap(body, obstacle) < 0 for body in self.table.bodies):
            return "It would lie on a piece"
        return None

    def nearest(self, at: Point) -> Point | None:
        """Searches outward in rings, so the answer is only as exact as their spacing."""
        for distance in range(0, math.ceil(math.hypot(self.table.width, self.table.height)), 12):
            for turn in range(0, 360, 15) if distance else (0,):
                x, y = polar(at, turn, distance)
                if self.refusal(spot := Point(round(x, 3), round(y, 3))) is None:
                    return spot
        return None

    def pleasant(self, random: Random) -> Obstacle | None:
        """A legal pose that crowds no piece, opposite the last obstacle where that is free."""
        for attempt in range(_TRIES):
            x, y = self._any_point(random)
            if attempt == 0 and len(self.table.obstacles) % 2:
                last = self.table.obstacles[-1].at
                x, y = self.table.width - last.x, self.table.height - last.y
            at, angle = Point(round(x), round(y)), random.randrange(0, 180, 15)
            posed = _posed(self.shape, at, angle)
            roomy = all(gap(body, posed) > _ELBOW_ROOM for body in self.table.bodies)
            if roomy and self.refusal(at, angle) is None:
                return posed
        return None


def _next_in_layout(state: State) -> Obstacle | None:
    """The mat's own layout goes on for as long as nobody has departed from it."""
    layout = layout_of(state.mat) if state.is_on(MAT_LAYOUTS.id) else None
    usual, count = layout.on(state.mat) if layout else (), len(state.obstacles)
    return usual[count] if count < len(usual) and usual[:count] == state.obstacles else None


@dataclass(frozen=True)
class PlaceObstacle(Arrangement):
    def _areas(self, state: State) -> dict[str, ObstacleArea]:
        """The shapes that are left."""
        mat, margin = state.mat, state.setup.physics.large
        side = max(mat.width * START_ZONE_SHARE, margin)
        bounds = Rect(side, margin, mat.width - side, mat.height - margin)
        outside = f"It must lie outside the start zones, and {margin:g} mm from the edge"
        body = Body("", Point(mat.width / 2, mat.height / 2), 20, 1)
        return {
            name: ObstacleArea(
                state.table, body, (bounds,), outside, "K9", shape=shape, bounds=bounds
            )
            for name, shape in _SHAPES.items()
            if sum(type(placed) is type(shape) for placed in state.obstacles) < EACH_SHAPE
        }

    def is_open(self, state: State) -> bool:
        return not self.automatic

    def run(self, draft: Draft) -> None:
        random, areas = draft.random(), self._areas(draft)
        if usual := _next_in_layout(draft):
            name = "block" if isinstance(usual, Block) else "cylinder"
            if not areas[name].refusal(usual.at, usual.angle if isinstance(usual, Block) else 0):
                self._set_down(draft, name, usual)
                return
        name = random.choice(list(areas))
        if obstacle := areas[name].pleasant(random):
            self._set_down(draft, name, obstacle)

    def prompt(self, state: State) -> Prompt:
        places = tuple(
            PlaceOffer(name, name.title(), area.shape, area)
            for name, area in self._areas(state).items()
            if area.nearest(area.body.at)
        )
        text = f"Set down obstacle {len(state.obstacles) + 1} of {EACH_SHAPE * len(_SHAPES)}."
        return Prompt(self.team, text, None, "K8", self.shortcuts(state), places=places)

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Choose):
            return self.take_shortcut(draft, move)
        if not isinstance(move, Place):
            raise self.unexpected(draft)
        areas, name = self._areas(draft), keyword(move.piece)
        if name not in areas:
            raise IllegalMoveError(f"The obstacle to place is a {' or a '.join(areas)}", "K9")
        areas[name].require(move.at, move.angle)
        return self._set_down(draft, name, _posed(areas[name].shape, move.at, move.angle))

    def _set_down(self, draft: Draft, name: str, obstacle: Obstacle) -> None:
        draft.lay_out(draft.mat, (*draft.obstacles, obstacle))
        draft.say("placed", "K8", "{} sets down a {}", draft.mode.team_name(draft, self.team), name)
