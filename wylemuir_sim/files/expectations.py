"""What `run` reports of a piece, and what a scenario may expect of it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from wylemuir_sim.files.content import Spot
from wylemuir_sim.files.fields import FileModel, Flag, Id, Name, Several, Whole
from wylemuir_sim.game.differences import same_place, shown
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.words import suggest

if TYPE_CHECKING:
    from wylemuir_sim.game.game import Game


class Expected(FileModel):
    """How a piece should stand after the last move. Positions match within 0.05 mm."""

    nullable = ("at", "health", "rides", "status")

    at: Spot | None = None
    in_play: Flag | None = None
    damage: Whole | None = None
    health: Whole | None = None
    rides: Name | None = None
    claws: Whole | None = None
    charge: Whole | None = None
    status: Several[Id] | None = None


def piece_report(piece: Piece) -> dict[str, Any]:
    at = piece.at if piece.on_mat else None
    return {
        "at": at and [round(at.x, 3) + 0.0, round(at.y, 3) + 0.0],
        "in_play": piece.on_mat,
        "damage": piece.damage,
        "health": piece.health,
        "rides": piece.rides,
        "claws": piece.claws,
        "charge": piece.charge,
        "status": [str(status) for status in piece.status if status != LIFTED],
    }


def unmet(expect: Mapping[str, Expected], game: "Game") -> list[str]:
    """A sentence for each expectation that does not hold."""
    failures = []
    for piece_id, expected in expect.items():
        if piece_id not in game.pieces:
            failures.append(f"{piece_id}: there is no such piece{suggest(piece_id, game.pieces)}")
            continue
        report = piece_report(game.pieces[piece_id])
        failures += [
            f"{piece_id}.{name}: expected {shown(wanted)}, got {shown(report[name])}"
            for name, wanted in expected.given().items()
            if not _matches(name, wanted, report[name])
        ]
    return failures


def _matches(name: str, wanted: Any, actual: Any) -> bool:
    if name == "at":
        return same_place(wanted, actual)
    if name == "status":
        return sorted(wanted or ()) == sorted(actual)
    return bool(wanted == actual)
