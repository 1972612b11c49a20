"""Getting onto a wyvern (W14 to W16, W23)."""

from dataclasses import dataclass

from wylemuir_sim.rules.core.action import current_action, end_action
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, piece_option
from wylemuir_sim.rules.core.uses import GrantSequence
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt


def reached_a_wyvern(state: State, impact: Impact) -> bool:
    """Whether the actor touched one with its own disc."""
    if impact.disc is None or impact.disc.id != impact.attack.actor:
        return False
    return any(state.pieces[piece].is_wyvern for piece in impact.touched if piece in state.pieces)


@dataclass(frozen=True)
class Mount(Question):
    """A character that hit free wyverns with its own disc must take one of them."""

    impact: Impact

    def _free_wyverns(self, state: State) -> list[Piece]:
        actor = state.pieces.get(self.impact.attack.actor)
        if actor is None or not actor.on_mat:
            return []
        touched = (state.pieces.get(piece_id) for piece_id in self.impact.touched)
        wyverns = (piece for piece in touched if piece and piece.is_wyvern and piece.on_mat)
        return [wyvern for wyvern in wyverns if state.rider_of(wyvern.id) is None]

    def _bar(self, state: State, wyvern: Piece) -> tuple[str, str] | None:
        actor = state.pieces[self.impact.attack.actor]
        return state.ruleset.why_not_mount(state, actor, wyvern)

    def options(self, state: State) -> list[Option]:
        return [piece_option(w) for w in self._free_wyverns(state) if not self._bar(state, w)]

    def heading(self, state: State) -> Prompt:
        attack = self.impact.attack
        text = f"{state.pieces[attack.actor].name} hit more than one wyvern. Choose one to ride."
        return Prompt(attack.team, text, attack.actor, "W16")

    def chosen(self, draft: Draft, answer: str) -> None:
        wyvern = draft.pieces[answer]
        rider = draft.update(self.impact.attack.actor, rides=wyvern.id, at=wyvern.at)
        draft.say("mounted", "W14", "{} mounts {}", rider, wyvern)
        action = current_action(draft, rider.id)
        if action and (action.available or draft.is_on("mount_always_acts")):
            end_action(draft, action, GrantSequence(rider.id, action.team, "W15", action.only))

    def declined(self, draft: Draft) -> None:
        for wyvern in self._free_wyverns(draft):
            if bar := self._bar(draft, wyvern):
                draft.say("barred", *bar, draft.pieces[self.impact.attack.actor], wyvern)
