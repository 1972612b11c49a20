"""What the checks for slips share. A slip is probably a mistake, but the file still opens."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from wylemuir_sim.files.errors import quote
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.pasting import undisguised
from wylemuir_sim.rules.model.words import suggest

Slips = Iterator[FieldError]
Where = tuple[str | int, ...]


def nearest(word: str, known: Collection[str], likeness: float = 0.75) -> str | None:
    """The known word that this is a slip for. `team_a` and `team_b` are two words."""
    seen = undisguised(word)
    if seen in known:
        return seen
    others = [each for each in known if _stem(each) != _stem(seen)]
    return next(iter(get_close_matches(seen, others, 1, likeness)), None)


def _stem(word: str) -> str:
    return word[:-2] if word[-2:-1] == "_" else word.rstrip("_0123456789")


def unknown(what: str, word: str, known: Collection[str], where: Where) -> Slips:
    """For a name that means nothing unless it is known."""
    if word not in known:
        hint = suggest(undisguised(word), sorted(map(str, known)))
        yield FieldError(f"there is no {what} {quote(word)}{hint}", *where)


def near_miss(
    what: str, word: str, known: Collection[str], where: Where, likeness: float = 0.75
) -> Slips:
    """For a name that may also be a new one."""
    if word not in known and (meant := nearest(word, known, likeness)):
        yield FieldError(f"{quote(word)} makes a new {what}; did you mean {meant!r}?", *where)
