"""The Healer (C85)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.catacombs.afflictions import cure, cure_answers
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.modes.campaign.party import gather, revive
from wylemuir_sim.rules.modes.campaign.purse import party_gold, pay, priced
from wylemuir_sim.rules.modes.campaign.visit import Offer, Visit

HEALING_PRICE = 3  # For each point of health.
RESURRECTED_HEALTH = 2
_CURE, _RESURRECTION = 20, 10


def healing(hero_id: str) -> Choose:
    return Choose(f"heal {hero_id}")


def resurrection(hero_id: str) -> Choose:
    return Choose(f"resurrect {hero_id}")


def course_of_healing(state: State, heroes: Iterable[Piece]) -> list[Choose]:
    """The moves that heal these as far as the gold goes. Each point goes to the weakest."""
    points = sorted(
        ((hero.health or 0) + point, place, hero.id)
        for place, hero in enumerate(heroes)
        if hero.zone is not Zone.OUT
        for point in range(state.ruleset.wounds(state, hero))
    )
    return [healing(hero_id) for *_, hero_id in points[: party_gold(state) // HEALING_PRICE]]


@dataclass(frozen=True)
class Healer(Visit):
    cure_price: int = 0  # The party's first cure is free.

    rule: ClassVar[str] = "C85"

    def words(self, state: State) -> str:
        is_free = not self.cure_price and any(hero.poison for hero in state.party())
        more = f" Only the first cure is free; the rest cost {_CURE}." * is_free
        return f"The Healer mends wounds and draws out poison. The heroes pool their gold.{more}"

    def offers(self, state: State) -> Iterator[Offer]:
        for hero in state.party():
            if hero.zone is Zone.OUT:
                label = f"Resurrect {hero.name}"
                option = Option(resurrection(hero.id), label, "", hero.id, icon="star")
                yield Offer(priced(state, option, _RESURRECTION), partial(self._resurrect, hero))
            elif state.ruleset.wounds(state, hero):
                label = f"Heal {hero.name} by 1"
                option = Option(healing(hero.id), label, "", hero.id, icon="heal")
                yield Offer(priced(state, option, HEALING_PRICE), partial(self._heal, hero))
            for answer, value in cure_answers(hero).items():
                label = f"Cure {hero.name} of poison {value}"
                option = Option(Choose(f"cure {answer}"), label, "", hero.id, icon="cure")
                yield Offer(
                    priced(state, option, self.cure_price), partial(self._cure, hero, value)
                )

    def _heal(self, hero: Piece, draft: Draft) -> None:
        draft.ruleset.heal(draft, hero, 1, self.rule)
        pay(draft, HEALING_PRICE, self.rule, hero.id)
        draft.push(self)

    def _cure(self, hero: Piece, value: int, draft: Draft) -> None:
        cure(draft, hero, value, self.rule)
        pay(draft, self.cure_price, self.rule, hero.id)
        draft.push(replace(self, cure_price=_CURE))

    def _resurrect(self, hero: Piece, draft: Draft) -> None:
        revive(draft, hero, RESURRECTED_HEALTH, self.rule)
        gather(draft)
        pay(draft, _RESURRECTION, self.rule, hero.id)
        draft.push(self)
