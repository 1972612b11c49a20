"""Checks on the free-form `traits` of a mode's cards. Each raises SetupError, naming the card."""

from collections.abc import Collection

from wylemuir_sim.rules.cards import Card
from wylemuir_sim.rules.errors import SetupError
from wylemuir_sim.rules.words import did_you_mean


def unfit(card: Card, trait: str, wanted: str) -> SetupError:
    reason = f"the card '{card.id}' needs {wanted} for its trait `{trait}`"
    return SetupError(reason, "cards", card.id, "traits", trait)


def amount_of(card: Card, trait: str, default: int | None = None) -> float:
    """A trait that must be a number, and must be given unless it has a default."""
    value = card.traits.get(trait, default)
    if not isinstance(value, int | float):
        raise unfit(card, trait, "a number")
    return value


def require_counts(card: Card, trait: str) -> None:
    values = card.traits.get(trait)
    is_filled = isinstance(values, list | tuple) and len(values) > 0
    if not (is_filled and all(isinstance(value, int) and value >= 0 for value in values or ())):
        raise unfit(card, trait, "a list of whole numbers")


def refuse_slip(card: Card, trait: str, known: Collection[str]) -> None:
    """A word that is far from any known one may be meant to do nothing, as on a bluff card."""
    word = card.word(trait)
    if word not in known and (hint := did_you_mean(word, known)):
        reason = f"the card '{card.id}' has the unknown `{trait}` '{word}'{hint}"
        raise SetupError(reason, "cards", card.id, "traits", trait)
