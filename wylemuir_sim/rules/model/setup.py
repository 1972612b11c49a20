"""Everything that is settled before the first move."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Obstacle, Point
from wylemuir_sim.rules.model.cards import Card, Kind, Mat, Template

CASTLES = "castles"
CATACOMBS = "catacombs"
USUAL_TAKEBACKS = 3

OptionValue = bool | int | str


class Entrant(NamedTuple):
    """A piece as a scenario lists it.

    One with neither `at` nor `rides` is deployed by its team; such a wyvern waits in the Aviary,
    unless someone starts on it. `bond` names the loyal wyvern of a character that starts on foot.
    """

    id: str
    card: str
    team: str | None = None
    at: Point | None = None
    angle: float = 0.0
    name: str = ""
    rides: str | None = None
    loyal: bool = False
    bond: str | None = None
    health: int | None = None
    claws: int = 0
    charge: int = 0
    armour: int | None = None
    status: tuple[str, ...] = ()
    cards: tuple[str, ...] | None = None  # None leaves it what its card names.
    used: tuple[str, ...] = ()
    owner: str | None = None
    face_down: bool = False
    gold: int | None = None  # None leaves it what the rules give.
    poison: tuple[int, ...] = ()


class Player(NamedTuple):
    """A seat. With no `pieces` it controls whatever no teammate has claimed."""

    name: str
    team: str
    pieces: tuple[str, ...] = ()
    hand: str = "steady"
    computer: str | None = None  # random, easy, normal or hard
    computer_hand: str | None = None  # None leaves the computer its level's.
    takebacks: int | None = None  # How many a person has in a game. None is any number.
    cue: bool = False  # Whether a person's aim shows how far the disc would slide.


def with_usual_takebacks(players: Sequence[Player]) -> tuple[Player, ...]:
    """A few each between people, and any number for someone who plays alone."""
    each = USUAL_TAKEBACKS if sum(not player.computer for player in players) > 1 else None
    return tuple(player._replace(takebacks=None if player.computer else each) for player in players)


@dataclass(frozen=True)
class Setup:
    """It carries every card and measurement in force, so a game needs nothing else."""

    title: str = ""
    rules: str = CASTLES
    mode: str = "practice"
    seed: int = 0
    mat: Mat = field(default_factory=Mat)
    physics: Measurements = field(default_factory=Measurements)
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    obstacles: tuple[Obstacle, ...] = ()
    cards: Mapping[str, Card] = field(default_factory=dict)
    templates: Mapping[str, Template] = field(default_factory=dict)
    mats: Mapping[str, Mat] = field(default_factory=dict)  # For modes that change the mat.
    pieces: tuple[Entrant, ...] = ()
    pools: Mapping[str, int] = field(default_factory=dict)  # Where one starts below full.
    players: tuple[Player, ...] = ()

    def player_of(self, team: str | None, piece: str | None = None) -> Player | None:
        """Who decides for a team, or for one of its pieces."""
        seated = [player for player in self.players if player.team == team]
        owners = [player for player in seated if piece in player.pieces]
        spare = [player for player in seated if not player.pieces]
        return next(iter(owners or spare or seated), None)


@dataclass(frozen=True)
class Pack:
    """One file of content. With `rules`, its cards are meant for that game."""

    rules: str | None = None
    cards: Mapping[str, Card] = field(default_factory=dict)
    templates: Mapping[str, Template] = field(default_factory=dict)
    mats: Mapping[str, Mat] = field(default_factory=dict)
    physics: Mapping[str, Any] = field(default_factory=dict)
    is_shipped: bool = False
    # What the same file gives on top of other packs, since an amendment keeps what lies under it.
    laid_over: "Callable[[Library], Pack] | None" = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Library:
    """All the packs at hand. A later pack overrides an earlier one."""

    packs: tuple[Pack, ...] = ()

    def cards(self, rules: str, *, foreign: bool = True) -> dict[str, Card]:
        """The cards of one game, and with `foreign` also those that only the other game has."""
        others = [pack for pack in self.packs if foreign and pack.rules not in (None, rules)]
        own = [pack for pack in self.packs if pack.rules in (None, rules)]
        cards = {card.id: card for pack in others + own for card in pack.cards.values()}
        if rules == CASTLES:  # K44: heroes and Lords have no health of their own.
            pooled = [card for card in cards.values() if card.kind in (Kind.HERO, Kind.LORD)]
            cards |= {card.id: replace(card, health=None) for card in pooled}
        return cards

    @property
    def templates(self) -> dict[str, Template]:
        return {name: shape for pack in self.packs for name, shape in pack.templates.items()}

    @property
    def mats(self) -> dict[str, Mat]:
        return {name: mat for pack in self.packs for name, mat in pack.mats.items()}

    @property
    def physics(self) -> Measurements:
        return Measurements(**{k: v for pack in self.packs for k, v in pack.physics.items()})

    def blank_setup(self, rules: str) -> Setup:
        """An empty practice table with this library's content."""
        return Setup(
            rules=rules,
            physics=self.physics,
            cards=self.cards(rules),
            templates=self.templates,
            mats=self.mats,
        )
