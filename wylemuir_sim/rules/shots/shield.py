"""The shield: flicked harmlessly, then set down as cover (K29, K30, C34)."""

from dataclasses import dataclass

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.core.placing import SetBeside
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, TemplateOffer
from wylemuir_sim.rules.play.flick_shot import RangedShot

_NAME = "shield"


def _shield_of(state: State, owner: str) -> Piece | None:
    return next((p for p in state.on_mat() if p.owner == owner and p.card.id == _NAME), None)


@dataclass(frozen=True)
class RaiseShield(Step):
    owner: str
    team: str | None

    def run(self, draft: Draft) -> None:
        if shield := _shield_of(draft, self.owner):
            draft.push(SetBeside(shield.id, self.owner, self.team, "K29"))


@dataclass(frozen=True)
class Shield(RangedShot):
    def disc(self, state: State, attack: Attack) -> Piece:
        owner = state.pieces[attack.actor]
        piece_id, name = state.unused_id(f"{owner.id}_{_NAME}"), f"{owner.name}'s shield"
        fresh = Piece(piece_id, self.card, name, attack.team, owner=owner.id)
        return _shield_of(state, owner.id) or fresh

    def offers(self, state: State, attack: Attack) -> list[FlickOffer | TemplateOffer]:
        lying = _shield_of(state, attack.actor)
        in_place = [FlickOffer(self.name, attack.shot, lying)] if lying else []
        return [*super().offers(state, attack), *in_place]

    def take_up(self, draft: Draft, attack: Attack, move: Flick) -> tuple[Attack, Piece]:
        if move.origin is None and (lying := _shield_of(draft, attack.actor)):
            return attack, lying
        return attack, draft.put(super().take_up(draft, attack, move)[1])

    def closing_steps(self, attack: Attack) -> tuple[Step, ...]:
        return (RaiseShield(attack.actor, attack.team),)


_SUMMARY = "Flick your shield to shove pieces, then set it beside you as cover."
SHOTS = (Shield(_NAME, "K29", _SUMMARY, 0, Size.LARGE),)
