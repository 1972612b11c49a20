"""The Replays screen: a list of files, beside the one that is picked."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from pathlib import Path

import pygame

from wylemuir_sim.files import shelf as files
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.shelf import Entry
from wylemuir_sim.rules.words import counted, title_of
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.library.shelf import Shelf
from wylemuir_sim.ui.screens.entries import open_file, watch_file
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    AskText,
    Button,
    Canvas,
    Column,
    Confirm,
    Drawing,
    Heading,
    Icon,
    Key,
    KeyPress,
    Label,
    ListBox,
    Note,
    Panel,
    Parchment,
    Row,
    Screen,
    Scroll,
    Tabs,
    Text,
    TextField,
    Widget,
)

_RECORDS, _SCENARIOS = "Your games", "Scenarios"
_EMPTY = {_RECORDS: "Every game that you play is kept here.", _SCENARIOS: "There are none."}
_FOLDERS = {
    "games": "Shipped game",
    "rules": "Rule example",
    "drills": "Drill",
    "lessons": "Lesson",
}
_THUMBNAIL = (90, 58)
_SHAPE = _THUMBNAIL[0] / _THUMBNAIL[1]


def _when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days) or f"{moment.day} {moment:%b} {moment.year}"
    return f"{day}, {moment:%H:%M}"


def _origin(entry: Entry) -> str:
    if not files.is_users(entry.path):
        return _FOLDERS.get(entry.path.parent.name, "Shipped")
    return _when(entry.saved) if entry.saved else "Your scenario"


def _result(entry: Entry) -> str:
    if entry.error:
        return "Cannot be read"
    if entry.winner:
        return f"{entry.winner} won"
    return "Unfinished" if entry.saved and entry.mode != "practice" else ""


def _summary(entry: Entry) -> str:
    if entry.error:
        return entry.path.name
    moves = counted(entry.moves, "move")
    mode = "" if entry.mode == "practice" else title_of(entry.mode)
    mode = "" if mode.casefold() in entry.title.casefold() else mode
    return " · ".join(filter(None, (", ".join(entry.players), mode, moves)))


class LibraryScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf = Shelf(app)
        self.paths: dict[str, list[Path]] = {}
        self.tab = _RECORDS if files.record_paths() else _SCENARIOS
        self.search = ""
        self._picked: Path | None = None
        self._place = 0

    def on_show(self) -> None:
        self.paths = {_RECORDS: files.record_paths(), _SCENARIOS: files.scenario_paths()}
        self.shelf.stock([*self.paths[self.tab], *self.paths[_RECORDS], *self.paths[_SCENARIOS]])
        self.refresh()

    def advance(self, seconds: float) -> None:
        if self.shelf.work():
            self.refresh()

    def on_drop(self, path: Path) -> bool:
        watch_file(self.app, path)
        return True

    @property
    def listed(self) -> list[Path]:
        """A search's results grow while the files are being read."""
        paths, words = self.paths[self.tab], self.search.casefold().split()
        if not words:
            return paths

        def matches(entry: Entry) -> bool:
            told = " ".join((entry.title, _summary(entry), _origin(entry), _result(entry)))
            return all(word in told.casefold() for word in words)

        return [p for p in paths if self.shelf.is_read(p) and matches(self.shelf.entry(p))]

    @property
    def picked(self) -> Entry | None:
        """When the picked file goes, its neighbour takes its place."""
        listed = self.listed
        if self._picked in listed:
            self._place = listed.index(self._picked)
        return self.shelf.entry(listed[min(self._place, len(listed) - 1)]) if listed else None

    def _pick(self, path: Path) -> None:
        self._picked = path

    def _show(self, tab: str, search: str) -> None:
        self.tab, self.search, self._picked, self._place = tab, search, None, 0

    # What can be done to a file

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except FileError as error:
            self.app.warn(str(error))
        self.on_show()

    def _rename(self, entry: Entry) -> None:
        def rename(title: str) -> None:
            self._change(partial(files.rename_record, entry.path, title))

        self.app.push(AskText(self.app, "Rename", entry.title, rename, yes="Rename"))

    def _edit(self, entry: Entry) -> None:
        from wylemuir_sim.ui.editor.entry import edit_file

        edit_file(self.app, entry.path)

    def _copy(self, entry: Entry) -> None:
        def copy() -> None:
            path = files.copy_record(entry.path)
            self._show(_RECORDS, "")
            self._pick(path)

        self._change(copy)

    def _delete(self, entry: Entry) -> None:
        delete = partial(self._change, partial(files.delete_record, entry.path))
        words = f"“{entry.title}” will be gone for good, with any branches and comments."
        self.app.push(Confirm(self.app, "Delete it?", words, "Delete", delete, danger=True))

    def _buttons(self, entry: Entry) -> dict[str, Button]:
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
        ]

    def on_key(self, press: KeyPress) -> bool:
        return not press.repeat and super().on_key(press)

    def _press(self, button: Button) -> None:
        if button.disabled:
            self.app.toast(button.disabled)
        else:
            button.action()

    # Layout

    def _draw_picture(self, entry: Entry, canvas: Canvas, room: pygame.Rect) -> None:
        place = pygame.Rect(0, 0, round(room.height * _SHAPE), room.height).fit(room)
        if picture := self.shelf.picture(entry.path, place.size):
            canvas.surface.blit(picture, place)
        else:
            canvas.plate(place, theme.WOOD_DARK, radius=2)
        if entry.error:
            canvas.icon("warning", place.center, 28, theme.DANGER)
        canvas.outline(place, theme.BRASS_DARK, 1, 2)

    def _row(self, path: Path) -> Widget:
        entry, (width, height) = self.shelf.entry(path), _THUMBNAIL
        result = Row(
            Icon("trophy", 14, "accent") if entry.winner else None,
            Label(_result(entry), 14, tone="danger" if entry.error else "text"),
            gap=4,
        )
        return Row(
            Drawing(partial(self._draw_picture, entry), width=width, height=height),
            Column(
                Label(entry.title, 17, face=Face.BOLD),
                Note(_summary(entry), lines=1),
                gap=0,
                grow=1,
            ),
            Column(
                result if _result(entry) else None,
                None if entry.error else Note(_origin(entry), 13, lines=1),
                gap=2,
                align="end",
                width=140,
            ),
            gap=12,
        )

    def _facts(self, entry: Entry) -> Iterator[Widget]:
        yield Heading(entry.title, 22, lines=2)
        if entry.error:
            yield Text(entry.error, 14, tone="danger")
            return
        yield Text(_summary(entry), 15)
        yield Text(" · ".join(filter(None, (_result(entry), _origin(entry)))), 15)
        if files.is_users(entry.path):
            yield Note(f"To share it, send the file {entry.path.absolute()}", 12)

    def _details(self, entry: Entry | None) -> Widget:
        width = min(440, round(self.app.units[0] * 0.35))
        if entry is None:
            return Parchment(Note("Drop a record on the window to watch it."), width=width)
        height = min((width - 32) / _SHAPE, self.app.units[1] * 0.36)
        pixels = round(height * self.app.scale)
        self.shelf.full_size = round(pixels * _SHAPE), pixels
        watch, play, edit, *others = self._buttons(entry).values()
        watch.look = "primary"
        return Parchment(
            None if entry.error else Drawing(partial(self._draw_picture, entry), height=height),
            Scroll(*self._facts(entry), gap=3, grow=1),
            Row(watch, play, edit),
            Row(*others),
            pad=16,
            width=width,
        )

    def build(self) -> Widget:
        entry = self.picked
        searching = "Searching…" if self.shelf.is_reading else "Nothing matches."
        rows = ListBox(
            self.listed,
            entry.path if entry else None,
            self._pick,
            row=self._row,
            row_height=68,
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
        body = Row(listing, self._details(entry), align="stretch", gap=16, grow=1)
        return self.page("Replays", body, tools=[search])
