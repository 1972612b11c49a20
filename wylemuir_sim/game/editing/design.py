"""A table being edited. It may be illegal for now, and can still be drawn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.goals import Goal
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.table import Body, Cylinder, Point, Table
from wylemuir_sim.rules.catalogue import modes, shot_types
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.pieces import Piece, Zone, body_of
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.play.opening import open_game

NO_GOAL = Goal(by=())


class Thing(NamedTuple):
    """Whatever can be picked up, by its place among the pieces, obstacles or the goal's rings."""

    kind: Literal["piece", "obstacle", "ring"]
    number: int


@dataclass(frozen=True)
class Design(Drill):
    """A practice table, which is a drill once it has a goal. Loyalty is always a `bond`."""

    goal: Goal = NO_GOAL

    @property
    def has_goal(self) -> bool:
        return self.goal != NO_GOAL

    def with_setup(self, **changes: Any) -> Self:
        return replace(self, setup=replace(self.setup, **changes))

    def with_goal(self, **changes: Any) -> Self:
        return replace(self, goal=self.goal._replace(**changes))

    @cached_property
    def state(self) -> State:
        """The pieces as the rules make them, before any is set down. Raises SetupError."""
        pieces = tuple(piece._replace(at=None, claws=0) for piece in self.setup.pieces)
        setup = replace(self.setup, pieces=pieces, pools={})
        return open_game(setup, modes(), shot_types(), simulate).finished()

    @cached_property
    def scene(self) -> Scene:
        """Its pieces are in the set-up's order. Raises SetupError, but never for a position."""
        setup = self.setup
        spots = {entrant.id: entrant.at for entrant in setup.pieces}
        pieces = []
        for entrant in setup.pieces:
            piece, at = self.state.pieces[entrant.id], spots[entrant.rides or entrant.id]
            zone = Zone.MAT if at else piece.zone
            pieces.append(piece._replace(at=at, zone=zone, claws=entrant.claws))
        return Scene(setup.mat, setup.physics, setup.obstacles, tuple(pieces))

    @cached_property
    def table(self) -> Table:
        mat, physics = self.setup.mat, self.setup.physics
        bodies = tuple(self.body(p, p.at) for p in self.scene.pieces if p.at and not p.rides)
        return Table(mat.width, mat.height, mat.walls, physics, self.setup.obstacles, bodies)

    @cached_property
    def has_solution(self) -> bool:
        return self.has_goal and bool(self.solution) and self.is_solved

    def body(self, piece: Piece, at: Point) -> Body:
        return body_of(piece, at, self.setup.physics)

    def things(self) -> Iterator[Thing]:
        yield from (Thing("piece", number) for number in range(len(self.setup.pieces)))
        yield from (Thing("obstacle", number) for number in range(len(self.setup.obstacles)))
        yield from (Thing("ring", number) for number in range(len(self.goal.stop)))

    def thing_of(self, piece_id: str) -> Thing:
        return Thing("piece", [piece.id for piece in self.setup.pieces].index(piece_id))

    def piece(self, thing: Thing | None) -> Piece | None:
        return self.scene.pieces[thing.number] if thing and thing.kind == "piece" else None

    def rider_of(self, wyvern_id: str) -> Piece | None:
        return next((piece for piece in self.scene.pieces if piece.rides == wyvern_id), None)

    def spot(self, thing: Thing) -> Point | None:
        """None for a piece that waits beside the mat."""
        if thing.kind == "piece":
            return self.scene.pieces[thing.number].at
        return (self.goal.stop if thing.kind == "ring" else self.setup.obstacles)[thing.number].at

    def name(self, thing: Thing) -> str:
        if piece := self.piece(thing):
            return piece.name
        if thing.kind == "ring":
            return f"Ring for {self.state.pieces[self.goal.stop[thing.number].piece].name}"
        is_round = isinstance(self.setup.obstacles[thing.number], Cylinder)
        return f"{'Pillar' if is_round else 'Block'} {thing.number + 1}"
