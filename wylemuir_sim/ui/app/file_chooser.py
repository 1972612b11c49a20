"""Finds a file anywhere on the computer."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs

from wylemuir_sim.files.disk import reason
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Dialog,
    Flow,
    Host,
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


def when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days) or f"{moment.day} {moment:%b} {moment.year}"
    return f"{day}, {moment:%H:%M}"


class _Item(NamedTuple):
    path: Path
    changed: float | None  # None for a folder.

    def widget(self, icon: str) -> Widget:
        saved = None
        if self.changed is not None:
            with suppress(OverflowError, OSError, ValueError):
                saved = Note(when(datetime.fromtimestamp(self.changed)), 13, lines=1)
        sign = Icon("folder" if self.changed is None else icon, 16, "accent")
        return Row(sign, Label(self.path.name, grow=1), saved)


def _places() -> dict[str, Path]:
    """Where a file that someone sent is likely to be, the likeliest first."""
    usual = {
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Home": Path("~").expanduser(),
    }
    return {name: path for name, path in usual.items() if os.path.isdir(path)}  # noqa: PTH112


def _contents(folder: Path, endings: tuple[str, ...]) -> list[_Item]:
    """The newest file first, and then the folders. Raises OSError or ValueError."""
    files, folders = [], []
    for path in (path for path in folder.iterdir() if not path.name.startswith(".")):
        with suppress(OSError):
            if path.is_dir():
                folders.append(_Item(path, None))
            elif path.name.lower().endswith(endings) and path.is_file():
                files.append(_Item(path, path.stat().st_mtime))
    files.sort(key=lambda item: (-(item.changed or 0), item.path))
    return files + sorted(folders, key=lambda item: item.path.name.casefold())


class FileChooser(Dialog):
    """Lists the files with these `endings`. If `on_open` raises FileError, it stays and says so."""

    icon = "card"

    def __init__(
        self,
        app: Host,
        title: str,
        endings: tuple[str, ...],
        on_open: Callable[[Path], object],
        *,
        empty: str,
        start: Path | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.endings, self.on_open, self.empty = title, endings, on_open, empty
        self.places = _places()
        self.folder = start or next(iter(self.places.values()), Path.cwd())
        self.typed, self.problem = str(self.folder), ""
        self.items: list[_Item] = []
        self.picked: _Item | None = None
        self._enter(self.folder)

    def _enter(self, folder: Path) -> None:
        try:
            self.items = _contents(folder, self.endings)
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

    def take(self, deed: Callable[[Path], object]) -> None:
        path = self._chosen
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
            self._enter(path)
            return
        self.close()  # First, so that `deed` may open a screen in its place.
        try:
            deed(path)
        except FileError as error:
            self.problem = str(error)
            self.app.push(self)

    def other_button(self) -> Widget | None:
        """Something else to do with the file."""
        return None

    def keys(self) -> Sequence[Key]:
        return [
            Key("backspace", "Up a folder", self._up),
            Key("ctrl+l", "Type or paste a path", partial(self.focus, "path")),
        ]

    def build(self) -> Widget:
        open_it = partial(self.take, self.on_open)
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
            row=lambda item: item.widget(self.icon),
            row_height=30,
            on_open=lambda _: open_it(),
            empty=self.empty,
            grow=1,
            key="files",
        )
        problem = Text(self.problem, 14, tone="danger", lines=4) if self.problem else None
        return self.frame(
            self.title,
            Column(Flow(up, *places, gap=6), path, rows, problem, height=_BODY_HEIGHT),
            buttons=[
                self.answer("Cancel"),
                self.other_button(),
                Button("Open", open_it, look="primary"),
            ],
            width=680,
        )
