"""The Merchant (C84, C87)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.catacombs.belongings import familiar_card, give
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.model.scene import Mark
from wylemuir_sim.rules.modes.campaign.journey import current_room, deck, journey_of, living_heroes
from wylemuir_sim.rules.modes.campaign.purse import pay, priced
from wylemuir_sim.rules.modes.campaign.traits import DISCOUNT, STOCK
from wylemuir_sim.rules.modes.campaign.visit import Offer, Visit

REVEAL_ROOMS = Choose("rooms")
_USUAL_PRICE = 6
_ANOTHER, _ROOMS = 1, 2
_ACROSS = 2  # Wares in a row on the mat.


def list_price(card: Card) -> int:
    return _USUAL_PRICE if card.cost is None else card.cost


def purchase(card_id: str, hero_id: str) -> Choose:
    return Choose(f"{card_id} for {hero_id}")


def buyer_of(state: State, card: Card) -> Piece | None:
    return next((hero for hero in state.party() if card.id in hero.cards), None)


def _unsold(state: State, on_show: tuple[str, ...]) -> list[str]:
    """The Item deck. There is one of each, and a familiar is in it only if it has a price."""
    taken = {*on_show, *(card for hero in state.party() for card in hero.cards)}
    cards = deck(state.setup.cards, Kind.ITEM, Kind.FAMILIAR)
    return [c.id for c in cards if c.id not in taken and (c.kind is Kind.ITEM or c.cost)]


def open_shop(draft: Draft) -> None:
    items = _unsold(draft, ())
    count = min(len(items), STOCK.of(current_room(draft)))
    draft.push(Merchant(tuple(draft.random().sample(items, count))))


@dataclass(frozen=True)
class Merchant(Visit):
    shelf: tuple[str, ...]  # All that has been laid out, with what is sold.

    rule: ClassVar[str] = "C84"

    def words(self, state: State) -> str:
        return "Buy Items from the Merchant. The heroes pool their gold."

    def wares(self, state: State) -> list[Card]:
        return [state.setup.cards[card_id] for card_id in self.shelf]

    def marks(self, state: State) -> Iterator[Mark]:
        """The wares, laid out to the right of the party."""
        rows = max(1, math.ceil(len(self.shelf) / _ACROSS))
        across, down = state.mat.width * 0.66 / _ACROSS, state.mat.height / (rows + 0.5)
        for place, card in enumerate(self.wares(state)):
            row, column = divmod(place, _ACROSS)
            at = Point(state.mat.width * 0.32 + across * (column + 0.5), down * (row + 0.7))
            buyer, size = buyer_of(state, card), (min(across, down) * 0.26, 0)
            label = f"Sold to {buyer.name}" if buyer else f"{card.name}, {list_price(card)} gold"
            yield Mark("token", at, size, label=label, icon=card.emblem, lit=buyer is not None)

    def offers(self, state: State) -> Iterator[Offer]:
        for card in self.wares(state):
            if buyer_of(state, card) is None:
                yield from (self._sale(state, card, hero) for hero in living_heroes(state))
        if _unsold(state, self.shelf):
            option = Option(Choose("another"), "See another Item", icon="card")
            yield Offer(priced(state, option, _ANOTHER), self._show_another)
        if journey_of(state).seen < len(journey_of(state).rooms):
            option = Option(REVEAL_ROOMS, "Reveal every room", icon="map")
            yield Offer(priced(state, option, _ROOMS), self._show_rooms)

    def _sale(self, state: State, card: Card, hero: Piece) -> Offer:
        price = max(0, list_price(card) - DISCOUNT.of(hero.card))
        move, label = purchase(card.id, hero.id), f"{card.name} for {hero.name}"
        option = priced(state, Option(move, label, card.text, hero.id, card.id), price)
        if card.kind is Kind.FAMILIAR and familiar_card(state, hero):
            option = option._replace(refusal=f"{hero.name} already has a familiar")
        return Offer(option, partial(self._sell, card, hero.id, price))

    def _sell(self, card: Card, hero_id: str, price: int, draft: Draft) -> None:
        draft.say("bought", self.rule, "{} buys {}", give(draft, hero_id, card.id), card)
        pay(draft, price, self.rule, hero_id)
        draft.push(self)

    def _show_another(self, draft: Draft) -> None:
        pay(draft, _ANOTHER, self.rule)
        item = draft.random().choice(_unsold(draft, self.shelf))
        draft.say("revealed", self.rule, "The Merchant brings out {}", draft.setup.cards[item])
        draft.push(replace(self, shelf=(*self.shelf, item)))

    def _show_rooms(self, draft: Draft) -> None:
        pay(draft, _ROOMS, self.rule)
        draft.amend(seen=len(journey_of(draft).rooms))
        draft.random()  # Like any draw, a look at the rooms cannot be taken back.
        draft.say("revealed", self.rule, "Every room is turned face up")
        draft.push(self)
