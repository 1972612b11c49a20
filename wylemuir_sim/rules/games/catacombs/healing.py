"""Heal, Heal All and Cure (C57, C68). `heal 4` stands for four Heal icons spent on one friend."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.shot_type import ShotResult, ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import piece_option
from wylemuir_sim.rules.games.catacombs.afflictions import cure, cure_answers
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.moves import Choose, Move
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.prompts import Option


def _wounded(state: State, team: str | None) -> list[Piece]:
    """Those who are alive and hurt, even if they are off the mat for now."""
    own = (p for p in state.pieces.values() if p.team == team and p.is_character)
    return [p for p in own if p.zone is not Zone.OUT and state.ruleset.wounds(state, p)]


@dataclass(frozen=True)
class Heal(ShotType):
    takes_argument: ClassVar[bool] = True
    question: ClassVar[str] = "choose whom to heal"

    def argument_refusal(self, argument: str) -> str | None:
        is_amount = argument.isascii() and argument.isdigit() and len(argument) < 3
        return None if is_amount else f"only an amount up to 99 can follow '{self.name}'"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        return [piece_option(piece) for piece in _wounded(state, attack.team) if piece.on_mat]

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        patient = draft.pieces[str(attack.subject)]
        draft.ruleset.heal(draft, patient, int(attack.shot.argument or 1), self.rule)
        return ShotResult()


@dataclass(frozen=True)
class HealAll(ShotType):
    question: ClassVar[str] = "heal everyone"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        everyone = Option(Choose("everyone"), "Heal everyone", icon=self.name)
        return [everyone] if _wounded(state, attack.team) else []

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        for patient in _wounded(draft, attack.team):
            draft.ruleset.heal(draft, patient, 1, self.rule)
        return ShotResult()


def _cures(state: State, team: str | None) -> dict[str, tuple[Piece, int]]:
    return {
        answer: (piece, value)
        for piece in state.characters(team)
        for answer, value in cure_answers(piece).items()
    }


@dataclass(frozen=True)
class Cure(ShotType):
    question: ClassVar[str] = "choose the Poison card to cure"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        return [
            Option(Choose(key), f"{piece.name}: poison {value}", piece=piece.id, icon="poison")
            for key, (piece, value) in _cures(state, attack.team).items()
        ]

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        cure(draft, *_cures(draft, attack.team)[str(attack.subject)], self.rule)
        return ShotResult()


SHOTS = (
    Heal("heal", "C68", "No flick: you or a teammate regain health, 1 unless it says more."),
    HealAll("heal_all", "C68", "No flick: everyone on your side regains 1 health."),
    Cure("cure", "C57", "No flick: you or a teammate discard one Poison card."),
)
