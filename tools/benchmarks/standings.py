"""Standings

Copies of one record, each with its own date, seed, winner and four of twelve people. CPU time.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

from tools.benchmarks import Row
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.people import People
from wylemuir_sim.files.records import dump_record
from wylemuir_sim.game.history import History
from wylemuir_sim.game_night.results import read_results
from wylemuir_sim.game_night.tables import with_teams
from wylemuir_sim.rules.model.moves import Concede
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match


def run(quick: bool) -> Iterator[Row]:
    count = 20 if quick else 1000
    dummies = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, dummies, WYLEMUIR_HOME=home):
        _write_records(records_folder(), count)
        cold = _cpu(lambda: read_results(records_folder()))
        yield Row(f"Reading {count:,} records with no cache", f"{cold:.2f} s")
        for measure, work in (("The Standings page", _page), ("`wylemuir standings`", _command)):
            cached = min(work() for _ in range(3))
            yield Row(f"{measure}, once cached", f"{cached:.2f} s", "under 1 s", cached < 1)


def _write_records(folder: Path, count: int) -> None:
    setup = with_teams(quick_match(shipped_library(), 0), (["P0", "P1"], ["P2", "P3"]), People())
    texts, random = [], Random(1)
    for loser in ("heroic", "catacomb"):
        history = History.start(setup)
        history.play(Concede(loser))
        texts.append(dump_record(history))
    folder.mkdir()
    for number in range(count):
        saved = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)).isoformat()
        text = re.sub(r"saved: .*", f"saved: '{saved}'", random.choice(texts), count=1)
        for seat, person in enumerate(random.sample(range(12), 4)):
            text = text.replace(f"name: P{seat},", f"name: Person {person},", 1)
        text = text.replace("\nseed: 0", f"\nseed: {number}", 1)
        (folder / f"{number}.yaml").write_text(text, encoding="utf-8")


def _cpu(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _page() -> float:
    """From the menu's button to the table on the screen."""
    from wylemuir_sim.ui.app import App
    from wylemuir_sim.ui.assembly import ROUTES
    from wylemuir_sim.ui.game_night.screen import GameNightScreen

    def show() -> None:
        screen = GameNightScreen(app)
        screen.tab = "Standings"
        app.push(screen)
        app.draw()

    app = App(ROUTES, (1280, 720))
    seconds = _cpu(show)
    app.quit()
    app.window.destroy()
    return seconds


def _command() -> float:
    """The whole process, which reports its own time."""
    script = "import time; from wylemuir_sim.cli.main import main; main(['standings']); "
    command = [sys.executable, "-c", script + "print(time.process_time())"]
    return float(subprocess.run(command, capture_output=True, check=True).stdout.split()[-1])
