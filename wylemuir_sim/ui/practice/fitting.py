"""Has drills solved for the owner's set by a worker, and holds the table until one is."""

from collections.abc import Callable
from typing import NamedTuple

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.players.refitting import refitted
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.ui.play.extension import Extension


class FittedDrill(NamedTuple):
    """The drill to play, and what to tell its player about its measurements."""

    drill: Drill
    note: str = ""
    is_pending: bool = False


class Fitter:
    def __init__(self, profile: Profile, workers: Workers) -> None:
        self._profile, self._workers = profile, workers
        self._jobs: dict[str, Job[Drill | None]] = {}

    def fitted(self, drill: Drill) -> FittedDrill:
        """Returns at once. The first call for a drill sets the work going."""
        if drill.id not in self._jobs:
            if drill.on_set(self._profile) == drill:
                return FittedDrill(drill)
            self._jobs[drill.id] = Job(self._workers, refitted, drill, self._profile)
        job = self._jobs[drill.id]
        if not job.is_done:
            return FittedDrill(drill, is_pending=True)
        if solved := job.result():
            return FittedDrill(solved, "Played with the measurements of your set.")
        return FittedDrill(
            drill, "No fair shot was found for your set, so this table keeps its own measurements."
        )


class AwaitingFit(Extension):
    """Nothing can be flicked meanwhile, since it would be with the wrong weight."""

    def __init__(self, fitter: Fitter, drill: Drill, on_fitted: Callable[[Drill], object]) -> None:
        self._fitter, self._drill, self._on_fitted = fitter, drill, on_fitted

    def holds_play(self) -> bool:
        return True

    def instruction(self) -> tuple[str, str]:
        return "Working this out for your set…", "It takes a moment."

    def advance(self, seconds: float) -> None:
        if not self._fitter.fitted(self._drill).is_pending:
            self._on_fitted(self._drill)
