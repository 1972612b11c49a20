"""The workshop's list of packs: their order, what each changes, and sharing them."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from wylemuir_sim.files.bundles import ENDINGS, add_bundle, bundle
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.finding import PACK_FOLDER, WORKSHOP
from wylemuir_sim.files.packs import WHOLE, Change, FoundPack, MisnamedPackError, Shelf
from wylemuir_sim.files.switching import name_when_on, switch_pack
from wylemuir_sim.rules.model.setup import CASTLES
from wylemuir_sim.rules.model.words import counted, title_of
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.file_chooser import FileChooser
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.export.folder import open_outside, save_export
from wylemuir_sim.ui.export.saved_dialog import Saved
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Divider,
    Heading,
    Icon,
    Label,
    ListBox,
    Note,
    Panel,
    Row,
    Scroll,
    Text,
    Toggle,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import problem_line

_MOST_LINES = 200
_NOUNS = {"cards": "card", "mats": "mat", "templates": "template", "physics": "measurement"}


class _Entry(NamedTuple):
    """A pack, or a folder of packs that are switched and shared together."""

    place: Path  # The same whether it is on or off.
    packs: tuple[FoundPack, ...]

    @property
    def title(self) -> str:
        if self.place.name == WORKSHOP:
            return "My workshop"
        return self.place.stem if self.place.suffix == PACK_FOLDER else self.packs[0].title

    @property
    def is_on(self) -> bool:
        return all(pack.is_on for pack in self.packs)

    @property
    def faults(self) -> list[FileError]:
        return [each for pack in self.packs for each in (pack.refusal, *pack.warnings) if each]

    @property
    def summary(self) -> str:
        if all(pack.refusal for pack in self.packs):
            return "Left out"
        changes = (change for pack in self.packs for change in pack.changes)
        things = [section for section, _ in {(c.section, c.name or c.field) for c in changes}]
        parts = [counted(things.count(each), _NOUNS[each]) for each in _NOUNS if each in things]
        return "Off · " * (not self.is_on) + (", ".join(parts) or "No changes")


def _place(pack: FoundPack) -> Path:
    is_misplaced = isinstance(pack.refusal, MisnamedPackError)
    is_in_folder = pack.path.parent.suffix == PACK_FOLDER and not is_misplaced
    return pack.path.parent if is_in_folder else pack.path.with_name(name_when_on(pack.path))


def _entries(shelf: Shelf) -> list[_Entry]:
    return [_Entry(place, tuple(packs)) for place, packs in groupby(shelf.packs, _place)]


class _Line(NamedTuple):
    name: str
    fields: str
    loses_to: str
    wins_over: str

    def widget(self) -> Widget:
        outcome = None
        if self.loses_to:
            outcome = Text(f"{self.loses_to} wins", 14, tone="danger", face=Face.BOLD)
        elif self.wins_over:
            outcome = Text(f"Wins over {self.wins_over}", 14, tone="good", face=Face.BOLD)
        name = Text(self.name, 15, face=Face.BOLD, width=200)
        return Row(name, Text(self.fields, 14, grow=1), outcome, align="start")


def _lines(shelf: Shelf, entry: _Entry) -> Iterator[_Line]:
    """A line for each thing that it changes, and another for the fields that share a fate."""
    titles = {pack.path: each.title for each in _entries(shelf) for pack in each.packs}
    names = {("cards", card.id): card.name for card in shelf.library.cards(CASTLES).values()}
    names |= {("mats", mat.id): mat.name for mat in shelf.library.mats.values()}
    setters: dict[tuple[str, str], list[tuple[FoundPack, Change]]] = {}
    for pack in (pack for pack in shelf.packs if pack.is_on):
        for change in pack.changes:
            setters.setdefault(change[:2], []).append((pack, change))

    def line(pack: FoundPack, change: Change) -> _Line:
        name = names.get(change[:2]) or title_of(change.name)
        name = f"{name} ({_NOUNS[change.section]})" if name else "Measurements"
        others = setters.get(change[:2], ()) if pack.is_on else ()
        rivals = [p for p, c in others if _place(p) != entry.place and change.overrides(c)]
        winner = shelf.winner(pack, change) if rivals else pack
        loses_to = titles[winner.path] if _place(winner) != entry.place else ""
        wins_over = ", ".join(dict.fromkeys(titles[rival.path] for rival in rivals))
        return _Line(name, "", loses_to, "" if loses_to else wins_over)

    fields: dict[_Line, list[str]] = {}
    for pack in entry.packs:
        for change in pack.changes:
            words = change.field.replace("traits.", "trait ").replace("_", " ")
            fields.setdefault(line(pack, change), []).append(
                "the whole card" if change.field == WHOLE else words
            )
    for each in sorted(fields, key=lambda each: not (each.loses_to or each.wins_over)):
        yield each._replace(fields=", ".join(dict.fromkeys(fields[each])))


class PackList:
    def __init__(self, app: App) -> None:
        self.app = app
        self.chosen: Path | None = None

    def _choose(self, entry: _Entry) -> None:
        self.chosen = entry.place

    def reload(self) -> None:
        self.app.reload_library()
        self.app.toast(f"Read {counted(len(_entries(self.app.shelf)), 'pack')} again.")

    def _switch(self, entry: _Entry, on: bool) -> None:
        try:
            for pack in entry.packs:
                switch_pack(pack.path, on=on)
        except FileError as error:
            self.app.warn(str(error))
        self.chosen = entry.place
        self.app.reload_library()

    def add(self, file: Path) -> None:
        """Raises FileError."""
        self.chosen = add_bundle(file, self.app.library)
        self.app.reload_library()
        self.app.toast(f"{file.name} is added, and switched on.")

    def browse(self) -> None:
        empty = "No packs here. They are the files that end in .zip or .yaml."
        self.app.push(FileChooser(self.app, "Add a pack", ENDINGS, self.add, empty=empty))

    def _share(self, entry: _Entry) -> None:
        name = "my cards" if entry.place.name == WORKSHOP else entry.title
        try:
            packed = bundle([pack.path for pack in entry.packs])
            path = save_export(name, ".zip", packed.content)
        except FileError as error:
            self.app.warn(f"It cannot be shared. {error}")
            return
        words = "Send this file. It goes in with Add a pack, under Packs in the workshop."
        self.app.push(Saved(self.app, path, "\n".join((words, *packed.left_out))))

    def _details(self, entry: _Entry) -> list[Widget | None]:
        is_read = not isinstance(entry.packs[0].refusal, MisnamedPackError)
        is_own = entry.place.is_relative_to(user_path("packs"))
        is_broken = any(pack.refusal for pack in entry.packs)
        note = "For the window and the commands alike." if is_own else "It was named with --pack."
        switch = Toggle(
            "Use this pack", entry.is_on, partial(self._switch, entry), note,
            disabled=None if is_own else "Start the game without --pack to leave it out.",
        )  # fmt: skip
        share = Button(
            "Share", partial(self._share, entry), icon="export", size=14,
            tip="As one file, with its pictures", disabled="Mend it first." if is_broken else None,
        )  # fmt: skip
        show = partial(open_outside, self.app, entry.packs[0].path.parent.absolute())
        folder = Button("Open its folder", show, icon="folder", size=14)
        faults = [
            FileError(Path(fault.file).name, fault.cause, fault.line, fault.field)
            for fault in entry.faults[:_MOST_LINES]
        ]
        lines = list(_lines(self.app.shelf, entry))
        more = len(lines) - _MOST_LINES
        return [
            Row(Heading(entry.title, 24, lines=2, grow=1), folder, share),
            Note(str(entry.place), 13, lines=2),
            switch if is_read else None,
            Divider(),
            Scroll(
                *(problem_line(str(fault)) for fault in faults),
                *(line.widget() for line in lines[:_MOST_LINES]),
                Note(f"And {more} more.") if more > 0 else None,
                gap=6,
                grow=1,
                key=f"changes {entry.place}",
            ),
        ]

    def build(self) -> Widget:
        entries = _entries(self.app.shelf)
        last = entries[-1] if entries else None
        chosen = next((entry for entry in entries if entry.place == self.chosen), last)

        def row(entry: _Entry) -> Widget:
            title = Label(entry.title, face=Face.BOLD, tone="text" if entry.is_on else "muted")
            return Row(
                Label(str(entries.index(entry) + 1), 18, tone="accent", width=24),
                Column(title, Note(entry.summary, 13, lines=1), gap=0, grow=1),
                Icon("warning", 20, "danger") if entry.faults else None,
            )

        side = Panel(
            Note("The shipped cards load first, then these in order. The last word wins."),
            ListBox(entries, chosen, self._choose, row=row, row_height=52, grow=1, key="packs",
                    empty="You have no packs yet.", autofocus=True),
            Row(Button("Add a pack", self.browse, icon="plus", tip="Ctrl+O", grow=1),
                Button("Reload", self.reload, icon="retry", tip="F5", grow=1)),
            pad=12,
            width=380,
        )  # fmt: skip
        welcome = Text(
            "A pack is a file of cards. What you save in the workshop becomes one, and you can "
            "share it from here. To use a friend's, add it, or drop it on this window."
        )
        details = Panel(*(self._details(chosen) if chosen else [welcome]), grow=1)
        return Row(side, details, align="stretch", gap=12, grow=1)
