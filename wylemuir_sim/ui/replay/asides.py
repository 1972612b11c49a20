"""What a move did away from the discs: a purchase, a card played, a night's reckoning."""

import re
from collections.abc import Iterable, Sequence

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.cards import Card
from wylemuir_sim.rules.events import Event
from wylemuir_sim.rules.moves import Choose

# These are told whatever move brought them about.
_OFF_THE_TABLE = frozenset({
    "battle", "battle_won", "cleared", "defence", "drawn", "duel_won", "fizzled", "glory", "gold",
    "milled", "points", "poisoned", "secret", "shuffled", "sprung", "tied", "unpaid",
})  # fmt: skip
_ON_THE_TABLE = ("action", "placed", "moved")
_UNTOLD = ("round", "mat")


def aside_of(node: Node, events: Sequence[Event]) -> list[str]:
    """The sentences, among the `events` that may be told, for which the table shows nothing."""
    is_plain_choice = isinstance(node.move, Choose) and not any(
        event.is_shot or event.kind in _ON_THE_TABLE for event in events
    )
    if is_plain_choice:
        told = (event for event in events if event.kind not in _UNTOLD)
    else:
        told = (event for event in events if event.kind in _OFF_THE_TABLE)
    return list(dict.fromkeys(event.text for event in told)) if node.parent else []


def card_named(sentences: Iterable[str], node: Node, cards: Iterable[Card]) -> Card | None:
    """The first card that is spoken of, leaving out those that can be pointed at on the mat.

    It goes by the words, since the move and the boards may give away a secret.
    """
    at_hand = {piece.card.name for piece in (node.parent or node).scene.pieces if piece.on_mat}
    others = [card for card in cards if card.name not in at_hand]
    for sentence in sentences:
        named = (card for card in others if card.name in sentence)
        whole = [c for c in named if re.search(rf"(?<!\w){re.escape(c.name)}(?!\w)", sentence)]
        if whole:
            return max(whole, key=lambda card: len(card.name))
    return None
