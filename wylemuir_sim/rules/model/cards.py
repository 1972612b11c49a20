"""Cards, templates and mats: the content that packs supply."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.physics.table import Obstacle
from wylemuir_sim.rules.model.sequences import Sequence
from wylemuir_sim.rules.model.words import title_of

HEROIC = "heroic"
CATACOMB = "catacomb"
# A mat's pictures. Each is drawn by the module of its name in `ui/art/faces`.
FACES = ("bare", "highlands", "lake_bed", "stone_hall", "crypt", "cavern", "furnace", "sea")


class Kind(StrEnum):
    HERO = "hero"
    MONSTER = "monster"
    WARRIOR = "warrior"
    LORD = "lord"
    FAMILIAR = "familiar"
    ANTIENT = "antient"
    MOUNT = "mount"
    WYVERN = "wyvern"
    TOKEN = "token"  # A disc that is nobody: a shield, a missile, a fire wall.
    ABILITY = "ability"
    SPELL = "spell"
    ITEM = "item"
    ROOM = "room"
    SPECIAL = "special"  # A card that one mode reads through its traits.


CHARACTERS = frozenset(
    {Kind.HERO, Kind.MONSTER, Kind.WARRIOR, Kind.LORD, Kind.FAMILIAR, Kind.ANTIENT, Kind.MOUNT}
)
DISCS = CHARACTERS | {Kind.WYVERN, Kind.TOKEN}


@dataclass(frozen=True)
class Photo:
    """The owner's picture of a card or a mat. Only its `name` is compared, and only that is stored.

    It has either a `file` on this machine, or a `fault` that says why not, once it is looked for.
    """

    name: str  # Its path from the folder of the file that names it.
    file: str = field(default="", compare=False)
    stamp: tuple[int, ...] = field(default=(), compare=False)  # Changes when the file does.
    fault: str = field(default="", compare=False)


class Sticker(NamedTuple):
    """A picture in a file, and the emblem that stands in for it."""

    emblem: str
    file: str
    stamp: tuple[int, ...]


Art = str | Sticker  # A word is a shipped emblem.


@dataclass(frozen=True)
class Card:
    """A card. Left blank, `name` and `emblem` follow the id, and `size` follows the kind."""

    id: str
    kind: Kind
    name: str = ""
    text: str = ""  # The reason to pick it.
    source: str = ""  # Where its values come from: "printed", "reported" or "house" (our own).
    emblem: str = ""
    size: Size = None  # type: ignore[assignment]
    health: int | None = None
    sequences: tuple[Sequence, ...] = ()
    may_ride: bool | None = None  # None leaves it to W12 and W13.
    faction: str | None = None
    wyvern: str | None = None  # The loyal wyvern that it starts on.
    ability: str | None = None  # The Ability that it holds unless its player picks another.
    cost: int | None = None  # In charge, gold or coins, as its mode counts.
    count: int | None = None  # Discs in the box; None is as many as are needed.
    gold: int = 1  # What killing it pays (C69).
    level: int = 1  # A monster's or a Lord's rank, or a room's difficulty.
    nullifies: tuple[str, ...] = ()  # Names of shots and modifiers (C63).
    reflects: tuple[str, ...] = ()
    square: bool = False
    flat: bool = False
    fixed: bool = False
    traits: Mapping[str, Any] = field(default_factory=dict, hash=False)  # See `traits.py`.
    image: Photo | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or title_of(self.id))
        object.__setattr__(self, "emblem", self.emblem or self.id)
        object.__setattr__(self, "size", self.size or _SIZES.get(self.kind, Size.MEDIUM))

    @property
    def art(self) -> Art:
        """What its disc shows."""
        photo = self.image
        return (
            Sticker(self.emblem, photo.file, photo.stamp) if photo and photo.file else self.emblem
        )

    @property
    def role(self) -> str:
        """The part that it plays in a mode, or nothing."""
        return str(self.traits.get("role", ""))

    @property
    def can_ride(self) -> bool:
        """W12 and W13."""
        if self.may_ride is not None:
            return self.may_ride and self.kind in CHARACTERS
        if self.square or self.flat:
            return False
        if self.kind is Kind.HERO:
            return self.size in (Size.SMALL, Size.MEDIUM, Size.LARGE)
        return self.kind in (Kind.MONSTER, Kind.WARRIOR) and self.size is Size.MEDIUM


_SIZES = {
    Kind.WYVERN: Size.LARGE,
    Kind.LORD: Size.LARGE,
    Kind.MOUNT: Size.LARGE,
    Kind.FAMILIAR: Size.SMALL,
    Kind.ANTIENT: Size.EXTRA_LARGE,
}


class Template(NamedTuple):
    """A sector of a ring round its user's centre (W6). `opening` is the full angle."""

    inner: float
    outer: float
    opening: float


class Mat(NamedTuple):
    """`home` is the faction that the face shows (K7); `obstacles` are its marked spots (C4)."""

    id: str = "bare"
    name: str = "Bare mat"
    width: float = 700.0
    height: float = 450.0
    walls: bool = False
    face: str = "bare"
    home: str | None = None
    obstacles: tuple[Obstacle, ...] = ()
    image: Photo | None = None
