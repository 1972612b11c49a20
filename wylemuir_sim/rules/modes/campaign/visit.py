"""A stay away from the mat, where the party takes up offers until it moves on."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, match_answer
from wylemuir_sim.rules.model.cards import HEROIC
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Choose, Move, Skip
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.modes.campaign.journey import current_room

LEAVE = Choose("leave")


class Offer(NamedTuple):
    """`take` does it, and puts the visit back on the agenda if the party is to stay."""

    option: Option
    take: Callable[[Draft], None]


@dataclass(frozen=True)
class Visit(Decision):
    """It waits even with nothing on offer, so that the players see where they are."""

    rule: ClassVar[str]

    @abstractmethod
    def words(self, state: State) -> str: ...

    @abstractmethod
    def offers(self, state: State) -> Iterable[Offer]: ...

    def stage(self, state: State) -> str:
        return current_room(state).emblem

    def way_out(self, state: State) -> Option | None:
        return Option(LEAVE, "Move on", icon="arrow_right")

    def prompt(self, state: State) -> Prompt:
        listed = [offer.option for offer in self.offers(state)]
        options = (*(o for o in listed if not o.refusal), *filter(None, [self.way_out(state)]))
        barred = tuple(option for option in listed if option.refusal)
        text, stage = self.words(state), self.stage(state)
        return Prompt(HEROIC, text, None, self.rule, options, barred=barred, stage=stage)

    def answer(self, draft: Draft, move: Move) -> None:
        offers = list(self.offers(draft))
        if way_out := self.way_out(draft):
            offers.append(Offer(way_out, lambda _: None))
            move = way_out.move if isinstance(move, Skip) else move
        if not isinstance(move, Choose):
            raise self.unexpected(draft)
        meant = Choose(match_answer(move, (offer.option for offer in offers)))
        offer = next(offer for offer in offers if offer.option.move == meant)
        if offer.option.refusal:
            raise IllegalMoveError(offer.option.refusal, self.rule)
        offer.take(draft)
