"""A card that is being changed, with its undo history. It draws nothing."""

import re
from dataclasses import replace
from enum import Enum
from itertools import count, pairwise
from typing import Any, NamedTuple

from wylemuir_sim.files import limits
from wylemuir_sim.rules import catalogue
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.errors import SequenceError, SetupError
from wylemuir_sim.rules.model.sequences import Modifier, Sequence, Shot, Transfer
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS, Library
from wylemuir_sim.rules.model.words import keyword
from wylemuir_sim.rules.notation import parse_sequence

_FEWEST_ROWS = 3
_LONGEST_ID = 60


class Join(Enum):
    THEN = "> then"
    AND = "~ and"
    OR = "/ or"

    @property
    def next(self) -> "Join":
        joins = list(Join)
        return joins[(joins.index(self) + 1) % len(joins)]


class Link(NamedTuple):
    shot: Shot
    join: Join = Join.THEN  # To the shot before.


Line = tuple[Link, ...]


def line_of(sequence: Sequence) -> Line:
    def link(place: int, shot: Shot) -> Link:
        within = Join.OR if shot.alternative else Join.AND
        return Link(shot._replace(alternative=False), within if place else Join.THEN)

    return tuple(link(*each) for group in sequence.groups for each in enumerate(group))


def sequence_of(line: Line) -> Sequence:
    groups: list[tuple[Shot, ...]] = []
    for shot, join in line:
        group = (*(groups.pop() if groups and join is not Join.THEN else ()), shot)
        is_choice = join is Join.OR and len(group) > 1
        groups.append(tuple(each._replace(alternative=is_choice) for each in group))
    return Sequence(tuple(groups))


def game_to_save_in(card: Card, seen_in: str, library: Library) -> str | None:
    """A wyvern is one printed card for both games. Any other card belongs to one."""
    owners = [card.id in library.cards(game, foreign=False) for game in (CASTLES, CATACOMBS)]
    return None if card.kind is Kind.WYVERN and owners[0] == owners[1] else seen_in


def free_id(name: str, library: Library) -> str:
    stem = "_".join(re.findall(r"[^\W_]+", keyword(name)))[:_LONGEST_ID] or "card"
    ids = (stem + f"_{number}" * (number > 1) for number in count(1))
    taken = library.cards(CASTLES)
    return next(each for each in ids if each not in taken)


class _Version(NamedTuple):
    card: Card
    lines: tuple[Line, ...]


class CardDraft:
    """`row` is the sequence being built, and `place` the chosen shot in it, or -1 for none."""

    def __init__(self, card: Card, shipped: Card | None) -> None:
        self.original, self.shipped = card, shipped
        self._now = _Version(card, tuple(map(line_of, card.sequences)))
        self._past: list[_Version] = []
        self._typing_in: object = None
        self.row, self.place = 0, -1
        self.typed: str | None = None  # The row as it is being typed.
        self.typing_fault = ""
        self.go_to(0)

    @property
    def card(self) -> Card:
        """Only the shipped values are the house's."""
        sequences = tuple(sequence_of(line) for line in self._now.lines if line)
        card = replace(self._now.card, sequences=sequences)
        for known in (self.shipped, self.original):
            if known and replace(card, source=known.source) == known:
                return known
        return replace(card, source="")

    @property
    def is_changed(self) -> bool:
        return self.card != self.original

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def _become(self, version: _Version, typing_in: object = None) -> None:
        """Letters typed one after another are undone together."""
        if version != self._now and (typing_in is None or typing_in != self._typing_in):
            self._past.append(self._now)
        self._now, self._typing_in = version, typing_in

    def undo(self) -> None:
        if self._past:
            self._now, self._typing_in = self._past.pop(), None
            self.go_to(self.row)

    def take_values_of(self, card: Card) -> None:
        self._become(_Version(card, tuple(map(line_of, card.sequences))))
        self.go_to(0)

    def set(self, field: str, value: Any) -> None:
        changed = self._now._replace(card=replace(self._now.card, **{field: value}))
        self._become(changed, field if field in ("name", "text") else None)

    def set_trait(self, name: str, value: Any) -> None:
        """None takes it away."""
        traits = {**self.card.traits, name: value}
        self.set("traits", {name: each for name, each in traits.items() if each is not None})

    def problem(self) -> str | None:
        """Why it cannot be saved as it is."""
        card, filled = self.card, [bool(line) for line in self.lines]
        if self.typing_fault:
            return self.typing_fault
        joins = ({a.join, b.join} for line in self.lines for a, b in pairwise(line[1:]))
        if {Join.AND, Join.OR} in joins:
            return "“And” and “or” need a “then” between them."
        if card.kind is Kind.WYVERN and filled != sorted(filled, reverse=True):
            return "A wyvern's sequences cost claws by their order, so leave no gap."
        for trait in (trait for trait in catalogue.traits() if trait.suits(card)):
            try:
                trait.of(card)
            except SetupError:
                return f"Its role needs a value for {trait.id.replace('_', ' ')}, under Traits."
        return None

    # Sequences

    @property
    def lines(self) -> tuple[Line, ...]:
        """With blank ones to fill, so that the icons under them keep their places."""
        return (*self._now.lines, *((),) * (_FEWEST_ROWS - len(self._now.lines)))

    @property
    def can_add_row(self) -> bool:
        is_wyvern = self._now.card.kind is Kind.WYVERN
        return all(self.lines) and len(self.lines) < limits.SEQUENCES and not is_wyvern

    def add_row(self) -> None:
        self._become(self._now._replace(lines=(*self.lines, ())))
        self.go_to(len(self.lines) - 1)

    @property
    def line(self) -> Line:
        return self.lines[self.row]

    @property
    def shot(self) -> Shot | None:
        return self.line[self.place].shot if self.place >= 0 else None

    def go_to(self, row: int, place: int | None = None) -> None:
        """With no `place`, to the row's last shot."""
        self.row = min(row, len(self.lines) - 1)
        last = len(self.line) - 1
        self.place = last if place is None else min(max(place, 0), last)
        self.typed, self.typing_fault = None, ""

    def _set_line(self, line: Line, place: int | None, typing_in: object = None) -> None:
        lines = (*self.lines[: self.row], line, *self.lines[self.row + 1 :])
        self._become(self._now._replace(lines=lines), typing_in)
        self.go_to(self.row, place)

    def _splice(self, start: int, stop: int, *links: Link, place: int) -> None:
        self._set_line((*self.line[:start], *links, *self.line[stop:]), place)

    def add(self, shot: Shot) -> None:
        after = self.place + 1
        self._splice(after, after, Link(shot), place=after)

    def remove(self) -> None:
        if self.shot:
            self._splice(self.place, self.place + 1, place=self.place - 1)

    def move_earlier(self) -> None:
        """The joins stay where they are."""
        first, second = self.line[self.place - 1 : self.place + 1]
        swapped = first._replace(shot=second.shot), second._replace(shot=first.shot)
        self._splice(self.place - 1, self.place + 1, *swapped, place=self.place - 1)

    def change_shot(self, **changes: Any) -> None:
        link = self.line[self.place]
        changed = link._replace(shot=link.shot._replace(**changes))
        self._splice(self.place, self.place + 1, changed, place=self.place)

    def toggle(self, part: Modifier | Transfer) -> None:
        """Gives the chosen shot a modifier or a transfer, or takes it away."""
        shot = self.line[self.place].shot
        if isinstance(part, Transfer):
            self.change_shot(transfer=None if shot.transfer is part else part)
        else:
            others = tuple(each for each in shot.modifiers if each is not part)
            self.change_shot(modifiers=others if part in shot.modifiers else (*others, part))

    def change_join(self, row: int, place: int) -> None:
        """Of the shot at `place` to the one before it."""
        self.go_to(row, self.place if row == self.row else None)
        link = self.line[place]
        self._splice(place, place + 1, Link(link.shot, link.join.next), place=self.place)

    def clear(self, row: int) -> None:
        self.go_to(row)
        self._set_line((), None)

    def clear_all(self) -> None:
        self._become(self._now._replace(lines=()))
        self.go_to(0)

    def type_line(self, text: str) -> None:
        fault = ""
        try:
            line = line_of(parse_sequence(text)) if text.strip() else ()
            self._set_line(line, None, typing_in=("row", self.row))
        except SequenceError as error:
            fault = f"In the typed sequence, {error}"
        self.typed, self.typing_fault = text, fault
