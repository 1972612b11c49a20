"""What there is to see. Plain data, so that a record can be shown without the rules."""

from typing import Literal, NamedTuple

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Obstacle, Point
from wylemuir_sim.rules.model.cards import Mat, Photo
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.sequences import Sequence


class Side(NamedTuple):
    """A team and its headline count: a pool of health, glory, points."""

    team: str
    name: str
    count: int | None = None  # type: ignore[assignment]
    most: int | None = None
    unit: str = "health"


class Mark(NamedTuple):
    """A marking on the mat, centred on `at`.

    `size` is (width, height) for a zone, and (inner, outer) radius for a sector, which opens by
    `opening` about `angle`. A token is an emblem or icon of radius `size[0]`, and an arrow runs
    from `size[0]` to `size[1]` along `angle`.
    """

    shape: Literal["zone", "sector", "token", "arrow"]
    at: Point
    size: tuple[float, float]
    angle: float = 0.0
    opening: float = 360.0
    label: str = ""
    icon: str = ""
    team: str | None = None  # Lends its colour.
    lit: bool = False


class BoardRow(NamedTuple):
    """A line of a board. One with a `card` shows that card on hovering.

    One with a `piece` also puts its icon and value on that piece.
    """

    label: str
    value: str = ""
    icon: str = ""
    card: str | None = None
    lit: bool = False
    piece: str | None = None


class Board(NamedTuple):
    """Something kept beside the mat: a hand of cards, a hero's board, the rooms ahead."""

    title: str
    rows: tuple[BoardRow, ...]
    team: str | None = None
    piece: str | None = None
    audience: str | None = None  # The one team that may see it; None is everyone.


class Underway(NamedTuple):
    """The action in progress. `done` and `available` index `sequence.shots`."""

    piece: str
    card: str
    sequence: Sequence
    done: tuple[int, ...]
    available: tuple[int, ...]


class Scene(NamedTuple):
    """It holds secrets too: whoever draws it hides face-down pieces and others' boards."""

    mat: Mat
    measurements: Measurements
    obstacles: tuple[Obstacle, ...] = ()
    pieces: tuple[Piece, ...] = ()
    sides: tuple[Side, ...] = ()
    marks: tuple[Mark, ...] = ()
    boards: tuple[Board, ...] = ()
    round: int = 0
    turns: int = 0  # Turns begun so far.
    turn: str | None = None  # The team whose turn it is.
    acted: tuple[str, ...] = ()
    action: Underway | None = None
    chapter: str = ""
    winner: str | None = None

    def piece(self, piece_id: str | None) -> Piece | None:
        return next((piece for piece in self.pieces if piece.id == piece_id), None)

    @property
    def photos(self) -> list[Photo]:
        named = (self.mat.image, *(piece.card.image for piece in self.pieces))
        return [photo for photo in named if photo]

    def radius(self, piece: Piece) -> float:
        return self.measurements.radius(piece.card.size)
