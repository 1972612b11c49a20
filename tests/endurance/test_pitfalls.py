"""Faults that other flicking games have had. docs/architecture.md lists the test of each."""

import math
import os
import subprocess
import sys
from dataclasses import fields
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pygame
import pytest
import yaml

from tests.endurance.games import play_on, random_history
from tests.support.records import TABLE, new_history, rush, scenario
from tests.support.scenes import piece, scene_of
from tests.support.table import Seat
from tests.support.tables import SLOWING, foe, hero, lay, near, wyvern
from wylemuir_sim.files.records import dump_record, save_record
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.ui import launch
from wylemuir_sim.ui.table.painter import picture

ROOT = Path(__file__).parent.parent.parent
WIDTH, HEIGHT, RADIUS = 700, 450, 12.5


def python(*arguments, without=(), **variables):
    environment = {key: value for key, value in os.environ.items() if key not in without}
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=120,
    )


# Each way off the mat: the spot inside it that a disc comes back to, and the heading out.
EXITS = [
    (Point(x, y), math.degrees(math.atan2(down, across)))
    for across, x in ((-1, RADIUS), (0, WIDTH / 2), (1, WIDTH - RADIUS))
    for down, y in ((-1, RADIUS), (0, HEIGHT / 2), (1, HEIGHT - RADIUS))
    if across or down
]


def before(spot, angle, distance, aside=0.0):
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return spot.x - distance * cos - aside * sin, spot.y - distance * sin + aside * cos


def assert_lie_clear(table, *names):
    for name in names:
        x, y = table[name].at
        assert RADIUS - 1e-3 <= x <= WIDTH - RADIUS + 1e-3
        assert RADIUS - 1e-3 <= y <= HEIGHT - RADIUS + 1e-3
        assert all(table.gap(name, other) >= -1e-3 for other in set(table.game.pieces) - {name})


def moved_back(table):
    return sorted(event.piece for event in table.events("moved"))


@pytest.mark.parametrize(("spot", "angle"), EXITS)
def test_a_disc_comes_back_at_each_edge_and_corner(spot, angle):
    table = lay(hero("ada", before(spot, angle, 100), "rush"), foe("far", (350, 225)))
    table.act("ada").flick("rush", angle, 3000)
    assert table["ada"].at == near(*spot)
    assert table["far"].at == (350, 225)


@pytest.mark.parametrize(("spot", "angle"), EXITS)
def test_two_discs_that_leave_by_one_spot_come_back_side_by_side(spot, angle):
    pieces = hero("ada", before(spot, angle, 100), "rush"), foe("bo", before(spot, angle, 40))
    table = lay(*pieces, foe("far", (350, 225)), physics={"restitution": 0.1})
    table.act("ada").flick("rush", angle, 4000)
    assert moved_back(table) == ["ada", "bo"]
    assert_lie_clear(table, "ada", "bo")
    distances = sorted(math.dist(table[name].at, spot) for name in ("ada", "bo"))
    assert distances == pytest.approx([0, 2 * RADIUS], abs=0.02)
    assert table["far"].at == (350, 225)


@pytest.mark.parametrize(("spot", "angle"), EXITS)
def test_a_disc_whose_spot_is_taken_comes_back_beside_it_and_pushes_nothing(spot, angle):
    # The shooter keeps an eighth of its speed, and stops 2 mm short of where the other returns.
    arriving = 8 * math.sqrt(2 * SLOWING * 33)
    pieces = hero("ada", before(spot, angle, 35.001), "rush"), foe("bo", before(spot, angle, 10))
    table = lay(*pieces).act("ada").flick("rush", angle, arriving)
    assert moved_back(table) == ["bo"]
    assert table["ada"].at == near(*before(spot, angle, 2))
    assert_lie_clear(table, "bo")
    assert table.gap("ada", "bo") == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize("seed", range(12))
def test_a_turned_position_gives_the_turned_result_after_the_rules_have_tidied_up(seed):
    def played(turned):
        random = Random(seed)
        spots = [(x, y) for x in range(20, 180, 40) for y in range(20, 140, 40)]
        spots = [(WIDTH - x, HEIGHT - y) if turned else (x, y) for x, y in spots]
        random.shuffle(spots)
        pieces = [hero("ada", spots.pop()), wyvern("drake", spots.pop()), foe("rider", "drake")]
        pieces += [foe(f"foe{number}", spots.pop()) for number in range(5)]
        return lay(*pieces).act("ada").hit(random.choice(("drake", "foe0")), 3000)

    one, other = played(False), played(True)
    assert sorted(event.text for event in one.log) == sorted(event.text for event in other.log)
    for name, first in one.game.pieces.items():
        assert other[name].at == near(WIDTH - first.at.x, HEIGHT - first.at.y)


_PLAY_ON = """
import sys
from pathlib import Path
from tests.endurance.test_pitfalls import ending
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.rules.model.setup import Library
for file in sys.argv[1:]:
    print(ending(open_history(Path(file), Library())))
"""


def ending(history):
    """Every bit of the table, and the log, after some more moves."""
    play_on(history, Random(2), 25)
    told = [event.text for node in history.node.path() for event in node.events]
    return ascii(([(p.id, p.at, p.angle) for p in history.game.pieces.values()], told))


def test_live_play_an_undo_and_a_reload_in_a_fresh_process_agree(tmp_path):
    live, files = [], []
    for mode in modes():
        history = play_on(random_history(mode, Random(1)), Random(1), 25)
        fork = history.node
        files.append(tmp_path / f"{mode}.yaml")
        save_record(history, files[-1])
        live.append(ending(history))
        while history.node is not fork:
            history.undo()
        assert ending(history) == live[-1]
    done = python("-c", _PLAY_ON, *files, PYTHONHASHSEED="1")
    assert done.stdout.splitlines() == live, done.stderr


def test_a_live_flick_is_rounded_before_it_is_simulated():
    with Seat(TABLE) as seat:
        seat.flick("ada", 10 * math.pi, 300 * math.e)
        flick, live = seat.moves[-1], seat.history
    assert (flick.angle, flick.speed) == (round(flick.angle, 3), round(flick.speed, 1))
    assert scenario(dump_record(live)).record.game.scene == live.game.scene


def test_a_record_leaves_no_measurement_to_a_default_that_could_change():
    history = new_history()
    rush(history)
    stored = yaml.load(dump_record(history), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    assert set(stored["physics"]) == {field.name for field in fields(Measurements)}


def test_one_swipe_has_one_speed_at_any_frame_rate():
    speeds = []
    for rate in (30, 60, 144):
        with Seat(TABLE) as seat:
            seat.app.change_settings(flick_style="swipe")
            seat.drag(seat.pixel("ada"), seat.pixel(Point(300, 225)), rate // 6, 1 / 6)
            speeds.append(seat.moves[-1].speed)
    assert speeds == pytest.approx([speeds[1]] * 3, rel=0.01)


@pytest.mark.parametrize("density", [1, 1.5])
def test_a_click_on_the_pixels_of_a_disc_selects_it(density):
    def shown(at):
        text = TABLE.replace("at: [100, 300]", f"at: [{at}]")
        seat = Seat(text, size=(1024, 640), density=density)
        return seat, pygame.surfarray.array3d(seat.screenshot()).astype(int)

    seat, elsewhere = shown("650, 400")
    seat.close()
    seat, here = shown("350, 60")
    with seat:
        changed = np.argwhere(np.abs(here - elsewhere).sum(axis=2) > 90)
        upper = changed[changed[:, 1] < changed[:, 1].mean()]
        seat.click(tuple(np.median(upper, axis=0).tolist()))
        assert seat.table.decision.piece == "grub"


def test_the_window_asks_windows_for_real_pixels_and_never_sets_a_mode(monkeypatch):
    seen = []
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.delattr(pygame.display, "set_mode")

    def resize_and_draw(app):
        app.window.size = 1300, 700
        app.frame(0)
        seen.append((os.environ["SDL_WINDOWS_DPI_AWARENESS"], app.surface.size))

    monkeypatch.setattr(launch, "run_guarded", resize_and_draw)
    launch.launch()
    assert seen == [("permonitorv2", (1300, 700))]


def test_a_slow_disc_is_drawn_a_little_further_at_every_third_of_a_pixel():
    def drawn(x):
        return pygame.surfarray.array3d(picture(scene_of(piece("ada", x, 200)), (700, 450)))

    frames = [drawn(300 + step / 3).astype(int) for step in range(7)]
    changes = [np.abs(later - earlier).sum() for earlier, later in pairwise(frames)]
    assert min(changes) > max(changes) / 3  # In whole pixels, two frames of three would not change.


def test_a_game_is_played_with_no_sound_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonexistent")
    with Seat(TABLE) as seat:
        seat.click(seat.pixel("ada"))
        seat.key("2")
        seat.flick_at("ada", "grub")
        assert seat.piece("grub").health == 2
    assert pygame.mixer.get_init() is None


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
@pytest.mark.parametrize("words", [(), ("play",)])
def test_the_real_command_explains_a_missing_display(tmp_path, words):
    unset = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "PYGAME_HIDE_SUPPORT_PROMPT")
    done = python("-m", "wylemuir_sim", *words, without=unset, XDG_RUNTIME_DIR=str(tmp_path))
    assert (done.returncode, done.stdout) == (2, "")
    assert "run, verify, render and selfplay" in done.stderr


def test_a_worker_is_spawned_and_so_inherits_nothing():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(54321)
    try:
        with Workers(1) as workers:
            assert workers.submit(sys.getrecursionlimit).result(60) != 54321
    finally:
        sys.setrecursionlimit(limit)
