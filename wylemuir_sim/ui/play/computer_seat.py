"""Plays the computer's seats at the play screen, thinking in a worker process."""

from collections.abc import Sequence

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer import level_of
from wylemuir_sim.players.seats import Seat, actor_of, player_of, players_asked
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.widgets import Button, Key, Widget


class ComputerSeat(Extension):
    def __init__(self) -> None:
        self.lent_team: str | None = None  # A person plays this one for now.
        self._workers = Workers(1)
        self._thinking: tuple[Game, Job[Move]] | None = None
        self._looked_at: Game | None = None
        self._has_warned = False
        self._going_first: Sequence[str] = ()  # The pieces that a person has given way to.

    def plays_for(self, player: Player) -> bool:
        return player.computer is not None and player.team != self.lent_team

    def _waiting(self) -> list[str]:
        """The computer's pieces that could take the turn that a teammate is being asked for."""
        decision = self.screen.table.decision
        if decision is None or decision.asked.team is None:
            return []
        game, team = decision.game, decision.asked.team
        ready = dict.fromkeys(filter(None, map(actor_of, decision.asked.options)))
        return [p for p in ready if self.plays_for(player_of(game.setup, game.scene, team, p))]

    def _give_way(self) -> None:
        self._going_first = self._waiting()
        self.screen.table.ask(None)
        self.screen.focus("table")

    def lets_act(self, piece: str) -> bool:
        return not self._going_first or piece in self._going_first

    def after_move(self) -> None:
        self._going_first = ()

    def buttons(self) -> Sequence[Widget]:
        tip = "Let a computer teammate act before you (K)"
        button = Button("Computer first", self._give_way, icon="computer", size=14, tip=tip)
        return [button] if self._waiting() else []

    def shortcuts(self) -> Sequence[Key]:
        key = Key("k", "Let a computer teammate go first", self._give_way)
        return [key] if self._waiting() else []

    def advance(self, seconds: float) -> None:
        """Starts to think while the last move is still being shown."""
        history = self.screen.history
        if history.game is self._looked_at or not any(map(self.plays_for, history.setup.players)):
            return
        is_first, game = self._looked_at is None, history.game
        self._looked_at = game
        asked = players_asked(game.setup, history.scene, game.prompt) if game.prompt else []
        if asked and all(map(self.plays_for, asked)):
            self._thought(game, asked[0])
        elif is_first:
            # A process is slow to start, and the screen's first frame is the time to bear that.
            Job(self._workers, level_of, Player("", ""))

    def next_move(self, game: Game, player: Player) -> Move | None:
        thought = self._thought(game, player)
        if not thought.is_done:
            return None
        self._thinking = None
        if thought.has_no_worker and not self._has_warned:
            self._has_warned = True
            self.screen.app.warn("The computer has no process to think in, so play may stutter.")
        return thought.result()

    def close(self) -> None:
        self._workers.close()

    def _thought(self, game: Game, player: Player) -> Job[Move]:
        if self._thinking is not None:
            if self._thinking[0] is game:
                return self._thinking[1]
            self._thinking[1].cancel()
        earlier = [node.move for node in self.screen.history.node.path() if node.move]
        thought = Job(self._workers, Seat(player).aim, Game(game.state), earlier, self._going_first)
        self._thinking = game, thought
        return thought
