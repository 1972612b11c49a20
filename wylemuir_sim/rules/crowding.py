"""Making room on a mat so crowded that a disc has no free spot left (C9)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from wylemuir_sim.physics.geometry import is_clear_on_mat
from wylemuir_sim.physics.placement import SpotFinder, nearest_free_spot
from wylemuir_sim.physics.table import Body, Point, Table
from wylemuir_sim.rules.pieces import Piece
from wylemuir_sim.rules.state import Draft
from wylemuir_sim.rules.steps import Step

_PULLS = (0.1, 0.25, 0.5, 1.0)  # Shares of the way to a corner, gentlest first.
_SCATTERINGS = 24


def room_for(
    draft: Draft,
    piece: Piece,
    near: Point,
    table: Table | None = None,
    finder: SpotFinder | None = None,
) -> Point:
    """The legal spot nearest to a point. With none, the other discs are about to move up."""
    table, body = table or draft.table, draft.body(piece, near)
    if spot := (finder or SpotFinder()).nearest(table, body):
        return spot
    if MakeRoom() not in draft.agenda:
        draft.push(MakeRoom())
    return nearest_free_spot(replace(table, bodies=()), body) or near


@dataclass(frozen=True)
class MakeRoom(Step):
    """The discs shift towards the corners until all can lie flat.

    If no packing is found they stay as they are, overlapping, and play goes on.
    """

    def run(self, draft: Draft) -> None:
        table = draft.table
        if all(is_clear_on_mat(table, body) for body in table.bodies):
            return
        packings = (_packed(table, wanted) for wanted in _shifts(table))
        if packed := next(filter(None, packings), None):
            for body in packed:
                draft.move(body.id, body.at)
            draft.say("moved", "C9", "The discs are moved up to make room")


def _shifts(table: Table) -> Iterator[list[Body]]:
    """Where the movable discs might aim for, each time with the widest first."""
    movable = sorted((body for body in table.bodies if not body.fixed), key=lambda b: -b.radius)
    yield movable
    corners = [Point(x, y) for x in (0, table.width) for y in (0, table.height)]
    for pull, corner in product(_PULLS, corners):
        yield [_pulled(body, corner, pull) for body in movable]
    random = Random(0)  # Its own, so that making room uses up none of the game's chance.
    for _ in range(_SCATTERINGS):
        yield [body._replace(at=random.choice(corners)) for body in movable]


def _pulled(body: Body, corner: Point, pull: float) -> Body:
    x, y = body.at
    return body._replace(at=Point(x + (corner.x - x) * pull, y + (corner.y - y) * pull))


def _packed(table: Table, wanted: list[Body]) -> tuple[Body, ...] | None:
    settled = tuple(body for body in table.bodies if body.fixed)
    for body in wanted:
        at = nearest_free_spot(replace(table, bodies=settled), body)
        if at is None:
            return None
        settled += (body._replace(at=at),)
    return settled
