"""What the modes with two teams have in common."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.mode import Mode, Options
from wylemuir_sim.rules.core.ruleset import Ruleset, aviary
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.rulesets import printed_rules
from wylemuir_sim.rules.model.cards import CATACOMB, Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import (
    MOST_IN_THE_MIDDLE,
    Picks,
    hero_abilities,
    of_kind,
    preferred,
    wild_wyverns,
)
from wylemuir_sim.rules.model.options import (
    COMMON_OPTIONS,
    TEAM_ACTION_COST,
    TEAM_ACTION_DEFICIT,
)
from wylemuir_sim.rules.model.pieces import FROZEN, STUNNED, Piece, Zone
from wylemuir_sim.rules.model.plans import OptionSpec, Roster
from wylemuir_sim.rules.model.scene import Board, BoardRow, Mark
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.modes.castles.obstacles import MAT_LAYOUTS
from wylemuir_sim.rules.modes.castles.start import deployments, obstacle_turns
from wylemuir_sim.rules.play.deployment import zone_marks

WILD_WYVERNS = OptionSpec(
    "wild_wyverns",
    "Wild wyverns",
    "They start in the middle of the mat, or wait in the Aviary for a hero to hatch them.",
    "middle",
    choices=("middle", "aviary"),
    rule="W37",
)
PLACE_OBSTACLES = OptionSpec(
    "place_obstacles", "Obstacles", "The teams set down six obstacles first.", True, rule="K8"
)
RAILS = OptionSpec(
    "rails", "Rails", "Discs rebound from the edge, and never leave the mat.", False, house=True
)
# It is cheaper in a match, where only the side that is losing may lead one.
_RALLY_COST = TEAM_ACTION_COST._replace(default=2)


class TwoTeamMode(Mode):
    options: tuple[OptionSpec, ...] = (
        WILD_WYVERNS,
        PLACE_OBSTACLES,
        RAILS,
        MAT_LAYOUTS,
        *(_RALLY_COST if spec is TEAM_ACTION_COST else spec for spec in COMMON_OPTIONS),
        TEAM_ACTION_DEFICIT,
    )

    def ruleset(self, rules: str) -> Ruleset:
        return printed_rules(rules)

    def hero_roster(self, cards: Mapping[str, Card], team: str, label: str) -> Roster:
        heroes = of_kind(cards, Kind.HERO, team)
        return Roster(
            team,
            label,
            team,
            heroes,
            least=2,
            most=4,
            default=preferred(cards, heroes),
            abilities=hero_abilities(cards, team),
            shared_out=True,
        )

    def wild_roster(self, cards: Mapping[str, Card], options: Options) -> Roster:
        in_the_middle = self.full_options(options)[WILD_WYVERNS.id] == "middle"
        most = MOST_IN_THE_MIDDLE if in_the_middle else len(of_kind(cards, Kind.WYVERN))
        return wild_wyverns(cards, most)

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        setup = super().line_up(setup, rosters, picks)
        if setup.options.get(WILD_WYVERNS.id) != "middle":
            return setup
        ridden = {piece.rides for piece in setup.pieces}
        wyverns = (p.id for p in setup.pieces if setup.cards[p.card].kind is Kind.WYVERN)
        wild = [wyvern for wyvern in wyverns if wyvern not in ridden]
        spots = {
            wyvern: Point(setup.mat.width / 2, setup.mat.height * (index + 1) / (len(wild) + 1))
            for index, wyvern in enumerate(wild)
        }
        return replace(setup, pieces=tuple(p._replace(at=spots.get(p.id)) for p in setup.pieces))

    def rivals(self, state: State) -> list[str]:
        teams = (piece.team for piece in state.pieces.values() if piece.is_character)
        return [team for team in dict.fromkeys(teams) if team]

    def rival_of(self, state: State, team: str | None) -> str:
        return next(rival for rival in self.rivals(state) if rival != team)

    def pooled_teams(self, state: State) -> tuple[str, ...]:
        return ()

    @abstractmethod
    def visitors(self, state: State) -> str | None:
        """The team that opens every round; None leaves it to whoever acts first."""

    def start(self, draft: Draft) -> None:
        if len(self.rivals(draft)) != 2:
            count = len(self.rivals(draft))
            raise SetupError(f"{self.title} needs pieces of two teams, not {count}", "pieces")
        if draft.is_on(RAILS.id):
            draft.lay_out(draft.mat._replace(walls=True), draft.obstacles)
        draft.opener = self.visitors(draft)
        if draft.opener is not None and needs_deploying(draft):
            teams = self.rival_of(draft, draft.opener), draft.opener
            wanted = draft.is_on(PLACE_OBSTACLES.id) and not draft.obstacles
            draft.push(*(obstacle_turns(*teams) if wanted else ()), *deployments(draft, teams))

    def why_no_hatching(self, state: State) -> str | None:
        pieces, cards = state.setup.pieces, state.setup.cards
        loyal = {piece.rides for piece in pieces if piece.loyal} | {piece.bond for piece in pieces}
        placed = (p.id for p in pieces if p.at and cards[p.card].kind is Kind.WYVERN)
        if state.options.get(WILD_WYVERNS.id) == "middle" and not loyal.issuperset(placed):
            return "There are no eggs in a game that begins with wild wyverns on the mat"
        return None

    def yet_to_act(self, state: State, team: str | None) -> tuple[str, ...]:
        return tuple(piece.id for piece in state.actors(team) if piece.id not in state.acted)

    def check_victory(self, draft: Draft) -> None:
        if _is_deadlocked(draft):
            teams = self.rivals(draft)
            winner = CATACOMB if CATACOMB in teams else teams[-1]
            self.declare_winner(draft, winner, "C18", "nobody is able to act")
            return
        if 0 not in draft.pools.values() and len({p.team for p in draft.actors()}) > 1:
            return
        for team in self.rivals(draft):
            name = self.team_name(draft, team)
            if draft.pools.get(team) == 0:
                why = f"{name} has no health left"
            elif not draft.actors(team):
                why = f"{name} has nobody left"
            else:
                continue
            self.declare_winner(draft, self.rival_of(draft, team), "K66", why)
            return

    def marks(self, state: State) -> tuple[Mark, ...]:
        return zone_marks(state)

    def boards(self, state: State) -> tuple[Board, ...]:
        rows = tuple(BoardRow(wyvern.name, "", "egg", wyvern.card.id) for wyvern in aviary(state))
        return (Board("Aviary", rows),) if rows else ()


def _is_deadlocked(state: State) -> bool:
    """Both sides are left with only the stunned and frozen, who would pass for ever."""
    actors = state.actors()
    stuck = all(STUNNED in piece.status or FROZEN in piece.status for piece in actors)
    return stuck and len({piece.team for piece in actors}) > 1


def needs_deploying(state: State) -> bool:
    return any(piece.zone is Zone.HAND for piece in state.pieces.values())


def is_lord(piece: Piece) -> bool:
    return piece.card.kind is Kind.LORD
