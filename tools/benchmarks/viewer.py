"""Replays

A 1920 by 1080 window with no display. Times are the CPU time of its process, on every thread,
unless a row says otherwise. Seeks and exports are of random moves on the practice table.
"""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pygame

from tools.benchmarks import Row
from tools.benchmarks.records import played
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.players.selfplay import ROUND_LIMIT, deal_out, play_out, with_computers
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.export.dialog import ExportDialog
from wylemuir_sim.ui.library.screen import LibraryScreen
from wylemuir_sim.ui.replay.screen import Viewer

_FRAME = 1 / 60
_NOTICED = 0.05  # Seconds: a pause of three frames.


class _Cost(NamedTuple):
    cpu: float
    clock: float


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
            yield from _exporting(viewer, "This shot")
            yield from _exporting(viewer, "Whole game", seconds=1 if quick else 5)
            yield from _reviewing(app, Path(home, "match.yaml"), 1 if quick else ROUND_LIMIT)
            yield from _listing(app, path, count)
        finally:
            app.quit()
            app.window.destroy()


def _frame(app: App, first: Callable[[], object] = lambda: None) -> _Cost:
    cpu, clock = time.process_time(), time.perf_counter()
    first()
    app.frame(_FRAME)
    return _Cost(time.process_time() - cpu, time.perf_counter() - clock)


def _frames_while(
    app: App, goes_on: Callable[[], bool], first: Callable[[], object] = lambda: None
) -> list[_Cost]:
    """At the window's own pace, which leaves workers their time. A wait counts as its frame's."""
    costs, clock = [_frame(app, first)], pygame.Clock()
    while goes_on():
        started = time.process_time()
        clock.tick(1 / _FRAME)
        waiting, cost = time.process_time() - started, _frame(app)
        costs.append(cost._replace(cpu=cost.cpu + waiting))
    return costs


def _spread(times: Sequence[float]) -> tuple[str, float]:
    slow = sorted(times)[len(times) * 95 // 100]
    words = f"median {statistics.median(times) * 1e3:.1f} ms, 95th percentile {slow * 1e3:.1f} ms"
    return f"{words}, longest {max(times) * 1e3:.0f} ms", slow


def _smoothness(measure: str, costs: list[_Cost]) -> Iterator[Row]:
    cpu, clock = zip(*costs, strict=True)
    words, slow = _spread(cpu)
    target = f"95th within a frame, longest under {_NOTICED * 1e3:.0f} ms"
    yield Row(measure, words, target, slow < _FRAME and max(cpu) < _NOTICED)
    yield Row(f"The same {len(costs)} frames by the clock", _spread(clock)[0])


def _settle(app: App) -> None:
    """Waits for the mat's face."""
    _frames_while(app, lambda: app.drafts.waiting)


def _seeking(viewer: Viewer, count: int) -> Row:
    head, random = viewer.playhead, Random(1)

    def seek() -> None:
        head.seek(random.randint(1, head.story.last), random.random())
        viewer.refresh()

    _settle(viewer.app)
    words, slow = _spread([_frame(viewer.app, seek).cpu for _ in range(count)])
    measure = f"Seek to a random instant and draw the window, {head.story.last:,} moves"
    return Row(measure, words, "95th within a frame", slow < _FRAME)


def _exporting(viewer: Viewer, span: str, seconds: float = 120) -> Iterator[Row]:
    """From the click on Export until the file is shown, or it is cancelled after `seconds`."""
    app, dialog = viewer.app, ExportDialog(viewer.app, viewer.playhead, viewer.aids)
    dialog.first, dialog.last = dialog.spans[span]
    _frame(app, lambda: app.push(dialog))
    end = time.perf_counter() + seconds

    def start() -> None:
        dialog.start()
        dialog.refresh()

    costs = _frames_while(app, lambda: dialog.is_working and time.perf_counter() < end, start)
    costs.append(_frame(app, app.screen.close))
    yield from _smoothness(f"A frame while a GIF is exported: {span.lower()}", costs)


def _reviewing(app: App, path: Path, rounds: int) -> Iterator[Row]:
    """A quick match from its record, which plays on while its review fills in."""
    setup = quick_match(app.library, 1)
    match = History.start(with_computers(setup, deal_out(setup, ("easy",), 1), None))
    play_out(match, rounds)
    save_record(match, path)
    viewer = Viewer(app, open_history(path, app.library))
    app.push(viewer)
    _settle(app)

    def start() -> None:
        for key in (pygame.K_c, pygame.K_SPACE):
            app.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=chr(key)))

    opening, *costs = _frames_while(app, lambda: viewer.reviewing.progress is not None, start)
    yield Row("Open the review, which redraws the table smaller", f"{opening.cpu * 1e3:.0f} ms")
    measure = f"A frame of a replay while its review fills in, {len(match.nodes) - 1} moves"
    yield from _smoothness(measure, costs)


def _listing(app: App, path: Path, count: int) -> Iterator[Row]:
    for number in range(1, count):
        shutil.copy(path, path.with_stem(str(number)))
    opening = _frame(app, lambda: app.push(LibraryScreen(app))).cpu
    yield Row(f"Open the list of {count} records", f"{opening * 1e3:.0f} ms")
