"""The coach's odds, its map, and a long history of progress."""

import os
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from statistics import fmean, median, quantiles
from unittest.mock import patch

from tools.benchmarks import Row
from wylemuir_sim.files.drills import read_drill
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.game.drill_results import DrillResult
from wylemuir_sim.game.game import Game
from wylemuir_sim.players.coach.chart import chart
from wylemuir_sim.players.coach.odds import odds_of
from wylemuir_sim.players.coach.shot_goals import Wish, drill_wish, usual_wishes
from wylemuir_sim.players.coach.survey import CoachedShot, Survey
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table

_DRILLS = (
    "on_a_coin", "thin_cut", "three_at_a_stroke", "off_the_pillar", "between_friends",
    "just_enough", "spread_wide",
)  # fmt: skip
_SAMPLES = 2000


def _wishes(quick: bool) -> Iterator[Wish]:
    for name in _DRILLS[:1] if quick else _DRILLS:
        drill = read_drill(name, shipped_library())
        yield drill_wish(drill, drill.begin().play(drill.solution[0]), drill.solution[:1])
    if not quick:
        game = Game.start(practice_table(shipped_library()))
        acts = (option.move for option in game.prompt.options) if game.prompt else ()
        yield usual_wishes(game.play(next(iter(acts))))[0]


def _odds(quick: bool) -> Iterator[Row]:
    """On each table, the suggestion for two hands, and an aim a degree off."""
    random, stated, mapped, flicks = Random(1), [], [], []
    samples = _SAMPLES // 10 if quick else _SAMPLES
    for wish in _wishes(quick):
        if wish.game.prompt is None:
            continue
        shot = CoachedShot(wish, wish.game.prompt.flicks[0])
        survey = Survey.begin().finished(shot)
        flicks.append(int(survey.tried.sum()))
        for hand, aside in ((HANDS["steady"], 0), (HANDS["steady"], 1), (HANDS["shaky"], 0)):
            found = chart(shot, survey, hand, 0)
            if found.best:
                aim = replace(found.best, angle=found.best.angle + aside)
                released = (hand.release(aim, random, shot.fastest) for _ in range(samples))
                sampled = fmean(map(wish.is_granted_by, released))
                stated.append(100 * abs(odds_of(wish, aim, hand) - sampled))
                mapped.append(100 * abs(found.odds_at(aim) - sampled))
    against = f"against {samples:,} sampled flicks, {len(stated)} aims: mean, worst"
    result = f"{fmean(stated):.1f}, {max(stated):.1f} points"
    yield Row(
        f"Stated odds {against}", result, "within 5 points", None if quick else max(stated) <= 5
    )
    yield Row(f"The map's odds {against}", f"{fmean(mapped):.1f}, {max(mapped):.1f} points")
    yield Row("Flicks simulated for a map of 123,840 aims: median", f"{median(flicks):,.0f}")


def _frames() -> Row:
    """The window's own thread, while a worker fills in the map and the aim keeps moving."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from wylemuir_sim.ui.app import App
    from wylemuir_sim.ui.assembly import ROUTES
    from wylemuir_sim.ui.practice.drill_screen import DrillScreen
    from wylemuir_sim.ui.widgets import KeyPress

    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, WYLEMUIR_HOME=home):
        app = App(ROUTES, (1920, 1080))
        frames: list[float] = []
        screen = DrillScreen(app, read_drill("three_at_a_stroke", shipped_library()))
        app.push(screen)
        app.draw()
        screen.coach.switch(True)
        adviser = screen.coach.adviser
        while not (adviser.chart and adviser.chart.survey.is_done):
            start = time.thread_time()
            screen.table.on_key(KeyPress("left" if len(frames) % 20 < 10 else "right"))
            app.advance(1 / 60)
            app.draw()
            frames.append(1000 * (time.thread_time() - start))
            time.sleep(1 / 60)
        app.quit()
        app.window.destroy()
    result = f"{median(frames):.1f}, {quantiles(frames, n=20)[-1]:.1f} ms"
    return Row("A 1920×1080 frame while the map fills in: median, 95th percentile", result)


def _progress(attempts: int) -> Row:
    result = DrillResult(
        "Ada", datetime.now(UTC), "drills/x", "cuts", True, False, 1400.0, 1.2, 0.03
    )
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, WYLEMUIR_HOME=home):
        ledger = Ledger()
        for _ in range(100):
            ledger.add(result)
        (written,) = ledger.folder.iterdir()
        for number in range(1, attempts // 100):
            written.with_stem(str(number)).write_bytes(written.read_bytes())
        start = time.process_time()
        count = len(Ledger().results("Ada"))
        return Row(f"Reading {count:,} attempts", f"{time.process_time() - start:.2f} s")


def run(quick: bool) -> Iterator[Row]:
    yield from _odds(quick)
    if not quick:
        yield _frames()
    yield _progress(200 if quick else 5000)
