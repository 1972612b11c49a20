"""How guards and the cards attached to them bend the rules of Castles (V1, V3, V4)."""

from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.conditions import can_be_captured, capture
from wylemuir_sim.rules.core.ruleset import Reason
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.games.castles.ruleset import CastlesRules
from wylemuir_sim.rules.model.attacks import Attack, Impact, Wound
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.sequences import Modifier, Sequence, Shot
from wylemuir_sim.rules.modes.ambush.guards import drain, turn_up
from wylemuir_sim.rules.modes.ambush.hands import attached
from wylemuir_sim.rules.modes.ambush.intercepts import Announce

GUARD_HEALTH = 3


class AmbushRules(CastlesRules):
    def starting_health(self, card: Card) -> int | None:
        return GUARD_HEALTH if card.kind is Kind.WARRIOR else super().starting_health(card)

    def why_idle(self, state: State, piece: Piece) -> Reason | None:
        if piece.face_down:
            return "V1", "{} acts only when it is activated"
        if attached(state, piece, "disarm"):
            return "V3", "{} is disarmed, and can only pass"
        return super().why_idle(state, piece)

    def sequences(self, state: State, piece: Piece) -> tuple[Sequence, ...]:
        if not attached(state, piece, "critical"):
            return piece.card.sequences
        return tuple(
            Sequence(tuple(tuple(map(_sharpened, group)) for group in sequence.groups))
            for sequence in piece.card.sequences
        )

    def open_action(self, state: State, action: Action) -> Step:
        """An action that follows from another keeps that one's target."""
        return action if action.only else Announce(action)

    def before_harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        for name in impact.struck:
            turn_up(draft, draft.pieces[name])
        return ()

    def land(self, draft: Draft, attack: Attack, wounds: tuple[Wound, ...]) -> None:
        hurt = [draft.pieces[wound.victim] for wound in wounds if wound.damage]
        frail = {victim.id for victim in hurt if attached(draft, victim, "frail")}
        super().land(
            draft, attack, tuple(w._replace(damage=w.damage + (w.victim in frail)) for w in wounds)
        )
        for victim in hurt:
            self._hit_back(draft, victim, attack.actor)

    def _hit_back(self, draft: Draft, guard: Piece, attacker_id: str) -> None:
        attacker = draft.pieces[attacker_id]
        if attacker.rides_wild or not attacker.on_mat:
            return
        if attached(draft, guard, "snare") and can_be_captured(attacker):
            capture(draft, attacker, guard.id, "V3")
        for card in attached(draft, guard, "thorns"):
            if self.uses_pool(attacker.card):
                drain(draft, str(attacker.team), 1, "V3", card.name)
            else:
                self.hurt(draft, draft.pieces[attacker_id], 1, guard.id)


def _sharpened(shot: Shot) -> Shot:
    if shot.name == "rush" or Modifier.CRITICAL in shot.modifiers:
        return shot
    return shot._replace(modifiers=(Modifier.CRITICAL, *shot.modifiers))
