"""The devour shot: a melee that carries the modifier of the same name (C35)."""

from dataclasses import dataclass

from wylemuir_sim.rules.core.state import Draft
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.sequences import Modifier
from wylemuir_sim.rules.play.flick_shot import CharacterShot


@dataclass(frozen=True)
class Devour(CharacterShot):
    def harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        shot = impact.attack.shot
        shot = shot._replace(modifiers=tuple(dict.fromkeys((*shot.modifiers, Modifier.DEVOUR))))
        return super().harm(draft, impact._replace(attack=impact.attack._replace(shot=shot)))


_SUMMARY = "Flick your disc: 1 damage to each foe that it touches, and you swallow one survivor."
SHOTS = (Devour("devour", "C35", _SUMMARY, 1),)
