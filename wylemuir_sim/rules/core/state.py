"""A position, and the working copy in which a move is resolved."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.physics.table import Body, Launch, Obstacle, Point, Rider, Table
from wylemuir_sim.rules.model.cards import HEROIC, Card, Kind, Mat
from wylemuir_sim.rules.model.events import EVENT_KINDS, Event
from wylemuir_sim.rules.model.pieces import LIFTED, Piece, Zone, body_of
from wylemuir_sim.rules.model.setup import OptionValue, Setup

if TYPE_CHECKING:
    from wylemuir_sim.rules.core.mode import Mode
    from wylemuir_sim.rules.core.ruleset import Ruleset
    from wylemuir_sim.rules.core.shot_type import ShotType
    from wylemuir_sim.rules.core.steps import Step


class Simulate(Protocol):
    """The physics engine. Its outcomes are sure to hold paths only if these are asked for."""

    def __call__(self, table: Table, launch: Launch, *, paths: bool = ...) -> Outcome: ...


@dataclass
class State:
    """Never changed once a game holds it. What is still to be resolved is in `agenda`."""

    setup: Setup
    mode: Mode = field(compare=False)
    ruleset: Ruleset = field(compare=False)
    shots: Mapping[str, ShotType] = field(compare=False, repr=False)
    options: Mapping[str, OptionValue]
    mat: Mat
    obstacles: tuple[Obstacle, ...]
    pieces: dict[str, Piece]
    pools: dict[str, int]
    seed: int
    agenda: tuple[Step, ...] = ()
    round: int = 0
    turns: int = 0
    turn: str | None = None
    opener: str | None = None  # The team that begins each round.
    acted: tuple[str, ...] = ()
    repeated: tuple[str, ...] = ()  # Who has lately been granted an action by a repeat shot.
    winner: str | None = None
    extra: Any = None  # The mode's own immutable data.
    # Shared with drafts until they move something, so that a search prepares one table.
    _tables: list[Table] = field(default_factory=list, compare=False, repr=False)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_tables": []}

    def is_on(self, option: str) -> bool:
        return bool(self.options[option])

    def number(self, option: str) -> int:
        return int(self.options[option])

    def on_mat(self) -> Iterator[Piece]:
        return (piece for piece in self.pieces.values() if piece.zone is Zone.MAT)

    def characters(self, team: str | None = None) -> list[Piece]:
        """The characters on the mat, of one team or of all."""
        return [p for p in self.on_mat() if p.is_character and team in (None, p.team)]

    def actors(self, team: str | None = None) -> list[Piece]:
        """The characters that take turns: those on the mat, and the teleported."""
        pieces = self.pieces.values()
        return [p for p in pieces if p.takes_turns and p.is_character and team in (None, p.team)]

    def party(self) -> list[Piece]:
        """The heroic team's heroes, on the mat or not."""
        return [p for p in self.pieces.values() if p.team == HEROIC and p.card.kind is Kind.HERO]

    def rider_of(self, wyvern: str) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.rides == wyvern), None)

    def disc_of(self, piece: Piece) -> Piece:
        """What lies on the mat for a character: its wyvern if it rides, or else itself."""
        return self.pieces[piece.rides] if piece.rides else piece

    def unused_id(self, stem: str) -> str:
        """The stem itself, or with the lowest number after it that no piece has."""
        piece_id, number = stem, 1
        while piece_id in self.pieces:
            number += 1
            piece_id = f"{stem}_{number}"
        return piece_id

    def body(self, piece: Piece, at: Point | None = None) -> Body:
        """A piece as physics sees it, where it lies or at another spot."""
        return body_of(piece, at or piece.spot, self.setup.physics)

    @property
    def table(self) -> Table:
        if not self._tables:
            self._tables.append(self._build_table())
        return self._tables[0]

    def _build_table(self) -> Table:
        riders = {}
        for piece in self.on_mat():
            if piece.rides and LIFTED not in piece.status:
                body = self.body(piece)
                riders[piece.rides] = Rider(body.id, body.radius, body.mass, body.angle)
        lying = (self.body(piece) for piece in self.on_mat() if piece.rides is None)
        bodies = tuple(b._replace(rider=riders[b.id]) if b.id in riders else b for b in lying)
        mat = self.mat
        return Table(mat.width, mat.height, mat.walls, self.setup.physics, self.obstacles, bodies)


class Draft(State):
    """A copy of a state that the rules change while they resolve one move."""

    def __init__(self, state: State, simulate: Simulate) -> None:
        self.__dict__.update(state.__dict__)
        self.pieces = dict(state.pieces)
        self.pools = dict(state.pools)
        self.simulate = simulate
        self.events: list[Event] = []

    def finished(self) -> State:
        state = State.__new__(State)
        state.__dict__.update(self.__dict__)
        del state.__dict__["simulate"], state.__dict__["events"]
        return state

    def put(self, piece: Piece) -> Piece:
        """Add a piece, or replace the one with its id."""
        self.pieces[piece.id] = piece
        self._tables = []
        return piece

    def discard(self, piece_id: str) -> None:
        """Forget a piece altogether."""
        del self.pieces[piece_id]
        self._tables = []

    def update(self, piece_id: str, **changes: Any) -> Piece:
        return self.put(self.pieces[piece_id]._replace(**changes))

    def move(self, piece_id: str, at: Point | None, zone: Zone = Zone.MAT) -> Piece:
        """Set a disc down, or take it to another zone. A rider travels along (W9)."""
        if self.pieces[piece_id].is_wyvern and (rider := self.rider_of(piece_id)):
            self.update(rider.id, at=at, zone=zone)
        return self.update(piece_id, at=at, zone=zone)

    def mark(self, piece_id: str, status: str, present: bool = True) -> Piece:
        """Give a piece a status, or take it away."""
        others = tuple(held for held in self.pieces[piece_id].status if held != status)
        return self.update(piece_id, status=(*others, status) if present else others)

    def amend(self, **changes: Any) -> None:
        """Change fields of the mode's own data, which is a named tuple."""
        self.extra = self.extra._replace(**changes)

    def lay_out(self, mat: Mat, obstacles: tuple[Obstacle, ...]) -> None:
        self.mat, self.obstacles, self._tables = mat, obstacles, []

    def push(self, *steps: Step) -> None:
        """Put steps at the head of the agenda, to happen in the order given."""
        self.agenda = steps + self.agenda

    def say(self, kind: str, rule: str | None, wording: str, *values: object, **more: Any) -> None:
        """Log an event. Pieces among the values are its `piece` and `other`; a card, its `card`."""
        if kind not in EVENT_KINDS:
            raise LookupError(f"The kind of event '{kind}' is not declared")
        named = [value.id for value in values if isinstance(value, Piece)]
        more = dict(zip(("piece", "other"), named, strict=False)) | more
        more.setdefault("card", next((v.id for v in values if isinstance(v, Card)), None))
        words = tuple(v.name if isinstance(v, Piece | Card) else v for v in values)
        rule = self.ruleset.citations.get(rule or "", rule)
        self.events.append(Event(kind, rule, wording, words, **more))

    def random(self) -> Random:
        """A source of chance that follows from the game's seed and moves it on."""
        source = Random(self.seed)
        self.seed = source.getrandbits(63)
        return source
