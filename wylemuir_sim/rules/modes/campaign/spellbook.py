"""A Spell Caster picks its Spells before the first room (C73)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.catacombs.belongings import give
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.modes.campaign.journey import deck
from wylemuir_sim.rules.modes.campaign.traits import SPELLS
from wylemuir_sim.rules.modes.campaign.visit import Offer, Visit
from wylemuir_sim.rules.play.deployment import ARRANGE


def spells_held(state: State, piece: Piece) -> list[str]:
    return [card for card in piece.cards if state.setup.cards[card].kind is Kind.SPELL]


def spells_to_pick(state: State, piece: Piece) -> int:
    """A caster's `spells` trait lists its usual ones, and so says how many it takes."""
    return len(SPELLS.of(piece.card)) - len(spells_held(state, piece))


def _available(state: State) -> list[str]:
    taken = Counter(card for hero in state.party() for card in hero.cards)
    spells = deck(state.setup.cards, Kind.SPELL)
    return [card.id for card in spells if card.count is None or taken[card.id] < card.count]


@dataclass(frozen=True)
class Spellbook(Visit):
    caster: str

    rule: ClassVar[str] = "C73"

    def is_open(self, state: State) -> bool:
        return spells_to_pick(state, state.pieces[self.caster]) > 0 and bool(_available(state))

    def words(self, state: State) -> str:
        caster = state.pieces[self.caster]
        left = spells_to_pick(state, caster)
        return f"Pick Spells for {caster.name}: {left} to go. Each works once in the whole game."

    def stage(self, state: State) -> str:
        return Kind.SPELL.value

    def way_out(self, state: State) -> None:
        return None

    def prompt(self, state: State) -> Prompt:
        return super().prompt(state)._replace(piece=self.caster)

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(ARRANGE, self._take_usual)
        for card in (state.setup.cards[card_id] for card_id in _available(state)):
            option = Option(Choose(card.id), card.name, card.text, card=card.id)
            yield Offer(option, partial(self._take, card.id))

    def _learn(self, spell: str, draft: Draft) -> None:
        caster = give(draft, self.caster, spell)
        draft.say("received", self.rule, "{} learns {}", caster, draft.setup.cards[spell])

    def _take(self, spell: str, draft: Draft) -> None:
        self._learn(spell, draft)
        draft.push(self)

    def _take_usual(self, draft: Draft) -> None:
        while self.is_open(draft):
            caster, available = draft.pieces[self.caster], _available(draft)
            usual = Counter(SPELLS.of(caster.card)) - Counter(caster.cards)
            self._learn(next((spell for spell in usual if spell in available), available[0]), draft)
