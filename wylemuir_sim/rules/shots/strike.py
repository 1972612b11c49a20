"""The Wyvern Strike (W32, W33)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.claws import earn_claw
from wylemuir_sim.rules.core.harm import Harm
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.options import STRIKE_HITS_LOYAL_RIDERS
from wylemuir_sim.rules.model.sequences import Shot
from wylemuir_sim.rules.play.flick_shot import CharacterShot

_ON_FOOT = "Flick the wyvern: hit a foe on foot for 1 damage and a claw."
_OR_RIDING = "Flick the wyvern: hit a foe on foot or on a loyal wyvern for 1 damage and a claw."


@dataclass(frozen=True)
class EarnClaw(Step):
    rider: str

    def run(self, draft: Draft) -> None:
        if draft.pieces[self.rider].on_mat:
            earn_claw(draft, draft.pieces[self.rider])


@dataclass(frozen=True)
class Strike(CharacterShot):
    aliases: ClassVar[tuple[str, ...]] = ("wyvern_strike",)

    def summary_under(self, options: Mapping[str, object]) -> str:
        return _OR_RIDING if options.get(STRIKE_HITS_LOYAL_RIDERS.id) else _ON_FOOT

    def harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        hits, earned = [], False
        for hit in impact.hits:
            piece = draft.pieces[hit.piece]
            counts = not hit.wild and (hit.own_disc or draft.is_on(STRIKE_HITS_LOYAL_RIDERS.id))
            if not draft.ruleset.is_foe(impact.attack.team, piece):
                hits.append(hit)
            elif counts:
                hits.append(hit)
                earned = True
            else:
                draft.say("blocked", "W33", "A Strike on the wyvern of {} does no damage", piece)
        harm = Harm(impact._replace(hits=tuple(hits)), self.damage)
        return (harm, EarnClaw(impact.attack.actor)) if earned else (harm,)


def is_wasted(state: State, shot: Shot, team: str | None) -> bool:
    """Whether it is a Strike that can hurt nobody, taken in place of another shot."""
    if not (shot.alternative and isinstance(state.shots[shot.name], Strike)):
        return False
    foes = (piece for piece in state.characters() if state.ruleset.is_foe(team, piece))
    spares_loyal = not state.is_on(STRIKE_HITS_LOYAL_RIDERS.id)
    return all(foe.rides_wild or (foe.rides and spares_loyal) for foe in foes)


SHOTS = (Strike("strike", "W32", f"{_ON_FOOT} An option lets it hit loyal riders too.", 1),)
