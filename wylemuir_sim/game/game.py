"""The one door: every change to a game goes through `Game.play`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from types import MappingProxyType

from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.rules.catalogue import modes, shot_types
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.core.state import Draft, Simulate, State
from wylemuir_sim.rules.core.steps import Decision, settle
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.moves import Act, Concede, Dismount, Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.model.scene import Scene, Underway
from wylemuir_sim.rules.model.setup import CASTLES, Setup
from wylemuir_sim.rules.play.opening import open_game

_WITHOUT_PATHS = partial(simulate, paths=False)


@dataclass(frozen=True, eq=False)
class Game:
    """An immutable position, with the events of the move that led to it."""

    state: State
    events: tuple[Event, ...] = ()

    @classmethod
    def start(cls, setup: Setup) -> "Game":
        """Raises SetupError if no game can start like this."""
        draft = open_game(setup, modes(), shot_types(), simulate)
        settle(draft)
        return cls(draft.finished(), tuple(draft.events))

    def play(self, move: Move, paths: bool = True) -> "Game":
        """The game after a move. Raises IllegalMoveError, saying why not.

        Without `paths` a flick is quicker, has the same result, and cannot be animated.
        """
        return self.play_with(move, simulate if paths else _WITHOUT_PATHS)

    def play_with(
        self, move: Move, physics: Simulate = _WITHOUT_PATHS, logs: bool = True
    ) -> "Game":
        """As `play`, with the outcomes of flicks taken from `physics`.

        Without `logs` the position is the same, and comes sooner and with no events.
        """
        if self.winner is not None:
            raise IllegalMoveError("The game is over")
        draft = Draft(self.state, physics, logs)
        if isinstance(move, Concede):
            _concede(draft, move.team)
        else:
            if draft.mode.free_for_all and isinstance(move, Act | Dismount):
                while _waiting(draft).droppable:
                    _answer(draft, Skip("action"))
            _answer(draft, move)
        return Game(draft.finished(), tuple(draft.events))

    @cached_property
    def prompt(self) -> Prompt | None:
        """Who must decide what, or None once the game is won."""
        return None if self.winner else _waiting(self.state).prompt(self.state)

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def winner(self) -> str | None:
        return self.state.winner

    @property
    def pieces(self) -> Mapping[str, Piece]:
        return MappingProxyType(self.state.pieces)

    @property
    def pools(self) -> Mapping[str, int] | None:
        """Each team's health tokens, or None in Catacombs."""
        return dict(self.state.pools) if self.setup.rules == CASTLES else None

    @cached_property
    def scene(self) -> Scene:
        """Everything that there is to draw."""
        state, mode = self.state, self.state.mode
        underway = None
        if action := current_action(state):
            progress = action.done, action.available
            underway = Underway(action.actor, action.card, action.sequence, *progress)
        # Between turns it is already the next team's.
        waiting = None if action or state.winner else _waiting(state).team_asked(state)
        return Scene(
            state.mat,
            state.setup.physics,
            state.obstacles,
            tuple(state.pieces.values()),
            mode.sides(state),
            mode.marks(state),
            mode.boards(state),
            state.round,
            state.turns,
            waiting or state.turn,
            mode.acted(state),
            underway,
            mode.chapter(state),
            state.winner,
        )

    def view(self, team: str, deal: int = 0) -> "Game":
        """The game with all that a team cannot know, and all future chance, drawn afresh.

        Each `deal` draws them in another way.
        """
        draft = Draft(self.state, simulate)
        # Seeded by public facts alone, so that the view does not depend on any secret.
        random = Random(f"{team} {draft.round} {draft.turns} {len(draft.agenda)}" + "+" * deal)
        draft.setup, draft.seed = replace(draft.setup, seed=0), random.getrandbits(63)
        draft.mode.conceal(draft, team, random)
        seen = tuple(event for event in self.events if event.audience in (None, team))
        return Game(draft.finished(), seen)


def _waiting(state: State) -> Decision:
    step = state.agenda[0]
    if not isinstance(step, Decision):
        raise TypeError(f"The agenda stopped at {step!r}, which asks nothing")
    return step


def _answer(draft: Draft, move: Move) -> None:
    decision = _waiting(draft)
    draft.agenda = draft.agenda[1:]
    decision.answer(draft, move)
    settle(draft)


def _concede(draft: Draft, team: str) -> None:
    if not draft.mode.can_concede:
        raise IllegalMoveError(f"Nobody wins in {draft.mode.title}, so nobody can concede")
    if team not in (side.team for side in draft.mode.sides(draft)):
        raise IllegalMoveError(f"There is no team '{team}'")
    draft.say("conceded", None, "{} concedes", draft.mode.team_name(draft, team))
    draft.mode.concede(draft, team)
    settle(draft)
