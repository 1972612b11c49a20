"""Reads sequences such as `rush ~ rush > critical spread +void`."""

from collections.abc import Collection
from functools import lru_cache

from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.model.errors import SequenceError
from wylemuir_sim.rules.model.sequences import Modifier, Sequence, Shot, Transfer
from wylemuir_sim.rules.model.words import did_you_mean, suggest

MOST_SHOTS = 32
_LONGEST_TEXT = 2000
_MODIFIERS = {modifier.value: modifier for modifier in Modifier}


@lru_cache(maxsize=1024)
def parse_sequence(text: str) -> Sequence:
    """Raises SequenceError, naming the word at fault."""
    if len(text) > _LONGEST_TEXT or sum(map(text.count, ">~/")) >= MOST_SHOTS:
        raise SequenceError(f"a sequence holds at most {MOST_SHOTS} shots")
    return Sequence(tuple(map(_group, text.split(">"))))


def _group(text: str) -> tuple[Shot, ...]:
    if "/" not in text:
        return tuple(map(parse_shot, text.split("~")))
    if "~" in text:
        raise SequenceError("`/` (take one) and `~` (take all) need a `>` between them")
    return tuple(parse_shot(part)._replace(alternative=True) for part in text.split("/"))


def parse_shot(text: str) -> Shot:
    """Modifiers, then the shot and what it names, then a transfer. Raises SequenceError."""
    front, plus, transfer = text[:_LONGEST_TEXT].partition("+")
    words = front.replace("_", " ").replace("-", " ").casefold().split()
    if not words:
        raise SequenceError("a shot is missing: `>`, `~` and `/` each join two shots")
    modifiers: list[Modifier] = []
    while (found := _leading(words, _MODIFIERS)) and len(words) > found[1]:
        if (shot := _leading(words, _shot_names())) and shot[1] > found[1]:
            break  # A shot's name may begin like a modifier, as "poison dart" would.
        if _MODIFIERS[found[0]] in modifiers:
            raise SequenceError(f"the modifier '{found[0]}' is given twice")
        modifiers.append(_MODIFIERS[found[0]])
        words = words[found[1] :]
    name, argument = _name_and_argument(words)
    return Shot(name, tuple(modifiers), _transfer(transfer) if plus else None, argument)


def _shot_names() -> dict[str, str]:
    """The shot that each name or alias stands for."""
    types = shot_types()
    aliases = {alias: kind.name for kind in types.values() for alias in kind.aliases}
    return aliases | {name: name for name in types}


def _leading(words: list[str], known: Collection[str]) -> tuple[str, int] | None:
    """The longest known name that the words begin with, and its length in words."""
    longest = 1 + max(name.count("_") for name in known)
    for length in range(min(longest, len(words)), 0, -1):
        if (name := "_".join(words[:length])) in known:
            return name, length
    return None


def _name_and_argument(words: list[str]) -> tuple[str, str | None]:
    types, names = shot_types(), _shot_names()
    found = _leading(words, names)
    if found is None:
        if "_".join(words) in _MODIFIERS:
            raise SequenceError(f"the modifier '{' '.join(words)}' needs a shot after it")
        hint = did_you_mean(words[0], [*names, *_MODIFIERS])
        raise SequenceError(f"'{words[0][:80]}' is neither a shot nor a modifier{hint}")
    name, rest = names[found[0]], words[found[1] :]
    if rest and not types[name].takes_argument:
        raise SequenceError(
            f"'{rest[0][:80]}' cannot follow '{name}': modifiers come first, shots are joined by "
            "`>` or `~`, and alternatives are separate sequences"
        )
    if rest and (refusal := types[name].argument_refusal("_".join(rest))):
        raise SequenceError(refusal)
    return name, "_".join(rest) or None


def _transfer(text: str) -> Transfer:
    word = text.strip().casefold()
    try:
        return Transfer(word)
    except ValueError:
        hint = suggest(word, Transfer)
        raise SequenceError(f"'{word[:80]}' is not a transfer{hint}") from None
