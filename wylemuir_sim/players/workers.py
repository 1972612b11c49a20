"""Worker processes, for thinking that must not hold up the window."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from ctypes import c_double
from functools import partial
from multiprocessing.connection import Connection
from typing import Generic, ParamSpec, Self, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Task = TypeVar("_Task")
_TASKS_AHEAD = 8
_MOST_WORKERS = 61  # Windows allows no more.

_progress = c_double()  # In a worker, this is memory that it shares with its pool.


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """A pool that starts on first use, replaces itself if a worker dies, and closes at once.

    Workers start by spawn on every system, so a job must be a module's top-level function, and
    its arguments and result must pickle. By default one core is left for the caller.
    """

    def __init__(self, count: int | None = None) -> None:
        self.count = min(count or max(1, min(4, core_count() - 1)), _MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._progress = c_double()

    @property
    def progress(self) -> float:
        """What a job last gave to `report_progress`."""
        return self._progress.value

    @progress.setter
    def progress(self, share: float) -> None:
        self._progress.value = share

    def submit(
        self,
        job: Callable[_Arguments, _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> Future[_Result]:
        """Returns at once. Poll the future's `done`, and `cancel` it if it is no longer wanted."""
        try:
            return self._started().submit(job, *arguments, **keywords)
        except BrokenProcessPool:
            self.close()
            return self._started().submit(job, *arguments, **keywords)

    def close(self) -> None:
        """Drop waiting jobs and stop running ones. A later `submit` starts afresh."""
        if self._pool is not None:
            pool, self._pool = self._pool, None
            for end in self._lifeline:
                end.close()
            pool.shutdown(cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._lifeline = context.Pipe(duplex=False)
            self._progress = context.RawValue(c_double)
            shared = self._lifeline[0], self._progress
            self._pool = ProcessPoolExecutor(self.count, context, _serve, shared)
        return self._pool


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
    def has_no_worker(self) -> bool:
        return self._future is None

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


def in_parallel(
    job: Callable[[_Task], _Result], tasks: Iterable[_Task], processes: int
) -> Iterator[_Result]:
    """Each task's result, in order. With one process the work is done right here."""
    if processes == 1:
        yield from map(job, tasks)
        return
    with Workers(processes) as workers:
        waiting: deque[Future[_Result]] = deque()
        for task in tasks:
            waiting.append(workers.submit(job, task))
            if len(waiting) > _TASKS_AHEAD * processes:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def report_progress(share: float) -> None:
    """For a long job to say how much of it is done."""
    _progress.value = share


def _serve(lifeline: Connection, progress: c_double) -> None:
    """Leaves Ctrl+C to the parent, yields the processor to it, and never outlives it."""
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)
