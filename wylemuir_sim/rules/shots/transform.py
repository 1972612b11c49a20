"""The melee after which its user may become a fire wall (C43, C44)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.claws import change_claws
from wylemuir_sim.rules.core.conditions import release_captives
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Question, Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose, Skip
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.play.flick_shot import CharacterShot

_WALL = "fire_wall"


@dataclass(frozen=True)
class Ignite(Question):
    impact: Impact

    droppable: ClassVar[bool] = True

    def options(self, state: State) -> list[Option]:
        attack = self.impact.attack
        actor = state.pieces[attack.actor]
        struck = (state.pieces[hit.piece] for hit in self.impact.hits if not hit.wild)
        hit_hero = any(p.card.kind is Kind.HERO and p.team != attack.team for p in struck)
        # The game is won by destroying the Lord (C17, K66), so it has to stay one.
        if not hit_hero or not actor.on_mat or actor.rides or actor.card.kind is Kind.LORD:
            return []
        detail = "It never acts again, and burns every hero that touches it."
        return [
            Option(Choose(_WALL), "Become a fire wall", detail, icon="transform"),
            Option(Skip("shot"), "Stay as it is", icon="skip"),
        ]

    def heading(self, state: State) -> Prompt:
        attack = self.impact.attack
        text = f"{state.pieces[attack.actor].name} hit a hero, and may become a fire wall."
        return Prompt(attack.team, text, attack.actor, "C43")

    def chosen(self, draft: Draft, answer: str) -> None:
        actor = draft.pieces[self.impact.attack.actor]
        text = "A hero that touches it takes 1 damage."
        wall = Card(_WALL, Kind.TOKEN, text=text, size=actor.card.size, traits={"burns": True})
        draft.say("transformed", "C43", "{} becomes a fire wall", actor)
        change_claws(draft, actor, -actor.claws, "W34")
        draft.update(actor.id, card=wall, name=wall.name, health=None, status=())
        draft.acted = tuple(other for other in draft.acted if other != actor.id)
        release_captives(draft, actor)


@dataclass(frozen=True)
class Transform(CharacterShot):
    def harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        melee = impact.attack._replace(shot=impact.attack.shot._replace(name="melee"))
        return super().harm(draft, impact._replace(attack=melee))

    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return Ignite(impact), CheckVictory()


_SUMMARY = "A melee. If it hits a hero, you may become a fire wall."
SHOTS = (Transform("transform", "C43", _SUMMARY, 1),)
