import multiprocessing
import os
import time
from concurrent.futures.process import BrokenProcessPool

import pytest

from tests.support.tables import planned
from wylemuir_sim.players.computer import LEVELS, decide
from wylemuir_sim.players.workers import Workers


def test_a_spawned_worker_decides_as_this_process_does():
    game = planned("team", seed=5).choose("arrange_all").game
    with Workers(1) as workers:
        assert workers.submit(os.getpid).result(60) != os.getpid()
        thought = workers.submit(decide, game, LEVELS["normal"])
        assert thought.result(60) == decide(game, LEVELS["normal"])


def test_a_dead_worker_is_replaced():
    with Workers(1) as workers:
        with pytest.raises(BrokenProcessPool):
            workers.submit(os._exit, 1).result(60)
        assert workers.submit(abs, -3).result(60) == 3


def test_closing_stops_a_running_job():
    with Workers(1) as workers:
        worker = workers.submit(os.getpid).result(60)
        endless = workers.submit(time.sleep, 3600)
    assert endless.done()
    assert worker not in [child.pid for child in multiprocessing.active_children()]
