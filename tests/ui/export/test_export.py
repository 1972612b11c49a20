import multiprocessing
import os
import pickle
import re
import subprocess
import sys
import time
from dataclasses import replace
from io import BytesIO
from multiprocessing.connection import wait
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from tests.support.records import SLIDE, scenario
from tests.support.replays import short_game, watching
from wylemuir_sim.cli.main import main
from wylemuir_sim.ui.export.encoding import GifMaker, png_bytes
from wylemuir_sim.ui.export.film import Film
from wylemuir_sim.ui.replay.clip import Aids


@pytest.fixture(autouse=True)
def slide(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "slide.yaml").write_text(SLIDE, encoding="utf-8")


def frames(file):
    with Image.open(file) as gif:
        each = ImageSequence.Iterator(gif)
        return [(np.asarray(frame.convert("RGB"), int), frame.info["duration"]) for frame in each]


def test_a_gif_decodes_to_the_painted_frames_and_keeps_their_time():
    film = Film.of(scenario(SLIDE).play().main_line(), 240)
    maker = GifMaker(film, 2, 2)
    assert sum(1 for _ in maker) == len(maker)
    shown = [picture for picture, ms in frames(BytesIO(maker.data)) for _ in range(ms // 40)]
    for clip, instant, seconds in film.exposures(2, 2):
        painted = pygame.surfarray.array3d(film.still(clip, instant)).swapaxes(0, 1)
        error = abs(shown[0] - painted)
        assert error.mean() < 4
        assert error.max() < 80
        del shown[: round(seconds / 0.04)]
    assert shown == []


def test_half_the_speed_adds_as_long_again_to_the_slide():
    for speed in ("0.2", "0.1x"):
        main(["render", "slide.yaml", "-o", f"{speed}.gif", "--size", "160", "--speed", speed])
    slow, slower = (sum(ms for _, ms in frames(name)) for name in ("0.2.gif", "0.1x.gif"))
    assert slower - slow == pytest.approx(5 * 1000 * 600 / (0.3 * 9810), abs=40)


def test_render_needs_no_display():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    bare["PYTHONPATH"] = os.pathsep.join(sys.path)
    words = "-m wylemuir_sim render unseating -o new/A.PNG --move 2-4 --size 300x200"
    done = subprocess.run([sys.executable, *words.split()], env=bare, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    with Image.open("new/A.PNG") as picture:
        assert (picture.format, picture.size) == ("PNG", (300, 200))


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[3] / "docs" / "replays.md").read_text(encoding="utf-8")
    commands = re.findall(r"^wylemuir (render .*)", manual, re.MULTILINE)
    assert {main(command.split()) for command in commands} == {0}


def test_a_move_that_is_not_there_is_refused(capsys, tmp_path):
    assert main(["render", "slide.yaml", "-o", "a.gif", "--move", "3"]) == 2
    assert "there is no move 3" in capsys.readouterr().err
    assert not (tmp_path / "a.gif").exists()


@pytest.mark.parametrize(
    "words", ["-o a.jpg", "--move 4-2", "--move x", "--size 9", "--size 800x", "--speed nan"]
)
def test_a_bad_option_is_named(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["render", "slide.yaml", "-o", "a.png", *words.split()])
    assert repr(words.split()[1]) in capsys.readouterr().err


def export(window, *choices):
    window.key("e")
    for choice in ("Small", *choices):
        window.click(choice)
    window.click(window.widgets()[-1])


def test_a_worker_makes_the_gif_while_the_bar_fills(home, monkeypatch):
    game = short_game()
    game.main_line()[2].comment = "Mind the wyvern!"
    monkeypatch.delattr(Film, "still")  # Only in this process.
    with watching(game) as window:
        window.key("shift+right")
        export(window, "1×")
        shares, deadline = [], time.monotonic() + 60
        while window.shows("Exporting") and time.monotonic() < deadline:
            shares.append(window.find("progress").share)
            window.wait(0.1)
            time.sleep(0.01)
        assert window.shows("Done")
    assert len(set(shares)) > 2
    assert shares == sorted(shares)
    monkeypatch.undo()
    film = replace(Film.of(game.main_line(), 480), aids=Aids.ALL)
    painted = pygame.surfarray.array3d(film.still(film.clip(2), film.clip(2).length))
    last, _ = frames(home / "exports" / "zoë-s-table-move-2.gif")[-1]
    assert abs(last - painted.swapaxes(0, 1)).max() < 80


@pytest.mark.parametrize(("first", "last"), [(0, 0), (1, 2), (4, 4), (3, 6)])
def test_an_excerpt_is_painted_as_the_whole_film_is(first, last):
    whole = Film.of(short_game().main_line(), 240)
    part, *moves = pickle.loads(pickle.dumps(whole.excerpt(first, last)))
    assert png_bytes(part.diagram(*moves)) == png_bytes(whole.diagram(first, last))


def test_an_export_never_overwrites(home, no_workers):
    with watching(short_game()) as window:
        window.key("shift+right")
        for kind in ("Diagram (PNG)", "This instant (PNG)"):
            export(window, kind)
            window.wait(0.1)
            window.click("Done")
    names = sorted(path.name for path in (home / "exports").iterdir())
    assert names == ["zoë-s-table-move-2-2.png", "zoë-s-table-move-2.png"]


def test_a_cancelled_export_leaves_no_file_and_no_process(home):
    others = set(multiprocessing.active_children())
    with watching(short_game()) as window:
        export(window, "Whole game")
        window.wait(0.2)
        (worker,) = set(multiprocessing.active_children()) - others
        window.click("Cancel")
        assert wait([worker.sentinel], 60)
    assert not (home / "exports").exists()


def test_a_failed_export_says_why(home, no_workers):
    home.mkdir()
    (home / "exports").touch()
    with watching(short_game()) as window:
        export(window, "Diagram (PNG)")
        window.wait(0.1)
        assert "cannot be written" in window.toasts()[-1]
        assert window.shows("Diagram (PNG)")


def test_the_readmes_scenario_still_unseats_and_mounts():
    assert main(["run", "unseating"]) == 0


def test_a_gif_shows_a_comment_during_its_move_alone(tmp_path):
    remark = SLIDE.replace("speed: 600}", "speed: 600, comment: 'Mind the {wyvern}!'}")
    (tmp_path / "remark.yaml").write_text(remark, encoding="utf-8")
    for name in ("slide", "remark"):
        main(["render", f"{name}.yaml", "-o", f"{name}.gif", "--size", "240", "--speed", "4"])
    plain, remarked = frames("slide.gif"), frames("remark.gif")

    def changed_pixels(index):
        return (abs(plain[index][0] - remarked[index][0]).max(axis=2) > 60).sum()

    assert changed_pixels(0) < 10
    assert changed_pixels(-1) > 500


def test_a_comment_hides_no_piece():
    def picture(x):
        line = scenario(SLIDE.replace("[100, 300]", f"[{x}, 430]")).play().main_line()
        line[-1].comment = "A long story. " * 30
        film = Film.of(line, 480)
        return pygame.surfarray.array3d(film.still(film.clip(2), 0)).astype(int)

    assert (abs(picture(200) - picture(500)).max(axis=2) > 60).sum() > 200
