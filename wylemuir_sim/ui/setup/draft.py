"""A draft: each side bars one of the other's heroes, and then they pick in turns."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from wylemuir_sim.rules.model.plans import Pick, Roster
from wylemuir_sim.ui.setup.planner import Planner, needs_wyvern


class DraftTurn(NamedTuple):
    team: str  # The side that chooses.
    task: Literal["bar", "card", "wyvern"]
    roster: Roster


def _sides(planner: Planner) -> list[Roster]:
    return [roster for roster in planner.rosters if roster.shared_out and roster.team]


def can_draft(planner: Planner) -> bool:
    return len({roster.team for roster in _sides(planner)}) == len(_sides(planner)) == 2


class CardDraft:
    """Keeps the line-up's numbers, and changes the planner only once it is over.

    A side that has only the computer in it chooses at random.
    """

    def __init__(self, planner: Planner, random: Random) -> None:
        self.planner, self._random = planner, random
        self._turns = list(self._order(random.sample(_sides(planner), 2)))
        self.picks: dict[str, list[Pick]] = {turn.roster.id: [] for turn in self._turns}
        self.barred: dict[str, str] = {}  # By the roster that lost it.
        self._play_on()

    def _order(self, sides: list[Roster]) -> Iterator[DraftTurn]:
        """The order turns round each time, so that neither side always has the first choice."""
        counts = {roster.id: len(self.planner.chosen(roster)) for roster in self.planner.rosters}
        for own, other in (sides, sides[::-1]):
            if len(other.candidates) > counts[other.id]:
                yield DraftTurn(str(own.team), "bar", other)
        for place in range(max(counts[roster.id] for roster in sides)):
            for roster in sides[:: -1 if place % 2 else 1]:
                if place < counts[roster.id]:
                    yield DraftTurn(str(roster.team), "card", roster)
                    if roster.wyverns and needs_wyvern(roster):
                        yield DraftTurn(str(roster.team), "wyvern", roster)
        for neutral in (roster for roster in self.planner.rosters if roster.team is None):
            for place in range(counts[neutral.id]):
                yield DraftTurn(str(sides[place % 2 - 1].team), "card", neutral)

    @property
    def turn(self) -> DraftTurn | None:
        return self._turns[0] if self._turns else None

    def choices(self) -> dict[str, str | None]:
        """This turn's cards, each with why it cannot be chosen, if it cannot."""
        _, task, roster = self._turns[0]
        cards, picks = self.planner.cards, [p for each in self.picks.values() for p in each]
        if task == "wyvern" or roster.team is None:
            taken = {p.wyvern or cards[p.card].wyvern or p.card for p in picks if task == "card"}
            taken |= {pick.wyvern or "" for pick in picks}
        else:
            taken = {pick.card for pick in self.picks[roster.id]}
        offered = roster.wyverns if task == "wyvern" else roster.candidates
        refusals = {card: "Taken." if card in taken else None for card in offered}
        if task == "card" and roster.id in self.barred:
            refusals[self.barred[roster.id]] = "Barred by the other side."
        # Wyverns may run out before their riders do.
        return dict.fromkeys(refusals) if all(refusals.values()) else refusals

    def choose(self, card: str) -> None:
        self._take(card)
        self._play_on()

    def _take(self, card: str) -> None:
        _, task, roster = self._turns.pop(0)
        picks = self.picks[roster.id]
        if task == "bar":
            self.barred[roster.id] = card
        elif task == "card":
            picks.append(Pick(card))
        else:
            picks[-1] = picks[-1]._replace(wyvern=card)

    def _play_on(self) -> None:
        players = self.planner.seating.players
        while self.turn and all(p.computer for p in players if p.team == self._turns[0].team):
            self._take(self._random.choice([c for c, why in self.choices().items() if not why]))
        if self.turn is None:
            self.planner.picks |= {roster: tuple(picks) for roster, picks in self.picks.items()}
