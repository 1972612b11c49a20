"""Switches a pack on or off. Its name says which, so the commands agree with the window."""

import os
from pathlib import Path

from wylemuir_sim.files.disk import reason
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.finding import OFF


def name_when_on(path: Path) -> str:
    return path.name[: -len(OFF)] if path.name.lower().endswith(OFF) else path.name


def switch_pack(path: Path, *, on: bool) -> None:
    """Raises FileError."""
    target = path.with_name(name_when_on(path) + ("" if on else OFF))
    if target == path:
        return
    if os.path.lexists(target):
        raise FileError(target, "is in the way; rename or delete it first")
    try:
        path.rename(target)
    except OSError as error:
        raise FileError(path, f"cannot be renamed: {reason(error)}") from None
