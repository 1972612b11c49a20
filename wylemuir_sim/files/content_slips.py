"""Checks the names in the cards, mats and templates of a pack or a scenario."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from wylemuir_sim.files.content import CardKeys, ContentKeys, MatKeys
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.near_misses import Slips, Where, near_miss, unknown
from wylemuir_sim.files.trait_slips import trait_slips
from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.model.cards import CATACOMB, FACES, HEROIC, Card, Kind, Mat
from wylemuir_sim.rules.model.moves import UseTemplate
from wylemuir_sim.rules.model.sequences import Modifier
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.shipped import shipped_path

_LOOKS_THE_SAME = 1.0


class Content(NamedTuple):
    """What lay under a file, and what is in force with it."""

    before: Setup
    after: Setup

    @property
    def factions(self) -> set[str]:
        return {HEROIC, CATACOMB, *(c.faction for c in self.before.cards.values() if c.faction)}

    @property
    def teams(self) -> set[str]:
        factions = (card.faction for card in self.after.cards.values())
        teams = (piece.team for piece in self.after.pieces)
        return self.factions | set(filter(None, (*factions, *teams)))


def content_slips(keys: ContentKeys, content: Content) -> Slips:
    for card_id, card in keys.cards.items():
        if content.after.cards[card_id] != content.before.cards.get(card_id):
            yield from _card_slips(content.after.cards[card_id], card, content, keys.format)
    for mat_id, mat in keys.mats.items():
        yield from mat_slips(mat_id, mat, content.before.mats, content.teams, ("mats", mat_id))
    for name, template in keys.templates.items():
        laid = [shot.name for shot in shot_types().values() if shot.taken_by is UseTemplate]
        if content.after.templates[name] != (before := content.before.templates.get(name)):
            yield from unknown("template", name, laid, ("templates", name))
        if before and template.inner is None and before.inner >= (template.outer or before.outer):
            cause = f"this is within the inner radius of {before.inner:g}, so `inner` is taken as 0"
            yield FieldError(cause, "templates", name, "outer")


def mat_slips(
    mat_id: str | None, keys: MatKeys, mats: Mapping[str, Mat], teams: Collection[str], where: Where
) -> Slips:
    if mat_id and not keys.name and not keys.face:
        yield from near_miss("bare mat", mat_id, mats, (*where, "id"))
    if keys.face:
        yield from unknown("face", keys.face, FACES, (*where, "face"))
    if keys.home and not (mat_id and mat_id in mats and mats[mat_id].home == keys.home):
        yield from _window_name(keys.home, (*where, "home")) or unknown(
            "faction", keys.home, teams, (*where, "home")
        )


def _window_name(faction: str, where: Where) -> list[FieldError]:
    cause = f"there is no faction 'castle'; did you mean {HEROIC!r}?"
    return [FieldError(cause, *where)] if faction == "castle" else []


def _card_slips(card: Card, keys: CardKeys, content: Content, file_format: int) -> Slips:
    where, cards = ("cards", card.id), content.after.cards
    if not card.id.isascii():
        yield from near_miss("card", card.id, content.before.cards, where, _LOOKS_THE_SAME)
    if keys.emblem and keys.emblem != card.id:
        yield from unknown("emblem", keys.emblem, _emblems(), (*where, "emblem"))
    if keys.faction:
        yield from _window_name(keys.faction, (*where, "faction")) or near_miss(
            "faction", keys.faction, content.factions, (*where, "faction"), 0.65
        )
    for kind, named in ((Kind.WYVERN, keys.wyvern), (Kind.ABILITY, keys.ability)):
        if named:
            valid = [each.id for each in cards.values() if each.kind is kind]
            yield from unknown(kind, named, valid, (*where, kind.value))
    for index, sequence in enumerate(keys.sequences):
        for shot in sequence.shots:
            if shot.name == "summon" and shot.argument:
                yield from unknown("card", shot.argument, cards, (*where, "sequences", index))
    if keys.traits:
        shots = shot_types()
        names = {"card": cards.keys(), "mat": content.after.mats.keys(), "shot": shots.keys()}
        defences = {"shot or modifier": [*shots, *Modifier]}
        yield from trait_slips(card, keys.traits, {**names, **defences}, free=file_format == 1)


@cache
def _emblems() -> frozenset[str]:
    return frozenset(path.stem for path in shipped_path("assets", "emblems").glob("*.svg"))
