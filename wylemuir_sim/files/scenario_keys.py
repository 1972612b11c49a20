"""The keys of a scenario or record, and the Setup that they describe."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from wylemuir_sim.files import format1, limits
from wylemuir_sim.files.content import CardKeys, ContentKeys, Count, MatKeys, Obstacles, Rules, Spot
from wylemuir_sim.files.errors import quote
from wylemuir_sim.files.expectations import Expected
from wylemuir_sim.files.extras import Extras
from wylemuir_sim.files.fields import (
    ById,
    FieldError,
    FileModel,
    Flag,
    Id,
    Keyword,
    Name,
    Number,
    Several,
    Text,
    Whole,
    read_option,
)
from wylemuir_sim.files.moves import BranchKeys, MoveKeys
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.setup import Entrant, Library, OptionValue, Player, Setup
from wylemuir_sim.rules.model.words import suggest


def _option(value: Any) -> Any:
    if not isinstance(value, str):
        raise ValueError(f"expected true, false, a number or a word, not {quote(value)}")
    return value


def _mat(value: Any) -> Any:
    return {"id": value} if isinstance(value, str) else value


_Option = Annotated[
    Any, BeforeValidator(_option), WithJsonSchema({"type": ["boolean", "integer", "string"]})
]
_Hand = Keyword[Literal["exact", "steady", "casual", "shaky"]]
_Mat = Annotated[MatKeys, BeforeValidator(_mat, json_schema_input_type=str | MatKeys)]


class PieceKeys(FileModel):
    """A disc. One with neither `at` nor `rides` is deployed by its team."""

    id: Name
    card: Id
    team: Id | None = None
    at: Spot | None = None
    angle: Number = 0.0
    name: Text = ""
    rides: Name | None = None
    loyal: Flag = False
    bond: Name | None = None
    health: Count | None = None
    claws: Count = 0
    charge: Count = 0
    armour: Count | None = None
    status: Several[Id] = ()
    cards: Several[Id] | None = None
    used: Several[Id] = ()
    owner: Name | None = None
    face_down: Flag = False
    gold: Count | None = None
    poison: Several[Count] = ()


class PlayerKeys(FileModel):
    """A seat. With no `pieces` it controls whatever no teammate has claimed."""

    name: Text
    team: Id
    pieces: Several[Name] = ()
    hand: _Hand = "steady"
    computer: Keyword[Literal["random", "easy", "normal", "hard"]] | None = None
    computer_hand: _Hand | None = None
    takebacks: Count | None = None
    cue: Flag = False


class SummaryKeys(FileModel):
    """Marks a record. It comes first, so that a list of records need read no further."""

    saved: datetime
    played: datetime | Literal["never"] | None = Field(
        default=None, description="When the game itself was last played, if not at `saved`."
    )
    moves: Count = 0
    current: Count = Field(default=0, description="The id of the move at which play resumes.")
    finished: Flag = False
    winner: Text | None = None
    preview: str | None = Field(default=None, description="The table at `current`, as JSON.")


class HeadKeys(FileModel):
    """The keys that a record begins with."""

    format: Whole = 1
    title: Text = ""
    record: SummaryKeys | None = None
    rules: Rules | None = None
    mode: Id = "practice"
    players: Annotated[tuple[PlayerKeys, ...], Field(max_length=limits.PLAYERS)] = ()


class ScenarioKeys(Extras, ContentKeys, HeadKeys):
    """A Wylemuir Sim scenario: a set-up, a drill, a test or a record."""

    cards: ById[CardKeys] = Field(default_factory=dict)  # Packs add up, so there is no limit.
    seed: Whole = 0
    mat: _Mat | None = None
    options: ById[_Option] = Field(default_factory=dict)
    obstacles: Obstacles = ()
    pieces: Annotated[tuple[PieceKeys, ...], Field(max_length=limits.PIECES)] = ()
    pools: ById[Count] = Field(default_factory=dict)
    moves: Annotated[tuple[MoveKeys, ...], Field(max_length=limits.MOVES)] = ()
    expect: dict[Name, Expected] = Field(default_factory=dict)
    comment: Text = ""
    start: str | None = Field(default=None, description="A record's first table, as JSON.")
    branches: Annotated[tuple[BranchKeys, ...], Field(max_length=limits.MOVES)] = ()
    end: Flag = Field(default=False, description="A record's last line: it was not cut short.")

    def build_setup(self, library: Library) -> Setup:
        """Raises FieldError. A record takes nothing from the library."""
        mode = modes().get(self.mode)
        rules = self.rules or (mode.rules if mode else Setup.rules)
        defaults = mode.full_options({}) if mode else {}
        options = {k: _typed(k, v, defaults.get(k)) for k, v in self.options.items()}
        if self.format == 1 or self.record:  # A record lacks only the options that came after it.
            then = format1.option_defaults(mode) if mode else {}
            options = {k: v for k, v in then.items() if v != defaults[k]} | options
        base = self.content_under(library, rules)
        mats = {**base.mats, **self.build_mats(base.mats)}
        return Setup(
            title=self.title,
            rules=rules,
            mode=self.mode,
            seed=self.seed,
            mat=self._build_mat(mats),
            physics=replace(base.physics, **self.physics.given()),
            options=options,
            obstacles=tuple(obstacle.build() for obstacle in self.obstacles),
            cards={**base.cards, **self.build_cards(base.cards)},
            templates={**base.templates, **self.build_templates(base.templates)},
            mats=mats,
            pieces=tuple(Entrant(**piece.given()) for piece in self.pieces),
            pools=self.pools,
            players=tuple(Player(**player.given()) for player in self.players),
        )

    def content_under(self, library: Library, rules: str) -> Setup:
        """The cards, mats, templates and measurements that this file amends."""
        library = Library() if self.record else library
        return (format1.library_under(library) if self.format == 1 else library).blank_setup(rules)

    def _build_mat(self, mats: Mapping[str, Mat]) -> Mat:
        if self.mat is None:
            return Mat()
        known = {Mat().id: Mat(), **mats}
        if self.mat.model_fields_set == {"id"} and self.mat.id not in known:
            cause = f"there is no mat {quote(self.mat.id)}{suggest(self.mat.id, known)}"
            raise FieldError(cause, "mat")
        return self.mat.build(self.mat.id, known)


def _typed(option: str, text: str, default: OptionValue | None) -> OptionValue:
    try:
        return read_option(text, default)
    except ValueError as error:
        raise FieldError(str(error), "options", option) from None
