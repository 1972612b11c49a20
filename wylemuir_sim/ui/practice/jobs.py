"""Work for the coach, done in another process where there is one to be had."""

from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Generic, ParamSpec, TypeVar

from wylemuir_sim.players.feedback import Feedback
from wylemuir_sim.players.workers import Workers

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Job(Generic[_Result]):
    """If no worker can start, or one dies, the work is done on the spot: late, but not lost."""

    def __init__(
        self,
        workers: Workers,
        work: Callable[_Arguments, _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> None:
        self._work = partial(work, *arguments, **keywords)
        try:
            self._future: Future[_Result] | None = workers.submit(self._work)
        except OSError:
            self._future = None

    @property
    def is_done(self) -> bool:
        return self._future is None or self._future.done()

    def result(self) -> _Result:
        try:
            if self._future and not self._future.cancelled():
                return self._future.result()
        except BrokenProcessPool:
            pass
        return self._work()

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()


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
