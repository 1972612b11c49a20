"""The rooms that give something away: the Secret Spring (W40) and the Wyvern Nest (W41).

Each hands out the cards that its `gifts` trait lists.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.catacombs.belongings import familiar_card, give, held, take_away
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.modes.campaign.journey import current_room, living_heroes
from wylemuir_sim.rules.modes.campaign.traits import GIFTS, SPRING
from wylemuir_sim.rules.modes.campaign.visit import LEAVE, Offer, Visit


def _gifts(state: State) -> list[Card]:
    return [state.setup.cards[card] for card in GIFTS.of(current_room(state))]


def _hand_over(draft: Draft, hero_id: str, card: Card, rule: str) -> None:
    draft.say("received", rule, "{} takes {}", give(draft, hero_id, card.id), card)


def drinking(hero_id: str, token_id: str = "") -> Choose:
    """Only a hero's second token and those after it are named."""
    return Choose(f"drink {hero_id} {token_id}".rstrip())


def draw_spring_tokens(draft: Draft) -> None:
    tokens = _gifts(draft)
    draft.random().shuffle(tokens)
    for hero, token in zip(living_heroes(draft), tokens, strict=False):
        _hand_over(draft, hero.id, token, Spring.rule)
    draft.push(Spring())


@dataclass(frozen=True)
class Spring(Visit):
    rule: ClassVar[str] = "W40"

    def words(self, state: State) -> str:
        return "A Spring Token heals its full value here, or half if kept for a later battle."

    def strength(self, token: Card) -> int:
        return SPRING.of(token)

    def offers(self, state: State) -> Iterator[Offer]:
        for hero in living_heroes(state):
            tokens = [card for card in held(state, hero) if SPRING.of(card)]
            for index, token in enumerate(tokens):
                gain = min(self.strength(token), state.ruleset.wounds(state, hero))
                move = drinking(hero.id, token.id if index else "")
                label = f"{hero.name} drinks"
                detail = f"Drink to heal {gain}." if gain else "Nothing to heal."
                refusal = None if gain else f"{hero.name} would gain no health"
                option = Option(
                    move, label, detail, hero.id, token.id, icon="heal", refusal=refusal
                )
                yield Offer(option, partial(self._drink, hero.id, token))

    def _drink(self, hero_id: str, token: Card, draft: Draft) -> None:
        take_away(draft, hero_id, token.id)
        draft.ruleset.heal(draft, draft.pieces[hero_id], self.strength(token), self.rule)
        draft.push(self)


@dataclass(frozen=True)
class KeptWater(Spring):
    """In the Setup Phase of a battle, if anyone could gain by it."""

    def words(self, state: State) -> str:
        return "Before the battle, a hero may drink a Spring Token to heal half its value."

    def strength(self, token: Card) -> int:
        return SPRING.of(token) // 2

    def is_open(self, state: State) -> bool:
        return any(offer.option.refusal is None for offer in self.offers(state))

    def way_out(self, state: State) -> Option:
        return Option(LEAVE, "To battle", icon="swords")


def enter_nest(draft: Draft) -> None:
    owned = {card for hero in draft.party() for card in hero.cards}
    prize = next((card for card in _gifts(draft) if card.kind is Kind.FAMILIAR), None)
    takers = [hero for hero in living_heroes(draft) if familiar_card(draft, hero) is None]
    if prize and takers and prize.id not in owned:
        draft.push(Nest(prize.id))
    else:
        _share_eggs(draft, prize.id if prize else None)


def _share_eggs(draft: Draft, prize: str | None) -> None:
    eggs = (card for card in _gifts(draft) if card.id != prize)
    others = (hero for hero in living_heroes(draft) if prize not in hero.cards)
    for hero, egg in zip(others, eggs, strict=False):
        _hand_over(draft, hero.id, egg, Nest.rule)
    draft.push(Nest())


@dataclass(frozen=True)
class Nest(Visit):
    prize: str | None = None  # The familiar, until someone has taken it.

    rule: ClassVar[str] = "W41"

    def words(self, state: State) -> str:
        if self.prize is None:
            return "In a later battle, a hero can hatch its egg in place of an action."
        return f"Choose who takes the {state.setup.cards[self.prize].name}. The rest take eggs."

    def way_out(self, state: State) -> Option | None:
        return None if self.prize else super().way_out(state)

    def offers(self, state: State) -> Iterator[Offer]:
        if self.prize is not None:
            yield from (self._adoption(state, hero, self.prize) for hero in living_heroes(state))

    def _adoption(self, state: State, hero: Piece, prize: str) -> Offer:
        def take(draft: Draft) -> None:
            _hand_over(draft, hero.id, state.setup.cards[prize], self.rule)
            _share_eggs(draft, prize)

        refusal = f"{hero.name} already has a familiar" if familiar_card(state, hero) else None
        label = f"{hero.name} takes it"
        return Offer(Option(Choose(hero.id), label, "", hero.id, prize, refusal=refusal), take)
