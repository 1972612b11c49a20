"""Reads and writes drills, and lists the shipped ones and the user's own."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.finding import find_scenario, yaml_files
from wylemuir_sim.files.moves import move_keys
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenario_writing import head_keys, table_keys
from wylemuir_sim.files.scenarios import Scenario, read_scenario
from wylemuir_sim.game.drills import SKILLS, Drill, Vary
from wylemuir_sim.game.goals import Goal, Ring
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.model.traits import CARDS
from wylemuir_sim.shipped import shipped_path

OWN = "own/"  # What the id of a drill in the user's folder begins with.


def drills_folder() -> Path:
    """Drills saved here are listed beside the shipped ones."""
    return user_path("drills")


def own_id(path: Path) -> str:
    return f"{OWN}{path.stem}"


def drill_of(scenario: Scenario, drill_id: str = "") -> Drill:
    """Raises FileError if the scenario has no goal, or one that does not fit its table."""
    keys, more = scenario.extras.goal, scenario.extras.drill
    if keys is None:
        raise scenario.document.error("this scenario has no `goal`, so it is not a drill")
    actor = next(iter(keys.by), "")
    rings = tuple(Ring(ring.piece or actor, Point(*ring.at), ring.radius) for ring in keys.stop)
    goal = Goal(**{**dict(keys), "stop": rings})
    details: dict[str, Any] = {**dict(more), "vary": Vary(**dict(more.vary))} if more else {}
    description = scenario.extras.description
    drill = Drill(scenario.setup, goal, scenario.moves, drill_id, description, **details)
    try:
        drill.begin()
    except SetupError as error:
        raise scenario.document.error(str(error), *error.field) from None
    return drill


def read_drill(file: str | Path, library: Library) -> Drill:
    """Raises FileError. A shipped drill ignores owners' packs, so that its solution holds."""
    path = find_scenario(file)
    folder, drill_id = path.resolve().parent, ""
    if folder.parent == shipped_path("scenarios").resolve():
        library, drill_id = shipped_library(), f"{folder.name}/{path.stem}"
    elif folder == drills_folder().resolve():
        drill_id = own_id(path)
    return drill_of(read_scenario(path, library), drill_id)


@cache
def _shipped(folder: str) -> tuple[Drill, ...]:
    paths = yaml_files(shipped_path("scenarios") / folder)
    return tuple(sorted((read_drill(path, shipped_library()) for path in paths), key=_place))


def _place(drill: Drill) -> tuple[int, int]:
    return list(SKILLS).index(drill.skill), drill.level


def lessons() -> tuple[Drill, ...]:
    return _shipped("lessons")


def shipped_drills() -> tuple[Drill, ...]:
    """By skill, and then from the easiest."""
    return _shipped("drills")


def own_drills(library: Library) -> tuple[list[Drill], list[FileError]]:
    """The drills in the user's folder, and what is wrong with the files that were left out."""
    drills, errors = [], []
    for path in yaml_files(drills_folder()):
        try:
            drills.append(read_drill(path, library))
        except FileError as error:
            errors.append(error)
    return sorted(drills, key=_place), errors


def drill_keys(drill: Drill) -> dict[str, Any]:
    """With the cards and measurements too, so that later changes to them spare the solution."""
    goal = _changed(drill.goal._asdict(), Goal._field_defaults)
    if drill.goal.stop:
        goal["stop"] = [ring._asdict() for ring in drill.goal.stop]
    details = {name: getattr(drill, name) for name in ("skill", "level", "hint", "tips", "moral")}
    details["vary"] = _changed(drill.vary._asdict(), Vary._field_defaults)
    keys = {
        "format": limits.FORMAT,
        "title": drill.setup.title,
        "description": drill.description,
        "goal": goal,
        "drill": {name: value for name, value in details.items() if value},
        **head_keys(drill.setup),
        **table_keys(_trimmed(drill.setup), None),
        "moves": [move_keys(move) for move in drill.solution],
    }
    return {name: value for name, value in keys.items() if value}


def _changed(values: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value != defaults.get(name)}


def _trimmed(setup: Setup) -> Setup:
    """With only the cards that its pieces have or hold, and those that these name in turn."""
    waiting = [name for piece in setup.pieces for name in (piece.card, *(piece.cards or ()))]
    wanted = set()
    while waiting:
        card = setup.cards.get(waiting.pop())
        if card is not None and card.id not in wanted:
            wanted.add(card.id)
            summoned = (shot.argument for sequence in card.sequences for shot in sequence.shots)
            waiting += filter(None, (card.ability, card.wyvern, *CARDS.of(card), *summoned))
    cards = {name: card for name, card in setup.cards.items() if name in wanted}
    return replace(setup, cards=cards, mats={})
