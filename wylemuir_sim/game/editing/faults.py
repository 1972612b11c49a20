"""Why a design cannot be played or saved."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wylemuir_sim.game.editing.changes import why_not_ride, wyvern_under
from wylemuir_sim.game.editing.design import NO_GOAL, Design, Thing
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.geometry import blocker, is_on_mat
from wylemuir_sim.physics.table import Body
from wylemuir_sim.rules.model.errors import SetupError


class Fault(NamedTuple):
    """`thing` is set if something lies where it may not, which tidying puts right."""

    words: str
    thing: Thing | None = None
    in_goal: bool = False


def as_sentence(error: SetupError) -> str:
    words = str(error)
    return f"{words[:1].upper()}{words[1:]}."


def faults_of(design: Design) -> list[Fault]:
    """Every misplaced thing, or failing those the first reason why the rules refuse the table."""
    if faults := misplaced(design):
        return faults
    if not any(piece.is_character for piece in design.scene.pieces):
        return [Fault("The table needs a hero or another character.")]
    if design.has_goal and design.goal._replace(by=(), turns=1) == NO_GOAL:
        return [Fault("The goal asks for nothing yet. Mark a target.", in_goal=True)]
    try:
        design.begin() if design.has_goal else Game.start(design.setup)
    except SetupError as error:
        return [Fault(as_sentence(error), in_goal=error.field[:1] == ("goal",))]
    return []


def misplaced(design: Design) -> list[Fault]:
    return list(_misplaced(design))


def _misplaced(design: Design) -> Iterator[Fault]:
    table = design.table
    for count, body in enumerate(table.bodies):
        thing = design.thing_of(body.id)
        if not is_on_mat(table, body):
            yield Fault(f"{design.name(thing)} is not wholly on the mat.", thing)
        elif (other := blocker(replace(table, bodies=table.bodies[:count]), body)) is not None:
            if isinstance(other, Body):
                yield _overlap(design, thing, design.thing_of(other.id))
            else:
                yield _overlap(design, thing, Thing("obstacle", table.obstacles.index(other)))
    for thing in design.things():
        at = design.spot(thing) if thing.kind != "piece" else None
        if at and not is_on_mat(table, Body("", at, 0, 0)):
            yield Fault(f"{design.name(thing)} is off the mat.", thing)


def _overlap(design: Design, thing: Thing, other: Thing) -> Fault:
    for upper in (thing, other):
        rider, wyvern = design.piece(upper), wyvern_under(design, upper)
        if rider and wyvern:
            unseated = f"{rider.name} lies on {wyvern.name}. Press Space to seat it."
            return Fault(why_not_ride(design, rider, wyvern) or unseated, upper)
    return Fault(f"{design.name(thing)} overlaps {design.name(other)}.", thing)
