"""Checks on the free-form `traits` of a mode's cards. Each raises SetupError, naming the card.

They refuse only what a mode cannot work with, so that every pack that could be played still can.
"""

from wylemuir_sim.rules.cards import Card
from wylemuir_sim.rules.errors import SetupError


def unfit(card: Card, trait: str, wanted: str) -> SetupError:
    reason = f"the card '{card.id}' needs {wanted} for its trait `{trait}`"
    return SetupError(reason, "cards", card.id, "traits", trait)


def amount_of(card: Card, trait: str, default: int | None = None) -> float:
    """A trait that must be a number, and must be given unless it has a default."""
    value = card.traits.get(trait, default)
    if not isinstance(value, int | float):
        raise unfit(card, trait, "a number")
    return value


def require_numbers(card: Card, trait: str) -> None:
    values = card.traits.get(trait)
    if not isinstance(values, list | tuple) or not all(isinstance(v, int | float) for v in values):
        raise unfit(card, trait, "a list of numbers")
