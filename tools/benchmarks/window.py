"""Window: launch and idling"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable

from tools.benchmarks import Row

# Runs the real command. It speaks after its first frame, and again after idling.
_PROBE = """
import sys, time
from wylemuir_sim.cli.main import main
from wylemuir_sim.ui.app import App

frame, start = App.frame, []

def timed_frame(app, seconds):
    frame(app, seconds)
    if not start:
        print(time.process_time(), flush=True)
        start.extend((time.perf_counter(), time.process_time()))
    elif (idled := time.perf_counter() - start[0]) > float(sys.argv[1]):
        print((time.process_time() - start[1]) / idled, flush=True)
        app.quit()

App.frame = timed_frame
main([])
"""


def _launch(idle_seconds: float) -> tuple[float, float, float]:
    """Seconds to the first frame by the clock and by CPU time, and the idle share of a core."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"SDL_VIDEODRIVER": "dummy", **os.environ, "WYLEMUIR_HOME": home}
        environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        command = [sys.executable, "-c", _PROBE, str(idle_seconds)]
        began = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
            lines = iter(game.stdout or ())
            cpu = float(next(lines))
            return time.perf_counter() - began, cpu, float(next(lines))


def run(quick: bool) -> Iterable[Row]:
    runs = [_launch(0.3 if quick else 2) for _ in range(1 if quick else 5)]
    clock, cpu, idle = (statistics.median(figures) for figures in zip(*runs, strict=True))
    yield Row("Launch to menu", f"{clock:.2f} s ({cpu:.2f} s of CPU)", "under 1.5 s", clock < 1.5)
    yield Row("Idle window", f"{idle:.1%} of a core", "under 5%", idle < 0.05)
