"""Games to watch, and a window on them."""

from tests.support.records import TABLE, scenario
from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.replay.screen import Viewer

# Ada slides 61.162 mm, Grub hits her, and she rushes on to the wyvern and mounts it.
MOVES = """\
moves:
- {act: ada}
- {flick: rush, angle: 0, speed: 600}
- {act: grub}
- {flick: melee, angle: -50.803, speed: 660}
- {act: ada}
- {flick: rush, angle: 0, speed: 1300}
"""


def short_game():
    return scenario(TABLE + MOVES).play()


def opened(file):
    return open_history(file, shipped_library())


def watching(history, size=(1024, 640)):
    """A viewer over the menu, paused at the start."""
    window = Window(Menu, lambda app: Viewer(app, history), size=size)
    window.key("home")
    return window
