"""Finds a record or a scenario anywhere on the computer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.listing import ListedFile, read_entry
from wylemuir_sim.ui.app.file_chooser import FileChooser
from wylemuir_sim.ui.widgets import Button, Host, Widget

_Deed = Callable[[ListedFile], object]


def _if_readable(deed: _Deed, path: Path) -> None:
    entry = read_entry(path)
    if entry.error:
        raise FileError("", entry.error)
    deed(entry)


class RecordChooser(FileChooser):
    """Only a file that can be read reaches `on_open` or `on_keep`."""

    icon = "play"

    def __init__(self, app: Host, start: Path | None, on_open: _Deed, on_keep: _Deed) -> None:
        empty = "No records here. They are the files that end in .yaml."
        opening = partial(_if_readable, on_open)
        super().__init__(app, "Open a file", (".yaml", ".yml"), opening, empty=empty, start=start)
        self.on_keep = partial(_if_readable, on_keep)

    def other_button(self) -> Widget:
        is_folder = self.picked is not None and self.picked.changed is None
        keep, why_not = (
            partial(self.take, self.on_keep),
            "Pick a file first." if is_folder else None,
        )
        return Button("Copy to your games", keep, icon="copy", disabled=why_not)
