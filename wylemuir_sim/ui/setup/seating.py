"""Who sits at the table, and on which team. It draws nothing."""

import re
from collections.abc import Collection, Iterable
from itertools import count, cycle
from typing import Any

from wylemuir_sim.files.people import People, is_seat_name
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.model.setup import Player, Setup, with_usual_takebacks

LEVELS = ("easy", "normal", "hard")
_GIVEN_NAME = re.compile(r"(Player|Computer)( \d+)?")


def idle_players(setup: Setup) -> list[Player]:
    """Those whose teammates would make every decision."""
    pieces = [(piece.team, piece.owner or piece.id) for piece in setup.pieces if piece.team]
    busy = {setup.player_of(team, piece) for team, piece in pieces}
    unseen = {player.team for player in setup.players} - {team for team, _ in pieces}
    busy |= {setup.player_of(team) for team in unseen}  # Their pieces come later.
    return [player for player in setup.players if player not in busy]


class Seating:
    def __init__(self, mode: Mode, players: Iterable[Player]) -> None:
        """A hand or a level that is no longer known goes back to its default."""
        self.mode = mode
        self.players = [
            player._replace(
                hand=player.hand if player.hand in HANDS else "steady",
                computer=player.computer if player.computer in (None, *LEVELS) else "normal",
            )
            for player in players
        ]
        self._had_company = self._has_company

    def fit_to(self, teams: Collection[str]) -> None:
        """Gives each team a player, and sends away those for whom there is no seat."""
        self.players = [player for player in self.players if player.team in teams]
        for team in teams:
            if not self.seats(team):
                self.add(team)
                if team in self.mode.computer_teams:
                    self.set_computer(len(self.players) - 1, LEVELS[0])
        for seat in reversed(range(len(self.players))):
            if len(self.players) > self.mode.players[1] and self.can_remove(seat):
                del self.players[seat]

    @property
    def named(self) -> list[str]:
        return [p.name for p in self.players if not p.computer and not is_seat_name(p.name)]

    def welcome(self, people: People, teams: Collection[str]) -> None:
        """Unless someone is named already, those who are here sit down, team by team."""
        if people.here and not self.named:
            theirs = self.mode.computer_teams if people.here[1:] else list(teams)[1:]
            computers = [p for p in self.players if p.computer and p.team in theirs]
            free = [team for team in teams if all(team != each.team for each in computers)]
            sitters = zip(people.here, cycle(free))
            self.players = [*(Player(person.name, team) for person, team in sitters), *computers]
            self.fit_to(teams)
            self.players = list(with_usual_takebacks(self.players))
        self.players, self._had_company = list(people.seated(self.players)), self._has_company

    def name(self, seat: int, typed: str, people: People) -> None:
        """Someone on the list brings their handicap along."""
        player = self.players[seat]
        if person := None if player.computer else people.find(typed):
            player = person.in_seat(player, in_company=self._has_company)
        self.players[seat] = player._replace(name=typed)

    def sit(self, seat: int, name: str, people: People) -> None:
        """Someone who has a seat already changes places."""
        others = [n for n, p in enumerate(self.players) if people.name_now(p.name) == name]
        if not others:
            self.set_computer(seat, None)
            self.name(seat, name, people)
            return
        first, second = self.players[seat], self.players[others[0]]
        self.players[seat] = second._replace(team=first.team, pieces=first.pieces)
        self.players[others[0]] = first._replace(team=second.team, pieces=second.pieces)

    def taught_to(self, people: People) -> People:
        """With a newcomer at the table, those who are here are those who sit or find no room."""
        people = people.learnt_from(self.players)
        here = [person.name for person in people.here]
        if all(people.name_now(name) in here for name in self.named):
            return people
        return people.with_here([*self.named, *(here if self.is_full else ())])

    def seats(self, team: str | None) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.team == team]

    @property
    def is_full(self) -> bool:
        return len(self.players) >= self.mode.players[1]

    def can_remove(self, seat: int) -> bool:
        spare = len(self.players) > self.mode.players[0]
        return spare and len(self.seats(self.players[seat].team)) > 1

    def free_name(self, seat: int, word: str = "Player") -> str:
        """People are numbered among themselves, and the first computer has no number."""
        taken = {player.name for other, player in enumerate(self.players) if other != seat}
        people = sum(not player.computer for player in self.players[:seat])
        numbers = count(people + 1 if word == "Player" else 1)
        names = (word if (word, n) == ("Computer", 1) else f"{word} {n}" for n in numbers)
        return next(name for name in names if name not in taken)

    def _share_afresh(self, team: str) -> None:
        for seat in self.seats(team):
            self.change(seat, pieces=())

    @property
    def _has_company(self) -> bool:
        return sum(not player.computer for player in self.players) > 1

    def _deal_takebacks(self, newcomer: int | None = None) -> None:
        """Chosen numbers stay, until a game between people becomes one alone, or the reverse."""
        usual = with_usual_takebacks(self.players)
        if self._had_company != self._has_company:
            self.players, self._had_company = list(usual), self._has_company
        elif newcomer is not None:
            self.players[newcomer] = usual[newcomer]

    def add(self, team: str) -> None:
        self.players.append(Player(self.free_name(len(self.players)), team))
        self._share_afresh(team)
        self._deal_takebacks(len(self.players) - 1)

    def remove(self, seat: int) -> None:
        self._share_afresh(self.players.pop(seat).team)
        self._deal_takebacks()

    def change(self, seat: int, **changes: Any) -> None:
        self.players[seat] = self.players[seat]._replace(**changes)

    def set_computer(self, seat: int, level: str | None) -> None:
        if level != self.players[seat].computer:
            self.change(seat, computer=level)
            self._deal_takebacks(seat)
        if _GIVEN_NAME.fullmatch(self.players[seat].name):
            self.change(seat, name=self.free_name(seat, "Computer" if level else "Player"))
