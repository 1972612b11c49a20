"""Who is to move, and what they are called."""

from collections.abc import Sequence

from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Player, Setup
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.ui.play.decision import actor_of


def side_name(scene: Scene, team: str) -> str:
    return next((side.name for side in scene.sides if side.team == team), title_of(team))


def either(players: Sequence[Player]) -> str:
    """Their names: "Ann, Bo or Cy"."""
    *others, last = (player.name for player in players)
    return f"{', '.join(others)} or {last}" if others else last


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
