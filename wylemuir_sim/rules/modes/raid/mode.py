"""Raid: its set-up, its rounds and eras, and its end."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from wylemuir_sim.physics.table import Rect
from wylemuir_sim.rules.core.mode import Mode, Options
from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import Picks, hero_abilities, of_kind, preferred, wild_wyverns
from wylemuir_sim.rules.model.options import MOUNT_ALWAYS_ACTS, TAKEBACKS
from wylemuir_sim.rules.model.pieces import Zone
from wylemuir_sim.rules.model.plans import OptionSpec, Pick, Roster
from wylemuir_sim.rules.model.scene import Board, Mark, Side
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.model.traits import STARTER
from wylemuir_sim.rules.modes import arena
from wylemuir_sim.rules.modes.raid import display, dragon, islands
from wylemuir_sim.rules.modes.raid.islands import ISLANDS, ROUNDS_IN_ERA, Dragon, raid_of
from wylemuir_sim.rules.modes.raid.ruleset import RaidRules
from wylemuir_sim.rules.modes.raid.traits import DRAGON, TRAITS
from wylemuir_sim.rules.play.deployment import Deploy
from wylemuir_sim.rules.play.opening import new_piece
from wylemuir_sim.rules.play.turn import Turn

SEATS = ("blue", "red", "green", "gold")
RIVALS = OptionSpec(
    "rivals", "Rivals", "How many compete.", 2, limits=(2, len(SEATS)), rule="V15", leading=True
)
ISLAND_GLORY = OptionSpec(
    "island_glory",
    "Glory for an island",
    "Paid at the end of each era.",
    2,
    limits=(1, 9),
    rule="V15",
    house=True,
)
HEAD_START = OptionSpec(
    "head_start",
    "Glory for going second",
    "With two rivals, it makes up for the first turn.",
    2,
    limits=(0, 9),
    rule="V15",
    house=True,
)
_MAT_SIDE = 560.0
_EDGE_DEPTH = 55.0


class RaidMode(Mode):
    name = "raid"
    title = "Raid"
    summary = "Two to four rivals fight over five islands, and a dragon's hoard."
    group = "variant"
    players = (2, len(SEATS))
    intro = (
        "Win the most glory in nine rounds. After rounds 3, 6 and 9, each island pays the player "
        "who has most pieces on it.",
        "You have a hero and two warriors. A defeated piece returns at your edge next round.",
        "The dragon lands in rounds 4 and 7, and attacks the marked island two rounds later. "
        "Everyone on or next to that island fights it. Win, and the strongest take its shards.",
    )
    traits = TRAITS
    options = (RIVALS, ISLAND_GLORY, HEAD_START, TAKEBACKS, MOUNT_ALWAYS_ACTS)

    def teams(self, options: Options) -> Mapping[str, str]:
        return {seat: seat.title() for seat in SEATS[: int(self.full_options(options)[RIVALS.id])]}

    def mats(self, library: Library) -> tuple[str, ...]:
        """Raid brings its own face, so there is nothing to choose."""
        return super().mats(library)[:1]

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        cards = library.cards(self.rules, foreign=False)
        heroes, warriors = of_kind(cards, Kind.HERO), of_kind(cards, Kind.WARRIOR)
        abilities = hero_abilities(cards, None)
        # Heroes who play alike come together, so that the default seats are even.
        starters = [h for h in heroes if STARTER.of(cards[h]) and not cards[h].wyvern]
        leaders = sorted(starters or heroes, key=lambda hero: str(cards[hero].sequences))
        rosters = []
        for index, (team, name) in enumerate(self.teams(options).items()):
            leader = leaders[index % len(leaders)]
            kin = of_kind(cards, Kind.WARRIOR, cards[leader].faction)
            band = (preferred(cards, kin) * 2)[:2]
            hero = Roster(f"{team}_hero", f"{name}'s hero", team, heroes, 1, 1, (Pick(leader),))
            escort = Roster(f"{team}_warriors", f"{name}'s warriors", team, warriors, 2, 2, band)
            rosters += [hero._replace(abilities=abilities), escort._replace(repeats=True)]
        return *rosters, wild_wyverns(cards)

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        setup = arena.on_square_mat(super().line_up(setup, rosters, picks), _MAT_SIDE)
        return replace(setup, mat=setup.mat._replace(name="The five islands", face="sea"))

    def ruleset(self, rules: str) -> Ruleset:
        return RaidRules()

    def pooled_teams(self, state: State) -> tuple[str, ...]:
        return ()

    def start(self, draft: Draft) -> None:
        teams = {piece.team for piece in draft.pieces.values() if piece.is_character}
        if len(teams) < 2 or not teams <= set(SEATS):
            raise SetupError(f"Raid needs two or more of the teams {', '.join(SEATS)}", "pieces")
        random = draft.random()
        seats = tuple(random.sample([seat for seat in SEATS if seat in teams], len(teams)))
        card = arena.card_in_role(draft.setup, DRAGON)
        dragon.check_card(card)
        draft.put(new_piece(draft, card.id, card, "dragon")._replace(zone=Zone.RESERVE))
        draft.extra = islands.Raid(seats, dict.fromkeys(seats, 0), random.randrange(72), card.id)
        if len(seats) == 2 and (head_start := draft.number(HEAD_START.id)):
            islands.award(draft, seats[1], head_start, "V15", "going second")
        count = sum(p.is_wyvern and p.zone is Zone.RESERVE for p in draft.pieces.values())
        spots = [arena.outward(draft, 90 + index * 360 / count, 0.2) for index in range(count)]
        arena.release_wyverns(draft, spots)
        draft.push(*_deployments(draft))

    def proceed(self, draft: Draft) -> None:
        order = _turn_order(draft)
        after = order.index(draft.turn) + 1 if draft.acted and draft.turn in order else 0
        for team in order[after:] + order[:after]:
            waiting = tuple(p.id for p in draft.actors(team) if p.id not in draft.acted)
            if waiting and raid_of(draft).closed < draft.round:
                draft.push(Turn(team, waiting))
                return
        if raid_of(draft).closed < draft.round:
            self._close_round(draft)
        elif draft.round == islands.ERAS * ROUNDS_IN_ERA:
            self._end_game(draft)
        else:
            self._open_round(draft)

    def _open_round(self, draft: Draft) -> None:
        self.begin_round(draft)
        raid = raid_of(draft)
        is_new_era = draft.round > 1 and display.round_in_era(draft) == 1
        if is_new_era and raid.whereabouts is not Dragon.GONE:
            dragon.take_the_middle(draft)
        for piece in list(draft.pieces.values()):
            if piece.zone is Zone.OUT and piece.team in raid.seats:
                draft.update(
                    piece.id, zone=Zone.HAND, health=draft.ruleset.starting_health(piece.card)
                )
        draft.push(*_deployments(draft))

    def _close_round(self, draft: Draft) -> None:
        draft.amend(closed=draft.round)
        if display.round_in_era(draft) == ROUNDS_IN_ERA:
            draft.push(PayIslands())
        if raid_of(draft).whereabouts is Dragon.MIDDLE:
            dragon.turn_clockwise(draft)
            if display.round_in_era(draft) == islands.ATTACK_ROUND:
                draft.push(*dragon.begin_battle(draft, _turn_order(draft)))

    def _end_game(self, draft: Draft) -> None:
        """Equal glory goes to the player with more pieces on islands, and then to chance."""
        raid = raid_of(draft)
        ashore = [
            p.team for island in range(len(ISLANDS)) for p in islands.pieces_on(draft, island)
        ]
        seats = draft.random().sample(raid.seats, len(raid.seats))
        best = max(seats, key=lambda team: (raid.glory[team], ashore.count(team)))
        is_tied = sum(raid.glory[team] == raid.glory[best] for team in seats) > 1
        why = f"{raid.glory[best]} glory" + (", on the tie-break" if is_tied else "")
        self.declare_winner(draft, best, "V15", why)

    def check_victory(self, draft: Draft) -> None:
        """Only the last round's end decides it."""

    def concede(self, draft: Draft, team: str) -> None:
        draft.amend(seats=tuple(seat for seat in raid_of(draft).seats if seat != team))
        if len(seats := raid_of(draft).seats) == 1:
            return self.declare_winner(draft, seats[0], None, "every rival has conceded")
        for piece in [p for p in draft.pieces.values() if p.team == team and p.is_character]:
            if piece.rides and not piece.on_mat:
                draft.move(piece.rides, None, Zone.OUT)
            draft.ruleset.defeat(draft, piece, None)
        return None

    def sides(self, state: State) -> tuple[Side, ...]:
        raid = raid_of(state)
        seats = (seat for seat in SEATS if seat in raid.seats)
        return tuple(Side(seat, seat.title(), raid.glory[seat], None, "glory") for seat in seats)

    def marks(self, state: State) -> tuple[Mark, ...]:
        return display.marks(state)

    def boards(self, state: State) -> tuple[Board, ...]:
        return display.boards(state)

    def chapter(self, state: State) -> str:
        return f"Era {display.era(state)}"

    def standing(self, state: State, team: str) -> float:
        raid = raid_of(state)
        worth = {seat: float(raid.glory[seat]) for seat in raid.seats}
        # An island is worth more the sooner it pays, and a place in the battle is worth shards.
        pay = state.number(ISLAND_GLORY.id) * (0.4, 0.6, 1.0)[display.round_in_era(state) - 1]
        target = display.threatened(state)
        for island in range(len(ISLANDS)):
            if leader := islands.holder(state, island):
                worth[leader] += pay
            joins = (
                target is not None and raid.dealt is None and island in dragon.battlefield(target)
            )
            for piece in islands.pieces_on(state, island):
                worth[str(piece.team)] += 1.2 if joins else 0.2
        for seat, damage in (raid.dealt or {}).items():
            worth[seat] = worth.get(seat, 0) + 3 * damage
        own = worth.pop(team, 0.0)
        return own - sum(worth.values()) / max(1, len(worth))


@dataclass(frozen=True)
class PayIslands(Step):
    def run(self, draft: Draft) -> None:
        for island, name in enumerate(ISLANDS):
            if team := islands.holder(draft, island):
                islands.award(draft, team, draft.number(ISLAND_GLORY.id), "V15", f"holding {name}")


def _turn_order(state: State) -> tuple[str, ...]:
    """The first turn passes on each round."""
    seats = raid_of(state).seats
    first = max(state.round - 1, 0) % len(seats)
    return seats[first:] + seats[:first]


def _deployments(state: State) -> list[Deploy]:
    width, height, depth = state.mat.width, state.mat.height, _EDGE_DEPTH
    edges = (
        Rect(0, depth, depth, height - depth),
        Rect(width - depth, depth, width, height - depth),
        Rect(depth, 0, width - depth, depth),
        Rect(depth, height - depth, width - depth, height),
    )
    waiting = {piece.team for piece in state.pieces.values() if piece.zone is Zone.HAND}
    teams = (team for team in _turn_order(state) if team in waiting)
    return [Deploy(team, zone=edges[SEATS.index(team)], rule="V15") for team in teams]
