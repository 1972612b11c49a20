"""The Wyvern Strike (W32, W33)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.attacks import Impact
from wylemuir_sim.rules.claws import earn_claw
from wylemuir_sim.rules.flick_shot import CharacterShot
from wylemuir_sim.rules.harm import Harm
from wylemuir_sim.rules.state import Draft
from wylemuir_sim.rules.steps import Step


@dataclass(frozen=True)
class EarnClaw(Step):
    rider: str

    def run(self, draft: Draft) -> None:
        if draft.pieces[self.rider].on_mat:
            earn_claw(draft, draft.pieces[self.rider])


@dataclass(frozen=True)
class Strike(CharacterShot):
    aliases: ClassVar[tuple[str, ...]] = ("wyvern_strike",)

    def harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        hits, earned = [], False
        for hit in impact.hits:
            piece = draft.pieces[hit.piece]
            counts = not hit.wild and (hit.own_disc or draft.is_on("strike_hits_loyal_riders"))
            if not draft.ruleset.is_foe(impact.attack.team, piece):
                hits.append(hit)
            elif counts:
                hits.append(hit)
                earned = True
            else:
                draft.say("blocked", "W33", "A Strike on the wyvern of {} does no damage", piece)
        harm = Harm(impact._replace(hits=tuple(hits)), self.damage)
        return (harm, EarnClaw(impact.attack.actor)) if earned else (harm,)


SHOTS = (Strike("strike", "W32", "Flick the wyvern: 1 damage to a foe on foot, and a claw.", 1),)
