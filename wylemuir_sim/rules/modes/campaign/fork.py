"""A place on the route where the party chooses between two rooms (C83)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.modes.campaign.display import way_row
from wylemuir_sim.rules.modes.campaign.journey import FIGHTS, Way, journey_of, room_type
from wylemuir_sim.rules.modes.campaign.visit import Offer, Visit


@dataclass(frozen=True)
class Fork(Visit):
    place: int

    rule: ClassVar[str] = "C83"

    def words(self, state: State) -> str:
        return "The party can take only one way. A harder battle pays more gold."

    def stage(self, state: State) -> str:
        return "labyrinth"

    def way_out(self, state: State) -> Option | None:
        return None

    def offers(self, state: State) -> Iterator[Offer]:
        for side, way in zip(("left", "right"), journey_of(state).ways(self.place), strict=True):
            row = way_row(state, self.place, way)
            option = Option(Choose(side), row.label, card=row.card, icon=row.icon)
            yield Offer(option, partial(self._take, way))

    def _take(self, way: Way, draft: Draft) -> None:
        journey = journey_of(draft).taking(self.place, way)
        ahead = (draft.setup.cards[room] for room in journey.rooms[self.place :])
        draft.extra = journey._replace(fights_left=sum(room_type(r) in FIGHTS for r in ahead))
