"""The pages of the Secret Spring and the Wyvern Nest."""

from collections.abc import Iterator

from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.modes.campaign.gifts import drinking
from wylemuir_sim.rules.modes.campaign.traits import GIFTS
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.campaign.stages.stage import PartyStage
from wylemuir_sim.ui.widgets import Column, Emblem, Row, Text, Widget


def _prize(card: Card) -> Widget:
    name = Text(card.name, 14, face=Face.BOLD, grow=1)
    head = Row(Emblem(card.art, 44, card.kind), name, gap=6)
    return Column(head, Text(card.text, 13.5, face=Face.ITALIC), gap=2)


class SpringStage(PartyStage):
    def instruction(self) -> str:
        return "Drink now, or move on and keep the tokens."

    def extras(self, hero: Piece) -> Iterator[Widget]:
        for option in self.offers_to(hero):
            yield _prize(self.state.setup.cards[option.card or ""])
            yield self.board_button(option, option.detail.rstrip("."))
        if not self.offers_to(hero):
            dry = Option(drinking(hero.id), "", refusal=f"{hero.name} has no Spring Token")
            yield self.board_button(dry, "No token left")


class KeptWaterStage(SpringStage):
    def instruction(self) -> str:
        return "Drink now, or go to battle and keep the tokens."


class NestStage(PartyStage):
    def instruction(self) -> str:
        is_shared_out = self.foot_options()
        return "Move on when you are ready." if is_shared_out else "Choose a hero below."

    def extras(self, hero: Piece) -> Iterator[Widget]:
        cards = self.state.setup.cards
        for option in self.offers_to(hero):
            yield _prize(cards[option.card or ""])
            yield self.board_button(option, "Has a familiar" if option.refusal else "Take it")
        if not self.offers_to(hero):
            gifts = dict.fromkeys(GIFTS.of(self.room))
            yield from (_prize(cards[gift]) for gift in gifts if gift in hero.cards)
