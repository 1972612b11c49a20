"""The Replays screen: a list of files, beside the one that is picked."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from wylemuir_sim.files import listing as files
from wylemuir_sim.files.disk import read_text
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.listing import ListedFile
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import open_file, watch_file
from wylemuir_sim.ui.export.folder import exports_folder, open_exports, save_export
from wylemuir_sim.ui.export.saved_dialog import Saved
from wylemuir_sim.ui.library.chooser import RecordChooser
from wylemuir_sim.ui.library.previews import Previews
from wylemuir_sim.ui.library.views import ROW_HEIGHT, row_of, sheet_of
from wylemuir_sim.ui.library.wording import matches
from wylemuir_sim.ui.widgets import (
    AskText,
    Button,
    Confirm,
    Key,
    KeyPress,
    ListBox,
    Panel,
    Row,
    Screen,
    Tabs,
    TextField,
    Widget,
)

_RECORDS, _SCENARIOS = "Your games", "Scenarios"
_EMPTY = {_RECORDS: "Every game that you play is kept here.", _SCENARIOS: "There are none."}
_HOW_TO_SHARE = (
    "Send this file to a friend, who opens it with “Open a file” under Replays. "
    "It holds the whole game, even the cards that are still hidden."
)


class LibraryScreen(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.previews = Previews(app)
        self.paths: dict[str, list[Path]] = {}
        self.tab = _RECORDS if files.record_paths() else _SCENARIOS
        self.search = ""
        self._picked: Path | None = None
        self._place = 0
        self._browsed: Path | None = None

    def on_show(self) -> None:
        self.paths = {_RECORDS: files.record_paths(), _SCENARIOS: files.scenario_paths()}
        self.previews.stock([*self.paths[self.tab], *self.paths[_RECORDS], *self.paths[_SCENARIOS]])
        self.refresh()

    def advance(self, seconds: float) -> None:
        if self.previews.work():
            self.refresh()

    def on_drop(self, path: Path) -> bool:
        watch_file(self.app, path)
        return True

    @property
    def listed(self) -> list[Path]:
        """A search's results grow while the files are being read."""
        paths, previews = self.paths[self.tab], self.previews
        if not self.search.strip():
            return paths
        return [p for p in paths if previews.is_read(p) and matches(previews.entry(p), self.search)]

    @property
    def picked(self) -> ListedFile | None:
        """When the picked file goes, its neighbour takes its place."""
        listed = self.listed
        if self._picked in listed:
            self._place = listed.index(self._picked)
        self._picked = listed[min(self._place, len(listed) - 1)] if listed else None
        return self.previews.entry(self._picked) if self._picked else None

    def _pick(self, path: Path) -> None:
        self._picked = path

    def _show(self, tab: str, search: str) -> None:
        self.tab, self.search, self._picked, self._place = tab, search, None, 0

    def _browse(self) -> None:
        self.app.push(RecordChooser(self.app, self._browsed, self._open_found, self._copy))

    def _open_found(self, entry: ListedFile) -> None:
        """A record is watched, and a drill or a scenario is played."""
        self._browsed = entry.path.parent
        (watch_file if entry.saved else open_file)(self.app, entry.path)

    # What can be done to a file

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except FileError as error:
            self.app.warn(str(error))
        self.on_show()

    def _rename(self, entry: ListedFile) -> None:
        def rename(title: str) -> None:
            self._change(partial(files.rename_record, entry.path, title))

        self.app.push(AskText(self.app, "Rename", entry.title, rename, yes="Rename"))

    def _edit(self, entry: ListedFile) -> None:
        self.app.routes.edit_file(self.app, entry.path)

    def _copy(self, entry: ListedFile) -> None:
        def copy() -> None:
            path = files.copy_record(entry.path)
            self._show(_RECORDS, "")
            self._pick(path)

        self._change(copy)

    def _share(self, entry: ListedFile) -> None:
        def share() -> None:
            path = save_export(entry.title, ".yaml", read_text(entry.path))
            self.app.push(Saved(self.app, path, _HOW_TO_SHARE))

        self._change(share)

    def _delete(self, entry: ListedFile) -> None:
        delete = partial(self._change, partial(files.delete_record, entry.path))
        words = f"“{entry.title}” will be gone for good, with any branches and comments."
        self.app.push(Confirm(self.app, "Delete it?", words, "Delete", delete, danger=True))

    def _buttons(self, entry: ListedFile) -> dict[str, Button]:
        """By their keys."""
        damaged = "This file cannot be read." if entry.error else None
        over = "This game is over. Watch it to play on from any move." if entry.finished else None
        is_record = entry.saved is not None and files.is_users(entry.path)
        not_record = None if is_record else "Only your games can be renamed. Copy it first."
        shipped = None if files.is_users(entry.path) else "This comes with the game."
        watch, play = (partial(way, self.app, entry.path) for way in (watch_file, open_file))
        deeds = {
            "enter": ("Watch", "play", watch, damaged),
            "p": ("Play on" if entry.saved else "Play", "hand", play, damaged or over),
            "e": ("Edit", "ruler", partial(self._edit, entry), damaged),
            "s": ("Share", "export", partial(self._share, entry), damaged),
            "f2": ("Rename", "edit", partial(self._rename, entry), damaged or not_record),
            "c": ("Copy", "copy", partial(self._copy, entry), damaged),
            "delete": ("Delete", "trash", partial(self._delete, entry), shipped),
        }
        return {
            key: Button(words, deed, icon=icon, disabled=reason, size=14, grow=1, tip=key.title())
            for key, (words, icon, deed, reason) in deeds.items()
        }

    def keys(self) -> Sequence[Key]:
        buttons = self._buttons(entry) if (entry := self.picked) else {}
        other = _SCENARIOS if self.tab == _RECORDS else _RECORDS
        return [
            *(Key(key, each.caption, partial(self._press, each)) for key, each in buttons.items()),
            Key("t", f"Show {other.lower()}", partial(self._show, other, self.search)),
            Key("ctrl+f", "Search", partial(self.focus, "search")),
            Key("o ctrl+o", "Open a file from elsewhere", self._browse),
            Key("x", "Open the folder of exports", partial(open_exports, self.app)),
        ]

    def on_key(self, press: KeyPress) -> bool:
        return not press.repeat and super().on_key(press)

    def _press(self, button: Button) -> None:
        if button.disabled:
            self.app.toast(button.disabled)
        else:
            button.action()

    # Layout

    def _button_rows(self, entry: ListedFile) -> list[Widget]:
        watch, play, edit, share, *others = self._buttons(entry).values()
        watch.look = "primary"
        return [Row(*row, gap=6) for row in ((watch, play), (edit, share), others)]

    def build(self) -> Widget:
        entry = self.picked
        searching = "Searching…" if self.previews.is_reading else "Nothing matches."
        rows = ListBox(
            self.listed,
            entry.path if entry else None,
            self._pick,
            row=lambda path: row_of(self.previews, self.previews.entry(path)),
            row_height=ROW_HEIGHT,
            on_open=partial(watch_file, self.app),
            empty=searching if self.search.strip() else _EMPTY[self.tab],
            grow=1,
            key="files",
            autofocus=True,
        )
        names = {name: f"{name} ({len(paths)})" for name, paths in self.paths.items()}
        tabs = Tabs(names, self.tab, lambda tab: self._show(tab, self.search))
        search = TextField(
            self.search,
            partial(self._show, self.tab),
            hint="Search",
            on_enter=partial(self.focus, "files"),
            width=240,
            key="search",
        )
        listing = Panel(tabs, rows, pad=8, grow=1)
        sheet = sheet_of(self.previews, entry, self._button_rows(entry) if entry else ())
        body = Row(listing, sheet, align="stretch", gap=16, grow=1)
        browse = Button(
            "Open a file", self._browse, icon="folder", tip="One that you were sent (O)"
        )
        where = f"Your GIFs, pictures and shared games, in {exports_folder()} (X)"
        exports = Button("Exports", partial(open_exports, self.app), icon="export", tip=where)
        return self.page("Replays", body, tools=[browse, exports, search])
