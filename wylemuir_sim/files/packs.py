"""Card packs: the shipped ones, then the user folder's, then any named on the command line."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from wylemuir_sim.files.content import ContentKeys, Rules, check_references
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.finding import misnamed_files, yaml_files
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS, Library, Pack
from wylemuir_sim.shipped import shipped_path

_MISNAMED = "a pack's name must end in .yaml; take off the .txt that the editor added"


class MisnamedPackError(FileError):
    """A file among the packs that was never read. It may have been renamed on purpose."""


class PackKeys(ContentKeys):
    """A Wylemuir Sim card pack. With `rules`, its cards are meant for that game."""

    rules: Rules | None = None

    @property
    def amends(self) -> bool:
        return any(card.kind is None for card in self.cards.values())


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
    library = shipped_library()
    paths = yaml_files(user_path("packs"))
    for path in map(Path, extra):
        paths += yaml_files(path) or [path]
    misnamed = misnamed_files(user_path("packs"))
    faults: list[FileError] = [MisnamedPackError(path, _MISNAMED) for path in misnamed]
    for path in paths:
        try:
            library = add_pack(library, Document.read(path))
        except FileError as error:
            faults.append(error)
    return library, tuple(faults)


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
            cards = keys.build_cards(known)
            check_references(cards.values(), known | cards)
        except FieldError as error:
            raise document.error(str(error), *error.path) from None
    return Library((*library.packs, *(_pack(keys, rules, library) for rules in games)))


def _pack(keys: PackKeys, rules: str | None, under: Library) -> Pack:
    """An amendment is left out where there is no such card, as in an older format."""
    known = under.cards(rules or CATACOMBS) if keys.amends else {}
    cards = {
        card_id: card.build(card_id, known)
        for card_id, card in keys.cards.items()
        if card.kind or card_id in known
    }
    content = cards, keys.build_templates(), keys.build_mats(under.mats), keys.physics.given()
    return Pack(rules, *content, laid_over=partial(_pack, keys, rules))
