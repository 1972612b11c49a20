"""What a move did away from the discs: a purchase, a card played, a night's reckoning."""

from collections.abc import Iterable, Mapping, Sequence

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.events import Category, Event
from wylemuir_sim.rules.model.moves import Choose


def off_table_sentences(node: Node, events: Sequence[Event]) -> list[Event]:
    """Those of the `events` that may be told for which the table shows nothing, each said once."""
    is_plain_choice = isinstance(node.move, Choose) and not any(
        event.is_shot or event.is_in(Category.ON_TABLE) for event in events
    )
    if is_plain_choice:
        told = (event for event in events if not event.is_in(Category.SETTING))
    else:
        told = (event for event in events if event.is_in(Category.OFF_TABLE))
    return list({event.text: event for event in told}.values()) if node.parent else []


def card_named(events: Iterable[Event], node: Node, cards: Mapping[str, Card]) -> Card | None:
    """The first card that is spoken of, leaving out those that can be pointed at on the mat."""
    at_hand = {piece.card.id for piece in (node.parent or node).scene.pieces if piece.on_mat}
    named = (cards.get(event.card or "") for event in events if event.card not in at_hand)
    return next(filter(None, named), None)
