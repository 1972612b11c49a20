"""The table of people, from finished games, and the teams or handicap that it suggests."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from wylemuir_sim.files.people import People, is_seat_name, name_key
from wylemuir_sim.game_night.digests import kept_digest
from wylemuir_sim.game_night.ratings import NEWCOMER, Ratings
from wylemuir_sim.game_night.results import Result, Sitter

RECENT = 20  # The games that a person's accuracy is followed over.
_LOPSIDED = 0.65
_NEXT_HAND = {"exact": "steady", "steady": "casual", "casual": "shaky"}


class Outing(NamedTuple):
    result: Result
    seat: str  # The name that the record has.
    won: bool


@dataclass
class Standing:
    name: str
    rating: int = NEWCOMER
    games: list[Outing] = field(default_factory=list)
    met: Counter[str] = field(default_factory=Counter)  # By the rival's name.
    beat: Counter[str] = field(default_factory=Counter)

    @property
    def played(self) -> int:
        return len(self.games)

    @property
    def won(self) -> int:
        return sum(game.won for game in self.games)

    def accuracies(self) -> list[tuple[Outing, float]]:
        """In those of the latest games that have been reviewed, oldest first."""
        digests = ((game, kept_digest(game.result.path)) for game in self.games[-RECENT:])
        return [(g, d.accuracy[g.seat]) for g, d in digests if d and g.seat in d.accuracy]

    def unreviewed(self) -> list[Path]:
        """The records that `accuracies` lacks, newest first."""
        paths = (game.result.path for game in reversed(self.games[-RECENT:]))
        return [path for path in paths if kept_digest(path) is None]

    def accuracy(self) -> float | None:
        known = [accuracy for _, accuracy in self.accuracies()]
        return round(fmean(known), 1) if known else None


class Handicap(NamedTuple):
    name: str
    changes: dict[str, Any]
    words: str


class Standings:
    """`rows` are best first. Guests and the computer count as rivals, but have no row."""

    def __init__(self, results: Iterable[Result], people: People) -> None:
        self.people, self.ratings = people, Ratings()
        self._rows: dict[str, Standing] = {}
        self._spellings: dict[str, str] = {}
        self._who = cache(self._identify)
        for result in results:
            if result.winner is not None:
                self._count(result)
        for row in self._rows.values():
            row.rating = self.ratings.of(row.name)
        self.rows = sorted(self._rows.values(), key=lambda r: (-r.rating, -r.won, name_key(r.name)))

    def _identify(self, seat: Sitter) -> Hashable | None:
        """A person's present name, the computer's level in a tuple, or None for a guest."""
        if seat.computer:
            return (seat.computer,)
        if person := self.people.find(seat.name):
            return person.name
        if is_seat_name(seat.name):
            return None
        return self._spellings.setdefault(name_key(seat.name), seat.name.strip())

    def _count(self, result: Result) -> None:
        teams: dict[str, dict[Hashable | None, str]] = defaultdict(dict)
        for seat in result.seats:
            teams[seat.team][self._who(seat)] = seat.name
        sides = Counter(who for team in teams.values() for who in team)
        if any(isinstance(who, str) and count > 1 for who, count in sides.items()):
            return  # Whoever sat on both sides was practising.
        for team, members in teams.items():
            rivals = [(other, who) for other in teams if other != team for who in teams[other]]
            for name, stored in members.items():
                if isinstance(name, str):
                    row = self._rows.get(name) or self._rows.setdefault(name, Standing(name))
                    row.games.append(Outing(result, stored, team == result.winner))
                    for other, rival in rivals:  # Two losers have not settled anything.
                        if isinstance(rival, str) and result.winner in (team, other):
                            row.met[rival] += 1
                            row.beat[rival] += team == result.winner
        losers = [list(members) for team, members in teams.items() if team != result.winner]
        if losers and result.winner in teams:
            self.ratings.learn(list(teams[result.winner]), losers)

    def even_teams(self, names: Sequence[str]) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
        """Each way to halve these people, the most even first. An odd one out joins the first."""
        halves = combinations(names, (len(names) + 1) // 2)
        splits = [(half, tuple(name for name in names if name not in half)) for half in halves]
        splits = [split for split in splits if len(names) % 2 or names[0] in split[0]]
        return sorted(splits, key=lambda split: abs(self.ratings.chance(*split) - 0.5))

    def handicap(self, team: Sequence[str], rivals: Sequence[str]) -> Handicap | None:
        """Help for the weakest of a lopsided game, or else a harder hand for the strongest."""
        chance = self.ratings.chance(team, rivals)
        if max(chance, 1 - chance) < _LOPSIDED:
            return None
        strong, weak = (team, rivals) if chance > 0.5 else (rivals, team)
        weakest = self.people.find(min(weak, key=self.ratings.of))
        strongest = self.people.find(max(strong, key=self.ratings.of))
        if weakest and not weakest.cue:
            return Handicap(weakest.name, {"cue": True}, f"Give {weakest.name} the distance cue")
        if strongest and (hand := _NEXT_HAND.get(strongest.hand)):
            return Handicap(strongest.name, {"hand": hand}, f"Give {strongest.name} a {hand} hand")
        return None
