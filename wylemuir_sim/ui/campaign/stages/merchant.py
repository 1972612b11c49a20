"""The Merchant's page. What is sold keeps its place, so nothing slides under the pointer."""

from functools import partial
from typing import cast

from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.modes.campaign.display import map_board
from wylemuir_sim.rules.modes.campaign.merchant import (
    REVEAL_ROOMS,
    Merchant,
    buyer_of,
    list_price,
    purchase,
)
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.campaign.stages.stage import Stage, card_tile, key_of
from wylemuir_sim.ui.widgets import Badge, Clickable, Emblem, Grid, Note, Row, Spacer, Text, Widget

_PORTRAIT = 34


def _portrait(hero: Piece) -> Widget:
    return Emblem(hero.card.art, _PORTRAIT, hero.card.kind)


class MerchantStage(Stage):
    def instruction(self) -> str:
        return "To buy an Item, choose the hero who is to carry it."

    def aside(self) -> Widget:
        return self.purse()

    def body(self) -> Widget:
        wares = cast(Merchant, self.state.agenda[0]).wares(self.state)
        newest_first = Grid(*map(self._ware, reversed(wares)), columns=3, gap=8)
        return newest_first if wares else Note("The shelves are bare.", 16)

    def foot_options(self) -> list[Option]:
        """Nobody should pay to see rooms that the map already shows."""
        is_known = all(stop.card for stop in map_board(self.state).rows)
        return [o for o in super().foot_options() if not (is_known and o.move == REVEAL_ROOMS)]

    def _ware(self, card: Card) -> Widget:
        buyer = buyer_of(self.state, card)
        colour = theme.PARCHMENT_DARK if buyer else theme.BRASS
        price = Badge(f"{list_price(card)} gold", colour, 14)
        foot = self._receipt(card, buyer) if buyer else self._buyers(card)
        return card_tile(card, price, Spacer(), foot)

    def _receipt(self, card: Card, buyer: Piece) -> Widget:
        words = Text(f"Sold to {buyer.name}", 14, tone="good", face=Face.BOLD)
        line = Row(words, _portrait(buyer), justify="end")
        tell = partial(self.screen.app.toast, f"{buyer.name} has the {card.name}.")
        return Clickable(line, tell, key=key_of(purchase(card.id, buyer.id)))

    def _buyers(self, card: Card) -> Widget:
        sales = {option.piece: option for option in self.options if option.card == card.id}
        buttons = (
            Clickable(
                _portrait(hero),
                partial(self.play, sale.move),
                disabled=sale.refusal,
                tip=f"Buy it for {hero.name}: {sale.price}",
                key=key_of(sale.move),
            )
            for hero in self.state.party()
            if (sale := sales.get(hero.id))
        )
        return Row(Note("Buy for", 13, grow=1), *buttons, gap=2)
