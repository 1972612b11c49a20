"""Setting discs down: the usual areas, putting strays back, and making room on a full mat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import ClassVar

from wylemuir_sim.physics.geometry import TOLERANCE, blocker, half_span, is_clear_on_mat
from wylemuir_sim.physics.placement import SpotFinder, nearest_free_spot
from wylemuir_sim.physics.table import Body, Circle, Point, Rect, Table
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, Step
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.moves import Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, PlaceOffer, Prompt

REACH = 25.0
_LEAST_PLAY = 3.0  # Leaves room beside a disc so wide that the reach would end inside it.


def beside(state: State, anchor: Piece, piece: Piece) -> Area:
    """C10: within reach, measured from the anchor's centre to the new piece's edge."""
    body = state.body(piece, anchor.spot)
    reach = max(REACH, state.body(anchor).radius + _LEAST_PLAY)
    outside = f"Its edge must be within {reach:g} mm of the centre of {anchor.name}"
    return Area(state.table, body, (Circle(anchor.spot, reach + body.radius),), outside, "C10")


def around(state: State, wyvern: Piece, rider: Piece) -> Area:
    """W21: within reach of the wyvern, rim to rim."""
    body = state.body(rider)
    ring = Circle(wyvern.spot, state.body(wyvern).radius + REACH + body.radius)
    outside = f"It must land within {REACH:g} mm of {wyvern.name}"
    return Area(state.table, body, (ring,), outside, "W21")


def inside(state: State, zone: Rect, piece: Piece, outside: str, rule: str | None) -> Area:
    """Wholly within a zone, or on its middle line where it is too narrow for that."""
    middle = zone.middle
    body = state.body(piece, middle)
    centres = Rect(
        min(zone.left + body.radius, middle.x),
        min(zone.top + body.radius, middle.y),
        max(zone.right - body.radius, middle.x),
        max(zone.bottom - body.radius, middle.y),
    )
    return Area(state.table, body, (centres,), outside, rule)


def free_spot(state: State, piece: Piece, near: Point) -> Point:
    """The legal spot nearest to a point (C9); the point itself on a mat with no room left."""
    return nearest_free_spot(state.table, state.body(piece, near)) or near


@dataclass(frozen=True)
class Tidy(Step):
    """C8 and C9: discs that left the mat, overhang it or fell on another go to a legal spot."""

    disturbed: tuple[str, ...]
    fallen: tuple[str, ...] = ()

    def run(self, draft: Draft) -> None:
        strays = self._strays(draft)
        for index, (piece, off_mat) in enumerate(strays):
            table = draft.table
            if later := {other.id for other, _ in strays[index + 1 :]}:
                table = replace(table, bodies=tuple(b for b in table.bodies if b.id not in later))
            at = room_for(draft, piece, piece.spot, table)
            draft.move(piece.id, at)
            if off_mat:
                draft.say("moved", "C8", "{} goes back onto the mat", piece)
            else:
                draft.say("moved", "C9", "{} is moved to where it can lie flat", piece)

    def _strays(self, draft: Draft) -> list[tuple[Piece, bool]]:
        mat = draft.mat
        radius = draft.setup.physics.radius
        strays = []
        for piece_id in self.disturbed:
            piece = draft.pieces.get(piece_id)
            if piece is None or piece.at is None or piece.rides:
                continue
            x, y = piece.at
            span = half_span(draft.body(piece)) if piece.card.square else radius(piece.card.size)
            if min(x, y, mat.width - x, mat.height - y) - span < -TOLERANCE:
                strays.append((piece, True))
            elif piece_id in self.fallen and blocker(draft.table, draft.body(piece)):
                strays.append((piece, False))
        return strays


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


@dataclass(frozen=True)
class SetBeside(Decision):
    """The anchor's player sets a piece down beside it (C10). Skipping takes the nearest spot."""

    piece: str
    anchor: str
    team: str | None
    rule: str

    droppable: ClassVar[bool] = True

    def _area(self, state: State) -> Area:
        anchor = state.disc_of(state.pieces[self.anchor])
        return beside(state, anchor, state.pieces[self.piece])

    def is_open(self, state: State) -> bool:
        pieces = [state.pieces.get(self.piece), state.pieces.get(self.anchor)]
        if not all(piece and piece.on_mat for piece in pieces):
            return False
        return self._area(state).nearest(state.pieces[self.piece].spot) is not None

    def prompt(self, state: State) -> Prompt:
        piece, anchor = state.pieces[self.piece], state.pieces[self.anchor]
        offer = PlaceOffer(piece.id, f"Place {piece.name}", piece, self._area(state))
        nearest = Option(Skip("action"), "Take the nearest spot", icon="check")
        text = f"Set {piece.name} down beside {anchor.name}."
        return Prompt(self.team, text, self.anchor, self.rule, (nearest,), places=(offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        piece, area = draft.pieces[self.piece], self._area(draft)
        if isinstance(move, Skip):
            at = area.nearest(piece.spot)
        else:
            at = self.placed_at(draft, move, area, piece.id, piece.card.id)
        draft.move(piece.id, at)
        draft.say("placed", self.rule, "{} is set down beside {}", piece, draft.pieces[self.anchor])
