"""The teleport (C41, C42)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.conditions import teleport
from wylemuir_sim.rules.core.shot_type import ShotResult, ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, piece_option
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.prompts import Option


@dataclass(frozen=True)
class Teleport(ShotType):
    question: ClassVar[str] = "choose whom to teleport"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        team = state.characters(attack.team)
        return [piece_option(piece) for piece in team if piece.card.kind is not Kind.ANTIENT]

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        teleport(draft, draft.pieces[str(attack.subject)])
        return ShotResult((CheckVictory(),))


_SUMMARY = "No flick: you or a teammate leave the mat, and come back on its edge next round."
SHOTS = (Teleport("teleport", "C41", _SUMMARY),)
