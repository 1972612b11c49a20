"""Clearing a room, and the Resolution Phase (C15, C16, W35)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.claws import change_claws
from wylemuir_sim.rules.core.placing import room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.games.catacombs.monsters import always_returns
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Kind
from wylemuir_sim.rules.model.pieces import FROZEN, Piece
from wylemuir_sim.rules.modes.campaign.journey import (
    Spoils,
    current_room,
    journey_of,
    living_heroes,
)
from wylemuir_sim.rules.modes.campaign.purse import earn
from wylemuir_sim.rules.modes.campaign.traits import BOUNTY
from wylemuir_sim.rules.modes.campaign.visit import Offer, Visit

_CLAWS_KEPT = 1


def monsters_left(state: State) -> list[Piece]:
    """Those that keep the room open (C15, W44)."""
    return [
        piece
        for piece in state.actors(CATACOMB)
        if piece.card.kind is not Kind.ANTIENT
        if FROZEN not in piece.status and not always_returns(piece)
    ]


def _kills(state: State, hero: Piece) -> list[Piece]:
    """With those that it left frozen (C37) or swallowed."""
    taken = (piece for piece in state.pieces.values() if piece.holder == hero.id)
    return [piece for piece in taken if piece.team != HEROIC and not always_returns(piece)]


@dataclass(frozen=True)
class Resolve(Step):
    def run(self, draft: Draft) -> None:
        journey = journey_of(draft)
        draft.say("cleared", "C15", "{} is cleared", current_room(draft))
        for piece in list(draft.pieces.values()):
            if piece.card.kind is Kind.TOKEN:
                draft.discard(piece.id)
            elif piece.team == HEROIC or piece.rides:
                draft.update(piece.id, status=(), used=())
        draft.acted = ()
        spoils = [self._pay(draft, hero) for hero in living_heroes(draft)]
        for hero in draft.party():
            change_claws(draft, hero, min(0, _CLAWS_KEPT - hero.claws), "W35")
        draft.amend(fighting=False, fights_left=journey.fights_left - 1, spoils=tuple(spoils))
        if journey.here + 1 < len(journey.rooms):
            draft.push(Cleared())

    def _pay(self, draft: Draft, hero: Piece) -> Spoils:
        if not hero.on_mat:
            disc, middle = draft.disc_of(hero), Point(0, draft.mat.height / 2)
            draft.move(disc.id, room_for(draft, disc, middle))
            draft.say("entered", "C15", "{} rejoins the party", hero)
        draft.update(hero.id, holder=None)
        kills = _kills(draft, hero)
        worth = sum(kill.card.gold + BOUNTY.of(hero.card) for kill in kills)
        return Spoils(hero.id, tuple(kill.card.id for kill in kills), earn(draft, hero.id, worth))


@dataclass(frozen=True)
class Cleared(Visit):
    """A pause on the finished table, before it is swept for the next room."""

    rule: ClassVar[str] = "C16"

    def words(self, state: State) -> str:
        return "The room is cleared. Each hero who lived is paid for its own kills."

    def offers(self, state: State) -> Iterator[Offer]:
        return iter(())
