import subprocess
import sys

import pytest

from tests.support.window import Window
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.menu.screen import Menu

ENTRIES = {entry.label: entry for entry in (*ROUTES.menu, *ROUTES.practice_tools)}
FIRST_FRAME = """
import sys
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.launch import launch

App.run = lambda app: (app.draw(), app.quit())
launch()
print(*sys.modules)
"""


@pytest.mark.parametrize("label", [label for label in ENTRIES if label != "Quit"])
def test_every_entry_opens_a_screen(label):
    with Window(Menu) as window:
        ENTRIES[label].open(window.app)
        assert not isinstance(window.screen, Menu)
        assert window.texts()


def test_the_menu_shows_before_any_feature_is_loaded():
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], text=True).split()
    assert Menu.__module__ in loaded
    features = ("play", "replay", "editor", "library", "export", "campaign", "calibration")
    assert {f"wylemuir_sim.ui.{feature}" for feature in features}.isdisjoint(loaded)
