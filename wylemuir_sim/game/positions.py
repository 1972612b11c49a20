"""Any position of any game as a practice table, and any such table as a match."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wylemuir_sim.physics.placement import nearest_free_spot
from wylemuir_sim.physics.table import Table
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.pieces import LIFTED, Piece, Zone, body_of
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Entrant, Player, Setup

PRACTICE, _MATCH = "practice", "team"
_CARRIED_OVER = tuple(name for name in Entrant._fields if name in Piece._fields)


def practice_setup(setup: Setup, scene: Scene) -> Setup:
    """The scene's pieces where they lie, with no turn order, no players and full pools."""
    kept = {piece.id: piece for piece in _tidied(scene) if _takes_part(piece)}
    options = {option.id for option in modes()[PRACTICE].options}
    return replace(
        setup,
        mode=PRACTICE,
        mat=scene.mat,
        obstacles=scene.obstacles,
        options={key: value for key, value in setup.options.items() if key in options},
        cards={**setup.cards, **{piece.card.id: piece.card for piece in kept.values()}},
        pieces=tuple(_entrant(piece, kept) for piece in kept.values()),
        pools={},
        players=(),
    )


def match_setup(table: Setup, players: Sequence[Player]) -> Setup:
    """A table of two teams as a match from its first round, which the first player's team opens."""
    home = next(player.team for player in players if player.team != players[0].team)
    mat = table.mat._replace(home=home)  # The visitors open each round.
    options = {**table.options, "place_obstacles": False}
    return replace(table, mode=_MATCH, mat=mat, options=options, players=tuple(players))


def _tidied(scene: Scene) -> Iterator[Piece]:
    """While a question about a flick is open, its pieces may still lie off the mat or on others."""
    table = Table(scene.mat.width, scene.mat.height, False, scene.measurements, scene.obstacles)
    for piece in scene.pieces:
        if not piece.on_mat or piece.rides:
            yield piece
            continue
        body = body_of(piece, piece.spot, scene.measurements)
        at = nearest_free_spot(table, body) or piece.spot
        table = replace(table, bodies=(*table.bodies, body._replace(at=at)))
        yield piece._replace(at=at)


def _takes_part(piece: Piece) -> bool:
    in_the_aviary = piece.is_wyvern and piece.zone is Zone.RESERVE
    return piece.zone in (Zone.MAT, Zone.HAND) or in_the_aviary


def _entrant(piece: Piece, kept: dict[str, Piece]) -> Entrant:
    values = {name: getattr(piece, name) for name in _CARRIED_OVER}
    return Entrant(**values)._replace(
        card=piece.card.id,
        at=None if piece.rides else piece.at,
        bond=piece.bond if piece.bond in kept and not piece.is_wyvern else None,
        owner=piece.owner if piece.owner in kept else None,
        status=tuple(status for status in piece.status if status != LIFTED),
    )
