"""A way to play: who takes turns, what wins, and how it is set up."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import Any

from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import checked_picks, entrants, require_wyvern_discs
from wylemuir_sim.rules.model.options import COMMON_OPTIONS
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.plans import OptionSpec, Pick, Plan, Roster
from wylemuir_sim.rules.model.scene import Board, Mark, Side
from wylemuir_sim.rules.model.setup import CASTLES, Library, OptionValue, Player, Setup
from wylemuir_sim.rules.model.traits import Trait
from wylemuir_sim.rules.model.words import did_you_mean, title_of

Options = Mapping[str, OptionValue]


class Mode(ABC):
    """Holds no state: whatever a mode keeps track of lives in `State.extra`."""

    name: str
    title: str
    summary: str
    group = "match"
    rules = CASTLES
    players = (2, 8)
    intro: tuple[str, ...] = ()
    board_tips: Mapping[str, str] = MappingProxyType({})  # By a board's title or a row's label.
    options: tuple[OptionSpec, ...] = COMMON_OPTIONS
    traits: tuple[Trait[Any], ...] = ()  # Those that it alone reads.
    computer_teams: tuple[str, ...] = ()  # Those that the set-up screen first gives to it.
    round_rule = "K12"
    can_concede = True
    free_for_all = False  # Anyone may act at any time.

    # Setting up

    def teams(self, options: Options) -> Mapping[str, str]:
        """The teams that players can sit in, and what they are called."""
        return {HEROIC: "Castle", CATACOMB: "Catacomb"}

    def mats(self, library: Library) -> tuple[str, ...]:
        own = {name for p in library.packs if p.rules in (None, self.rules) for name in p.mats}
        return tuple(
            name for name, mat in library.mats.items() if name in own and mat.face != "bare"
        )

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        return ()

    def full_options(self, given: Options) -> dict[str, OptionValue]:
        """The given options with the defaults of the rest. Raises SetupError."""
        specs = {spec.id: spec for spec in (*COMMON_OPTIONS, *self.options)}
        for name, value in given.items():
            if name not in specs:
                reason = f"{self.title} has no option '{name}'{did_you_mean(name, specs)}"
                raise SetupError(reason, "options", name)
            if refusal := specs[name].refusal(value):
                raise SetupError(refusal, "options", name)
        return {name: given.get(name, spec.default) for name, spec in specs.items()}

    def setup(self, library: Library, plan: Plan) -> Setup:
        """The set-up that a plan describes. Raises SetupError."""
        options = self.full_options(plan.options)
        mat = plan.mat or self.mats(library)[0]
        if mat not in library.mats:
            raise SetupError(f"There is no mat '{mat}'", "mat")
        teams = self.teams(options)
        blank = replace(
            library.blank_setup(self.rules),
            title=self.title,
            mode=self.name,
            seed=plan.seed,
            mat=library.mats[mat],
            options=options,
            players=plan.players or tuple(Player(name, team) for team, name in teams.items()),
        )
        rosters = self.rosters(library, options)
        setup = self.line_up(blank, rosters, checked_picks(blank.cards, rosters, plan.picks))
        require_wyvern_discs(setup.cards, setup.pieces)
        return setup

    def line_up(
        self, setup: Setup, rosters: tuple[Roster, ...], picks: Mapping[str, tuple[Pick, ...]]
    ) -> Setup:
        """The set-up with its pieces."""
        return replace(setup, pieces=entrants(setup.cards, rosters, picks))

    @abstractmethod
    def ruleset(self, rules: str) -> Ruleset:
        """How shots work here, for a set-up that names this game. Raises SetupError."""

    def pooled_teams(self, state: State) -> tuple[str, ...]:
        """The teams that have a pool even with no hero on the table."""
        return (HEROIC, CATACOMB) if state.setup.rules == CASTLES else ()

    def pool_size(self, state: State, team: str) -> int:
        return state.number("health")

    # Playing

    @abstractmethod
    def start(self, draft: Draft) -> None:
        """Put what comes before the first round on the agenda. Raises SetupError."""

    @abstractmethod
    def proceed(self, draft: Draft) -> None:
        """The agenda is empty: add to it, or end the game."""

    def begin_round(self, draft: Draft) -> None:
        draft.round += 1
        draft.acted = draft.repeated = ()
        draft.say("round", self.round_rule, "Round {}", draft.round, amount=draft.round)

    def begin_turn(self, draft: Draft, team: str | None, piece: Piece) -> None:
        draft.turns += 1
        draft.turn, draft.opener = team, draft.opener or team
        draft.acted = (*draft.acted, piece.id)
        if draft.setup.rules == CASTLES:  # K39 limits repeats by the turn, C45 by the round.
            draft.repeated = ()

    def may_summon(self, state: State, team: str | None) -> bool:
        return True

    def why_no_hatching(self, state: State) -> str | None:
        return None

    @abstractmethod
    def check_victory(self, draft: Draft) -> None:
        """Called after every shot."""

    def declare_winner(self, draft: Draft, team: str, rule: str | None, why: str) -> None:
        draft.winner, draft.agenda = team, ()
        for rider in [piece for piece in draft.pieces.values() if LIFTED in piece.status]:
            draft.mark(rider.id, LIFTED, present=False)
        draft.say("won", rule, "Victory for {}: {}", self.team_name(draft, team), why)

    def concede(self, draft: Draft, team: str) -> None:
        others = [side.team for side in self.sides(draft) if side.team != team]
        self.declare_winner(draft, others[0], None, "the other side concedes")

    # Seeing and judging

    def team_name(self, state: State, team: str) -> str:
        return self.teams(state.options).get(team) or title_of(team)

    def sides(self, state: State) -> tuple[Side, ...]:
        """Each team with its pool, or else with the health of all its characters."""
        characters = [piece for piece in state.pieces.values() if piece.is_character]
        sides = []
        for team in dict.fromkeys([*state.pools, *(p.team for p in characters if p.team)]):
            if team in state.pools:
                count, most = state.pools[team], self.pool_size(state, team)
            else:
                own = [piece for piece in characters if piece.team == team]
                count = sum(piece.health or 0 for piece in own)
                most = sum(max(piece.card.health or 1, piece.health or 0) for piece in own)
            sides.append(Side(team, self.team_name(state, team), count, most))
        return tuple(sides)

    def acted(self, state: State) -> tuple[str, ...]:
        """Those to show as having acted this round."""
        return state.acted

    def marks(self, state: State) -> tuple[Mark, ...]:
        return ()

    def boards(self, state: State) -> tuple[Board, ...]:
        return ()

    def chapter(self, state: State) -> str:
        return ""

    def conceal(self, draft: Draft, team: str, random: Random) -> None:
        """Reshuffle whatever the team cannot know."""
        return

    def standing(self, state: State, team: str) -> float:
        """What this mode's own goals add to a position's worth, in points of damage dealt."""
        return 0.0
