"""Whose each hero is, where the colour of its rim does not say."""

from collections import Counter

from wylemuir_sim.players.seats import player_of
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Setup


def shared_out(setup: Setup, scene: Scene) -> tuple[tuple[str, str], ...]:
    """The characters of every team with several players, each with a short name for its player."""
    seats = Counter(player.team for player in setup.players)
    first_names = Counter(player.name.partition(" ")[0] for player in setup.players)
    tags = []
    for piece in scene.pieces:
        if piece.is_character and piece.team and seats[piece.team] > 1:
            name = player_of(setup, scene, piece.team, piece.id).name
            first, _, rest = name.partition(" ")
            tags.append((piece.id, first if first_names[first] == 1 else f"{first[:1]} {rest}"))
    return tuple(tags)
