"""The cards and the files that a command plays with."""

from collections.abc import Iterable
from pathlib import Path

from wylemuir_sim.cli.reporting import complain
from wylemuir_sim.files.packs import find_packs
from wylemuir_sim.files.scenarios import Scenario, read_scenario
from wylemuir_sim.rules.model.setup import Library


def library_for(packs: Iterable[Path], *, warn: bool = True) -> Library:
    """Shipped cards, the user's, and these packs. A broken pack is reported and left out."""
    shelf = find_packs(packs)
    for fault in shelf.refusals:
        complain(f"A pack was left out: {fault}")
    for warning in shelf.warnings if warn else ():
        complain(f"Warning: {warning}")
    return shelf.library


def read_and_warn(file: str, library: Library) -> Scenario:
    """Raises FileError."""
    scenario = read_scenario(file, library)
    for warning in scenario.warnings:
        complain(f"Warning: {warning}")
    return scenario
