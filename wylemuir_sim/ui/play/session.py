"""The course of play at one screen: ask, play, animate, and ask again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History, Node
from wylemuir_sim.players.close_calls import CloseCall, close_calls
from wylemuir_sim.players.seats import Seat, actor_of, player_of, players_asked
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick, Move, Skip
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.play.aiming.gestures import power_of
from wylemuir_sim.ui.play.aiming.offers import Offer
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.owners import shared_out
from wylemuir_sim.ui.play.reactions import if_declined, is_reaction
from wylemuir_sim.ui.play.secrets import Onlookers
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.play.takebacks import Takebacks

SLOW_PACE = 0.2
FAST_PACE = 6.0
_LINING_UP = 0.8  # Seconds for which another seat's aim is shown.


class _Coming(NamedTuple):
    """A move that an extension has chosen, and how far the showing of its aim has got."""

    move: Move
    progress: float = 0.0


class Session:
    """`changed` is called whenever the panels should be built again."""

    def __init__(
        self,
        history: History,
        table: TableWidget,
        extensions: Sequence[Extension],
        changed: Callable[[], object],
    ) -> None:
        self.history, self.table, self.extensions = history, table, extensions
        self.changed = changed
        self.shown = history.node  # The panels lag behind the history until the pieces rest.
        self.fast_forward = False
        self.covered_for: str | None = None
        self.onlookers = Onlookers(self._teams_at_the_screen())
        self.takebacks = Takebacks(history, self.is_persons)
        self.before_showing: Callable[[], object] = lambda: None  # Before a move shows as done.
        self._speeds: dict[Player, float] = {}
        self._close_calls: dict[Node, list[CloseCall]] = {}
        self._coming: _Coming | None = None
        self.is_replaying = False
        self._reacting: Node | None = None  # A decline taken back, which is worth no branch.
        self._set_aside: PendingAnswer | None = None
        table.on_moves, table.previous_power = self.play, self._previous_power
        table.has_cue = lambda: self.players[0].cue
        table.swipes = lambda: table.app.company.swipes(self.players[0].name)

    # Who is asked

    @property
    def game(self) -> Game:
        """The game as the panels show it."""
        return self.history.game_at(self.shown)

    @property
    def scene(self) -> Scene:
        return self.shown.scene

    def source_for(self, player: Player) -> Extension | None:
        return next((each for each in self.extensions if each.plays_for(player)), None)

    def _teams_at_the_screen(self) -> set[str]:
        setup, state = self.history.setup, self.history.game.state
        teams = set(state.mode.teams(state.options))
        persons = {player.team for player in setup.players if not self.source_for(player)}
        return persons | (teams - {player.team for player in setup.players})

    def _asked_in(self, game: Game) -> list[Player]:
        """The people who may answer, or failing that the seats that extensions play."""
        if game.prompt is None:
            return []
        options = tuple(o for o in game.prompt.options if self._lets_act(actor_of(o)))
        players = players_asked(game.setup, game.scene, game.prompt._replace(options=options))
        return [player for player in players if not self.source_for(player)] or players

    def _lets_act(self, piece: str | None) -> bool:
        return piece is None or all(extension.lets_act(piece) for extension in self.extensions)

    def _controls(self, piece: str) -> bool:
        return self._lets_act(piece) and not self.source_for(self._owner(piece))

    def is_persons(self, node: Node) -> bool:
        """Whether a person has something to decide at a node."""
        game = self.history.game_at(node)
        return not (any(map(self.source_for, self._asked_in(game))) or self._formality(game))

    def _formality(self, game: Game) -> Move | None:
        """How to decline a chance to react that is offered only to keep a hand secret.

        With nobody else at the screen, there is no one for the asking to mislead.
        """
        prompt = game.prompt
        if prompt is None or len(self.onlookers.teams) > 1 or not is_reaction(game):
            return None
        return None if any(option.card or option.piece for option in prompt.options) else Skip()

    def _can_pass_over(self, game: Game) -> bool:
        """Whether a person may aim at once, while the person who is attacked can still speak up."""
        after = if_declined(game)
        if after is None or len(self.onlookers.teams) < 2:
            return False
        return not any(map(self.source_for, (*self._asked_in(game), *self._asked_in(after))))

    @property
    def passed_over(self) -> Prompt | None:
        """The reaction that was just declined, and that `react` goes back to."""
        node = self.shown
        before = self.history.game_at(node.parent) if node.parent and node.move == Skip() else None
        return before.prompt if before and self._can_pass_over(before) else None

    def react(self) -> None:
        self._reacting = None if self.shown.children else self.shown
        self.history.undo()
        self.jump()

    def _owner(self, piece: str | None) -> Player:
        prompt = self.game.prompt
        return player_of(self.history.setup, self.scene, prompt and prompt.team, piece)

    @property
    def players(self) -> list[Player]:
        """Whose turn it is."""
        decision = self.table.decision
        if decision and decision.piece:
            return [self._owner(decision.piece)]
        return self._asked_in(self.game)

    def _previous_power(self) -> float | None:
        speed = self._speeds.get(self.players[0])
        return speed and power_of(speed, self.scene.measurements.max_speed)

    @property
    def is_held(self) -> bool:
        return any(extension.holds_play() for extension in self.extensions)

    # Time

    def advance(self, seconds: float) -> None:
        self.table.advance(seconds)
        if self.table.is_moving:
            return
        if self.is_replaying:
            self._end_replay()
        if self.shown is not self.history.node:
            self._catch_up()
        if self.is_held:
            if self.table.decision:
                self.table.ask(None)
                self.changed()
        elif self._coming:
            self._line_up(self._coming, seconds)
        elif self.table.decision is None and self.covered_for is None:
            self._ask()

    def _catch_up(self) -> None:
        self.before_showing()
        self.shown = self.history.node
        self.onlookers.follow(self.game.prompt)
        self._follow_viewer()
        for extension in self.extensions:
            extension.after_move()

    def _ask(self) -> None:
        game = self.game
        if game.prompt is None:
            return
        player = self._asked_in(game)[0]
        if source := self.source_for(player):
            if move := source.next_move(game, player):
                self._begin_lining_up(move)
        elif move := self._formality(game):
            self.play((move,))
        elif self.onlookers.must_cover(game.prompt):
            if self.shown.children or not self._can_pass_over(game):
                self.cover(game.prompt.team)
            else:
                self.play((Skip(),))
        else:
            if game.prompt.stage:
                self.table.reel = None  # Its last flourishes would not be seen.
            self._follow_viewer()
            self.table.ask(PendingAnswer(game, self._controls))

    def _begin_lining_up(self, move: Move) -> None:
        prompt = self.game.prompt
        openly = prompt is not None and not prompt.secret
        if openly and not self.fast_forward and self.table.line_up(self.game, move):
            self._line_up(_Coming(move), 0)
        else:
            self.play((move,))

    def _line_up(self, coming: _Coming, seconds: float) -> None:
        progress = coming.progress + seconds * self.table.app.settings.playback_speed / _LINING_UP
        if progress >= 1 or self.fast_forward or self.table.aiming is None:
            self.play((coming.move,))
        else:
            self._coming = coming._replace(progress=progress)
            self.table.aiming.pose(coming.move, progress)
            self.table.app.redraw(self.table.rect)

    # Moves

    def take(self, option: Option) -> None:
        if decision := self.table.decision:
            if moves := decision.take(option):
                self.play(moves)
            self.table.follow_decision()

    def choose(self, offer: Offer) -> None:
        if self.table.decision:
            self.table.decision.choose(offer)
            self.table.follow_decision()

    def select(self, piece: str) -> None:
        if self.table.decision:
            self.table.decision.select(piece)
            self.table.follow_decision()

    def play(self, moves: Sequence[Move], exactly: bool = False) -> None:
        """Plays moves as one, adding the hand's error to a flick unless told `exactly`."""
        self._coming, game, start = None, self.history.game, self.history.node
        hurried = self.fast_forward and not self.is_persons(start)
        try:
            played = []
            for aim in moves:
                move = aim if exactly else self._released(game, aim)
                game = game.play(move)
                played.append((move, game))
        except IllegalMoveError as error:
            self.table.app.warn(str(error))
            return
        nodes = [self.history.enter(move, after) for move, after in played]
        for node in nodes:
            self.takebacks.note(node)
        if self._reacting and self._reacting in self.history.branches():
            self.history.delete_branch(self._reacting)
        self._reacting = None
        self.shown = nodes[-1].parent or start
        events = [event for node in nodes for event in node.events]
        self.is_replaying, self.covered_for = False, None
        pace, calls = FAST_PACE if hurried else 1, self.close_calls(nodes[-1])
        self.table.animate(start.scene, events, game.scene, pace, calls)
        if not self.table.is_moving:
            self._catch_up()
            if self.is_persons(self.shown):
                self.advance(0)
        self.changed()

    def close_calls(self, node: Node) -> list[CloseCall]:
        if node not in self._close_calls:
            is_aimed = isinstance(node.move, Flick) and node.move.aim is not None
            before = self.history.game_at(node.parent) if is_aimed and node.parent else None
            self._close_calls[node] = close_calls(node, before)
        return self._close_calls[node]

    def _released(self, game: Game, move: Move) -> Move:
        if not isinstance(move, Flick) or game.prompt is None:
            return move
        player = player_of(game.setup, game.scene, game.prompt.team, game.prompt.piece)
        self._speeds[player] = move.speed
        return Seat(player).release(game, move, self.history.node.depth, len(self.history.nodes))

    def undo(self) -> None:
        if refusal := self.takebacks.refusal:
            self.table.app.toast(refusal)
            return
        if notice := self.takebacks.undo():
            self.table.app.toast(notice)
        self.jump()
        # The sequence that was taken back is picked again, ready for another try.
        decision, line = self.table.decision, self.history.line()
        undone = line[self.history.node.depth + 1].move
        if decision and (
            again := next((o for o in decision.asked.options if o.move == undone), None)
        ):
            decision.try_draft(again)
            self.table.follow_decision()

    def redo(self) -> None:
        if refusal := self.takebacks.redo_refusal:
            self.table.app.toast(refusal)
        else:
            self.takebacks.redo()
            self.jump()

    def jump(self) -> None:
        """Shows the history's current node at once. Call it after moving about in the history."""
        self._coming, self.is_replaying, self.covered_for = None, False, None
        self.table.show(self.history.scene)
        self._catch_up()
        self.advance(0)

    @property
    def last_shot(self) -> Node | None:
        node = self.history.node
        while node.parent and not any(event.is_shot for event in node.events):
            node = node.parent
        return node if node.parent else None

    def replay(self, node: Node | None = None) -> None:
        """Shows a shot again slowly: by default, the last one."""
        node = node or self.last_shot
        if node is None or node.parent is None:
            self.table.app.toast("There has been no shot yet.")
            return
        if not self.is_replaying:
            self._set_aside = self.table.decision
        self.is_replaying, self._coming = True, None
        self.table.animate(
            node.parent.scene, node.events, node.scene, SLOW_PACE, self.close_calls(node)
        )
        self.changed()

    def _end_replay(self) -> None:
        self.is_replaying = False
        self.table.show(self.history.scene)
        self.table.ask(self._set_aside)
        self.changed()

    # Secrets

    def ask_to_see(self, team: str) -> None:
        """A move that is still being shown ends first, since it may pass the turn on."""
        self.table.reel = None
        self.advance(0)
        if self.game.prompt and self.game.prompt.team == team:
            self.cover(team)

    def cover(self, team: str | None) -> None:
        """Hides the screen until a team says that it alone is looking."""
        self.covered_for, self.table.reel = team, None
        self.changed()

    def uncover(self, team: str | None) -> None:
        """Shows one team's secrets, or with None nobody's."""
        self.covered_for = None
        self.onlookers.hand_to(team)
        self._follow_viewer()
        if self.onlookers.must_cover(self.game.prompt):
            self.table.ask(None)
        self.advance(0)

    def may_see(self, audience: str | None) -> bool:
        return self.scene.winner is not None or self.onlookers.may_see(audience)

    def _follow_viewer(self) -> None:
        teams = {piece.team for piece in self.scene.pieces if piece.team}
        self.table.sees = frozenset(filter(self.may_see, teams))
        self.table.owners = shared_out(self.history.setup, self.scene)
        self.changed()
