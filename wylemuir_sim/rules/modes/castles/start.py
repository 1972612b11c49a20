"""What comes before the first round: obstacles, then deployment (K8 to K11)."""

from collections.abc import Sequence

from wylemuir_sim.physics.table import Rect
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC
from wylemuir_sim.rules.modes.castles.obstacles import EACH_SHAPE, START_ZONE_SHARE, PlaceObstacle
from wylemuir_sim.rules.play.deployment import Deploy


def deployments(state: State, teams: Sequence[str]) -> tuple[Step, ...]:
    """The teams deploy in the order given. The heroic end is the left one."""
    width, height = state.mat.width, state.mat.height
    depth = width * START_ZONE_SHARE
    ends = Rect(0, 0, depth, height), Rect(width - depth, 0, width, height)
    order = sorted(teams, key=lambda team: (team != HEROIC, team == CATACOMB))
    return tuple(
        Deploy(team, zone=ends[team == CATACOMB or order.index(team) > 0], rule="K11")
        for team in teams
    )


def obstacle_turns(home: str, visitors: str) -> tuple[Step, ...]:
    return (PlaceObstacle(home), PlaceObstacle(visitors)) * EACH_SHAPE
