"""The card of the piece that is acting, or of the one under the pointer."""

from collections.abc import Iterator
from dataclasses import replace

from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.glossary import MEANINGS
from wylemuir_sim.rules.model.pieces import LIFTED, Piece, Zone
from wylemuir_sim.rules.model.scene import Underway
from wylemuir_sim.rules.model.words import counted, title_of
from wylemuir_sim.ui.art import pictures
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.picks import visible
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.reference.cards import CardView, SequenceView, meanings, special_rules
from wylemuir_sim.ui.widgets import (
    Column,
    Divider,
    Flow,
    Heading,
    Icon,
    Label,
    Note,
    Parchment,
    Row,
    Widget,
)


def has_acted(view: View, piece: Piece) -> bool:
    """A scene lists a piece as having acted from the moment that its turn begins."""
    scene, decision = view.scene, view.table.decision
    is_asked = decision is not None and decision.asked.piece == piece.id
    is_its_turn = decision is not None and decision.game.state.turn == piece.team
    is_acting = scene.action is not None and scene.action.piece == piece.id
    return piece.id in scene.acted and not (is_acting or (is_asked and is_its_turn))


def _fact(icon: str, words: str, meaning: str = "") -> Widget:
    tip = MEANINGS[meaning].summary if meaning in MEANINGS else None
    picture = Icon(icon, 15, "accent") if pictures.has_icon(icon) else None
    return Row(picture, Label(words, 13, face=Face.BOLD), gap=3, tip=tip)


def _facts(view: View, piece: Piece) -> Iterator[Widget]:
    if piece.is_wyvern:
        bond = "loyal" if piece.bond else "wild"
        rider = next((each for each in view.scene.pieces if each.rides == piece.id), None)
        yield _fact("mount", bond.title(), bond)
        yield _fact("", f"Ridden by {rider.name}" if rider else "No rider")
    if piece.charge or (piece.is_character and piece.health is None):
        yield _fact("charge", f"{piece.charge} charge", "charge")
    if piece.claws or piece.rides:
        yield _fact("claw", counted(piece.claws, "claw"), "claw")
    if piece.armour:
        yield _fact("armour", f"{piece.armour} armour", "armour")
    for status in dict.fromkeys(piece.status):
        if status != LIFTED:
            yield _fact(status, title_of(status), status)
    if piece.zone is Zone.OUT:
        yield _fact("skull", "Out of play")
    elif has_acted(view, piece):
        yield _fact("check", "Has acted")


def _held_cards(view: View, piece: Piece) -> Iterator[Widget]:
    """Those that no board lists."""
    listed = {row.card for board in view.scene.boards for row in board.rows}
    for card in filter(None, map(view.history.setup.cards.get, piece.cards)):
        if card.id not in listed:
            shots = (SequenceView(sequence, size=20) for sequence in card.sequences[:1])
            name = Row(Icon("card", 15, "accent"), Label(card.name, 13))
            yield Flow(name, *shots, gap=6, tip=card.text)


def piece_card(
    view: View,
    piece: Piece,
    width: float | None = None,
    current: Underway | None = None,
    compact: bool = False,
    foot: Widget | None = None,
) -> Widget:
    """With `current`, the card that is being played is shown in place of the piece's own."""
    if visible(view, piece) is None:
        note = Note("Only its owner knows what it is.")
        return Parchment(Heading(piece.name, 20), note, pad=12, width=width)
    app = view.table.app
    card = (current and view.history.setup.cards.get(current.card)) or piece.card
    if foot and card.kind is Kind.WYVERN:  # Its three sequences leave no room for both.
        card = replace(card, text="")
    is_own = card.id == piece.card.id
    facts = list(_facts(view, piece))
    if not is_own:
        facts.insert(0, _fact("person", piece.name))
    elif wyvern := view.scene.piece(piece.rides):
        facts.append(
            _fact("mount", f"Rides {wyvern.name}", "loyal" if piece.rides_loyal else "wild")
        )
    extras = [Divider(), Flow(*facts, gap=8)] if facts else []
    return CardView(
        card,
        piece.team,
        current,
        piece.health if is_own else None,
        [*extras, *(_held_cards(view, piece) if is_own else ()), foot],
        compact,
        name=piece.name if is_own and not piece.face_down else None,
        priced=current is None,
        colour_blind=app.settings.colour_blind,
        width=width,
    )


def _underway(view: View) -> Underway | None:
    decision = view.table.decision
    if decision is None:
        action = view.scene.action
        if action is None or not view.table.is_moving:
            return action
        name, shots = getattr(view.history.node.move, "shot", None), action.sequence.shots
        taken = tuple(index for index in action.available if shots[index].name == name)
        return action._replace(available=taken[:1] or action.available)
    action, shot = decision.shown.scene.action, getattr(decision.offer, "shot", None)
    if action is None:
        return None
    # A second flick belongs to the shot that is already done.
    open_shots = (*action.available, *action.done[-1:])
    lit = [index for index in open_shots if action.sequence.shots[index] == shot]
    return action._replace(available=tuple(lit[:1]) or action.available)


def featured_piece(view: View) -> Piece | None:
    table, action = view.table, _underway(view)
    active = view.scene.piece(
        (table.decision and table.decision.piece) or (action and action.piece)
    )
    pointed = table.pointed and view.scene.piece(table.pointed.id)
    if active and (pointed is None or pointed.id == active.rides):
        return active
    return pointed


def _action_of(view: View, piece: Piece) -> Underway | None:
    action = _underway(view)
    return action if action and action.piece == piece.id else None


def _lit_shots(session: Session, action: Underway) -> Widget:
    lit = (action.sequence.shots[index] for index in action.available)
    return meanings(*lit, options=session.game.state.options)


def shot_slip(session: Session, piece: Piece | None) -> Widget | None:
    """The least that stands for a card in use: its sequence, and what the lit shots do."""
    action = _action_of(session, piece) if piece and visible(session, piece) else None
    if piece is None or action is None or not action.available:
        return None
    card = session.history.setup.cards.get(action.card) or piece.card
    name = Heading(piece.name if card.id == piece.card.id else card.name, 16, tone="text")
    shots = SequenceView(action.sequence, action.done, action.available, 24, linked=True)
    lines = *special_rules(card), _lit_shots(session, action)
    return Parchment(Flow(name, shots, gap=6), *lines, pad=(10, 7), gap=4)


def featured_card(
    session: Session, piece: Piece | None, compact: bool, explained: bool = True
) -> Widget | None:
    """With `explained`, it ends by saying what the lit shots do."""
    if piece is None:
        return None
    current, foot = _action_of(session, piece), None
    if explained and current and current.available:
        foot = Column(Divider(), _lit_shots(session, current), gap=4)
    return piece_card(session, piece, current=current, compact=compact, foot=foot)
