import os
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from tests.support.records import SLIDE, scenario
from tests.support.replays import short_game, watching
from wylemuir_sim.cli.main import main
from wylemuir_sim.ui.export.encoding import GifMaker
from wylemuir_sim.ui.export.film import Film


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
    for clip, time, seconds in film.exposures(2, 2):
        painted = pygame.surfarray.array3d(film.still(clip, time)).swapaxes(0, 1)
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


def test_the_viewer_exports_in_steps_and_never_overwrites(home):
    with watching(short_game()) as window:
        window.key("shift+right")
        for kind in ("Animation (GIF)", "Diagram (PNG)", "This instant (PNG)"):
            export(window, kind)
            shares = []
            while window.shows("Exporting"):
                shares.append(window.find("progress").share)
                window.wait(0.1)
            assert len(shares) > 1
            assert shares == sorted(shares)
            window.click("Done")
    names = sorted(path.name for path in (home / "exports").iterdir())
    assert names == [f"zoë-s-table-move-2{end}" for end in ("-2.png", ".gif", ".png")]


def test_a_cancelled_export_leaves_nothing_and_a_failed_one_says_why(home):
    with watching(short_game()) as window:
        export(window, "Whole game")
        window.wait(0.2)
        window.click("Cancel")
        assert not (home / "exports").exists()
        home.mkdir(exist_ok=True)
        (home / "exports").touch()
        export(window, "Diagram (PNG)")
        window.wait(1)
        assert "cannot be written" in window.toasts()[-1]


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
