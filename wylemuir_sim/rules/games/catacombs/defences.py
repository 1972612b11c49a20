"""Nullifying and reflecting shots (C63 to C65)."""

from dataclasses import dataclass, replace
from typing import ClassVar

from wylemuir_sim.rules.core.harm import Blow
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step
from wylemuir_sim.rules.games.catacombs.belongings import Spend, frequency, held, uses_left
from wylemuir_sim.rules.games.catacombs.traits import Frequency
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose, Skip
from wylemuir_sim.rules.model.pieces import STUNNED, Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt


def _stops(card: Card, attack: Attack) -> bool:
    """Whether it stops the whole shot, and not just a modifier."""
    return attack.shot.name in (*card.nullifies, *card.reflects)


def _guards(state: State, blow: Blow, victim: Piece) -> list[Card]:
    """The victim's cards that would make a difference to this blow."""
    carried = [card for card in held(state, victim) if card.kind is not Kind.FAMILIAR]
    if STUNNED in victim.status:  # C58
        carried = [card for card in carried if card.kind is not Kind.ITEM]
    felt = set(blow.modifiers(state, victim.id))
    return [
        card
        for card in (victim.card, *carried)
        if _stops(card, blow.attack) or not felt.isdisjoint((*card.nullifies, *card.reflects))
    ]


def _defend(draft: Draft, blow: Blow, victim: Piece, card: Card) -> Blow:
    """What is left of a blow after one defence."""
    attack, listed = blow.attack, (*card.nullifies, *card.reflects)
    if _stops(card, attack):
        stopped = [attack.shot.name]
        blow = replace(blow, victims=tuple(v for v in blow.victims if v != victim.id))
    else:
        wards = [(victim.id, m) for m in blow.modifiers(draft, victim.id) if m in listed]
        stopped = [modifier for _, modifier in wards]
        blow = replace(blow, warded=(*blow.warded, *wards))
    reflected = any(name in card.reflects for name in stopped)
    wording = "{} reflects the {}" if reflected else "{} shrugs off the {}"
    wording += "" if card is victim.card else " with {}"
    names = " and ".join(stopped).replace("_", " ")
    draft.say("blocked", "C63", wording, victim, names, card, other=attack.actor)
    if reflected:
        draft.ruleset.hurt_aside(draft, draft.pieces[attack.actor], victim.id)
    return blow


@dataclass(frozen=True)
class Defend(Step):
    """Lets each of `waiting` defend itself in turn, and then lands what is left of the blow."""

    blow: Blow
    waiting: tuple[str, ...]

    def run(self, draft: Draft) -> None:
        blow = self.blow
        for index, victim_id in enumerate(self.waiting):
            victim = draft.pieces[victim_id]
            while victim_id in blow.victims and (guards := _guards(draft, blow, victim)):
                automatic = [c for c in guards if c is victim.card or _is_permanent(c)]
                if not automatic:
                    draft.push(OfferDefence(blow, self.waiting[index:]))
                    return
                # One that stops the whole shot goes first, and one that strikes back before that.
                best = max(automatic, key=lambda c: (_stops(c, blow.attack), bool(c.reflects)))
                blow = _defend(draft, blow, victim, best)
        if blow.victims:
            draft.push(blow)


def _is_permanent(card: Card) -> bool:
    return frequency(card) is Frequency.ALWAYS


@dataclass(frozen=True)
class OfferDefence(Question):
    """C64: the first of `waiting` may spend a defence. A rider cannot use its cards (W21)."""

    blow: Blow
    waiting: tuple[str, ...]

    droppable: ClassVar[bool] = True

    def options(self, state: State) -> list[Option]:
        victim = state.pieces[self.waiting[0]]
        cards = [] if victim.rides else _guards(state, self.blow, victim)
        ready = (card for card in cards if uses_left(victim, card) > 0)
        options = [Option(Choose(c.id), f"Use {c.name}", c.text, card=c.id) for c in ready]
        return [*options, Option(Skip("shot"), "Take the hit", icon="skip")]

    def heading(self, state: State) -> Prompt:
        victim = state.pieces[self.waiting[0]]
        text = f"{victim.name} is hit by {self.blow.attack.shot.phrase}, and may defend."
        return Prompt(victim.team, text, victim.id, "C64")

    def chosen(self, draft: Draft, answer: str) -> None:
        victim = draft.pieces[self.waiting[0]]
        blow = _defend(draft, self.blow, victim, draft.setup.cards[answer])
        draft.push(Spend(victim.id, answer), Defend(blow, self.waiting))

    def declined(self, draft: Draft) -> None:
        draft.push(Defend(self.blow, self.waiting[1:]))
