"""Card packs: the shipped ones, then the user folder's, then any named on the command line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from wylemuir_sim.files.album import Album
from wylemuir_sim.files.content import ContentKeys, Rules, check_references
from wylemuir_sim.files.content_slips import Content, content_slips
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.finding import OFF, pack_files, yaml_files
from wylemuir_sim.files.near_misses import Slips
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS, Library, Pack
from wylemuir_sim.shipped import shipped_path

WHOLE = ""  # The field of a change that gives a whole card.


class MisnamedPackError(FileError):
    """A file among the packs that was never read. It may have been renamed on purpose."""


class PackKeys(ContentKeys):
    """A Wylemuir Sim card pack. With `rules`, its cards are meant for that game."""

    rules: Rules | None = None

    @property
    def amends(self) -> bool:
        return any(card.kind is None for card in self.cards.values())


class Change(NamedTuple):
    """One thing that a pack sets, such as `("cards", "orc", "traits.shadow")`."""

    section: str  # cards, templates, mats or physics
    name: str  # Measurements have none.
    field: str
    rules: str | None = None  # The one game in which it counts.

    def overrides(self, earlier: "Change") -> bool:
        """Whether some of what `earlier` set is lost under this."""
        games = {self.rules, earlier.rules} - {None}
        fields = {self.field, earlier.field}
        is_part = fields == {"traits", max(fields)} and max(fields).startswith("traits.")
        same = len(fields) == 1 or WHOLE in fields or is_part
        return self[:2] == earlier[:2] and len(games) < 2 and same


@dataclass(frozen=True)
class FoundPack:
    """A pack of the user's. One with a `refusal` changes nothing."""

    path: Path
    title: str
    is_on: bool
    changes: tuple[Change, ...] = ()
    warnings: tuple[FileError, ...] = ()
    refusal: FileError | None = None


@dataclass(frozen=True)
class Shelf:
    """The content in force, and every pack that was found, in the order of loading."""

    library: Library
    packs: tuple[FoundPack, ...]

    @property
    def refusals(self) -> tuple[FileError, ...]:
        return tuple(pack.refusal for pack in self.packs if pack.is_on and pack.refusal)

    @property
    def warnings(self) -> tuple[FileError, ...]:
        return tuple(warning for pack in self.packs if pack.is_on for warning in pack.warnings)

    def winner(self, pack: FoundPack, change: Change) -> FoundPack:
        """The pack that has the last word on one of this pack's changes."""
        later = (each for each in self.packs[: self.packs.index(pack) : -1] if each.is_on)
        return next((p for p in later if any(c.overrides(change) for c in p.changes)), pack)


def shipped_library() -> Library:
    """The content that comes with the game. Raises FileError."""
    return shipped_packs("assets", "packs")


@cache
def shipped_packs(*folder: str) -> Library:
    """They refer to one another in any order, so a test checks their references."""
    library = Library()
    for path in yaml_files(shipped_path(*folder)):
        keys = Document.read(path).validate(PackKeys)
        pack = replace(_pack(keys, keys.rules, library), is_shipped=True)
        library = Library((*library.packs, pack))
    return library


def load_library(extra: Iterable[Path] = ()) -> tuple[Library, tuple[FileError, ...]]:
    """All the content at hand, and why each broken pack was left out."""
    shelf = find_packs(extra)
    return shelf.library, shelf.refusals


def find_packs(extra: Iterable[Path] = ()) -> Shelf:
    """The user folder's packs in name order, then these files and folders."""
    library, found = shipped_library(), []
    to_check = {}
    named = [Path(path) for path in extra]
    for path, misplaced in _candidates(named):
        is_on = path in named or not path.name.lower().endswith(OFF)
        try:
            if misplaced:
                raise MisnamedPackError(path, misplaced)
            document = Document.read(path)
            with_it = add_pack(library, document)
        except FileError as error:
            found.append(FoundPack(path, path.name, is_on, refusal=error))
            continue
        keys = document.validate(PackKeys)
        title = keys.title or path.name
        to_check[len(found)] = document, keys, library, with_it
        found.append(FoundPack(path, title, is_on, _changes(keys)))
        library = with_it if is_on else library
    for index, (document, keys, under, with_it) in to_check.items():
        # A pack may name a card that a later one brings.
        slips = _slips(keys, under, Library((*library.packs, *with_it.packs)))
        found[index] = replace(found[index], warnings=document.warnings(slips))
    return Shelf(library, tuple(found))


def _slips(keys: PackKeys, under: Library, whole: Library) -> Slips:
    rules = keys.rules or CATACOMBS
    before = under.blank_setup(rules)
    yield from content_slips(keys, Content(before, whole.blank_setup(rules)))
    yield from Album(None, Library()).slips(keys)
    for name, card in keys.cards.items():
        replaces_traits = card.kind is None and "traits" in card.given()
        if replaces_traits and "format" not in keys.given():
            lost = ", ".join(sorted(before.cards[name].traits.keys() - card.traits.keys()))
            cause = f"with no `format`, this drops the traits {lost}; `format: 2` keeps them"
            yield from [FieldError(cause, "cards", name, "traits")] if lost else ()


def _candidates(extra: Iterable[Path]) -> Iterator[tuple[Path, str]]:
    """Each file, with why it is not read where it is, or else nothing."""
    yield from pack_files(user_path("packs"))
    for path in extra:
        yield from pack_files(path) or [(path, "")]


def _changes(keys: PackKeys) -> tuple[Change, ...]:
    changes = [Change("physics", "", name) for name in keys.physics.given()]
    for section in ("templates", "mats"):
        for name, part in getattr(keys, section).items():
            changes += [Change(section, name, field) for field in part.given()]
    for name, card in keys.cards.items():
        fields = [WHOLE] if card.kind else list(card.given())
        if "traits" in fields and keys.format > 1:
            fields.remove("traits")
            fields += [f"traits.{trait}" for trait in card.traits]
        changes += [Change("cards", name, field, keys.rules) for field in fields]
    return tuple(changes)


def add_pack(library: Library, document: Document) -> Library:
    """The library with one more pack on top. Raises FileError."""
    keys = document.validate(PackKeys)
    # The two games may each have a card of this id, and an amendment keeps the rest of each.
    games: tuple[str | None, ...] = (keys.rules,)
    if keys.amends and keys.rules is None:
        games = (CASTLES, CATACOMBS)
    for rules in games:
        known = library.cards(rules or CATACOMBS)
        try:
            keys.build_templates(library.templates)
            cards = keys.build_cards(known)
            check_references(cards.values(), known | cards)
        except FieldError as error:
            raise document.error(str(error), *error.path) from None
    return Library((*library.packs, *(_pack(keys, rules, library) for rules in games)))


def _pack(keys: PackKeys, rules: str | None, under: Library) -> Pack:
    """An amendment is left out where there is no such card, as in an older format."""
    known = under.cards(rules or CATACOMBS) if keys.amends else {}
    cards = {
        card_id: card.build(card_id, known, keys.format)
        for card_id, card in keys.cards.items()
        if card.kind or card_id in known
    }
    templates = {name: t.build(under.templates.get(name)) for name, t in keys.templates.items()}
    content = cards, templates, keys.build_mats(under.mats), keys.physics.given()
    return Pack(rules, *content, laid_over=partial(_pack, keys, rules))
