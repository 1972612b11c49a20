"""Ranged shots whose piece may be flicked again from where it stopped (K28, K32)."""

from dataclasses import dataclass, replace
from typing import ClassVar

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.core.action import current_action, end_action, replace_action
from wylemuir_sim.rules.core.placing import free_spot
from wylemuir_sim.rules.core.shot_type import ShotResult
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, Owed, piece_option
from wylemuir_sim.rules.model.attacks import Attack, Impact
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick, Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, Prompt, TemplateOffer
from wylemuir_sim.rules.model.sequences import Sequence, Shot
from wylemuir_sim.rules.model.words import keyword
from wylemuir_sim.rules.play.flick_shot import RangedShot
from wylemuir_sim.rules.play.flicking import flick


@dataclass(frozen=True)
class TwoFlickShot(RangedShot):
    """The second flick cannot hurt those whom the first one hit."""

    def second_attack(self, impact: Impact) -> Attack | None:
        return impact.attack._replace(spared=impact.attack.spared + impact.struck)

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        if not isinstance(move, Flick):
            return super().perform(draft, attack, move)
        attack, disc = self.take_up(draft, attack, move)
        impact = flick(draft, attack, disc, move.angle, move.speed)
        result, again = self.resolve(draft, impact), self.second_attack(impact)
        if again is None or impact.disc is None:
            return result
        return result._replace(steps=(*result.steps, SecondFlick(self, again, impact.disc)))


@dataclass(frozen=True)
class TargetShot(TwoFlickShot):
    """Hurts only a foe named beforehand, and has a second flick after a miss."""

    question: ClassVar[str] = "name the foe to shoot at"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        foes = (p for p in state.characters() if state.ruleset.is_foe(attack.team, p))
        return [piece_option(foe) for foe in foes if attack.only in (None, foe.id)]

    def worth_offering(self, state: State, subjects: list[Option]) -> list[Option]:
        exposed = [each for each in subjects if not state.pieces[str(each.piece)].is_immune]
        return exposed or subjects

    def offers(self, state: State, attack: Attack) -> list[FlickOffer | TemplateOffer]:
        return super().offers(state, attack._replace(only=attack.subject))

    def instruction(self, state: State, attack: Attack) -> str:
        target = state.pieces[str(attack.subject)]
        warning = ", who cannot be hurt now" if target.is_immune else ""
        return f"{super().instruction(state, attack)} at {target.name}{warning}"

    def take_up(self, draft: Draft, attack: Attack, move: Flick) -> tuple[Attack, Piece]:
        return super().take_up(draft, attack._replace(only=attack.subject), move)

    def second_attack(self, impact: Impact) -> Attack | None:
        return None if impact.attack.subject in impact.struck else impact.attack


@dataclass(frozen=True)
class SecondFlick(Decision):
    kind: TwoFlickShot
    attack: Attack
    stopped: Piece

    droppable: ClassVar[bool] = True

    def _disc(self, state: State) -> Piece:
        return self.stopped._replace(at=free_spot(state, self.stopped, self.stopped.spot))

    def owed(self, state: State) -> tuple[Owed, ...]:
        """One more flick is like a missile from a worse place."""
        attack, missile = self.attack, Sequence.of(Shot("missile"))
        return (Owed(attack.actor, attack.team, missile, only=attack.only, share=0.6),)

    def is_open(self, state: State) -> bool:
        return state.pieces[self.attack.actor].on_mat

    def prompt(self, state: State) -> Prompt:
        attack = self.attack
        offer = FlickOffer(self.kind.name, attack.shot, self._disc(state), None, attack.only)
        name = state.pieces[attack.actor].name
        text = f"{name}: flick the {attack.shot.label} once more, from where it lies."
        skip = Option(Skip("shot"), "Skip the second flick", icon="skip")
        return Prompt(attack.team, text, attack.actor, self.kind.rule, (skip,), (offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Skip):
            if move.what == "action" and (action := current_action(draft, self.attack.actor)):
                end_action(draft, action)
            return
        names = self.kind.name, keyword(self.attack.shot)
        if not isinstance(move, Flick) or keyword(move.shot) not in names:
            raise self.unexpected(draft)
        if move.origin is not None:
            reason = "The second flick starts where the piece stopped, so it takes no `from`"
            raise IllegalMoveError(reason, self.kind.rule)
        impact = flick(draft, self.attack, self._disc(draft), move.angle, move.speed)
        if action := current_action(draft, self.attack.actor):  # C61: both flicks are one shot.
            replace_action(draft, action, replace(action, struck=action.struck + impact.struck))
        draft.push(*self.kind.resolve(draft, impact).steps)


_AIMED = "Name a foe and shoot for 1 damage. After a miss, flick again from where it stopped."
_THROWN = "Flick a thin disc twice, the second time from where it stopped. 1 damage to each foe."
SHOTS = (
    TargetShot("target", "K28", _AIMED, 1, Size.SMALL),
    TargetShot("longbow", "K32", _AIMED, 1, Size.SMALL, flat=True),
    TwoFlickShot("shuriken", "K32", _THROWN, 1, Size.SMALL, flat=True),
)
