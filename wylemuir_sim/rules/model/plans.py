"""The choices that a mode offers before a game, and the answers to them."""

from collections.abc import Mapping
from typing import NamedTuple

from wylemuir_sim.rules.model.setup import OptionValue, Player


class OptionSpec(NamedTuple):
    """An option of a mode: a switch, a whole number within `limits`, or one of `choices`.

    A word with no `choices` is free text, which the mode checks when the game starts.
    """

    id: str
    label: str
    help: str
    default: OptionValue
    choices: tuple[str, ...] = ()
    limits: tuple[int, int] = (0, 99)
    rule: str | None = None
    house: bool = False
    listed: bool = True  # Whether the set-up screen shows it.
    leading: bool = False  # Whether it comes before the line-up, which may depend on it.

    def refusal(self, value: OptionValue) -> str | None:
        if isinstance(self.default, bool):
            return None if isinstance(value, bool) else f"{self.id} must be true or false"
        if isinstance(self.default, int):
            low, high = self.limits
            fits = isinstance(value, int) and not isinstance(value, bool) and low <= value <= high
            return None if fits else f"{self.id} must be a whole number from {low} to {high}"
        if value in self.choices or (isinstance(value, str) and not self.choices):
            return None
        return f"{self.id} must be one of {', '.join(self.choices)}"


class Pick(NamedTuple):
    """A chosen card. Its piece takes the card's id, with `_2`, `_3` for repeats."""

    card: str
    wyvern: str | None = None
    ability: str | None = None


class Roster(NamedTuple):
    """A group of cards to choose. Each pick also takes one of `wyverns` and `abilities`, if any."""

    id: str
    label: str
    team: str | None
    candidates: tuple[str, ...]
    least: int
    most: int
    default: tuple[Pick, ...]
    wyverns: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    repeats: bool = False
    shared_out: bool = False  # Whether teammates divide these pieces among themselves.


class Plan(NamedTuple):
    """What the set-up screen edits. Options and picks that are left out take their defaults."""

    mode: str
    seed: int = 0
    mat: str | None = None
    options: Mapping[str, OptionValue] = {}
    picks: Mapping[str, tuple[Pick, ...]] = {}
    players: tuple[Player, ...] = ()
