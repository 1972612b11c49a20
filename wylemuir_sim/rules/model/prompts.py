"""Who must decide what, with every legal answer."""

from typing import NamedTuple

from wylemuir_sim.physics.table import Obstacle, Point
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.moves import Dismount, Move, Place
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.sequences import Sequence, Shot


class Option(NamedTuple):
    """A ready-made move. One with a `piece` or an `at` can also be picked on the table."""

    move: Move
    label: str
    detail: str = ""
    piece: str | None = None
    card: str | None = None
    sequence: Sequence | None = None
    icon: str = ""
    price: str = ""
    at: Point | None = None
    refusal: str | None = None  # Why not, for one that the prompt lists as barred.


class FlickOffer(NamedTuple):
    """A flick to be answered with `Flick(name, angle, speed, origin)`.

    With an `area`, `disc` is first set down in it and the move needs an origin; `disc.at` is then
    a legal suggestion.
    """

    name: str
    shot: Shot
    disc: Piece
    area: Area | None = None
    target: str | None = None  # The only piece that it can hurt.


class TemplateOffer(NamedTuple):
    """To be answered with `UseTemplate(name, angle)`."""

    name: str
    shot: Shot
    centre: Point
    template: Template


class PlaceOffer(NamedTuple):
    """A piece or an obstacle to set down in an area."""

    name: str
    label: str
    what: Piece | Obstacle
    area: Area
    dismount: bool = False

    def move(self, at: Point, angle: float = 0.0) -> Move:
        return Dismount(self.name, at) if self.dismount else Place(self.name, at, angle)


class Prompt(NamedTuple):
    """`team` is None when anyone may answer; `piece` is whose decision it is, if one piece's."""

    team: str | None
    text: str
    piece: str | None = None
    rule: str | None = None
    options: tuple[Option, ...] = ()
    flicks: tuple[FlickOffer, ...] = ()
    templates: tuple[TemplateOffer, ...] = ()
    places: tuple[PlaceOffer, ...] = ()
    barred: tuple[Option, ...] = ()
    secret: bool = False  # The options themselves give away something hidden.
    stage: str = ""  # The emblem of a place away from the mat, such as a shop, to show instead.
