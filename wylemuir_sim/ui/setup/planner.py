"""Edits a plan, and keeps it one that its mode could accept. It draws nothing."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import checked_picks
from wylemuir_sim.rules.model.plans import Pick, Plan, Roster
from wylemuir_sim.rules.model.setup import Library, OptionValue, Player, Setup
from wylemuir_sim.ui.setup.seating import Seating


class Planner:
    def __init__(self, mode: Mode, library: Library, plan: Plan) -> None:
        """The plan may be an old one: whatever no longer fits goes back to its default."""
        self.mode, self.library = mode, library
        self.cards = library.cards(mode.rules)
        specs = {spec.id: spec for spec in mode.options}
        self.options = {
            name: value
            for name, value in plan.options.items()
            if name in specs and not specs[name].refusal(value)
        }
        self.mats = mode.mats(library)
        self.mat = plan.mat if plan.mat in self.mats else next(iter(self.mats), None)
        self.picks = dict(plan.picks)
        self.seating = Seating(mode, plan.players)
        self._fit_to_options()

    def use(self, library: Library) -> None:
        """Goes on with the cards as they are after a visit to the workshop."""
        self.library, self.cards = library, library.cards(self.mode.rules)
        self._fit_to_options()

    def _fit_to_options(self) -> None:
        options = self.mode.full_options(self.options)
        self.teams: Mapping[str, str] = self.mode.teams(options)
        self.rosters = self.mode.rosters(self.library, options)
        self.picks = {
            roster.id: self._fitted(roster) for roster in self.rosters if roster.id in self.picks
        }
        self.seating.fit_to(self.teams)

    def _fitted(self, roster: Roster) -> tuple[Pick, ...]:
        """The roster's picks as far as they still hold, filled up from its default."""
        kept: list[Pick] = []
        for index, pick in enumerate((*self.picks[roster.id], *roster.default)):
            limit = roster.most if index < len(self.picks[roster.id]) else roster.least
            if len(kept) < limit and pick.card in roster.candidates:
                if self.refusal(roster, kept, pick.card):
                    continue
                spare = pick.ability in roster.abilities and all(
                    pick.ability != other.ability for other in kept
                )
                wyvern = pick.wyvern if pick.wyvern in roster.wyverns else None
                wyvern = wyvern or self._spare_wyvern(roster, kept)
                kept.append(Pick(pick.card, wyvern, pick.ability if spare else None))
        return tuple(kept)

    def set_option(self, name: str, value: OptionValue) -> None:
        """One that is set back to its default is forgotten, so that it follows the default."""
        self.options[name] = value
        if value == self.mode.full_options({})[name]:
            del self.options[name]
        self._fit_to_options()

    # The line-up

    def chosen(self, roster: Roster) -> list[Pick]:
        """The picks as they will be played, with their Abilities filled in."""
        try:
            return list(checked_picks(self.cards, (roster,), self.picks)[roster.id])
        except SetupError:
            return list(self.picks.get(roster.id, roster.default))

    def refusal(self, roster: Roster, others: list[Pick], card: str) -> str | None:
        """Why a card cannot join these others, if it cannot."""
        taken = sum(pick.card == card for pick in others)
        if taken and not roster.repeats:
            return f"{self.cards[card].name} is already chosen."
        if 0 < (self.cards[card].count or 0) <= taken:
            return f"The box has only {taken} of {self.cards[card].name}."
        return None

    def _spare_wyvern(self, roster: Roster, others: list[Pick]) -> str | None:
        if not roster.wyverns or not needs_wyvern(roster):
            return None
        taken = Counter(pick.wyvern for pick in others)
        return min(roster.wyverns, key=taken.__getitem__)

    def set_card(self, roster: Roster, index: int, card: str) -> None:
        """An index just past the end adds a pick."""
        picks = self.chosen(roster)
        wyvern = picks[index].wyvern if index < len(picks) else self._spare_wyvern(roster, picks)
        picks[index : index + 1] = [Pick(card, wyvern)]
        self.picks[roster.id] = tuple(picks)

    def set_wyvern(self, roster: Roster, index: int, wyvern: str | None) -> None:
        picks = self.chosen(roster)
        picks[index] = picks[index]._replace(wyvern=wyvern)
        self.picks[roster.id] = tuple(picks)

    def set_ability(self, roster: Roster, index: int, ability: str) -> None:
        """A teammate who held it gets this hero's in exchange."""
        picks = self.chosen(roster)
        old = picks[index].ability
        picks = [pick._replace(ability=old) if pick.ability == ability else pick for pick in picks]
        picks[index] = picks[index]._replace(ability=ability)
        self.picks[roster.id] = tuple(picks)

    def remove_pick(self, roster: Roster, index: int) -> None:
        picks = self.chosen(roster)
        self.picks[roster.id] = (*picks[:index], *picks[index + 1 :])

    def shuffle(self, random: Random) -> None:
        """Draws every card anew, keeping the numbers. A draw that the mode refuses is undone."""
        for roster in self.rosters:
            before = dict(self.picks)
            cards = random.sample(roster.candidates, len(roster.candidates))
            wyverns = random.sample(roster.wyverns, len(roster.wyverns))
            picks: list[Pick] = []
            for old in self.chosen(roster):
                picks.append(old._replace(ability=None))
                if cards:
                    wyvern = wyverns.pop() if wyverns and old.wyvern else old.wyvern
                    picks[-1] = Pick(cards.pop(), wyvern)
            self.picks[roster.id] = tuple(picks)
            if self.problem():
                self.picks = before

    # Who plays which piece

    def shared_pieces(self) -> dict[tuple[str, int], str]:
        """The id of each piece that teammates divide, by its roster's id and its place there."""
        if len(self.seating.players) == len(self.teams):
            return {}
        try:
            spare = list(self.mode.setup(self.library, self._plan(0, self.seating.players)).pieces)
        except SetupError:
            return {}
        found = {}
        for roster in self.rosters:
            for index, pick in enumerate(self.chosen(roster) if roster.shared_out else ()):
                same = [
                    each for each in spare if (each.card, each.team) == (pick.card, roster.team)
                ]
                if same and len(self.seating.seats(roster.team)) > 1:
                    spare.remove(same[0])
                    found[roster.id, index] = same[0].id
        return found

    def owners(self) -> dict[str, int]:
        """The seat of each shared piece. One that nobody claimed goes to whoever has fewest."""
        teams = {roster.id: roster.team for roster in self.rosters}
        seats = {
            piece: self.seating.seats(teams[roster])
            for (roster, _), piece in self.shared_pieces().items()
        }
        owners = {
            piece: seat
            for piece in seats
            for seat in seats[piece]
            if piece in self.seating.players[seat].pieces
        }
        for piece in seats:
            held = Counter(owners.values())
            owners.setdefault(piece, min(seats[piece], key=held.__getitem__))
        return owners

    def _seated(self, owners: Mapping[str, int]) -> list[Player]:
        return [
            player._replace(pieces=tuple(piece for piece in owners if owners[piece] == seat))
            for seat, player in enumerate(self.seating.players)
        ]

    def give(self, piece: str, seat: int) -> None:
        self.seating.players = self._seated(self.owners() | {piece: seat})

    # The result

    def _plan(self, seed: int, players: list[Player]) -> Plan:
        named = tuple(
            player._replace(name=player.name.strip() or self.seating.free_name(seat))
            for seat, player in enumerate(players)
        )
        return Plan(self.mode.name, seed, self.mat, dict(self.options), dict(self.picks), named)

    def plan(self, seed: int = 0) -> Plan:
        return self._plan(seed, self._seated(self.owners()))

    def setup(self, seed: int) -> Setup:
        """Raises SetupError."""
        plan = self.plan(seed)
        for name, times in Counter(player.name for player in plan.players).items():
            if times > 1:
                raise SetupError(f"Two players are called {name}. Give each a name of their own.")
        return self.mode.setup(self.library, plan)

    def problem(self) -> str | None:
        try:
            self.setup(0)
        except SetupError as error:
            return str(error)
        return None


def needs_wyvern(roster: Roster) -> bool:
    return bool(roster.default) and all(pick.wyvern for pick in roster.default)
