"""How Battlesites bends the rules of Castles (V24, V25)."""

from dataclasses import fields

from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.games.castles.ruleset import CastlesRules
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.modes.battlesites.travel import KeepToSites, Trip


class BattlesitesRules(CastlesRules):
    """Characters have health of their own, and travelling is their only action."""

    damage_rule = defeat_rule = "V24"

    def uses_pool(self, card: Card) -> bool:
        return False

    def open_action(self, state: State, action: Action) -> Step:
        return Trip(*(getattr(action, field.name) for field in fields(action)))

    def after_shot(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (KeepToSites(impact.attack.actor),)
