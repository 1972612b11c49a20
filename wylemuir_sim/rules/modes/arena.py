"""Helps the modes that are played round the middle of the mat, and that place pieces themselves."""

from dataclasses import replace

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.placing import room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.play.opening import new_piece


def on_square_mat(setup: Setup, side: float) -> Setup:
    return replace(setup, mat=setup.mat._replace(width=side, height=side, obstacles=()))


def middle(state: State) -> Point:
    return Point(state.mat.width / 2, state.mat.height / 2)


def span(state: State, share: float) -> float:
    """A share of the way from the middle to the nearest edge, in millimetres."""
    return min(state.mat.width, state.mat.height) / 2 * share


def outward(state: State, angle: float, share: float) -> Point:
    x, y = polar(middle(state), angle, span(state, share))
    return Point(round(x, 3), round(y, 3))


def card_in_role(setup: Setup, role: str) -> Card:
    """The card whose `role` trait gives it a part in a mode. Raises SetupError if none does."""
    for card in reversed(list(setup.cards.values())):
        if card.role == role:
            return card
    raise SetupError(f"this mode needs a card with the trait `role: {role}`", "cards")


def set_down(draft: Draft, piece: Piece, near: Point) -> Piece:
    """Put a piece, on its wyvern if it rides, on the free spot nearest to a point."""
    disc = draft.disc_of(piece)
    draft.move(disc.id, room_for(draft, disc, near))
    return draft.pieces[piece.id]


def bring_in(draft: Draft, card: Card, team: str, near: Point) -> Piece:
    """Put a fresh piece on the mat, using a defeated one's disc where there is one."""
    spare = (p.id for p in draft.pieces.values() if p.zone is Zone.OUT and p.card.id == card.id)
    piece_id = next(spare, None) or draft.unused_id(card.id)
    taken = draft.pieces[piece_id].damage if piece_id in draft.pieces else 0
    piece = new_piece(draft, piece_id, card, team)._replace(damage=taken)
    return set_down(draft, draft.put(piece), near)


def release_wyverns(draft: Draft, spots: list[Point]) -> None:
    """Wild wyverns that have no place yet take these."""
    waiting = [p for p in draft.pieces.values() if p.is_wyvern and p.zone is Zone.RESERVE]
    for wyvern, spot in zip(waiting, spots, strict=False):
        set_down(draft, wyvern, spot)
