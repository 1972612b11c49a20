"""Finds a record or a scenario anywhere on the computer."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs

from wylemuir_sim.files.disk import reason
from wylemuir_sim.files.finding import yaml_files
from wylemuir_sim.files.listing import ListedFile, read_entry
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.library.wording import when
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Dialog,
    Flow,
    Icon,
    Key,
    Label,
    ListBox,
    Note,
    Row,
    Text,
    TextField,
    Widget,
)

_LONGEST_PATH = 1000
_BODY_HEIGHT = 350


class _Item(NamedTuple):
    path: Path
    changed: float | None  # None for a folder.

    def widget(self) -> Widget:
        date = None
        if self.changed is not None:
            with suppress(OverflowError, OSError, ValueError):
                date = Note(when(datetime.fromtimestamp(self.changed)), 13, lines=1)
        icon = Icon("folder" if self.changed is None else "play", 16, "accent")
        return Row(icon, Label(self.path.name, grow=1), date)


def _places() -> dict[str, Path]:
    """Where a file that someone sent is likely to be, the likeliest first."""
    usual = {
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Home": Path("~").expanduser(),
    }
    return {name: path for name, path in usual.items() if os.path.isdir(path)}  # noqa: PTH112


def _contents(folder: Path) -> list[_Item]:
    """The newest file first, and then the folders. Raises OSError or ValueError."""
    wanted, files, folders = set(yaml_files(folder)), [], []
    for path in folder.iterdir():
        with suppress(OSError):
            if path.is_dir() and not path.name.startswith("."):
                folders.append(_Item(path, None))
            elif path in wanted and path.is_file():
                files.append(_Item(path, path.stat().st_mtime))
    files.sort(key=lambda item: (-(item.changed or 0), item.path))
    return files + sorted(folders, key=lambda item: item.path.name.casefold())


class FileChooser(Dialog):
    """Only a file that can be read reaches `on_open` or `on_keep`."""

    def __init__(
        self,
        app: App,
        start: Path | None,
        on_open: Callable[[ListedFile], object],
        on_keep: Callable[[ListedFile], object],
    ) -> None:
        super().__init__(app)
        self.on_open, self.on_keep = on_open, on_keep
        self.places = _places()
        self.folder = start or next(iter(self.places.values()), Path.cwd())
        self.typed, self.problem = str(self.folder), ""
        self.items: list[_Item] = []
        self.picked: _Item | None = None
        self._enter(self.folder)

    def _enter(self, folder: Path) -> None:
        try:
            self.items = _contents(folder)
        except (OSError, ValueError) as error:
            self.problem = f"{folder} cannot be read: {reason(error)}"
            return
        came_from = (item for item in self.items if item.path == self.folder)
        self.picked = next(came_from, None) or next(iter(self.items), None)
        self.folder, self.typed, self.problem = folder, str(folder), ""
        self.focus("files")

    def _up(self) -> None:
        self._enter(self.folder.parent)

    def _pick(self, item: _Item) -> None:
        self.picked, self.typed, self.problem = item, str(self.folder), ""

    def _type(self, typed: str) -> None:
        self.typed, self.picked, self.problem = typed, None, ""

    @property
    def _chosen(self) -> Path:
        if self.picked:
            return self.picked.path
        # A file manager's "Copy as path" adds quotes.
        typed = os.path.expanduser(self.typed.strip().strip("\"'"))  # noqa: PTH111 - Never raises.
        return Path(os.path.normpath(self.folder / typed))

    def _take(self, deed: Callable[[ListedFile], object]) -> None:
        path = self._chosen
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
            self._enter(path)
        elif (entry := read_entry(path)).error:
            self.problem = entry.error or ""
        else:
            self.close_then(partial(deed, entry))

    def keys(self) -> Sequence[Key]:
        return [
            Key("backspace", "Up a folder", self._up),
            Key("ctrl+l", "Type or paste a path", partial(self.focus, "path")),
        ]

    def build(self) -> Widget:
        open_it = partial(self._take, self.on_open)
        at_top = "This is the top folder." if self.folder == self.folder.parent else None
        up = Button("Up", self._up, icon="arrow_up", size=14, tip="Backspace", disabled=at_top)
        places = (
            Button(name, partial(self._enter, path), size=14) for name, path in self.places.items()
        )
        path = TextField(
            self.typed, self._type, on_enter=open_it, longest=_LONGEST_PATH, key="path"
        )
        rows = ListBox(
            self.items,
            self.picked,
            self._pick,
            row=_Item.widget,
            row_height=30,
            on_open=lambda _: open_it(),
            empty="No records here. They are the files that end in .yaml.",
            grow=1,
            key="files",
        )
        problem = Text(self.problem, 14, tone="danger", lines=4) if self.problem else None
        is_folder = self.picked is not None and self.picked.changed is None
        keep = Button(
            "Copy to your games",
            partial(self._take, self.on_keep),
            icon="copy",
            disabled="Pick a file first." if is_folder else None,
        )
        return self.frame(
            "Open a file",
            Column(Flow(up, *places, gap=6), path, rows, problem, height=_BODY_HEIGHT),
            buttons=[self.answer("Cancel"), keep, Button("Open", open_it, look="primary")],
            width=680,
        )
