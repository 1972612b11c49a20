"""The Merchant (C84, C87)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from wylemuir_sim.rules.campaign.journey import current_room, deck, journey_of, living_heroes
from wylemuir_sim.rules.campaign.purse import pay, priced
from wylemuir_sim.rules.campaign.visit import Offer, Visit
from wylemuir_sim.rules.cards import Card, Kind
from wylemuir_sim.rules.catacombs.belongings import familiar_card, give
from wylemuir_sim.rules.moves import Choose
from wylemuir_sim.rules.pieces import Piece
from wylemuir_sim.rules.prompts import Option
from wylemuir_sim.rules.state import Draft, State

USUAL_PRICE = 6
_STOCK, _ANOTHER, _ROOMS = 6, 1, 2


def list_price(card: Card) -> int:
    return USUAL_PRICE if card.cost is None else card.cost


def _unsold(state: State, on_show: tuple[str, ...]) -> list[str]:
    """The Item deck. There is one of each, and a familiar is in it only if it has a price."""
    taken = {*on_show, *(card for hero in state.party() for card in hero.cards)}
    cards = deck(state.setup.cards, Kind.ITEM, Kind.FAMILIAR)
    return [c.id for c in cards if c.id not in taken and (c.kind is Kind.ITEM or c.cost)]


def open_shop(draft: Draft) -> None:
    items = _unsold(draft, ())
    count = min(len(items), current_room(draft).number("stock", _STOCK))
    draft.push(Merchant(tuple(draft.random().sample(items, count))))


@dataclass(frozen=True)
class Merchant(Visit):
    stock: tuple[str, ...]

    rule: ClassVar[str] = "C84"

    def words(self, state: State) -> str:
        return "Buy Items from the Merchant. The heroes pool their gold."

    def offers(self, state: State) -> Iterator[Offer]:
        for card in (state.setup.cards[card_id] for card_id in self.stock):
            yield from (self._sale(state, card, hero) for hero in living_heroes(state))
        if _unsold(state, self.stock):
            option = Option(Choose("another"), "See another Item", icon="card")
            yield Offer(priced(state, option, _ANOTHER), self._show_another)
        if journey_of(state).seen < len(journey_of(state).rooms):
            option = Option(Choose("rooms"), "Reveal every room", icon="map")
            yield Offer(priced(state, option, _ROOMS), self._show_rooms)

    def _sale(self, state: State, card: Card, hero: Piece) -> Offer:
        price = max(0, list_price(card) - hero.card.number("discount"))
        move, label = Choose(f"{card.id} for {hero.id}"), f"{card.name} for {hero.name}"
        option = priced(state, Option(move, label, card.text, hero.id, card.id), price)
        if card.kind is Kind.FAMILIAR and familiar_card(state, hero):
            option = option._replace(refusal=f"{hero.name} already has a familiar")
        return Offer(option, partial(self._sell, card, hero.id, price))

    def _sell(self, card: Card, hero_id: str, price: int, draft: Draft) -> None:
        draft.say("bought", self.rule, "{} buys {}", give(draft, hero_id, card.id), card.name)
        pay(draft, price, self.rule, hero_id)
        draft.push(replace(self, stock=tuple(item for item in self.stock if item != card.id)))

    def _show_another(self, draft: Draft) -> None:
        pay(draft, _ANOTHER, self.rule)
        item = draft.random().choice(_unsold(draft, self.stock))
        name = draft.setup.cards[item].name
        draft.say("revealed", self.rule, "The Merchant brings out {}", name)
        draft.push(replace(self, stock=(*self.stock, item)))

    def _show_rooms(self, draft: Draft) -> None:
        pay(draft, _ROOMS, self.rule)
        draft.amend(seen=len(journey_of(draft).rooms))
        draft.random()  # Like any draw, a look at the rooms cannot be taken back.
        draft.say("revealed", self.rule, "Every room is turned face up")
        draft.push(self)
