"""The teleport (C41, C42, W9)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.conditions import teleport
from wylemuir_sim.rules.core.shot_type import ShotResult, ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, piece_option
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.options import EXACT_WYVERN_MAGIC
from wylemuir_sim.rules.model.prompts import Option


@dataclass(frozen=True)
class Teleport(ShotType):
    question: ClassVar[str] = "choose whom to teleport"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        team = [p for p in state.characters(attack.team) if p.card.kind is not Kind.ANTIENT]
        # Format 1 asked a lone character nothing, so its records hold no answer.
        if len(team) > 1 or state.is_on(EXACT_WYVERN_MAGIC.id):
            team += [p for p in state.on_mat() if p.is_wyvern and not state.rider_of(p.id)]
        return [piece_option(piece) for piece in team]

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        piece = draft.pieces[str(attack.subject)]
        teleport(draft, piece)
        if piece.is_wyvern:
            draft.update(piece.id, owner=attack.actor)
        return ShotResult((CheckVictory(),))


_SUMMARY = "No flick: you, a teammate or a free wyvern vanish, to return on the edge next round."
SHOTS = (Teleport("teleport", "C41", _SUMMARY),)
