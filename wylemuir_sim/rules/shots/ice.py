"""The ice shot (C33, C37)."""

from dataclasses import dataclass

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.core.conditions import freeze
from wylemuir_sim.rules.core.harm import Effect
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.play.flick_shot import RangedShot


@dataclass(frozen=True)
class Freeze(Effect):
    def heading(self, state: State) -> Prompt:
        return Prompt(self.attack.team, "Choose whom the ice freezes.", self.attack.actor, "C33")

    def chosen(self, draft: Draft, answer: str) -> None:
        freeze(draft, draft.pieces[answer], draft.pieces[self.attack.actor])


@dataclass(frozen=True)
class Chill(Step):
    impact: Impact

    def run(self, draft: Draft) -> None:
        attack, victims = self.impact.attack, []
        for hit in self.impact.hits:
            piece = draft.pieces[hit.piece]
            if hit.wild:
                draft.say("blocked", "W9", "The wild wyvern keeps the ice off {}", piece)
            elif piece.card.kind in (Kind.LORD, Kind.ANTIENT):
                rule = "C89" if piece.card.kind is Kind.LORD else "C79"
                draft.say("blocked", rule, "{} cannot be frozen", piece)
            elif piece.on_mat and piece.id != attack.actor:
                victims.append(piece.id)
        draft.push(*draft.ruleset.defences(draft, Freeze(attack, tuple(victims))))


@dataclass(frozen=True)
class Ice(RangedShot):
    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return Chill(impact), CheckVictory()


_SUMMARY = "Shoot ice: one character that it touches is frozen until something bumps it."
SHOTS = (Ice("ice", "C33", _SUMMARY, 0, Size.SMALL),)
