"""Everything that the player can press next, whatever kind of prompt it came from."""

from functools import partial
from typing import NamedTuple

from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.moves import Act
from wylemuir_sim.rules.pieces import Piece
from wylemuir_sim.rules.prompts import Option, PlaceOffer
from wylemuir_sim.ui.play.aiming.offers import Offer
from wylemuir_sim.ui.play.decision import Decision
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import Action

_IN_FRONT = 4  # Sequences beyond these must not crowd skipping and passing out of the tray.


class Pick(NamedTuple):
    """`note` is a few words for under the label, and `detail` a sentence."""

    label: str
    action: Action
    note: str = ""
    detail: str = ""
    icon: str = ""
    piece: Piece | None = None  # Lends its emblem.
    option: Option | None = None
    selected: bool = False

    @property
    def refusal(self) -> str | None:
        return self.option.refusal if self.option else None

    @property
    def is_card(self) -> bool:
        """Whether it is a card to look at, and neither a piece nor a piece's action."""
        return self.option is not None and bool(self.option.card) and not self.option.piece


def pick_for(session: Session, option: Option) -> Pick:
    decision = session.table.decision
    about_another = not (option.sequence or option.icon or isinstance(option.move, Act))
    return Pick(
        option.label,
        partial(session.take, option),
        option.price,
        option.detail,
        option.icon,
        visible(session, session.scene.piece(option.piece)) if about_another else None,
        option,
        selected=decision is not None and decision.draft == option.move and not option.refusal,
    )


def visible(session: Session, piece: Piece | None) -> Piece | None:
    """The piece, unless it lies face down to those who are looking."""
    return None if piece and piece.face_down and not session.may_see(piece.team) else piece


def _offer_pick(session: Session, decision: Decision, offer: Offer) -> Pick:
    choose, selected = partial(session.choose, offer), offer is decision.offer
    if not isinstance(offer, PlaceOffer):
        label, summary = offer.shot.label.capitalize(), shot_types()[offer.shot.name].summary
        return Pick(label, choose, "Shot to take now", summary, offer.shot.name, selected=selected)
    if offer.dismount:
        detail = "Step off the wyvern, and then act with your own card."
        return Pick(offer.label, choose, detail=detail, icon="unseat", selected=selected)
    piece = offer.what if isinstance(offer.what, Piece) else None
    piece = visible(session, session.scene.piece(offer.name) or piece)
    return Pick(offer.label, choose, piece=piece, selected=selected)


def _actor_pick(session: Session, piece: Piece) -> Pick:
    shown = visible(session, piece)
    label = piece.name if shown else piece.public_name.capitalize()
    return Pick(label, partial(session.select, piece.id), piece=shown)


def picks(session: Session) -> list[Pick]:
    """The likeliest come first, and the barred last."""
    decision = session.table.decision
    if decision is None:
        return []
    unpicked = [] if decision.piece else filter(None, map(session.scene.piece, decision.actors))
    sequences = [option for option in decision.actions if option.sequence]
    others = [option for option in decision.actions if not option.sequence]
    offers = decision.offers if len(decision.offers) > 1 or decision.offer is None else []
    listed = [
        *(_actor_pick(session, piece) for piece in unpicked),
        *(pick_for(session, option) for option in sequences[:_IN_FRONT]),
        *(_offer_pick(session, decision, offer) for offer in (*offers, *decision.dismounts)),
        *(pick_for(session, option) for option in (*decision.answers, *others)),
        *(pick_for(session, option) for option in sequences[_IN_FRONT:]),
    ]
    return sorted(listed, key=lambda pick: pick.refusal is not None)
