"""A position, and the working copy in which a move is resolved."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.physics.table import Body, Launch, Obstacle, Point, Rider, Table
from wylemuir_sim.rules.model.cards import CHARACTERS, HEROIC, Card, Kind, Mat
from wylemuir_sim.rules.model.events import EVENT_KINDS, Event
from wylemuir_sim.rules.model.pieces import LIFTED, ON_MAT, Piece, Zone, body_of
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
    # Shared by a whole game: each disc's latest body, after the disc and rider that it was made of.
    _bodies: dict[str, tuple[Piece, Piece | None, Body]] = field(
        default_factory=dict, compare=False, repr=False
    )

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_tables": [], "_bodies": {}}

    def is_on(self, option: str) -> bool:
        return bool(self.options[option])

    def number(self, option: str) -> int:
        return int(self.options[option])

    def on_mat(self) -> Iterator[Piece]:
        return (piece for piece in self.pieces.values() if piece.zone is ON_MAT)

    def characters(self, team: str | None = None) -> list[Piece]:
        """The characters on the mat, of one team or of all."""
        return [
            p
            for p in self.pieces.values()
            if p.zone is ON_MAT and p.card.kind in CHARACTERS and (team is None or p.team == team)
        ]

    def actors(self, team: str | None = None) -> list[Piece]:
        """The characters that take turns: those on the mat, and the teleported."""
        return [
            p
            for p in self.pieces.values()
            if (team is None or p.team == team) and p.card.kind in CHARACTERS and p.takes_turns
        ]

    def party(self) -> list[Piece]:
        """The heroic team's heroes, on the mat or not."""
        return [p for p in self.pieces.values() if p.team == HEROIC and p.card.kind is Kind.HERO]

    def rider_of(self, wyvern: str) -> Piece | None:
        for piece in self.pieces.values():
            if piece.rides == wyvern:
                return piece
        return None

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
        pieces = [piece for piece in self.pieces.values() if piece.zone is ON_MAT]
        riders = {p.rides: p for p in pieces if p.rides and LIFTED not in p.status}
        bodies = []
        for piece in pieces:
            if piece.rides is None:
                known, rider = self._bodies.get(piece.id), riders.get(piece.id)
                if known is None or known[0] is not piece or known[1] is not rider:
                    known = self._bodies[piece.id] = piece, rider, self._carrying(piece, rider)
                bodies.append(known[2])
        mat, physics = self.mat, self.setup.physics
        return Table(mat.width, mat.height, mat.walls, physics, self.obstacles, tuple(bodies))

    def _carrying(self, disc: Piece, rider: Piece | None) -> Body:
        top = self.body(rider) if rider else None
        load = Rider(top.id, top.radius, top.mass, top.angle) if top else None
        return body_of(disc, disc.spot, self.setup.physics, load)


class Draft(State):
    """A copy of a state that the rules change while they resolve one move."""

    def __init__(self, state: State, simulate: Simulate, logs: bool = True) -> None:
        self.__dict__ = state.__dict__.copy()
        self.pieces = state.pieces.copy()
        self.pools = state.pools.copy()
        self.simulate, self.logs = simulate, logs
        self.events: list[Event] = []

    def finished(self) -> State:
        state = State.__new__(State)
        fields = state.__dict__ = self.__dict__.copy()
        del fields["simulate"], fields["logs"], fields["events"]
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
        return self.put(self.pieces[piece_id].changed(changes))

    def move(self, piece_id: str, at: Point | None, zone: Zone = Zone.MAT, **more: Any) -> Piece:
        """Set a disc down, or take it to another zone. A rider travels along (W9)."""
        if self.pieces[piece_id].is_wyvern and (rider := self.rider_of(piece_id)):
            self.update(rider.id, at=at, zone=zone)
        return self.update(piece_id, at=at, zone=zone, **more)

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
        if not self.logs:
            return
        words: list[object] = []
        named, card = [], None
        for value in values:
            if isinstance(value, Piece):
                named.append(value.id)
                words.append(value.name)
            elif isinstance(value, Card):
                card = card or value.id
                words.append(value.name)
            else:
                words.append(value)
        piece, other, *_ = *named, None, None
        more = {"piece": piece, "other": other, "card": card} | more
        rule = self.ruleset.citations.get(rule or "", rule)
        self.events.append(Event(kind, rule, wording, tuple(words), **more))

    def random(self) -> Random:
        """A source of chance that follows from the game's seed and moves it on."""
        source = Random(self.seed)
        self.seed = source.getrandbits(63)
        return source
