"""The Healer (C85)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from wylemuir_sim.rules.campaign.party import gather, revive
from wylemuir_sim.rules.campaign.purse import pay, priced
from wylemuir_sim.rules.campaign.visit import Offer, Visit
from wylemuir_sim.rules.catacombs.afflictions import cure, cure_answers
from wylemuir_sim.rules.moves import Choose
from wylemuir_sim.rules.pieces import Piece, Zone
from wylemuir_sim.rules.prompts import Option
from wylemuir_sim.rules.state import Draft, State

_HEALING, _CURE, _RESURRECTION = 3, 20, 10
_RESURRECTED_HEALTH = 2


@dataclass(frozen=True)
class Healer(Visit):
    cure_price: int = 0  # The party's first cure is free.

    rule: ClassVar[str] = "C85"

    def words(self, state: State) -> str:
        return "The Healer mends wounds and draws out poison. The heroes pool their gold."

    def offers(self, state: State) -> Iterator[Offer]:
        for hero in state.party():
            if hero.zone is Zone.OUT:
                label = f"Resurrect {hero.name}"
                option = Option(Choose(f"resurrect {hero.id}"), label, "", hero.id, icon="star")
                yield Offer(priced(state, option, _RESURRECTION), partial(self._resurrect, hero))
            elif state.ruleset.wounds(state, hero):
                label = f"Heal {hero.name} by 1"
                option = Option(Choose(f"heal {hero.id}"), label, "", hero.id, icon="heal")
                yield Offer(priced(state, option, _HEALING), partial(self._heal, hero))
            for answer, value in cure_answers(hero).items():
                label = f"Cure {hero.name} of poison {value}"
                option = Option(Choose(f"cure {answer}"), label, "", hero.id, icon="cure")
                yield Offer(
                    priced(state, option, self.cure_price), partial(self._cure, hero, value)
                )

    def _heal(self, hero: Piece, draft: Draft) -> None:
        draft.ruleset.heal(draft, hero, 1, self.rule)
        pay(draft, _HEALING, self.rule, hero.id)
        draft.push(self)

    def _cure(self, hero: Piece, value: int, draft: Draft) -> None:
        cure(draft, hero, value, self.rule)
        pay(draft, self.cure_price, self.rule, hero.id)
        draft.push(replace(self, cure_price=_CURE))

    def _resurrect(self, hero: Piece, draft: Draft) -> None:
        revive(draft, hero, _RESURRECTED_HEALTH, self.rule)
        gather(draft)
        pay(draft, _RESURRECTION, self.rule, hero.id)
        draft.push(self)
