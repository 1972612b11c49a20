"""Opens scenarios, drills and records for editing, and saves tables in the user folder."""

import re
import unicodedata
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import Stamp, delete_file, stamp_of, write_new
from wylemuir_sim.files.drills import drill_keys, drill_of, drills_folder
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.finding import find_scenario, yaml_files
from wylemuir_sim.files.listing import scenarios_folder
from wylemuir_sim.files.scenario_keys import ScenarioKeys
from wylemuir_sim.files.scenario_writing import head_keys, table_keys
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.files.yaml_writing import proofread_yaml, write_yaml
from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.game.editing.faults import faults_of
from wylemuir_sim.game.editing.sources import design_of_position, design_of_table
from wylemuir_sim.game.positions import PRACTICE
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.setup import Library

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Home(NamedTuple):
    """The file that a design may be saved over, as long as nobody else has changed it."""

    path: Path
    stamp: Stamp

    def suits(self, design: Design) -> bool:
        return self.path.parent == _folder(design) and stamp_of(self.path) == self.stamp


def _folder(design: Design) -> Path:
    return (drills_folder() if design.has_goal else scenarios_folder()).absolute()


def own_tables() -> list[Path]:
    """The user's scenarios and drills, newest first."""
    paths = [*yaml_files(scenarios_folder()), *yaml_files(drills_folder())]
    return sorted(paths, key=stamp_of, reverse=True)


def open_design(file: str | Path, library: Library) -> tuple[Design, Home | None]:
    """A file has no `Home` if saving over it would lose something. Raises FileError."""
    path = find_scenario(file).absolute()
    stamp = stamp_of(path)
    scenario = read_scenario(path, library)
    setup, extras = scenario.setup, scenario.extras
    try:
        if scenario.record or setup.mode != PRACTICE:
            scene = (scenario.record or scenario.start()).scene
            return design_of_position(setup, scene, library, reveal=bool(scene.winner)), None
        table = drill_of(scenario) if extras.goal else Design(setup, description=extras.description)
        design = design_of_table(table, library)
        faults_of(design)
    except SetupError as error:
        raise scenario.document.error(str(error), *error.field) from None
    home = Home(path, stamp)
    has_more = scenario.expect or any(scenario.comments) or scenario.moves != design.solution
    return design, home if home.suits(design) and not has_more else None


def save_design(design: Design, library: Library, home: Home | None = None) -> Home:
    """A drill if it has a goal, or else a scenario; as a new file unless `home` suits it.

    A solution that no longer works is left out. Raises FileError, also for an illegal table.
    """
    if faults := faults_of(design):
        raise FileError(_wanted_path(design), f"not saved. {faults[0].words}")
    if home and home.suits(design):
        write_yaml(home.path, _keys(design, library), ScenarioKeys)
        return Home(home.path, stamp_of(home.path))
    return save_anew(design, library)


def save_anew(design: Design, library: Library) -> Home:
    """Writes a new file even if the table is illegal, as after a crash. Raises FileError."""
    path = write_new(_wanted_path(design), proofread_yaml(_keys(design, library), ScenarioKeys))
    return Home(path, stamp_of(path))


def delete_table(path: Path) -> None:
    """Raises FileError."""
    if path not in own_tables():
        raise FileError(path, "only one of your own scenarios or drills can be deleted")
    delete_file(path)


def _wanted_path(design: Design) -> Path:
    letters = unicodedata.normalize("NFKD", design.setup.title).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall(r"[a-z0-9]+", letters.lower()))[:40]
    if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem):
        stem = "table"
    return _folder(design) / f"{stem}.yaml"


def _keys(design: Design, library: Library) -> dict[str, Any]:
    if design.has_goal:
        return drill_keys(design if design.has_solution else replace(design, solution=()))
    # The mat and measurements are written out, so that other sizes cannot make discs overlap.
    setup = replace(design.setup, mats={})
    keys = {
        "format": limits.FORMAT,
        "title": setup.title,
        "description": design.description,
        **head_keys(setup),
        **table_keys(setup, replace(library.blank_setup(setup.rules), mats={})),
        "physics": asdict(setup.physics),
    }
    return {name: value for name, value in keys.items() if value}
