"""The coach's word on a shot, which a worker finds."""

from wylemuir_sim.players.feedback import Feedback
from wylemuir_sim.players.workers import Job


class Remark:
    """The coach's word on one shot, which `said` holds once a worker has found it."""

    def __init__(self, job: Job[Feedback] | None = None) -> None:
        self.said: Feedback | None = None
        self._job = job

    def collect(self) -> bool:
        """Answers whether it has just come in."""
        if not (self._job and self._job.is_done):
            return False
        self.said, self._job = self._job.result(), None
        return True
