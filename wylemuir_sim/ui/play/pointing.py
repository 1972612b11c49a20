"""What on the mat answers a decision: the pieces that may act, and those that options name."""

import math
from collections.abc import Iterator

from wylemuir_sim.rules.model.moves import Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, Option
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.aiming.base import MatPointer
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.table.overlays import Highlight, MatLabel

_SPOT_RADIUS = 18.0


def stack_of(scene: Scene, piece: Piece | None) -> list[str]:
    """A piece, then its rider or its wyvern."""
    if piece is None:
        return []
    return [piece.id, *(p.id for p in scene.pieces if piece.id == p.rides or p.id == piece.rides)]


def actor_at(decision: PendingAnswer, piece: Piece | None) -> str | None:
    stack = stack_of(decision.game.scene, piece)
    return next((each for each in stack if each in decision.actors), None)


def _options_on_mat(decision: PendingAnswer) -> list[Option]:
    listed = (o for o in decision.answers if not o.refusal and not isinstance(o.move, Skip))
    return [option for option in listed if option.piece or option.at]


def options_at(decision: PendingAnswer, touch: MatPointer) -> list[Option]:
    options = _options_on_mat(decision)
    for piece_id in stack_of(decision.game.scene, touch.piece):
        if found := [option for option in options if option.piece == piece_id]:
            return found
    spots = (option for option in options if not option.piece)
    return [o for o in spots if o.at and math.dist(o.at, touch.at) <= _SPOT_RADIUS]


def _in_hand(decision: PendingAnswer) -> str | None:
    """The piece that is acting, unless it is another disc on the mat that must be flicked."""
    offer = decision.offer
    if isinstance(offer, FlickOffer) and not offer.area:
        return offer.disc.id
    return decision.piece


def rings(
    decision: PendingAnswer, pointed: Piece | None, lit: Option | None, is_aiming: bool
) -> Iterator[Overlay]:
    """Marks all that can be clicked. `lit` is the option whose button is in use."""
    options, stack = _options_on_mat(decision), stack_of(decision.game.scene, pointed)
    asks_for_a_target = bool(decision.draft and options and not decision.offer)
    for actor in () if is_aiming else decision.actors:
        if actor != decision.piece and (actor in stack or not asks_for_a_target):
            yield Highlight(actor, "hover" if actor in stack else "option")
    if selected := _in_hand(decision):
        yield Highlight(selected, "selected")
    for option in options:
        if option.piece:
            is_lit = option.piece in stack or option == lit
            yield Highlight(option.piece, "focus" if is_lit else "option")
        elif option.at:
            colour = theme.FOCUS if option == lit else theme.BRASS_LIGHT
            yield MatLabel(option.label, option.at, colour, option.icon, rise=0)
