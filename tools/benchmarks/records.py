"""Records

Random flicks on the practice table. Times are CPU time unless a row says otherwise.
"""

import os
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from unittest.mock import patch

from tools.benchmarks import Row
from wylemuir_sim.files.autosave import Autosave
from wylemuir_sim.files.listing import read_entry
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table

_FRAME = 1 / 60
_LINEAR_SLACK = 1.25


def run(quick: bool) -> Iterator[Row]:
    few, many = (20, 60) if quick else (500, 5000)
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, WYLEMUIR_HOME=folder):
        costs = []
        for moves in (few, many):
            history, path = played(moves), Path(folder, f"{moves}.yaml")
            costs.append(_costs(history, path))
            yield from _rows(moves, costs[-1], path, targets=moves == few)
            yield from _autosave_rows(history, 3 if quick else 30)
        most = many / few * _LINEAR_SLACK
        for name in costs[0]:
            growth = costs[1][name] / costs[0][name]
            measure = f"{name.capitalize()}, {many:,} moves against {few:,}"
            yield Row(measure, f"{growth:.1f}×", "linear", growth <= most)


def played(moves: int) -> History:
    history, random = History.start(practice_table(shipped_library())), Random(1)
    for _ in range(moves):
        history.play(random_move(history.game, random))
    return history


def _cpu(work: Callable[[], object], tries: int = 3) -> float:
    times = []
    for _ in range(tries):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return max(min(times), 1e-9)


def _costs(history: History, path: Path) -> dict[str, float]:
    def save() -> None:
        path.unlink(missing_ok=True)
        save_record(history, path)

    costs = {"saving": _cpu(save), "opening": _cpu(lambda: open_history(path, shipped_library()))}
    tracemalloc.start()
    opened = open_history(path, shipped_library())
    costs["memory"] = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del opened
    return costs


def _rows(moves: int, costs: dict[str, float], path: Path, targets: bool) -> Iterator[Row]:
    def row(measure: str, result: str, target: str, met: bool) -> Row:
        measure = f"{measure}, {moves:,} moves"
        return Row(measure, result, target, met) if targets else Row(measure, result)

    size, opening = path.stat().st_size / 1e6, costs["opening"]
    yield row("File size", f"{size:.2f} MB", "under 1 MB", size < 1)
    yield row("Open", f"{opening:.2f} s", "under 1 s", opening < 1)
    history = open_history(path, shipped_library())
    seek = _cpu(lambda: history.go_to(history.main_line()[-1]))
    yield row("Seek to the last move", f"{seek * 1e3:.2f} ms", "within a frame", seek < _FRAME)
    resuming = _cpu(lambda: open_history(path, shipped_library()).game)
    yield Row(f"Open and play on, {moves:,} moves", f"{resuming:.2f} s")
    yield Row(f"Memory once open, {moves:,} moves", f"{costs['memory'] / 1e6:.1f} MB")
    yield Row(f"List, {moves:,} moves", f"{_cpu(lambda: read_entry(path)) * 1e3:.1f} ms")


def _autosave_rows(history: History, saves: int) -> Iterator[Row]:
    """What saving takes from each frame that it overlaps, the first and longest save included."""
    moves, random = history.node.depth, Random(2)
    saver = Autosave(history)
    history.listeners.clear()
    frames = []
    for _ in range(saves):
        history.play(random_move(history.game, random))
        frames.append(_frame(saver.save))
        while saver.is_saving:
            frames.append(_frame())
    saver.close()
    used, late = zip(*frames, strict=True)
    measure = f"Save after a move, {moves:,} moves"
    yield Row(f"{measure}: CPU in one frame", _spread(used), "within a frame", max(used) < _FRAME)
    yield Row(f"{measure}: delay by the clock", _spread(late))


def _frame(first: Callable[[], object] = lambda: None) -> tuple[float, float]:
    """Like a frame's drawing, each sleep lets go of the interpreter and must win it back."""
    cpu, clock = time.process_time(), time.perf_counter()
    first()
    for _ in range(5):
        time.sleep(0.001)
    return time.process_time() - cpu, time.perf_counter() - clock - 0.005


def _spread(times: tuple[float, ...]) -> str:
    return f"median {statistics.median(times) * 1e3:.1f} ms, worst {max(times) * 1e3:.1f} ms"
