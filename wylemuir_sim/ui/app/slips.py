"""Tells of the probable mistakes in a file: in brief in the window, and all on standard error."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.model.words import counted

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_MOST_SHOWN = 2
_LOG = logging.getLogger("wylemuir_sim")


def show_warnings(app: App, warnings: Sequence[FileError]) -> None:
    """For those that a command has printed already."""
    shown = [
        str(FileError(Path(each.file).name, each.cause, each.line, each.field.split(".")[-1]))
        for each in warnings[:_MOST_SHOWN]
    ]
    if more := len(warnings) - len(shown):
        shown[-1] += f" ({counted(more, 'more warning')} after this one)"
    for words in shown:
        app.warn(words)


def report_warnings(app: App, warnings: Sequence[FileError]) -> None:
    for warning in warnings:
        _LOG.warning("Warning: %s", warning)
    show_warnings(app, warnings)


def warn_of_file(app: App, path: Path) -> None:
    """For a scenario or a drill that has just been opened."""
    from wylemuir_sim.files.scenarios import read_scenario

    with suppress(FileError):
        report_warnings(app, read_scenario(path, app.library).warnings)
