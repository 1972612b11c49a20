"""Where a design starts from: an empty mat, a written table, or a position of any game."""

from dataclasses import fields, replace

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.editing.changes import with_pool
from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.game.positions import practice_setup
from wylemuir_sim.rules.model.cards import Card, Mat
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import CASTLES, Entrant, Library, Setup
from wylemuir_sim.rules.notation import parse_sequence


def blank_design(library: Library) -> Design:
    mat = next(iter(library.mats.values()), Mat())
    return Design(replace(library.blank_setup(CASTLES), mat=mat))


def design_of_table(table: Drill, library: Library) -> Design:
    """A practice table as it was written, with the library's other cards to add from."""
    setup = table.setup
    design = Design(**{each.name: getattr(table, each.name) for each in fields(Drill)})
    return replace(design, id="").with_setup(
        cards={**library.cards(setup.rules), **setup.cards},
        templates={**library.templates, **setup.templates},
        mats={**library.mats, **setup.mats},
        pieces=tuple(map(_with_bond, setup.pieces)),
    )


def _with_bond(piece: Entrant) -> Entrant:
    bond = piece.bond or (piece.rides if piece.loyal else None)
    return piece._replace(loyal=False, bond=bond, at=None if piece.rides else piece.at)


def design_of_position(
    setup: Setup, scene: Scene, library: Library, *, reveal: bool = False
) -> Design:
    """The position as everyone at the table sees it, unless `reveal`. Raises SetupError.

    Hands and decks stay behind with their mode, and so does the seed that shuffled them.
    """
    pieces = (
        piece if reveal or not piece.face_down else _stand_in(piece) for piece in scene.pieces
    )
    shown = scene._replace(pieces=tuple(piece._replace(face_down=False) for piece in pieces))
    table = replace(practice_setup(setup, shown), seed=0, title="")
    design = design_of_table(Design(table), library)
    for side in scene.sides:
        if side.unit == "health" and side.count and side.team in design.state.pools:
            design = with_pool(design, side.team, side.count)
    return design


def _stand_in(piece: Piece) -> Piece:
    """All that shows of a face-down piece is its size, its team and its public name."""
    card = Card(
        f"unknown_{piece.card.size}_{piece.card.kind}",
        piece.card.kind,
        name=f"Unknown {piece.card.kind}",
        text="It was face down in the game that this table came from.",
        emblem="face_down",
        size=piece.card.size,
        sequences=(parse_sequence("melee"),),
    )
    public = piece.team, piece.at, piece.angle, piece.zone
    return Piece(piece.id, card, piece.name, *public, rides=piece.rides, bond=piece.bond)
