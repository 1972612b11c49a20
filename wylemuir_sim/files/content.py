"""Cards, templates, mats, obstacles and measurements as packs and scenarios spell them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, GetPydanticSchema, model_validator
from pydantic_core import core_schema

from wylemuir_sim.files import limits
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
    read_any,
)
from wylemuir_sim.files.photos import find_photo
from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.physics.table import Block, Cylinder, Obstacle, Point
from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.model.cards import Card, Kind, Mat, Photo, Template
from wylemuir_sim.rules.model.sequences import Modifier, Sequence
from wylemuir_sim.rules.model.words import suggest, title_of
from wylemuir_sim.rules.notation import parse_sequence

Rules = Keyword[Literal["castles", "catacombs"]]
Count = Annotated[Whole, Field(ge=0, le=1_000_000)]
Spot = Annotated[tuple[Number, Number], AfterValidator(lambda pair: Point(*pair))]
_Length = Annotated[Number, Field(ge=0.1, le=10_000)]
_Diameter = Annotated[Number, Field(ge=5, le=200)]
_Thickness = Annotated[Number, Field(ge=0.5, le=100)]
_Friction = Annotated[Number, Field(ge=0.01, le=2)]
_Fraction = Annotated[Number, Field(ge=0, le=1)]
_Side = Annotated[Number, Field(ge=50, le=10_000)]
_Sequence = Annotated[
    Sequence,
    GetPydanticSchema(
        lambda *_: core_schema.no_info_after_validator_function(
            parse_sequence, core_schema.str_schema(max_length=limits.TEXT_LENGTH)
        )
    ),
]
# A document is validated with its folder as the context.
_Image = Annotated[
    Photo,
    GetPydanticSchema(
        lambda *_: core_schema.with_info_after_validator_function(
            lambda written, info: find_photo(written, info.context),
            core_schema.str_schema(min_length=1, max_length=limits.TEXT_LENGTH),
        )
    ),
]


def _defence(name: str) -> str:
    known = [*shot_types(), *Modifier]
    if name not in known:
        raise ValueError(f"{name!r} is neither a shot nor a modifier{suggest(name, known)}")
    return name


_Defence = Annotated[Id, AfterValidator(_defence)]


class ObstacleKeys(FileModel):
    """A cylinder has a `diameter`; a block has a `size` and an `angle`."""

    at: Spot
    diameter: _Length | None = None
    size: tuple[_Length, _Length] | None = None
    angle: Number = 0.0

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if (self.diameter is None) == (self.size is None):
            raise ValueError("give either a diameter (a cylinder) or a size (a block)")
        return self

    def build(self) -> Obstacle:
        at = Point(*self.at)
        return Block(at, self.size, self.angle) if self.size else Cylinder(at, self.diameter or 0)


Obstacles = Annotated[tuple[ObstacleKeys, ...], Field(max_length=limits.OBSTACLES)]


class MatKeys(FileModel):
    """A playing surface, in millimetres. Keys left out keep the values of the mat with its id."""

    nullable = ("home", "image")

    id: Id | None = None
    name: Name | None = None
    width: _Side | None = None
    height: _Side | None = None
    edge: Keyword[Literal["open", "walls"]] | None = None
    face: Id | None = None
    image: _Image | None = None
    home: Id | None = None
    obstacles: Obstacles | None = None

    def build(self, mat_id: str | None, known: Mapping[str, Mat]) -> Mat:
        base = known.get(mat_id, Mat(mat_id, title_of(mat_id))) if mat_id else Mat()
        given = self.given(but=("id", "edge", "obstacles"))
        if self.edge is not None:
            given["walls"] = self.edge == "walls"
        if self.obstacles is not None:
            given["obstacles"] = tuple(obstacle.build() for obstacle in self.obstacles)
        return base._replace(**given)


class TemplateKeys(FileModel):
    """A sector of a ring: two radii in millimetres and the full opening in degrees.

    Keys left out keep the values of the template with its id.
    """

    inner: Annotated[Number, Field(ge=0)] | None = None
    outer: _Length | None = None
    opening: Annotated[Number, Field(gt=0, le=360)] | None = None

    def build(self, under: Template | None) -> Template:
        template = (under or Template(0.0, 0.0, 360.0))._replace(**self.given())
        return template if template.inner < template.outer else template._replace(inner=0.0)


class PhysicsKeys(FileModel):
    """Measurements in millimetres, grams and seconds. The five sizes are diameters."""

    extra_small: _Diameter | None = None
    small: _Diameter | None = None
    medium: _Diameter | None = None
    large: _Diameter | None = None
    extra_large: _Diameter | None = None
    thickness: _Thickness | None = None
    flat_thickness: _Thickness | None = None
    density: Annotated[Number, Field(ge=0.01, le=25, description="In g/cm³.")] | None = None
    mat_friction: _Friction | None = None
    stack_friction: Annotated[Number, Field(ge=0, le=2)] | None = None
    restitution: _Fraction | None = None
    obstacle_restitution: _Fraction | None = None
    rim_friction: Annotated[Number, Field(ge=0, le=2)] | None = None
    max_speed: Annotated[Number, Field(ge=100, le=20_000)] | None = None
    tipping: bool | None = None
    coupled_spin: bool | None = None


class CardKeys(FileModel):
    """With a `kind` this is a whole card; without one it amends the card that has its id."""

    nullable = ("health", "may_ride", "faction", "wyvern", "ability", "cost", "image")

    kind: Keyword[Kind] | None = None
    name: Name | None = None
    text: Text = ""
    source: Text = ""
    emblem: Annotated[Id, Field(pattern=r"^[^/\\:.]*$")] | None = None
    image: _Image | None = None
    size: Keyword[Size] | None = None
    health: Annotated[Count, Field(ge=1)] | None = None
    sequences: Annotated[Several[_Sequence], Field(max_length=limits.SEQUENCES)] = ()
    may_ride: Flag | None = None
    faction: Id | None = None
    wyvern: Id | None = None
    ability: Id | None = None
    cost: Count | None = None
    count: Annotated[Whole, Field(ge=0, le=limits.PIECES)] = 1
    gold: Count = 1
    level: Count = 1
    nullifies: Several[_Defence] = ()
    reflects: Several[_Defence] = ()
    square: Flag = False
    flat: Flag = False
    fixed: Flag = False
    traits: Annotated[ById[Any], AfterValidator(read_any)] = Field(default_factory=dict)

    def build(self, card_id: str, known: Mapping[str, Card], file_format: int) -> Card:
        if self.kind is not None:
            return Card(card_id, **self.given())
        if card_id not in known:
            cause = f"a new card needs a kind, and there is no card {card_id!r} to amend"
            raise FieldError(cause + suggest(card_id, known), "cards", card_id)
        given = {"source": "", **self.given()}
        if file_format > 1:
            traits = {**known[card_id].traits, **self.traits}
            given["traits"] = {name: value for name, value in traits.items() if value is not None}
        return replace(known[card_id], **given)


class ContentKeys(FileModel):
    """What packs and scenarios can both hold."""

    format: Whole = 1
    title: Text = ""
    physics: PhysicsKeys = Field(default_factory=PhysicsKeys)
    cards: Annotated[ById[CardKeys], Field(max_length=limits.CARDS)] = Field(default_factory=dict)
    templates: ById[TemplateKeys] = Field(default_factory=dict)
    mats: ById[MatKeys] = Field(default_factory=dict)

    def build_cards(self, known: Mapping[str, Card]) -> dict[str, Card]:
        """Raises FieldError."""
        return {
            card_id: keys.build(card_id, known, self.format) for card_id, keys in self.cards.items()
        }

    def build_templates(self, known: Mapping[str, Template]) -> dict[str, Template]:
        """Raises FieldError."""
        built = {name: keys.build(known.get(name)) for name, keys in self.templates.items()}
        for name, template in built.items():
            if not template.outer:
                cause = f"the key 'outer' is missing, and there is no template {name!r} to amend"
                raise FieldError(cause + suggest(name, known), "templates", name)
            if (self.templates[name].inner or 0) >= template.outer:
                cause = "the inner radius must be less than the outer"
                raise FieldError(cause, "templates", name, "inner")
        return built

    def build_mats(self, known: Mapping[str, Mat]) -> dict[str, Mat]:
        return {mat_id: keys.build(mat_id, known) for mat_id, keys in self.mats.items()}


def check_references(cards: Iterable[Card], known: Mapping[str, Card]) -> None:
    """Raise FieldError if a card names a wyvern or an Ability that does not exist."""
    for card in cards:
        for kind, named in ((Kind.WYVERN, card.wyvern), (Kind.ABILITY, card.ability)):
            if named is not None and (named not in known or known[named].kind is not kind):
                valid = [each.id for each in known.values() if each.kind is kind]
                cause = f"there is no {kind} {named!r}{suggest(named, valid)}"
                raise FieldError(cause, "cards", card.id, kind.value)
