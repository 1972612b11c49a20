"""Wylemuir Sim. The names in `__all__` are the public API; every module below is private.

They are imported on first use, so that the game and its worker processes start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wylemuir_sim.api import Match, load, new_match
    from wylemuir_sim.files.errors import FileError
    from wylemuir_sim.game.history import RulesDisagreeError
    from wylemuir_sim.rules.model.errors import IllegalMoveError
    from wylemuir_sim.rules.model.moves import (
        Act,
        Choose,
        Concede,
        Dismount,
        Flick,
        Place,
        Skip,
        UseTemplate,
    )

__version__ = "0.1.0"
__all__ = [
    "Act",
    "Choose",
    "Concede",
    "Dismount",
    "FileError",
    "Flick",
    "IllegalMoveError",
    "Match",
    "Place",
    "RulesDisagreeError",
    "Skip",
    "UseTemplate",
    "load",
    "new_match",
]
_HOMES = {
    "FileError": "files.errors",
    "IllegalMoveError": "rules.model.errors",
    "Match": "api",
    "RulesDisagreeError": "game.history",
    "load": "api",
    "new_match": "api",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'rules.model.moves')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
