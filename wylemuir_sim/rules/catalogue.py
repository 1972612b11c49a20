"""Finds the shot types and modes, so that adding one touches no other file."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from wylemuir_sim import rules
from wylemuir_sim.rules import shots

if TYPE_CHECKING:
    from wylemuir_sim.rules.mode import Mode
    from wylemuir_sim.rules.shot_type import ShotType


@cache
def shot_types() -> Mapping[str, "ShotType"]:
    """Everything in the `SHOTS` of a module in `rules.shots`."""
    names = [f"{shots.__name__}.{found.name}" for found in pkgutil.iter_modules(shots.__path__)]
    return {shot.name: shot for name in names for shot in import_module(name).SHOTS}


@cache
def modes() -> Mapping[str, "Mode"]:
    """Everything in the `MODES` of a subpackage's `modes` module."""
    names = [
        f"{rules.__name__}.{package.name}.modes"
        for package in pkgutil.iter_modules(rules.__path__)
        for module in pkgutil.iter_modules([f"{rules.__path__[0]}/{package.name}"])
        if module.name == "modes"
    ]
    return {mode.name: mode for name in names for mode in import_module(name).MODES}
