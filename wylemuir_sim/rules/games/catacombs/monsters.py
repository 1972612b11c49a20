"""Monsters with rules of their own: shadows, fire walls and those that always come back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.aftermath import after_settling
from wylemuir_sim.rules.core.placing import room_for
from wylemuir_sim.rules.core.reentry import edge_area
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, Step
from wylemuir_sim.rules.games.catacombs.traits import BURNS, RETURNS, SHADOW
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.moves import Move, Skip
from wylemuir_sim.rules.model.pieces import FROZEN, Piece, Zone
from wylemuir_sim.rules.model.prompts import Option, PlaceOffer, Prompt


def is_shadow(piece: Piece) -> bool:
    return SHADOW.of(piece.card)


def always_returns(piece: Piece) -> bool:
    return RETURNS.of(piece.card)


@dataclass(frozen=True)
class Banish(Step):
    shadow: str
    hero: str

    def run(self, draft: Draft) -> None:
        shadow = draft.pieces[self.shadow]
        draft.say("banished", "C66", "{} is driven off the mat", shadow, other=self.hero)
        draft.ruleset.defeat(draft, shadow, self.hero)


def banishments(state: State, impact: Impact) -> list[Step]:
    """C66: a shadow dies when a hero's direct hit drives it off the mat."""
    attack = impact.attack
    if not impact.exited or state.pieces[attack.actor].card.kind is not Kind.HERO:
        return []
    struck = (state.pieces[hit.piece] for hit in impact.hits if not hit.wild)
    return [
        Banish(piece.id, attack.actor)
        for piece in struck
        if is_shadow(piece) and piece.id in impact.exited and FROZEN not in piece.status
        if state.ruleset.is_foe(attack.team, piece) and attack.only in (None, piece.id)
    ]


@dataclass(frozen=True)
class Burn(Step):
    victim: str
    wall: str

    def run(self, draft: Draft) -> None:
        victim = draft.pieces[self.victim]
        if victim.on_mat:
            draft.say("burnt", "C43", "{} touches {}", victim, draft.pieces[self.wall])
            draft.ruleset.hurt_aside(draft, victim, self.wall)


def burns(
    state: State, impact: Impact, is_burnt_by: Callable[[State, Piece, Piece], bool]
) -> list[Step]:
    """C43 and C44: each fire wall hurts each victim that touched it, once."""
    walls = {piece.id for piece in state.pieces.values() if BURNS.of(piece.card)}
    touches = ((c.first, c.second) for c in impact.contacts if walls and c.second)
    steps: dict[Step, None] = {}
    for wall, other in (pair for both in touches for pair in (both, both[::-1])):
        if wall in walls and other in state.pieces:
            victim = state.rider_of(other) or state.pieces[other]
            was_wild = victim.id in impact.floored and not victim.rides  # W28
            if is_burnt_by(state, victim, state.pieces[wall]) and not was_wild:
                steps[Burn(victim.id, wall)] = None
    return list(steps)


def _rear_line(state: State, piece: Piece) -> Area:
    outside = "It must go on the rear line of the monsters' zone"
    return edge_area(state, piece, slice(3, None), outside, "W44")


def schedule_return(draft: Draft, fallen: Piece) -> None:
    after_settling(draft, Regrow(fallen.id, fallen.spot.y), MoveAlongRear(fallen.id))


@dataclass(frozen=True)
class Regrow(Step):
    """W44: it is back at once, level with where it fell."""

    piece: str
    level: float

    def run(self, draft: Draft) -> None:
        piece, wanted = draft.pieces[self.piece], Point(draft.mat.width, self.level)
        at = _rear_line(draft, piece).nearest(wanted) or room_for(draft, piece, wanted)
        health = draft.ruleset.starting_health(piece.card)
        draft.update(piece.id, zone=Zone.MAT, at=at, health=health, holder=None)
        draft.say("entered", "W44", "{} grows back on the rear line", piece)


@dataclass(frozen=True)
class MoveAlongRear(Decision):
    piece: str

    droppable: ClassVar[bool] = True

    def is_open(self, state: State) -> bool:
        piece = state.pieces[self.piece]
        return _rear_line(state, piece).nearest(piece.spot) is not None

    def prompt(self, state: State) -> Prompt:
        piece = state.pieces[self.piece]
        offer = PlaceOffer(piece.id, f"Place {piece.name}", piece, _rear_line(state, piece))
        leave = Option(Skip("action"), "Leave it there", icon="check")
        text = f"{piece.name} grows back: set it anywhere on the rear line."
        return Prompt(piece.team, text, piece.id, "W44", (leave,), places=(offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        piece = draft.pieces[self.piece]
        if isinstance(move, Skip):
            return
        draft.move(piece.id, self.placed_at(draft, move, _rear_line(draft, piece), piece.id))
        draft.say("placed", "W44", "{} takes its place", piece)
