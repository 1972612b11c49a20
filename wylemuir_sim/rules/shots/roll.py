"""The roll, which hurts only one of the foes that it touches (C28, C36)."""

from dataclasses import dataclass

from wylemuir_sim.rules.core.harm import Harm
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step, piece_option
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.play.flick_shot import CharacterShot


@dataclass(frozen=True)
class RunOver(Question):
    harm: Harm

    def options(self, state: State) -> list[Option]:
        impact = self.harm.impact
        struck = (state.pieces[hit.piece] for hit in impact.hits if not hit.wild)
        return [piece_option(p) for p in struck if state.ruleset.is_foe(impact.attack.team, p)]

    def heading(self, state: State) -> Prompt:
        attack = self.harm.impact.attack
        return Prompt(attack.team, "Choose the one foe that the roll hurts.", attack.actor, "C28")

    def chosen(self, draft: Draft, answer: str) -> None:
        impact = self.harm.impact
        spared = {option.piece for option in self.options(draft)} - {answer}
        hits = tuple(hit for hit in impact.hits if hit.piece not in spared)
        draft.push(Harm(impact._replace(hits=hits), self.harm.damage))

    def declined(self, draft: Draft) -> None:
        draft.push(self.harm)


@dataclass(frozen=True)
class Roll(CharacterShot):
    def harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (RunOver(Harm(impact, self.damage)),)


SHOTS = (Roll("roll", "C28", "Flick your disc: 2 damage to one foe that it touches.", 2),)
