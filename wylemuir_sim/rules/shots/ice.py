"""The ice shot (C33, C37)."""

from dataclasses import dataclass

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.attacks import Impact
from wylemuir_sim.rules.cards import Kind
from wylemuir_sim.rules.conditions import freeze
from wylemuir_sim.rules.flick_shot import RangedShot
from wylemuir_sim.rules.harm import Effect
from wylemuir_sim.rules.prompts import Prompt
from wylemuir_sim.rules.state import Draft, State
from wylemuir_sim.rules.steps import CheckVictory, Step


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
