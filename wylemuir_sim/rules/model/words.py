"""Words as players type them, and as the game shows them."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from wylemuir_sim.rules.model.errors import SetupError

_Thing = TypeVar("_Thing")
_LONGEST_GUESS = 80
_MOST_LISTED = 12


def keyword(text: object) -> str:
    """A word as the rules spell it, however it was typed."""
    word = str(text).casefold().strip()
    return "_".join((word[:1] + word[1:].replace("-", " ")).split())  # -1 keeps its sign.


def title_of(word: str) -> str:
    """An id as a name: "queen_of_storms" gives "Queen of Storms"."""
    first, *rest = word.replace("_", " ").split() or [word]
    small = {"of", "the", "to"}
    parts = [part if part in small else part[:1].upper() + part[1:] for part in rest]
    return " ".join([first[:1].upper() + first[1:], *parts])


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 claw", "2 claws"."""
    return f"{count} {noun}{'s' * (count != 1)}"


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """A hint to append to a refusal, or nothing when no known word is close."""
    by_lower_case = {str(each).lower(): str(each) for each in known}
    close = get_close_matches(str(word)[:_LONGEST_GUESS].lower(), by_lower_case, n=1)
    return f"; did you mean {by_lower_case[close[0]]!r}?" if close else ""


def suggest(word: object, known: Iterable[str]) -> str:
    """The same hint, or failing that all the known words if they are few."""
    words = list(known)
    listed = f"; choose from {', '.join(words)}" if 0 < len(words) <= _MOST_LISTED else ""
    return did_you_mean(word, words) or listed


def named(what: str, typed: str, known: Mapping[str, _Thing]) -> _Thing:
    """The thing that a word stands for, however it was typed. Raises SetupError."""
    if keyword(typed) not in known:
        raise SetupError(f"There is no {what} '{typed}'{suggest(typed, known)}")
    return known[keyword(typed)]


def either(names: Iterable[str]) -> str:
    """Alternatives in a sentence: "Ann, Bo or Cy"."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
