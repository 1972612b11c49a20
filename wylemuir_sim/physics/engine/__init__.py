"""The engine: exact slides between contacts, and pymunk at each impact."""

from wylemuir_sim.physics.engine.checks import check_launch
from wylemuir_sim.physics.engine.layout import layout_of
from wylemuir_sim.physics.engine.shot import Simulation
from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.physics.table import Launch, Table

__all__ = ["simulate"]


def simulate(table: Table, launch: Launch, *, paths: bool = True) -> Outcome:
    """Play one flick until everything has stopped or left the mat.

    Pieces are left where they end, even off the mat or on top of one another. `paths=False` saves
    time and changes nothing else. Shots that share one `Table` object share its preparation.
    Raises ValueError for a number that is not finite or makes no physical sense.
    """
    layout = layout_of(table)
    check_launch(launch, layout.rider_ids)
    return Simulation(layout, recording=paths).play(launch)
