"""Shots, and the sequences that cards make of them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

_SPOKEN = {"short": "short blast", "long": "long blast"}  # Alone, these names are not nouns.


class Modifier(StrEnum):
    CRITICAL = "critical"
    CHAIN = "chain"
    CORROSION = "corrosion"
    DEVOUR = "devour"
    FEAR = "fear"
    PETRIFY = "petrify"
    POISON = "poison"
    STUN = "stun"
    REGENERATION = "regeneration"
    TEMPORAL_SHIFT = "temporal_shift"


class Transfer(StrEnum):
    POWER = "power"
    HEALTH = "health"
    VOID = "void"
    ASSIST = "assist"
    CAPTURE = "capture"


class Shot(NamedTuple):
    """One shot. `argument` is what some shots name, such as the card that a summon calls.

    An `alternative` is one of a group from which only one shot is taken.
    """

    name: str
    modifiers: tuple[Modifier, ...] = ()
    transfer: Transfer | None = None
    argument: str | None = None
    alternative: bool = False

    def __str__(self) -> str:
        words = [*self.modifiers, self.name, self.argument, self.transfer and f"+{self.transfer}"]
        return " ".join(word for word in words if word)

    @property
    def label(self) -> str:
        """The shot as a player would say it: "critical giant fireball"."""
        return " ".join([*self.modifiers, _SPOKEN.get(self.name, self.name)]).replace("_", " ")

    @property
    def phrase(self) -> str:
        """The label with its article: "a melee", "an open portal"."""
        return f"{'an' if self.label[0] in 'aeiou' else 'a'} {self.label}"


def _joined(group: tuple[Shot, ...], words: Callable[[Shot], str], either: str, both: str) -> str:
    return (either if group[0].alternative else both).join(map(words, group))


@dataclass(frozen=True)
class Sequence:
    """Groups that come in order; the shots within a group come in any order (K15, C19)."""

    groups: tuple[tuple[Shot, ...], ...]

    @classmethod
    def of(cls, *shots: Shot) -> "Sequence":
        return cls(tuple((shot,) for shot in shots))

    def __str__(self) -> str:
        return " > ".join(_joined(group, str, " / ", " ~ ") for group in self.groups)

    @cached_property
    def label(self) -> str:
        """The sequence in plain words."""
        groups = (_joined(group, attrgetter("label"), " or ", " and ") for group in self.groups)
        return ", then ".join(groups).capitalize()

    @cached_property
    def shots(self) -> tuple[Shot, ...]:
        return tuple(shot for group in self.groups for shot in group)

    def available(self, done: tuple[int, ...]) -> tuple[int, ...]:
        """Which of `shots` may come next, once those in `done` are over."""
        return _available(self.groups, done)

    def after(self, done: tuple[int, ...], index: int) -> tuple[int, ...]:
        """What is over once this available shot is: its alternatives go with it, and it is last."""
        forgone = self.available(done) if self.shots[index].alternative else ()
        return (*done, *(other for other in forgone if other != index), index)


@lru_cache(maxsize=1024)
def _available(groups: tuple[tuple[Shot, ...], ...], done: tuple[int, ...]) -> tuple[int, ...]:
    start = 0
    for group in groups:
        left = tuple(index for index in range(start, start + len(group)) if index not in done)
        if left:
            return left
        start += len(group)
    return ()
