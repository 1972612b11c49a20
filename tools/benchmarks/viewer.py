"""Replays

Random flicks on the practice table, in a 1920 by 1080 window with no display. Times are CPU time.
"""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from unittest.mock import patch

from tools.benchmarks import Row
from tools.benchmarks.records import played
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.export.dialog import ExportDialog
from wylemuir_sim.ui.library.screen import LibraryScreen
from wylemuir_sim.ui.replay.screen import Viewer

_FRAME = 1 / 60


def run(quick: bool) -> Iterator[Row]:
    moves, count = (20, 10) if quick else (500, 500)
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, drivers, WYLEMUIR_HOME=home):
        path = records_folder() / "0.yaml"
        save_record(played(moves), path)
        app = App(ROUTES, (1920, 1080))
        try:
            viewer = Viewer(app, open_history(path, shipped_library()))
            app.push(viewer)
            yield _seeking(viewer, count)
            yield _exporting(viewer)
            yield from _listing(app, path, count)
        finally:
            app.quit()
            app.window.destroy()


def _frame(app: App, first: Callable[[], object] = lambda: None) -> float:
    started = time.process_time()
    first()
    app.advance(_FRAME)
    app.draw()
    return time.process_time() - started


def _spread(times: list[float]) -> tuple[str, float]:
    slow = sorted(times)[len(times) * 95 // 100]
    words = f"median {statistics.median(times) * 1e3:.1f} ms, 95th percentile {slow * 1e3:.1f} ms"
    return words, slow


def _seeking(viewer: Viewer, count: int) -> Row:
    head, random = viewer.playhead, Random(1)

    def seek() -> None:
        head.seek(random.randint(1, head.story.last), random.random())
        viewer.refresh()

    _frame(viewer.app)
    words, slow = _spread([_frame(viewer.app, seek) for _ in range(count)])
    measure = f"Seek to a random instant and draw the window, {head.story.last:,} moves"
    return Row(measure, words, "within a frame", slow < _FRAME)


def _exporting(viewer: Viewer) -> Row:
    dialog = ExportDialog(viewer.app, viewer.playhead, viewer.aids)
    viewer.app.push(dialog)
    dialog.start()
    times = []
    while dialog.is_working:
        times.append(_frame(viewer.app))
    words = f"{_spread(times)[0]}, worst {max(times) * 1e3:.0f} ms"
    return Row("A frame of the window while a shot is exported as a GIF", words)


def _listing(app: App, path: Path, count: int) -> Iterator[Row]:
    for number in range(1, count):
        shutil.copy(path, path.with_stem(str(number)))
    opening = _frame(app, lambda: app.push(LibraryScreen(app)))
    yield Row(f"Open the list of {count} records", f"{opening * 1e3:.0f} ms")
