"""Lists the tables that the editor can start from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from wylemuir_sim.files.designs import Home, delete_table, open_design, own_tables
from wylemuir_sim.files.drills import drills_folder, shipped_drills
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.finding import shipped_scenarios
from wylemuir_sim.files.listing import read_entry
from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.game.editing.sources import blank_design, design_of_table
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.slips import warn_of_file
from wylemuir_sim.ui.practice.overlays import goal_overlays
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.widgets import (
    Boxed,
    Button,
    Canvas,
    Column,
    Confirm,
    Drawing,
    Heading,
    Key,
    Label,
    ListBox,
    Note,
    Panel,
    Row,
    Screen,
    Spacer,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import problem_line

Opened = tuple[Design, Home | None]


class _Source(NamedTuple):
    title: str
    kind: str
    load: Callable[[], Opened]
    own: Path | None = None


def _sources(app: App) -> list[_Source]:
    library = app.library

    def practice() -> Opened:
        design = design_of_table(Design(practice_table(library)), library)
        return design.with_setup(title=""), None

    sources = [
        _Source("An empty mat", "New", lambda: (blank_design(library), None)),
        _Source("The practice table", "New", practice),
    ]
    for path in own_tables():
        kind = "Your drill" if path.parent == drills_folder() else "Your scenario"
        load = partial(open_design, path, library)
        sources.append(_Source(read_entry(path).title, kind, load, path))
    paths = shipped_scenarios()
    for drill in shipped_drills():
        load = partial(open_design, paths[drill.id], library)
        sources.append(_Source(drill.title, "Copy of a drill", load))
    return sources


class OpenScreen(Screen):
    app: App

    def __init__(self, app: App, on_open: Callable[[Design, Home | None], object]) -> None:
        super().__init__(app)
        self.on_open = on_open
        self._list()

    def _list(self) -> None:
        self.sources = _sources(self.app)
        self._select(next((each for each in self.sources if each.own), self.sources[0]))

    def _select(self, source: _Source) -> None:
        self.source = source
        self.opened: Opened | None = None
        self.problem: str | None = None
        try:
            self.opened = source.load()
        except (FileError, SetupError) as error:
            self.problem = str(error)

    def _open(self, _: object = None) -> None:
        if self.opened:
            self.close()
            self.on_open(*self.opened)
            if self.source.own:
                warn_of_file(self.app, self.source.own)

    def _ask_to_delete(self) -> None:
        if path := self.source.own:
            words = f"“{self.source.title}” will be gone for good."
            delete = partial(self._delete, path)
            self.app.push(Confirm(self.app, "Delete it?", words, "Delete", delete, danger=True))

    def _delete(self, path: Path) -> None:
        try:
            delete_table(path)
        except FileError as error:
            self.app.warn(str(error))
        self._list()

    def keys(self) -> list[Key]:
        return [Key("enter", "Open"), Key("delete", "Delete one of your own", self._ask_to_delete)]

    def _preview(self, design: Design, canvas: Canvas, rect: pygame.Rect) -> None:
        camera, style = Camera.fit(design.setup.mat, rect), Style(self.app.settings.colour_blind)
        paint(canvas.surface, camera, design.scene, goal_overlays(design.goal), style)

    def build(self) -> Widget:
        def row(source: _Source) -> Widget:
            title = Boxed(source.title, height=34, grow=1)
            return Row(title, Label(source.kind, 13, tone="muted"))

        listed = ListBox(
            self.sources, self.source, self._select, row=row, on_open=self._open, autofocus=True
        )
        design = self.opened[0] if self.opened else None
        delete = Button("Delete", self._ask_to_delete, icon="trash") if self.source.own else None
        shown = Column(
            Heading(self.source.title, lines=2),
            Drawing(partial(self._preview, design), grow=1) if design else Spacer(),
            Note(design.description, lines=4) if design and design.description else None,
            problem_line(self.problem) if self.problem else None,
            Row(
                Note("A record or a scenario can also be dropped on the window.", grow=1),
                delete,
                Button("Open", self._open, icon="edit", look="primary", disabled=self.problem),
            ),
            grow=1,
        )
        body = Row(Panel(listed, width=380, pad=8), shown, align="stretch", gap=16, grow=1)
        return self.page("Open a table", body)
