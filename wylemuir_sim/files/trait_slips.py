"""Checks a card's traits against their declarations."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from wylemuir_sim.files.errors import quote
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.near_misses import Slips, Where, nearest, unknown
from wylemuir_sim.rules import catalogue
from wylemuir_sim.rules.model import traits
from wylemuir_sim.rules.model.cards import CHARACTERS, Card, Kind
from wylemuir_sim.rules.model.traits import ROLE, Trait
from wylemuir_sim.rules.model.words import either, keyword, suggest

Names = Mapping[str, Collection[str]]  # By what a trait `refers_to`.

_BLUFFS = "effect"  # One that no mode knows does nothing, which may be meant as a bluff.


def trait_slips(card: Card, given: Collection[str], names: Names, *, free: bool) -> Slips:
    """With `free`, as in format 1, a card may carry data that no mode reads."""
    declared = catalogue.traits()
    wrong_role = list(_role_slips(card)) if ROLE.is_given(card) else []
    if ROLE.id in given:
        yield from wrong_role
    for name in (name for name in given if name in card.traits and name != ROLE.id):
        where = "cards", card.id, "traits", name
        meanings = [trait for trait in declared if trait.id == name]
        if not meanings:
            yield from _undeclared(card, name, where, free=free)
        elif trait := next((each for each in meanings if _may_work(each, card)), None):
            yield from _value_slips(trait, card.traits[name], names, where)
        elif not wrong_role:
            if len(meanings) == 1:
                yield from _value_slips(meanings[0], card.traits[name], names, where)
            yield FieldError(f"the trait {name!r} is for {_bearers(meanings)}", *where)


def _may_work(trait: Trait[Any], card: Card) -> bool:
    """A monster's traits work on any character."""
    is_shared = card.kind in CHARACTERS and Kind.MONSTER in trait.kinds
    return card.role in trait.roles if trait.roles else trait.suits(card) or is_shared


def _bearers(meanings: list[Trait[Any]]) -> str:
    kinds = sorted({kind for trait in meanings if not trait.roles for kind in trait.kinds})
    roles = sorted({role for trait in meanings for role in trait.roles})
    ways = (("kind", kinds), ("role", roles))
    return "a card with " + ", or ".join(f"the {key} {either(each)}" for key, each in ways if each)


def _role_slips(card: Card) -> Slips:
    roles = {role for trait in catalogue.traits() if trait.id == ROLE.id for role in trait.choices}
    if card.traits[ROLE.id] is not None:
        yield from unknown("role", card.role, roles, ("cards", card.id, "traits", ROLE.id))


def _undeclared(card: Card, name: str, where: Where, *, free: bool) -> Slips:
    suited = {trait.id for trait in catalogue.traits() if _may_work(trait, card)}
    meant = nearest(name, suited, 0.7) or nearest(name, {t.id for t in catalogue.traits()})
    if ":" in name:
        hint = "; put a space after the colon"
    elif name.isdigit():
        hint = "; write numbers as 1234.5, with no comma"
    elif name in vars(card):
        hint = "; it is a key of the card itself, so move it out of `traits`"
    elif meant or not free:
        hint = suggest(meant or name, [meant] if meant else sorted(suited))
    else:
        return
    yield FieldError(f"there is no trait {quote(name)}{hint}", *where)


def _value_slips(trait: Trait[Any], value: Any, names: Names, where: Where) -> Slips:
    if wanted := _wanted_instead(trait, value):
        yield FieldError(f"expected {wanted}, not {_culprit(trait, value)}", *where)
        return
    if not trait.choices and not trait.refers_to:
        return
    known = {*map(keyword, trait.choices), *names.get(trait.refers_to or "", ())}
    what = trait.refers_to or f"`{trait.id}` called"
    places = dict(enumerate(value)) if isinstance(value, list) else {"": value}
    for step, word in ({key: key for key in value} if isinstance(value, dict) else places).items():
        if trait.id != _BLUFFS or nearest(keyword(word), known):
            yield from unknown(what, keyword(word), known, (*where, step))


def _culprit(trait: Trait[Any], value: Any) -> str:
    if isinstance(trait, traits.Counts) and isinstance(value, dict):
        name, value = next(entry for entry in value.items() if not _is_count(entry[1]))
        if value is None:
            return quote(name) + "; put a space after the colon" * (":" in name)
    elif isinstance(trait, traits.Numbers) and isinstance(value, list):
        value = next(item for item in value if not _is_number(item))
    is_quoted = isinstance(value, str) and re.fullmatch(r"(?i)\d+|true|false|yes|no", value)
    return quote(value) + "; take off its quotes" * bool(is_quoted)


def _wanted_instead(trait: Trait[Any], value: Any) -> str:
    """What the value should be, or nothing if it is that."""
    items = value if isinstance(value, list) else [value]
    are_words = all(type(item) in (str, int) for item in items)
    match trait:
        case traits.Switch() if value not in (True, False):
            return "true or false"
        case traits.Count() if not _is_count(value):
            return "a whole number from 0"
        case traits.Number() if not _is_number(value) and not str(value).lstrip("+-").isdigit():
            return "a number"
        case traits.Numbers() if not isinstance(value, list) or not all(map(_is_number, value)):
            return "a list of numbers"
        case traits.Word() if len(items) > 1 or not are_words:
            return "one word"
        case traits.Words() if not are_words:
            return "a word or a list of words"
        case traits.Counts() if not isinstance(value, dict) or not all(
            map(_is_count, value.values())
        ):
            counts = Counter(items[:12] if are_words else ["orc", "orc"])
            example = ", ".join(f"{name}: {count}" for name, count in counts.items())
            return f"a whole number for each name, as in {quote('{' + example + '}')}"
    return ""


def _is_count(value: Any) -> bool:
    return type(value) is int and value >= 0


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)
