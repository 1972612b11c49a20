"""The folder of exports: writing to it, and showing it to the player."""

import re
from pathlib import Path

import click
import pygame

from wylemuir_sim.files.disk import reason, user_path, write_new
from wylemuir_sim.ui.app import App

_LONGEST_STEM = 40


def exports_folder() -> Path:
    return user_path("exports").absolute()


def save_export(title: str, ending: str, content: bytes | str) -> Path:
    """Under a name made from the title, which no other file has. Raises FileError."""
    stem = "-".join(re.findall(r"\w+", title.lower()))[:_LONGEST_STEM] or "game"
    return write_new(exports_folder() / f"{stem}{ending}", content)


def open_outside(app: App, path: Path) -> None:
    """In the desktop's own program. It is named too, since that may open behind the window."""
    if click.launch(str(path)) == 0:
        app.toast(f"Opening {path}")
    else:
        app.warn(f"This computer has no program to open {path}")


def open_exports(app: App) -> None:
    folder = exports_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        app.warn(f"{folder} cannot be made: {reason(error)}")
    else:
        open_outside(app, folder)


def copy_path(app: App, path: Path) -> None:
    try:
        pygame.scrap.put_text(str(path))
    except pygame.error:
        app.warn("This display has no clipboard.")
    else:
        app.toast("The path is on the clipboard.")
