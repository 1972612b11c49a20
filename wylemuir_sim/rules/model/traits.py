"""What a card's `traits` may say. Each is declared once, and read through its declaration.

A pack that could once be played must stay playable, so a value is refused only where a mode cannot
work with it. `choices` and `refers_to` describe the values that do something.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal, TypeVar

from wylemuir_sim.rules.model.cards import CHARACTERS, Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.words import keyword

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Trait(ABC, Generic[_Value]):
    """It suits cards of these `kinds`, and with `roles` only those that have one of them."""

    id: str
    help: str
    kinds: Collection[Kind]
    _: KW_ONLY
    roles: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()  # Its valid words, besides whatever it `refers_to`.
    refers_to: Literal["card", "mat", "shot", "shot or modifier"] | None = None

    @abstractmethod
    def of(self, card: Card) -> _Value: ...

    def suits(self, card: Card) -> bool:
        return card.kind in self.kinds and (not self.roles or card.role in self.roles)

    def is_given(self, card: Card) -> bool:
        return self.id in card.traits

    def refusal(self, card: Card, wanted: str) -> SetupError:
        reason = f"the card '{card.id}' needs {wanted} for its trait `{self.id}`"
        return SetupError(reason, "cards", card.id, "traits", self.id)


class Switch(Trait[bool]):
    def of(self, card: Card) -> bool:
        return bool(card.traits.get(self.id))


@dataclass(frozen=True)
class Count(Trait[int]):
    """A whole number from 0. Anything else counts as the default."""

    default: int = 0

    def of(self, card: Card) -> int:
        value = card.traits.get(self.id)
        return max(0, value) if isinstance(value, int) else self.default

    def require(self, card: Card) -> None:
        if not isinstance(card.traits.get(self.id), int | float):
            raise self.refusal(card, "a number")


@dataclass(frozen=True)
class Number(Trait[float]):
    """Any number; it must be given unless it has a default. Reading it may raise SetupError."""

    default: int | None = None

    def of(self, card: Card) -> float:
        value = card.traits.get(self.id, self.default)
        if isinstance(value, int | float):
            return value
        if re.fullmatch(r"[-+]?[0-9]{1,9}", str(value)):  # In quotes.
            return int(str(value))
        raise self.refusal(card, "a number")


@dataclass(frozen=True)
class Numbers(Trait[tuple[Any, ...]]):
    """A list of numbers; it must be given unless it has a default. Reading may raise SetupError."""

    default: tuple[int, ...] | None = None

    def of(self, card: Card) -> tuple[Any, ...]:
        values = card.traits.get(self.id, self.default)
        if isinstance(values, list | tuple) and all(isinstance(v, int | float) for v in values):
            return tuple(values)
        raise self.refusal(card, "a list of numbers")


class Words(Trait[tuple[str, ...]]):
    """A keyword or a list of them, however they were typed."""

    def of(self, card: Card) -> tuple[str, ...]:
        return _keywords(card.traits.get(self.id, ()))


class Word(Trait[str]):
    """One keyword, or nothing."""

    def of(self, card: Card) -> str:
        return next(iter(_keywords(card.traits.get(self.id, ()))), "")


class Counts(Trait[list[tuple[str, int]]]):
    """How many of each keyword."""

    def of(self, card: Card) -> list[tuple[str, int]]:
        value = card.traits.get(self.id)
        entries = value.items() if isinstance(value, dict) else ()
        return [(keyword(name), count) for name, count in entries if isinstance(count, int)]


def _keywords(value: object) -> tuple[str, ...]:
    return tuple(map(keyword, value if isinstance(value, list | tuple) else (value,)))


def role_trait(help: str, kinds: Collection[Kind], *roles: str) -> Word:
    """The parts that cards can play in one mode. A game goes by `Card.role`."""
    return Word(ROLE.id, help, kinds, choices=roles)


ROLE = Word("role", "", ())  # Any mode's, however it was typed.
STARTER = Switch("starter", "The set-up screen picks it at first.", {*CHARACTERS, Kind.WYVERN})
CARDS = Words("cards", "What it starts with, in Catacombs.", CHARACTERS, refers_to="card")
COMMON_TRAITS = (STARTER, CARDS)
