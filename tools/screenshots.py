"""Makes the manual's pictures, by driving the real window with no display."""

import argparse
import math
import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402
from PIL import Image  # noqa: E402

from tests.support.evening import Guests  # noqa: E402
from wylemuir_sim.cli.main import main as command  # noqa: E402
from wylemuir_sim.files.settings import save_settings  # noqa: E402
from wylemuir_sim.game.history import History, Node  # noqa: E402
from wylemuir_sim.players.selfplay import play_out, with_computers  # noqa: E402
from wylemuir_sim.rules.catalogue import modes  # noqa: E402
from wylemuir_sim.rules.model.moves import Concede, Flick  # noqa: E402
from wylemuir_sim.rules.model.plans import Plan  # noqa: E402
from wylemuir_sim.rules.model.setup import Player, Setup  # noqa: E402
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match  # noqa: E402
from wylemuir_sim.ui.app.opening import open_file, watch_file  # noqa: E402

_FOLDER = ROOT / "docs" / "images"
_SEED = 4
_MOST_WAITS = 1200
_NAMES = ("Ada", "Bo", "Cleo", "Dev")


def _wait_for(window: Any, is_done: Callable[[], object]) -> None:
    """Workers need real time."""
    for _ in range(_MOST_WAITS):
        if is_done():
            return
        time.sleep(0.1)
        window.wait(0.1)
    raise TimeoutError(f"the window stopped at {window.texts()}")


def _played(table: Setup, level: str, rounds: int) -> History:
    """The computer's game, with people's names on the seats."""
    seats = (Player(name, seat.team) for name, seat in zip(_NAMES, table.players, strict=False))
    history = History.start(replace(table, players=tuple(seats)))
    for move in play_out(with_computers(table, level, "steady"), rounds).moves:
        history.play(move)
    return history


def _central_hit(history: History) -> tuple[Node, Flick]:
    """Of the flicks of a character or wyvern that hurt, the one from nearest the mat's middle."""
    hits = []
    for node in history.main_line():
        before, flick = node.parent, node.move
        if not (before and isinstance(flick, Flick) and flick.origin is None):
            continue
        action, mat = before.scene.action, history.setup.mat
        piece = before.scene.piece(action.piece) if action else None
        if piece and any(event.kind == "damaged" for event in node.events):
            hits.append((math.dist(piece.spot, (mat.width / 2, mat.height / 2)), before, flick))
    return min(hits, key=lambda hit: hit[0])[1:]


def _aim(window: Any, history: History) -> None:
    """Goes back to a flick, and holds the pull for it."""
    before, flick = _central_hit(history)
    history.go_to(before)
    window.app.push(window.app.routes.play_screen(window.app, history))
    window.wait(8)
    start = window.table.aiming.centre
    window.press(window.pixel(start))
    window.move(window.pixel(window.pulled_to(start, flick.angle, flick.speed)))


def menu(window: Any) -> None:
    """The window opens there."""


def setup(window: Any) -> None:
    window.click("New match")


def match(window: Any) -> None:
    _aim(window, _played(quick_match(window.app.library, _SEED + 1), "normal", 2))


def campaign(window: Any) -> None:
    plan = Plan("campaign", _SEED, options={"length": "short"})
    _aim(window, _played(modes()["campaign"].setup(window.app.library, plan), "normal", 1))


def replay(window: Any) -> None:
    watch_file(window.app, ROOT / "scenarios" / "games" / "boss_self_play.yaml")
    window.key("home", "pagedown", "pagedown", "n")
    window.wait(4)


def review(window: Any) -> None:
    history = _played(quick_match(window.app.library, _SEED), "easy", 100)
    window.app.push(window.app.routes.replay_screen(window.app, history))
    window.key("home", "c")
    reviewing = window.screen.reviewing
    _wait_for(window, lambda: reviewing.progress is None and reviewing.review.moves)
    window.key("x", "x")
    window.wait(4)


def practice(window: Any) -> None:
    open_file(window.app, ROOT / "scenarios" / "drills" / "thin_cut.yaml")
    window.wait(1)
    window.key("c")
    window.wait(1)
    window.key("g")
    _wait_for(window, lambda: window.shows("Suggested") and window.shows(", odds "))


def editor(window: Any) -> None:
    window.app.routes.edit_file(window.app, ROOT / "scenarios" / "drills" / "the_hijack.yaml")
    window.key("n")


def game_night(window: Any) -> None:
    window.click("Game night")
    for name in _NAMES:
        window.type(name)
        window.key("enter")
    window.click("Begin")
    for _ in range(2):
        window.click("Play")
        window.play.session.play([Concede("catacomb")])
        window.wait(4, 1)
        window.click("Next game")


def workshop(window: Any) -> None:
    for button in ("Workshop", "Wyverns", "Sylvern"):
        window.click(button)


_SCREENS = (menu, setup, match, campaign, replay, review, practice, editor, game_night, workshop)
PICTURES = {each.__name__: each for each in _SCREENS}
FILM = "unseating"


def take(name: str) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, WYLEMUIR_HOME=home),
        patch("secrets.randbelow", return_value=_SEED),
    ):
        if name == FILM:
            command(["render", FILM, "-o", str(_FOLDER / f"{FILM}.gif")])
            return
        save_settings({"tutorial_offered": True})
        with Guests() as window:
            PICTURES[name](window)
            surface = window.screenshot()
            picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    picture.save(_FOLDER / f"{name}.webp", quality=85, method=6)
    print(f"Wrote {name}.webp", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    names = [*PICTURES, FILM]
    parser.add_argument("--only", action="append", choices=names, help="make just this one")
    for wanted in parser.parse_args().only or names:
        take(wanted)
