"""Opens the window on the screen that a command names."""

from collections.abc import Sequence
from pathlib import Path


def open_window(command: str, file: str | None, packs: Sequence[Path]) -> int:
    from wylemuir_sim.ui.launch import launch

    return launch(None, packs)
