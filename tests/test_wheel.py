"""An installed copy has its assets, and runs from any folder."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent

_USE_EVERYTHING = """
import sys
import wylemuir_sim
from wylemuir_sim.cli.main import build_parser
from wylemuir_sim.files.finding import shipped_scenarios
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.shipped import shipped_path
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.menu.screen import Menu

assert str(shipped_path()).startswith(sys.argv[1])
build_parser()
read_scenario("unseating", shipped_library())
app = App(ROUTES, (1024, 640))
app.push(Menu(app))
app.draw()
print(len(shipped_scenarios()))
"""


def test_the_wheel_holds_every_shipped_file_and_works_away_from_the_clone(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path.resolve() / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    installed = site / "wylemuir_sim" / "_shipped"
    for folder in ("assets", "scenarios"):
        assert _files(installed / folder) == _files(ROOT / folder)
    (entry_points,) = site.glob("*.dist-info/entry_points.txt")
    assert "wylemuir = wylemuir_sim.cli.main:main" in entry_points.read_text()
    done = subprocess.run(
        [sys.executable, "-c", _USE_EVERYTHING, str(site)],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) == len(list((ROOT / "scenarios").rglob("*.yaml")))


def _files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}
