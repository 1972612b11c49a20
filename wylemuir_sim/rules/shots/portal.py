"""Open Portal, also called the Magic Portal (C47)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.placing import free_spot
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step
from wylemuir_sim.rules.model.attacks import Attack, Impact
from wylemuir_sim.rules.model.moves import Choose, Skip
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.play.flick_shot import RangedShot


@dataclass(frozen=True)
class StepThrough(Question):
    attack: Attack
    portal: Point

    droppable: ClassVar[bool] = True

    def _spot(self, state: State) -> Point:
        return free_spot(state, state.pieces[self.attack.disc], self.portal)

    def options(self, state: State) -> list[Option]:
        if not state.pieces[self.attack.actor].on_mat:
            return []
        return [
            Option(Choose("enter"), "Step through", icon="open_portal", at=self._spot(state)),
            Option(Skip("shot"), "Stay here", icon="skip"),
        ]

    def heading(self, state: State) -> Prompt:
        text = f"{state.pieces[self.attack.actor].name} may move to where the portal stopped."
        return Prompt(self.attack.team, text, self.attack.actor, "C47")

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.move(self.attack.disc, self._spot(draft))
        draft.say("moved", "C47", "{} steps through the portal", draft.pieces[self.attack.actor])


@dataclass(frozen=True)
class OpenPortal(RangedShot):
    aliases: ClassVar[tuple[str, ...]] = ("magic_portal", "portal")

    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (StepThrough(impact.attack, impact.disc.spot),) if impact.disc else ()


_SUMMARY = "Shoot a harmless portal. You may then move to where it stopped."
SHOTS = (OpenPortal("open_portal", "C47", _SUMMARY, 0, Size.MEDIUM),)
