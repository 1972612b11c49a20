"""How a teleported character or wyvern comes back (C41, W9)."""

from dataclasses import dataclass

from wylemuir_sim.physics.table import Point, Rect
from wylemuir_sim.rules.core.placing import room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision
from wylemuir_sim.rules.core.uses import Begin, Use
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.pieces import TELEPORTED, Piece
from wylemuir_sim.rules.model.prompts import PlaceOffer, Prompt
from wylemuir_sim.rules.model.sequences import Sequence, Shot

EDGE_PLAY = 10.0  # A disc counts as on the edge while its rim is this close to it.
_ONE_MELEE = Sequence.of(Shot("melee"))


def edge_area(state: State, disc: Piece, sides: slice, outside: str, rule: str) -> Area:
    """The spots along some of the mat's edges, which run left, top, bottom, right."""
    body = state.body(disc, Point(0, 0))
    left = top = body.radius
    right, bottom = state.mat.width - body.radius, state.mat.height - body.radius
    strips: tuple[Rect, ...] = (
        Rect(left, top, left + EDGE_PLAY, bottom),
        Rect(left, top, right, top + EDGE_PLAY),
        Rect(left, bottom - EDGE_PLAY, right, bottom),
        Rect(right - EDGE_PLAY, top, right, bottom),
    )
    return Area(state.table, body, strips[sides], outside, rule)


@dataclass(frozen=True)
class Reenter(Decision):
    actor: str
    team: str | None

    def _area(self, state: State) -> Area:
        disc = state.disc_of(state.pieces[self.actor])
        return edge_area(state, disc, slice(None), "It must come back on the mat's edge", "C41")

    def is_open(self, state: State) -> bool:
        return self._area(state).nearest(Point(0, 0)) is not None

    def run(self, draft: Draft) -> None:
        disc = draft.disc_of(draft.pieces[self.actor])
        self._set_down(draft, room_for(draft, disc, Point(0, 0)))

    def prompt(self, state: State) -> Prompt:
        piece = state.pieces[self.actor]
        offer = PlaceOffer(piece.id, piece.name, state.disc_of(piece), self._area(state))
        text = f"Set {piece.name} down anywhere on the edge of the mat."
        return Prompt(self.team, text, piece.id, "C41", places=(offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        piece = draft.pieces[self.actor]
        self._set_down(draft, self.placed_at(draft, move, self._area(draft), piece.id, piece.rides))

    def _set_down(self, draft: Draft, at: Point) -> None:
        piece = draft.mark(self.actor, TELEPORTED, present=False)
        draft.move(draft.disc_of(piece).id, at)
        if piece.is_wyvern:
            draft.update(piece.id, owner=None)
        draft.say("entered", "C41", "{} reappears on the edge", piece)


def coming_back(piece: Piece, team: str | None) -> Use:
    steps = Reenter(piece.id, team), Begin(piece.id, team, piece.card, _ONE_MELEE)
    detail = "Reappear anywhere on the edge, then make one melee shot."
    return Use(1, f"Bring {piece.name} back", steps, piece.card.id, _ONE_MELEE, detail, "teleport")


def wyverns_due(state: State, team: str | None) -> list[Reenter]:
    """A free wyvern has no turn, so the side that sent it away brings it back in a later round."""
    return [
        Reenter(piece.id, team)
        for piece in state.pieces.values()
        if TELEPORTED in piece.status and piece.is_wyvern
        if (sender := state.pieces.get(piece.owner or "")) is None or sender.team == team
        if piece.id not in state.acted
    ]
