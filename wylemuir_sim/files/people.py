"""The one list of people, kept in the user folder.

Records and progress hold names as they were at the time, and are never rewritten. A person keeps
their former names instead, so that a rename or a merge loses nothing and can be undone.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import set_aside, stamp_of, user_path
from wylemuir_sim.files.document import read_model
from wylemuir_sim.files.errors import FileError, quote
from wylemuir_sim.files.fields import (
    FieldError,
    FileModel,
    Flag,
    Id,
    Keyword,
    Name,
    Several,
    Whole,
    keyword,
    read_name,
    read_whole,
)
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.files.settings import Settings
from wylemuir_sim.files.yaml_writing import write_yaml
from wylemuir_sim.rules.model.setup import USUAL_TAKEBACKS, Player

LONGEST_NAME = 24
EMBLEMS = (
    "huntress", "owlvern", "assassin", "wylamander", "ranger", "frostvern", "marauder", "sylvern",
    "minotaur", "lantern", "crypt_spider", "crystal", "cerberus", "battle_axe", "potion", "egg",
)  # fmt: skip
ALONE = ("You", "Player")
"""What the game calls someone who plays or practises alone. One person may claim these."""

_SEAT_NAME = re.compile(
    r"(player|computer)( \d+)?|you|anyone|castle|catacomb|heroic|heroes|overseer|defenders"
    r"|blue|red|green|gold|"
)


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or the encoding of accents are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_seat_name(name: str) -> bool:
    """Whether the game gives this name to a seat, so that it may have been anybody."""
    return bool(_SEAT_NAME.fullmatch(name_key(name)))


def _takebacks(value: Any) -> Any:
    return "free" if keyword(value) == "free" else read_whole(value)


class Person(FileModel):
    name: Name
    former: Several[Name] = ()
    emblem: Id = EMBLEMS[0]
    hand: Keyword[Literal["exact", "steady", "casual", "shaky"]] = "steady"
    flick_style: Keyword[Literal["pull", "swipe"]] | None = None  # None follows the settings.
    takebacks: Annotated[
        Annotated[int, Field(ge=0)] | Literal["free"], BeforeValidator(_takebacks)
    ] = USUAL_TAKEBACKS
    cue: Flag = False
    here: Flag = False

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.former

    def changed(self, **changes: Any) -> "Person":
        return Person(**{**dict(self), **changes})

    def in_seat(self, seat: Player, *, in_company: bool) -> Player:
        """The seat with this person's name and handicap. Takebacks are free to one who is alone."""
        takebacks = self.takebacks if in_company and self.takebacks != "free" else None
        return seat._replace(name=self.name, hand=self.hand, takebacks=takebacks, cue=self.cue)


class People(FileModel):
    """Immutable: each change answers with a new list."""

    format: Whole = limits.FORMAT
    people: tuple[Person, ...] = ()

    @model_validator(mode="after")
    def _refuse_shared_names(self) -> Self:
        for place, person in enumerate(self.people):
            for name in person.names:
                if self.find(name) is not person:
                    raise FieldError(f"two people have the name {quote(name)}", "people", place)
        return self

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {name_key(name): each for each in self.people[::-1] for name in each.names}

    @property
    def names(self) -> list[str]:
        return sorted((person.name for person in self.people), key=name_key)

    @property
    def here(self) -> list[Person]:
        return [person for person in self.people if person.here]

    def find(self, name: str) -> Person | None:
        """Whoever has this name, or once had it."""
        return self._by_name.get(name_key(name))

    def name_now(self, name: str) -> str:
        person = self.find(name)
        return person.name if person else name

    def refusal(self, name: str, renaming: str = "") -> str | None:
        """Why a new person, or the one who is now called `renaming`, cannot have this name."""
        try:
            name = read_name(name)
        except ValueError as error:
            return f"This will not do: {error}." if name.strip() else "Type a name."
        if is_seat_name(name):
            return f"The game calls an unnamed seat {name}. Choose another name."
        holder = self.find(name)
        if holder is None or holder is self.find(renaming):
            return None
        if name_key(holder.name) == name_key(name):
            return f"{holder.name} is already on the list."
        return f"{holder.name} has played as {name}, and keeps those games."

    def with_names(self, names: Iterable[str]) -> "People":
        """Adds each name that is new and could be a person's."""
        people = self
        for name in dict.fromkeys(names):
            if not people.refusal(name):
                worn = Counter(person.emblem for person in people.people)
                newcomer = Person(name=name, emblem=min(EMBLEMS, key=worn.__getitem__))
                people = People(people=(*people.people, newcomer))
        return people

    def changed(self, name: str, /, **changes: Any) -> "People":
        chosen = self.find(name)
        return People(people=tuple(p.changed(**changes) if p is chosen else p for p in self.people))

    def without(self, name: str) -> "People":
        return People(people=tuple(p for p in self.people if p is not self.find(name)))

    def renamed(self, name: str, new: str) -> "People":
        person = self.find(name)
        if person is None or self.refusal(new, name):
            return self
        former = tuple(old for old in person.names if name_key(old) != name_key(new))
        return self.changed(name, name=new, former=former)

    def merged(self, name: str, other: str) -> "People":
        """`name` takes over the games and progress of `other`, which may be one of `ALONE`."""
        person, gone = self.find(name), self.find(other)
        if person is None or person is gone:
            return self
        former = (*person.former, *(gone.names if gone else ALONE))
        here = person.here or bool(gone and gone.here)
        return self.without(other).changed(name, former=former, here=here)

    def parted(self, former: str) -> "People":
        """Undoes a merge or a rename: a former name is nobody's again."""
        person, names = self.find(former), ALONE if former in ALONE else (former,)
        if person is None:
            return self
        return self.changed(former, former=tuple(n for n in person.former if n not in names))

    def with_here(self, names: Collection[str]) -> "People":
        present = [self.find(name) for name in names]
        return People(people=tuple(each.changed(here=each in present) for each in self.people))

    def seated(self, seats: Sequence[Player]) -> tuple[Player, ...]:
        """The seats, each with the present name and the handicap of the person in it."""
        in_company = sum(not seat.computer for seat in seats) > 1
        sitters = (None if seat.computer else self.find(seat.name) for seat in seats)
        return tuple(
            person.in_seat(seat, in_company=in_company) if person else seat
            for seat, person in zip(seats, sitters, strict=True)
        )

    def learnt_from(self, seats: Sequence[Player]) -> "People":
        """Takes up the names and handicaps that were given at a table."""
        humans = [seat for seat in seats if not seat.computer]
        people = self.with_names(seat.name for seat in humans)
        for seat in humans:
            if not is_seat_name(seat.name):
                takebacks = "free" if seat.takebacks is None else seat.takebacks
                counted = {"takebacks": takebacks} if len(humans) > 1 else {}
                people = people.changed(seat.name, hand=seat.hand, cue=seat.cue, **counted)
        return people


def taken_over(settings: Settings) -> People:
    """The first list: those named in the last set-ups, in Practice and in the progress files."""
    modes = sorted(settings.setups, key=lambda mode: mode == settings.last_mode)
    seats = [seat for mode in modes for seat in settings.plan(mode).players if not seat.computer]
    people = People().with_names([settings.practice_player])
    people = people.changed(settings.practice_player, hand=settings.practice_hand)
    people = people.with_names([*(seat.name for seat in seats), *Ledger().players])
    for seat in seats:
        if seat.hand in ("exact", "casual", "shaky"):
            people = people.changed(seat.name, hand=seat.hand)
    last = settings.plan(settings.last_mode or "").players
    return people.with_here([seat.name for seat in last if not seat.computer])


def load_people() -> People | None:
    """The stored list, if there is one yet. Raises FileError."""
    path = user_path("people.yaml")
    return read_model(path, People) if stamp_of(path) else None


def save_people(change: Callable[[People], People], known: People) -> tuple[People, Path | None]:
    """Changes the stored list, so that another window's changes stay. Raises FileError.

    `known` stands in for a file that is missing or cannot be read. The latter is moved aside,
    and the answer says where to.
    """
    path, aside = user_path("people.yaml"), None
    try:
        known = load_people() or known
    except FileError:
        aside = set_aside(path)
    people = change(known)
    listed = [person.model_dump(exclude_defaults=True) for person in people.people]
    write_yaml(path, {"format": limits.FORMAT, "people": listed}, People)
    return people, aside
