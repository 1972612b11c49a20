"""What the card workshop saves: ordinary packs, one for each game and one for both.

A file there that was edited by hand is never written again. Later changes go in a new one over it.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from wylemuir_sim.files import limits
from wylemuir_sim.files.content import CardKeys
from wylemuir_sim.files.disk import Stamp, read_text, reason, stamp_of, user_path, write_atomically
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import read_any
from wylemuir_sim.files.finding import OFF, WORKSHOP, pack_files
from wylemuir_sim.files.packs import add_pack, shipped_library
from wylemuir_sim.files.photos import find_photo
from wylemuir_sim.files.yaml_writing import dump_line
from wylemuir_sim.rules.model.cards import Card, Photo
from wylemuir_sim.rules.model.setup import CASTLES, Library
from wylemuir_sim.rules.model.words import title_of

CARD_FIELDS = (
    *("name", "text", "emblem", "size", "health", "sequences", "may_ride", "faction", "wyvern"),
    *("ability", "cost", "count", "gold", "level", "nullifies", "reflects", "square", "flat"),
    *("fixed", "image"),
)
_HEADER = "# Saved by the card workshop. If you edit this file, the workshop starts another."


def workshop_folder() -> Path:
    """It holds the workshop's packs and their pictures."""
    return user_path("packs", WORKSHOP)


def keep_picture(content: bytes, ending: str) -> Photo:
    """Its name comes from its content, so it never replaces another. Raises FileError."""
    name = f"pictures/{sha256(content).hexdigest()[:12]}{ending}"
    write_atomically(workshop_folder() / name, content)
    return find_photo(name, workshop_folder())


def _with_own_picture(card: Card) -> Card:
    """A pack names no picture outside its folder, so one from another pack is copied."""
    photo = card.image
    if not (photo and photo.file) or find_photo(photo.name, workshop_folder()).file == photo.file:
        return card
    try:
        content = Path(photo.file).read_bytes()
    except OSError as error:
        raise FileError(photo.file, f"cannot be read: {reason(error)}") from None
    return replace(card, image=keep_picture(content, Path(photo.file).suffix))


class _OwnPack(NamedTuple):
    path: Path
    data: dict[str, Any]
    stamp: Stamp

    def entry(self, section: str, name: str) -> dict[str, Any]:
        return dict(self.data.get(section, {}).get(name, {}))

    def under(self) -> Library:
        """The content that loads before it."""
        library = shipped_library()
        for path, misplaced in pack_files(user_path("packs")):
            is_later = path.parent == self.path.parent and path.name >= self.path.name
            if not (misplaced or is_later or path.name.lower().endswith(OFF)):
                with suppress(FileError):
                    library = add_pack(library, Document.read(path))
        return library

    def store(self, section: str, name: str, entry: Mapping[str, Any]) -> None:
        entries = {**self.data.get(section, {}), name: entry}
        data = {**self.data, section: {name: each for name, each in entries.items() if each}}
        text = _text_of(data)
        add_pack(self.under(), Document.parse(text, str(self.path)))
        write_atomically(self.path, text, self.stamp)


def _own_pack(rules: str | None) -> _OwnPack:
    """The last file for this game if the workshop wrote it, or else a new one after it."""
    for path, misplaced in pack_files(workshop_folder()):
        if path.name.lower().endswith(OFF) and not misplaced:
            raise FileError(path, "the workshop's pack is switched off; switch it on under Packs")
    paths = _paths(rules)
    last, free = None, next(paths)
    while stamp_of(free):
        last, free = free, next(paths)
    if last:
        stamp, text = stamp_of(last), read_text(last)
        with suppress(FileError, ValueError, AttributeError):  # Any shape is possible by hand.
            data = read_any(Document.parse(text).data)
            if _text_of(data) == text and data.get("rules") == rules:
                return _OwnPack(last, data, stamp)
    title = f"My cards for {title_of(rules)}" if rules else "My wyverns and mats"
    return _OwnPack(free, {"format": limits.FORMAT, "title": title, "rules": rules}, ())


def _paths(rules: str | None) -> Iterator[Path]:
    stem = rules or "both"
    yield workshop_folder() / f"{stem}.yaml"
    yield from (workshop_folder() / f"{stem}_{number:02}.yaml" for number in count(2))


def _text_of(data: Mapping[str, Any]) -> str:
    lines = [_HEADER]
    for key, value in data.items():
        if value and key in ("cards", "mats"):
            lines.append(f"{key}:")
            lines += [line for name, entry in value.items() for line in _entry_lines(name, entry)]
        elif value:
            lines.append(f"{key}: {dump_line(value)}")
    return "\n".join(lines) + "\n"


def _entry_lines(name: str, entry: Mapping[str, Any]) -> Iterator[str]:
    yield f"  {dump_line(name)}:"
    for key, value in entry.items():
        if key == "sequences" and value:
            yield "    sequences:"
            yield from (f"      - {dump_line(str(sequence))}" for sequence in value)
        else:
            yield f"    {key}: {dump_line(value)}"


def save_fields(section: str, name: str, /, rules: str | None = None, **fields: Any) -> None:
    """Sets keys of one of the `cards` or `mats`; None takes a key out. Raises FileError."""
    pack = _own_pack(rules)
    entry = pack.entry(section, name) | fields
    dropped = {key for key, value in fields.items() if value is None}
    pack.store(section, name, {key: entry[key] for key in entry if key not in dropped})


def forget(section: str, name: str, rules: str | None = None) -> None:
    """Takes out all that the workshop says of a card or a mat. Raises FileError."""
    _own_pack(rules).store(section, name, {})


def card_beneath(card_id: str, rules: str | None) -> Card | None:
    """The card as it would be without the workshop's changes. Raises FileError."""
    return _own_pack(rules).under().cards(rules or CASTLES).get(card_id)


def save_card(card: Card, rules: str | None, seen_in: str) -> Card:
    """Has the card be as given in the game `seen_in`. With no `rules`, the changes count in both.

    Of a shipped card only the changes are kept. Any other is kept whole, so that the workshop's
    pack still loads when the one that brought the card is switched off. Answers the card as
    it was saved. Raises FileError.
    """
    pack = _own_pack(rules)
    base = pack.under().cards(seen_in).get(card.id)
    is_shipped = card.id in shipped_library().cards(seen_in)
    entry = _changes(card, base) if base else {}
    cannot_amend = any(v is None and key not in CardKeys.nullable for key, v in entry.items())
    if not base or base.kind is not card.kind or cannot_amend or (entry and not is_shipped):
        entry = {"kind": card.kind, **_changes(card, Card(card.id, card.kind))}
    if entry.get("image"):
        card = _with_own_picture(card)
        entry["image"] = card.image and card.image.name
    if entry and card.source:
        entry["source"] = card.source
    known = (*CARD_FIELDS, "kind", "source", "traits")
    others = {key: v for key, v in pack.entry("cards", card.id).items() if key not in known}
    pack.store("cards", card.id, entry | others)
    return card


def _changes(card: Card, base: Card) -> dict[str, Any]:
    changes = {f: getattr(card, f) for f in CARD_FIELDS if getattr(card, f) != getattr(base, f)}
    names = dict.fromkeys((*card.traits, *base.traits))
    traits = {n: card.traits.get(n) for n in names if card.traits.get(n) != base.traits.get(n)}
    return changes | ({"traits": traits} if traits else {})
