"""The cards and the files that a command plays with."""

from collections.abc import Iterable
from pathlib import Path

from wylemuir_sim.cli.reporting import complain
from wylemuir_sim.files.packs import load_library
from wylemuir_sim.files.scenarios import Scenario, read_scenario
from wylemuir_sim.rules.model.setup import Library


def library_for(packs: Iterable[Path]) -> Library:
    """Shipped cards, the user's, and these packs. A broken pack is reported and left out."""
    library, faults = load_library(packs)
    for fault in faults:
        complain(f"A pack was left out: {fault}")
    return library


def read_and_warn(file: str, library: Library) -> Scenario:
    """Raises FileError."""
    scenario = read_scenario(file, library)
    for warning in scenario.warnings:
        complain(f"Warning: {warning}")
    return scenario
