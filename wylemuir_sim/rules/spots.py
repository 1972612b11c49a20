"""The areas that the rules use again and again, and putting stray discs back."""

from dataclasses import dataclass, replace

from wylemuir_sim.physics.geometry import blocker, is_on_mat
from wylemuir_sim.physics.placement import nearest_free_spot
from wylemuir_sim.physics.table import Circle, Point, Rect
from wylemuir_sim.rules.areas import Area
from wylemuir_sim.rules.crowding import room_for
from wylemuir_sim.rules.pieces import Piece
from wylemuir_sim.rules.state import Draft, State
from wylemuir_sim.rules.steps import Step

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
        if not strays:
            return
        ids = {piece.id for piece, _ in strays}
        settled = tuple(body for body in draft.table.bodies if body.id not in ids)
        table = replace(draft.table, bodies=settled)
        for piece, off_mat in strays:
            body = draft.body(piece)
            at = room_for(draft, piece, piece.spot, table)
            table = replace(table, bodies=(*table.bodies, body._replace(at=at)))
            draft.move(piece.id, at)
            if off_mat:
                draft.say("moved", "C8", "{} goes back onto the mat", piece)
            else:
                draft.say("moved", "C9", "{} is moved to where it can lie flat", piece)

    def _strays(self, draft: Draft) -> list[tuple[Piece, bool]]:
        mat = draft.mat
        # Any disc this far inside is on the mat, which spares most shots the exact test.
        margin = draft.setup.physics.extra_large
        strays = []
        for piece_id in self.disturbed:
            piece = draft.pieces.get(piece_id)
            if piece is None or piece.at is None or piece.rides:
                continue
            x, y = piece.at
            clear = margin < x < mat.width - margin and margin < y < mat.height - margin
            if not clear and not is_on_mat(draft.table, draft.body(piece)):
                strays.append((piece, True))
            elif piece_id in self.fallen and blocker(draft.table, draft.body(piece)):
                strays.append((piece, False))
        return strays
