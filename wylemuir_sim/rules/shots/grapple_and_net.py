"""The grapple and the net (K33 to K36)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.core.conditions import can_be_captured, capture
from wylemuir_sim.rules.core.placing import SetBeside
from wylemuir_sim.rules.core.state import Draft
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.play.flick_shot import RangedShot


@dataclass(frozen=True)
class Pull(Step):
    impact: Impact

    def run(self, draft: Draft) -> None:
        attack = self.impact.attack
        hit = next((hit for hit in self.impact.hits if hit.piece != attack.actor), None)
        if hit is None or not (piece := draft.pieces[hit.piece]).on_mat:
            return
        if hit.wild or piece.rides or piece.card.fixed:
            draft.say("blocked", "K34", "The grapple cannot move {}", piece)
        else:
            draft.say("grappled", "K34", "{} is hooked by {}", piece, draft.pieces[attack.actor])
            draft.push(SetBeside(piece.id, attack.actor, attack.team, "K34"))


@dataclass(frozen=True)
class Entangle(Step):
    impact: Impact

    def run(self, draft: Draft) -> None:
        attack = self.impact.attack
        for hit in self.impact.hits:
            piece = draft.pieces[hit.piece]
            if draft.ruleset.is_foe(attack.team, piece):
                if not hit.wild and can_be_captured(piece) and attack.only in (None, piece.id):
                    capture(draft, piece, attack.actor, "K36")
                elif piece.on_mat:
                    draft.say("blocked", "K36", "The net cannot hold {}", piece)
                return


@dataclass(frozen=True)
class Grapple(RangedShot):
    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (Pull(impact),)


@dataclass(frozen=True)
class Net(RangedShot):
    aliases: ClassVar[tuple[str, ...]] = ("web",)

    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (Entangle(impact),)


SHOTS = (
    Grapple(
        "grapple", "K34", "Shoot a hook, and pull the first character hit to you.", 0, Size.SMALL
    ),
    Net("net", "K36", "Shoot a net: the first foe hit loses its next turn.", 0, Size.MEDIUM),
)
