"""Decks, hands and heaps of tokens, which the state keeps as tuples."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TypeVar

from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.model.traits import ROLE

_Item = TypeVar("_Item")


def deck_of(cards: Iterable[Card]) -> list[str]:
    """Each card's id, once for every copy in the box."""
    return [card.id for card in cards for _ in range(card.count or 1)]


def with_deck(setup: Setup, roles: Collection[str]) -> Setup:
    """A new game's set-up: these roles may be typed in any case, and a count of 0 is left out.

    It is settled here and not in the deal, so that a stored game is dealt as it was.
    """
    cards = dict(setup.cards)
    for card in setup.cards.values():
        if (role := ROLE.of(card).replace("_", " ")) in roles:
            cards[card.id] = replace(card, traits={**card.traits, ROLE.id: role})
            if card.count == 0:
                del cards[card.id]
    return replace(setup, cards=cards)


def less_one(pile: Iterable[_Item], unwanted: _Item) -> tuple[_Item, ...]:
    """The same pile without the first item of that value."""
    left = list(pile)
    left.remove(unwanted)
    return tuple(left)
