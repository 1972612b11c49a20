"""Where Catacombs differs from Castles."""

from dataclasses import dataclass

from wylemuir_sim.rules.attacks import Attack
from wylemuir_sim.rules.cards import Kind
from wylemuir_sim.rules.pieces import Piece
from wylemuir_sim.rules.prompts import Option, Prompt
from wylemuir_sim.rules.ruleset import Ruleset
from wylemuir_sim.rules.sequences import Modifier
from wylemuir_sim.rules.state import Draft, State
from wylemuir_sim.rules.steps import Question, piece_option
from wylemuir_sim.rules.turn import Turn


@dataclass(frozen=True)
class ExtraAction(Question):
    """C45: one teammate that a repeat shot hit acts, at most once a round."""

    attack: Attack
    teammates: tuple[str, ...]

    def options(self, state: State) -> list[Option]:
        return [piece_option(state.pieces[t]) for t in self.teammates if t not in state.repeated]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.attack.team, "Choose who acts again.", self.attack.actor, "C45")

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.repeated = (*draft.repeated, answer)
        pieces = draft.pieces[answer], draft.pieces[self.attack.actor]
        draft.say("repeated", "C45", "{} is spurred on by {}", *pieces)
        draft.push(Turn(self.attack.team, (answer,), counted=False))


class CatacombsRules(Ruleset):
    damage_rule = "C20"
    defeat_rule = "C69"

    def repeat(self, draft: Draft, attack: Attack, teammates: tuple[str, ...]) -> None:
        draft.push(ExtraAction(attack, teammates))

    def modifiers_felt(self, state: State, attack: Attack, victim: Piece) -> tuple[Modifier, ...]:
        if victim.rides_loyal:  # W26
            return ()
        if victim.card.kind is Kind.LORD:  # C89
            return tuple(m for m in attack.shot.modifiers if m is Modifier.CRITICAL)
        return attack.shot.modifiers
