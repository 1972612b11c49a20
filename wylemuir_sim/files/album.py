"""The pictures of a scenario or a record: those beside it, or else the owner's own.

A name in the file is only ever looked up in the file's folder. The owner's packs lend by id.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from wylemuir_sim.files.content import CardKeys, ContentKeys, MatKeys
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.near_misses import Slips, Where
from wylemuir_sim.files.photos import find_photo
from wylemuir_sim.rules.model.cards import Card, Mat, Photo
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import CASTLES, Library, Setup
from wylemuir_sim.rules.model.words import counted


@dataclass(frozen=True)
class Album:
    folder: Path | None
    library: Library
    rules: str = CASTLES

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return self.library.cards(self.rules)

    def _found(self, photo: Photo, own: Card | Mat | None) -> Photo:
        if not (photo.file or photo.fault):
            photo = find_photo(photo.name, self.folder)
        if photo.file or not (own and own.image and own.image.file):
            return photo
        return replace(own.image, name=photo.name)

    def _card(self, card: Card) -> Card:
        if card.image is None or card.image.file:
            return card
        found = self._found(card.image, self._cards.get(card.id))
        return card if found is card.image else replace(card, image=found)

    def _mat(self, mat: Mat) -> Mat:
        if mat.image is None or mat.image.file:
            return mat
        return mat._replace(image=self._found(mat.image, self.library.mats.get(mat.id)))

    def in_setup(self, setup: Setup) -> Setup:
        cards = {name: self._card(card) for name, card in setup.cards.items()}
        mats = {name: self._mat(mat) for name, mat in setup.mats.items()}
        return replace(setup, mat=self._mat(setup.mat), cards=cards, mats=mats)

    def in_scene(self, scene: Scene) -> Scene:
        if all(photo.file for photo in scene.photos):
            return scene
        pieces = tuple(
            piece if (card := self._card(piece.card)) is piece.card else piece._replace(card=card)
            for piece in scene.pieces
        )
        return scene._replace(mat=self._mat(scene.mat), pieces=pieces)

    def slips(self, keys: ContentKeys, mat: MatKeys | None = None) -> Slips:
        """A table saved by the editor names the pictures of the owner's packs: that is no slip."""
        for where, named, own in self._entries(keys, mat):
            is_lent = own is not None and own.image and own.image.file and own.image == named.image
            if named.image and named.image.fault and not is_lent:
                yield FieldError(f"the picture {named.image.fault}", *where, "image")

    def _entries(
        self, keys: ContentKeys, mat: MatKeys | None
    ) -> Iterator[tuple[Where, CardKeys | MatKeys, Card | Mat | None]]:
        mats: Mapping[str, Mat] = self.library.mats
        yield from (
            (("cards", id_), card, self._cards.get(id_)) for id_, card in keys.cards.items()
        )
        yield from ((("mats", n), each, mats.get(n)) for n, each in keys.mats.items())
        if mat:
            yield ("mat",), mat, mats.get(mat.id or "")


def absences(scene: Scene) -> Slips:
    """One warning for all the pictures of a record's table, which often travels without them."""
    faults = list(dict.fromkeys(photo.fault for photo in scene.photos if photo.fault))
    if faults:
        yield FieldError(f"stock art stands in for {counted(len(faults), 'picture')}: {faults[0]}")
