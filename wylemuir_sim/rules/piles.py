"""Decks, hands and heaps of tokens, which the state keeps as tuples."""

from collections.abc import Iterable
from typing import TypeVar

from wylemuir_sim.rules.cards import Card

_Item = TypeVar("_Item")


def deck_of(cards: Iterable[Card]) -> list[str]:
    """Each card's id, once for every copy in the box."""
    return [card.id for card in cards for _ in range(1 if card.count is None else card.count)]


def less_one(pile: Iterable[_Item], unwanted: _Item) -> tuple[_Item, ...]:
    """The same pile without the first item of that value."""
    left = list(pile)
    left.remove(unwanted)
    return tuple(left)
