"""The four templates (W1 to W6)."""

import math
from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.physics.geometry import sector_covers
from wylemuir_sim.rules.core.harm import Harm, shelter
from wylemuir_sim.rules.core.shot_type import ShotResult, ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory
from wylemuir_sim.rules.model.attacks import Attack, Hit, Impact
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.events import Burst
from wylemuir_sim.rules.model.moves import Move, UseTemplate
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, TemplateOffer
from wylemuir_sim.rules.model.sequences import Modifier


def covered(state: State, attack: Attack, template: Template, angle: float) -> list[Piece]:
    """The foes under a template. A rider is covered when its wyvern is (W25)."""
    centre = state.pieces[attack.disc].spot
    foes = (p for p in state.characters() if state.ruleset.is_foe(attack.team, p))
    return [
        foe
        for foe in foes
        if foe.id != attack.actor
        and sector_covers(centre, angle, *template, state.body(state.disc_of(foe)))
    ]


def _impact(attack: Attack, foes: list[Piece]) -> Impact:
    return Impact(attack, tuple(Hit(foe.id, foe.rides is None, foe.rides_wild) for foe in foes))


def exposed(state: State, attack: Attack, template: Template, angle: float) -> list[str]:
    """The foes under a template whom nothing shelters from it."""
    impact = _impact(attack, covered(state, attack, template, angle))
    return [hit.piece for hit in impact.hits if shelter(state, impact, hit) is None]


@dataclass(frozen=True)
class TemplateShot(ShotType):
    taken_by: ClassVar[type[Move]] = UseTemplate

    def offers(self, state: State, attack: Attack) -> list[FlickOffer | TemplateOffer]:
        centre = state.pieces[attack.disc].spot
        return [TemplateOffer(self.name, attack.shot, centre, state.setup.templates[self.name])]

    def instruction(self, state: State, attack: Attack) -> str:
        all_round = state.setup.templates[self.name].opening >= 360
        return f"{'use' if all_round else 'aim'} the {attack.shot.label} template"

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        if not isinstance(move, UseTemplate):
            raise IllegalMoveError(f"{self.name.title()} is a template, not a flick", "W1")
        if not math.isfinite(move.angle):
            raise IllegalMoveError("A template's angle must be a number")
        template, actor = draft.setup.templates[self.name], draft.pieces[attack.actor]
        foes = covered(draft, attack, template, move.angle)
        critical = Modifier.CRITICAL in attack.shot.modifiers
        burst = Burst(self.name, actor.spot, move.angle, template, critical)
        wording = "{} lays the {} template" + ("" if foes else ", which covers no foe")
        draft.say("template", self.rule, wording, actor, attack.shot.label, burst=burst)
        impact = _impact(attack, foes)
        steps = (
            *draft.ruleset.before_harm(draft, impact),
            Harm(impact, self.damage),
            CheckVictory(),
            *draft.ruleset.after_shot(draft, impact),
        )
        return ShotResult(steps, impact.struck)


SHOTS = (
    TemplateShot("short", "W2", "No flick: 1 damage to every foe in a narrow cone.", 1),
    TemplateShot("spread", "W2", "No flick: 1 damage to every foe in a wide fan.", 1),
    TemplateShot("long", "W4", "No flick: 1 damage to every foe in a thin, distant band.", 1),
    TemplateShot("ring", "W5", "No flick: 1 damage to every foe close around you.", 1),
)
