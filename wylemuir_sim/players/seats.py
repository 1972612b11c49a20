"""Who answers a prompt, and with what hand: a person, the computer or a bot."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer import decide, deciding_team, hand_of, level_of
from wylemuir_sim.players.hand import luck
from wylemuir_sim.rules.model.moves import Act, Flick, Move
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Player, Setup
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.rules.play.flicking import check_flick

Bot = Callable[[Game, Sequence[Move]], Move]
"""Is given its team's view, and the moves that it has made itself."""


class Seat(NamedTuple):
    """Every move is first an aim, and then leaves this seat's hand. A person aims by mouse."""

    player: Player
    bot: Bot | None = None

    @classmethod
    def asked_in(cls, game: Game) -> "Seat":
        """The first of the seats that could answer. Raises ValueError once the game is won."""
        team = deciding_team(game)
        asked = players_asked(game.setup, game.scene, game.prompt) if game.prompt else []
        return cls(next((player for player in asked if player.team == team), asked[0]))

    def aim(self, game: Game, earlier: Sequence[Move], actors: Collection[str] = ()) -> Move:
        """The bot's choice, or else the computer's. `earlier` and `actors` are as for `decide`."""
        if self.bot is not None:
            return self.bot(game.view(self.player.team), earlier)
        return decide(game, level_of(self.player), earlier, self.player.team, actors).aim

    def release(self, game: Game, aim: Move, move_number: int, attempt: int = 0) -> Move:
        """The move to play: a flick gains the hand's seeded error. Raises IllegalMoveError."""
        if not isinstance(aim, Flick):
            return aim
        check_flick(game.state, aim.angle, aim.speed)
        chance = luck(game.setup.seed, move_number, attempt)
        return hand_of(self.player).release(aim, chance, game.setup.physics.max_speed)


def actor_of(option: Option) -> str | None:
    """The piece whose action or sequence an option begins."""
    if isinstance(option.move, Act):
        return option.move.piece
    return option.piece if option.sequence else None


def side_name(scene: Scene, team: str) -> str:
    return next((side.name for side in scene.sides if side.team == team), title_of(team))


def player_of(setup: Setup, scene: Scene, team: str | None, piece_id: str | None) -> Player:
    """Who decides for a team or its piece. A team with no seat gets one in its own name."""
    piece = scene.piece(piece_id)
    team = team or (piece and piece.team) or ""
    stand_in = Player(side_name(scene, team) if team else "Anyone", team, hand="exact")
    return setup.player_of(team, (piece and piece.owner) or piece_id) or stand_in


def players_asked(setup: Setup, scene: Scene, prompt: Prompt) -> list[Player]:
    """Everyone who could answer: teammates each have pieces of their own to pick."""
    pieces = [prompt.piece] if prompt.piece else list(filter(None, map(actor_of, prompt.options)))
    players = [player_of(setup, scene, prompt.team, piece) for piece in pieces]
    if not players:
        players = [player for player in setup.players if player.team == prompt.team]
    return list(dict.fromkeys(players)) or [player_of(setup, scene, prompt.team, None)]
