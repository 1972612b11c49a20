"""A shot being taken, and what it touched."""

from collections.abc import Mapping
from typing import NamedTuple

from wylemuir_sim.physics.outcome import Contact, Path
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.sequences import Modifier, Shot, Transfer


class Attack(NamedTuple):
    """`disc` is the actor, or the wyvern that it rides; `team` is the side that it acts for."""

    actor: str
    disc: str
    team: str | None
    shot: Shot
    subject: str | None = None  # What was named beforehand: a target, a wyvern to hatch.
    only: str | None = None  # The only piece that it can hurt.
    spared: tuple[str, ...] = ()  # Those whom it cannot hurt again.
    transfer: Transfer | None = None  # What an earlier flick of the same shot chose (K46).


class Hit(NamedTuple):
    """A character that a shot reached, as things stood when the shot began."""

    piece: str
    own_disc: bool = True  # False if only its wyvern was touched.
    wild: bool = False  # It rode a wild wyvern (W28).


class Impact(NamedTuple):
    """What one flick or template did. A cancelled flick (K23) touched nothing."""

    attack: Attack
    hits: tuple[Hit, ...]
    touched: tuple[str, ...] = ()  # Every disc hit directly, in order.
    disc: Piece | None = None  # The flicked piece where it stopped; None for a template.
    disturbed: tuple[str, ...] = ()
    exited: tuple[str, ...] = ()
    floored: tuple[str, ...] = ()  # Riders knocked flat, whether or not they were put back.
    contacts: tuple[Contact, ...] = ()  # Every collision, direct or not.
    paths: Mapping[str, Path] = {}  # Only for a ruleset that `reads_paths`.

    @property
    def struck(self) -> tuple[str, ...]:
        return tuple(hit.piece for hit in self.hits)


class Wound(NamedTuple):
    victim: str
    damage: int
    modifiers: tuple[Modifier, ...] = ()
