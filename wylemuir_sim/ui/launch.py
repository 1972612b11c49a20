"""Opens the window, and sees that a failure loses nothing and is explained."""

from __future__ import annotations

import os
import platform
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from wylemuir_sim.files.disk import user_path, write_new
from wylemuir_sim.files.errors import FileError

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App
    from wylemuir_sim.ui.widgets import Screen

_WRONG_PYGAME = """\
Wylemuir Sim needs pygame-ce, but the original pygame is installed over it. To mend that:
    python -m pip uninstall pygame pygame-ce
    python -m pip install pygame-ce"""
_NO_DISPLAY = """\
There is no display to open a window on.
These commands work without one: wylemuir run, verify, render and selfplay."""
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_CANNOT_OPEN = 2
_CRASHED = 1


def _refusal() -> str | None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Without this a drag would end at the window's edge.
    os.environ.setdefault("SDL_MOUSE_AUTO_CAPTURE", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    import pygame

    if not getattr(pygame, "IS_CE", False):
        return _WRONG_PYGAME
    try:
        pygame.display.init()
    except pygame.error:
        return _NO_DISPLAY
    # SDL falls back on a driver that shows nothing, unless that is what was asked for.
    driver = pygame.display.get_driver()
    unseen = driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER")
    return _NO_DISPLAY if unseen else None


def launch(
    first: Callable[[App], Screen] | None = None,
    packs: Sequence[Path] = (),
    dropped: Sequence[Path] = (),
) -> int:
    """Runs the window until it is closed, with `first` over the menu. Answers an exit status."""
    if refusal := _refusal():
        print(refusal, file=sys.stderr)
        return _CANNOT_OPEN
    import pygame

    from wylemuir_sim.ui.app import App
    from wylemuir_sim.ui.assembly import ROUTES
    from wylemuir_sim.ui.menu.screen import Menu
    from wylemuir_sim.ui.practice.welcome import Welcome

    app = App(ROUTES, packs=packs)
    try:
        app.push(Menu(app))
        if first:
            app.push(first(app))
        elif not (dropped or app.settings.tutorial_offered):
            app.push(Welcome(app))
        for path in dropped:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        return run_guarded(app)
    finally:
        app.quit()
        app.window.destroy()


def run_guarded(app: App) -> int:
    """Runs the app. An unexpected error saves the game and a report, and returns to the menu."""
    from wylemuir_sim.ui.widgets import Message

    status = 0
    while app.running:
        try:
            app.run()
        except KeyboardInterrupt:
            break
        except Exception as error:
            status = _CRASHED
            news = _rescue(app, error)
            print(news, file=sys.stderr)
            # If the menu or this message is what fails, showing them again would never end.
            if len(app.screens) < 2 or isinstance(app.screen, Message):
                break
            while len(app.screens) > 1:
                with suppress(Exception):
                    app.home()
            app.push(Message(app, "Something went wrong", news))
    return status


def _rescue(app: App, error: Exception) -> str:
    lines = [f"Sorry: the game met an error that it did not expect ({type(error).__name__})."]
    report = "".join(traceback.format_exception(error))
    for screen in app.screens:
        try:
            if saved := screen.rescue():
                lines.append(f"Your game is saved in {saved}")
        except Exception as second:
            lines.append(f"The game could not be saved again: {second}")
    try:
        lines.append(f"A report for the developers is in {_write_report(app, report)}")
    except FileError as failure:
        lines += [f"No report could be written. {failure}", report]
    return "\n\n".join(lines)


def _write_report(app: App, report: str) -> Path:
    import pygame

    facts = (
        f"Python {platform.python_version()} on {platform.platform()}",
        f"pygame-ce {pygame.version.ver}, window {app.window.size}",
        "Screens: " + " > ".join(type(screen).__name__ for screen in app.screens),
    )
    path = user_path("reports", f"error-{datetime.now():%Y-%m-%d-%H%M%S}.txt")
    return write_new(path, "\n".join((*facts, "", report)))
