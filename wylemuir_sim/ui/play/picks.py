"""Everything that the player can press next, whatever kind of prompt it came from."""

from functools import partial
from typing import NamedTuple

from wylemuir_sim.players.seats import actor_of, player_of, side_name
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Act, Choose, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, PlaceOffer
from wylemuir_sim.ui.play.aiming.offers import Offer
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.reference.cards import shot_summary
from wylemuir_sim.ui.widgets import Action

_IN_FRONT = 4  # Sequences beyond these must not crowd skipping and passing out of the tray.
_FEW = 2
_FACE_DOWN = Card("face_down", Kind.TOKEN)


class TrayPick(NamedTuple):
    """`note` is a few words for under the label, and `detail` a sentence."""

    label: str
    action: Action
    note: str = ""
    detail: str = ""
    icon: str = ""
    emblem: Card | None = None
    option: Option | None = None
    selected: bool = False
    finishes: bool = False
    piece: str | None = None  # The one that it picks up.
    is_target: bool = False

    @property
    def refusal(self) -> str | None:
        return self.option.refusal if self.option else None

    @property
    def has_details(self) -> bool:
        option = self.option
        return bool(self.detail or self.refusal or (option and (option.card or option.sequence)))

    @property
    def is_vital(self) -> bool:
        """Whether it stays in a crowded tray: what is chosen, and the way to be done."""
        return self.selected or self.finishes

    @property
    def is_earned(self) -> bool:
        """Whether it can now be paid for and, like a Team Action, is on no card."""
        option = self.option
        if option is None or option.sequence or option.card or option.refusal:
            return False
        return isinstance(option.move, Act) and bool(option.price)

    @property
    def is_pass(self) -> bool:
        move = self.option and self.option.move
        return isinstance(move, Act) and move.use == "pass"

    @property
    def is_card(self) -> bool:
        """Whether it is a card to look at, and neither a piece nor a piece's action."""
        return self.option is not None and bool(self.option.card) and not self.option.piece


def _finishes(decision: PendingAnswer, option: Option) -> bool:
    """Whether it declines the question, or is the way round answering it on the mat."""
    is_placing = isinstance(decision.offer, PlaceOffer) and not decision.offer.dismount
    asks_for_a_piece = any(each.piece and not actor_of(each) for each in decision.prompt.options)
    if asks_for_a_piece and not option.piece and option in decision.prompt.options:
        return True
    return is_placing or (isinstance(option.move, Skip) and not decision.draft)


def names_a_foe(decision: PendingAnswer, option: Option) -> bool:
    """Whether it makes a target of another side's character."""
    scene = decision.shown.scene
    named, asked = scene.piece(option.piece), scene.piece(decision.prompt.piece)
    team = decision.prompt.team or (asked and asked.team)
    is_answer = isinstance(option.move, Choose) and not (option.sequence or decision.prompt.stage)
    return bool(is_answer and team and named and named.is_character and named.team != team)


def pick_for(session: Session, option: Option) -> TrayPick:
    decision = session.table.decision
    about_another = not (option.sequence or option.icon or isinstance(option.move, Act))
    piece = visible(session, session.scene.piece(option.piece)) if about_another else None
    is_hidden = about_another and session.scene.piece(option.piece) and piece is None
    card = None if option.piece else session.history.setup.cards.get(option.card or "")
    is_target = decision is not None and names_a_foe(decision, option)
    return TrayPick(
        option.label,
        partial(session.take, option),
        option.price or "Target" * is_target,
        option.detail,
        option.icon,
        _FACE_DOWN if is_hidden else piece.card if piece else card,
        option,
        selected=decision is not None and decision.draft == option.move and not option.refusal,
        finishes=decision is not None and _finishes(decision, option),
        is_target=is_target,
    )


def visible(view: View, piece: Piece | None) -> Piece | None:
    """The piece, unless it lies face down to those who are looking."""
    is_hidden = piece and piece.face_down and piece.team not in view.table.sees
    return None if is_hidden else piece


def _offer_pick(session: Session, decision: PendingAnswer, offer: Offer) -> TrayPick:
    choose, selected = partial(session.choose, offer), offer is decision.offer
    if not isinstance(offer, PlaceOffer):
        label = offer.shot.label.capitalize()
        summary = shot_summary(offer.shot, decision.game.state.options)
        note = "This shot first" if selected else "Take it first"
        if isinstance(offer, FlickOffer) and len(decision.ways_to_flick(offer)) > 1:
            note = "From the ring" if offer.area else "From where it lies"
        elif offer.shot.alternative:
            note = "This shot" if selected else "Take it instead"
        return TrayPick(label, choose, note, summary, offer.shot.name, selected=selected)
    if offer.dismount:
        detail = "Step off the wyvern, and then act with your own card."
        return TrayPick(offer.label, choose, detail=detail, icon="unseat", selected=selected)
    piece = offer.what if isinstance(offer.what, Piece) else None
    lying = session.scene.piece(offer.name) or piece
    piece = visible(session, lying)
    label = piece.card.name if piece and piece.face_down else offer.label
    emblem = piece.card if piece else _FACE_DOWN if lying else None
    return TrayPick(label, choose, emblem=emblem, selected=selected)


def _actor_pick(session: Session, piece: Piece) -> TrayPick:
    """Where teammates share out the pieces, it says whose this one is."""
    owner = player_of(session.history.setup, session.scene, piece.team, piece.id)
    is_shared = sum(player.team == owner.team for player in session.history.setup.players) > 1
    emblem = piece.card if visible(session, piece) else _FACE_DOWN
    select = partial(session.select, piece.id)
    return TrayPick(piece.name, select, owner.name * is_shared, emblem=emblem, piece=piece.id)


def _reaction_picks(session: Session) -> list[TrayPick]:
    prompt = session.passed_over
    if prompt is None:
        return []
    label = f"{side_name(session.scene, str(prompt.team))}: play a card"
    note = "Speak up before the shot"
    return [TrayPick(label, session.react, note, prompt.text, "card", finishes=True)]


def picks(session: Session) -> list[TrayPick]:
    """The likeliest come first, then the barred, and passing last."""
    decision = session.table.decision
    if decision is None:
        return []
    unpicked = [] if decision.piece else filter(None, map(session.scene.piece, decision.actors))
    sequences = [option for option in decision.actions if option.sequence]
    others = [option for option in decision.actions if not option.sequence]
    in_front, answers = _IN_FRONT, [*decision.answers, *others]
    if decision.draft and any(names_a_foe(decision, option) for option in decision.answers):
        # Targets can be clicked on the mat, so they follow all that the piece might do instead.
        answers = [*others, *decision.answers]
    elif decision.draft and decision.offer is None and len(sequences) > _FEW:
        # The draft asks something, and its answers matter more than the other sequences.
        sequences.sort(key=lambda option: option.move != decision.draft)
        in_front = 1
    offers = decision.offers if len(decision.offers) > 1 or decision.offer is None else []
    listed = [
        *_reaction_picks(session),
        *(_actor_pick(session, piece) for piece in unpicked),
        *(pick_for(session, option) for option in sequences[:in_front]),
        *(_offer_pick(session, decision, offer) for offer in (*offers, *decision.dismounts)),
        *(pick_for(session, option) for option in answers),
        *(pick_for(session, option) for option in sequences[in_front:]),
    ]
    return sorted(listed, key=lambda pick: (pick.is_pass, pick.refusal is not None))
