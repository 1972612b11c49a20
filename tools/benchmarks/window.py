"""Window: launch and idling"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable

from tools.benchmarks import Row

# Runs the real command. It speaks after its first frame, when all is drawn, and after idling.
_PROBE = """
import sys, time
from itertools import count
from wylemuir_sim.cli.main import main
from wylemuir_sim.ui.app import App

frame, start, frames = App.frame, [], count()

def timed_frame(app, seconds):
    frame(app, seconds)
    if next(frames) == 0:
        print(time.process_time(), flush=True)
    elif not start and not app.dirty and not app.drafts.waiting:
        print(flush=True)
        start.extend((time.perf_counter(), time.process_time()))
    elif start and (idled := time.perf_counter() - start[0]) > float(sys.argv[1]):
        print((time.process_time() - start[1]) / idled, flush=True)
        app.quit()

App.frame = timed_frame
main([])
"""


def _launch(idle_seconds: float, bytecode: str) -> tuple[float, float, float, float]:
    """Seconds to the first frame, by clock and CPU; seconds to the whole picture; idle load."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"SDL_VIDEODRIVER": "dummy", **os.environ, "WYLEMUIR_HOME": home}
        environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONPYCACHEPREFIX": bytecode}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-c", _PROBE, str(idle_seconds)]
        began = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
            lines = iter(game.stdout or ())
            cpu, clock = float(next(lines)), time.perf_counter() - began
            next(lines)
            return clock, cpu, time.perf_counter() - began, float(next(lines))


def run(quick: bool) -> Iterable[Row]:
    with tempfile.TemporaryDirectory() as bytecode:
        _launch(0, bytecode)  # Compiles the modules, as installing does.
        runs = [_launch(0.3 if quick else 2, bytecode) for _ in range(1 if quick else 5)]
    clock, cpu, whole, idle = (statistics.median(figures) for figures in zip(*runs, strict=True))
    yield Row("Launch to menu", f"{clock:.2f} s ({cpu:.2f} s of CPU)", "under 1.5 s", clock < 1.5)
    yield Row("Launch to the mat beside the menu", f"{whole:.2f} s")
    yield Row("Idle window", f"{idle:.1%} of a core", "under 5%", idle < 0.05)
