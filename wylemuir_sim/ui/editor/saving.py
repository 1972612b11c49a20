"""The questions that the editor asks before it saves, and before it lets work go."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from wylemuir_sim.files.designs import Home, save_design
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.game.drills import SKILLS
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.editor.goal_tab import goal_words, solution_line
from wylemuir_sim.ui.editor.originals import is_handwritten, keep_original
from wylemuir_sim.ui.editor.state import EditorState
from wylemuir_sim.ui.widgets import (
    Action,
    Button,
    Dialog,
    Dropdown,
    Field,
    Note,
    Text,
    TextField,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import problem_line

_FIELD_WIDTH = 480
_LONGEST_TITLE = 60
_HANDWRITTEN = (
    "This file was written by hand, and Save will write it afresh without its comments. The "
    "original goes to “originals” in your user folder."
)


class SaveDialog(Dialog):
    """`on_saved` is told where the table went."""

    app: App

    def __init__(
        self, editor: EditorState, home: Home | None, on_saved: Callable[[Home], object]
    ) -> None:
        super().__init__(editor.app)
        self.editor, self.on_saved, self.design = editor, on_saved, editor.design
        self.home = home if home and home.suits(editor.design) else None
        self.title = editor.design.setup.title
        self._is_handwritten = self.home is not None and is_handwritten(self.home.path)
        self._original: Path | None = None
        self.problem: str | None = None

    def _set(self, field: str, value: Any) -> None:
        self.design = replace(self.design, **{field: value})

    def _set_title(self, title: str) -> None:
        self.title, self.problem = title, None

    def _save(self, home: Home | None) -> None:
        if not self.title.strip():
            self.problem = "Give it a title."
            self.focus("title")
            return
        design = replace(self.design, description=self.design.description.strip())
        design = design.with_setup(title=self.title.strip())
        try:
            if home and self._is_handwritten and not self._original:
                self._original = keep_original(home.path)
            home = save_design(design, self.app.library, home)
        except FileError as error:
            self.problem = str(error)
            return
        self.editor.apply(design)
        self.editor.saved = self.editor.design
        self.close_then(partial(self._tell_of, home))

    def _tell_of(self, home: Home) -> None:
        where = "among your drills in Practice" if self.design.has_goal else "under Replays"
        self.app.toast(f"Saved {where}, as {home.path.name}")
        if self._original:
            self.app.toast(f"The file as you wrote it is kept as {self._original}")
        self.on_saved(home)

    def _drill_lines(self, typed: Callable[..., Widget]) -> Iterator[Widget]:
        design = self.design
        yield Field("Hint", typed(design.hint, partial(self._set, "hint"), hint="Optional"))
        group = Dropdown(SKILLS, design.skill, partial(self._set, "skill"), width=_FIELD_WIDTH)
        yield Field("Group", group)
        yield Text(f"Goal: {goal_words(self.editor)}.")
        yield solution_line(self.editor)

    def build(self) -> Widget:
        design, save = self.design, partial(self._save, self.home)
        typed = partial(TextField, on_enter=save, width=_FIELD_WIDTH)
        title = typed(
            self.title, self._set_title, longest=_LONGEST_TITLE, key="title", autofocus=True
        )
        about = typed(design.description, partial(self._set, "description"), hint="Optional")
        no_goal = Note(
            "It will be listed under Replays. To make a drill of it instead, set a goal."
        )
        return self.frame(
            "Save as a drill" if design.has_goal else "Save as a scenario",
            Field("Title", title),
            Field("Description", about),
            *(self._drill_lines(typed) if design.has_goal else [no_goal]),
            Note(_HANDWRITTEN) if self._is_handwritten else None,
            problem_line(self.problem) if self.problem else None,
            buttons=[
                self.answer("Cancel"),
                Button("Save a copy", partial(self._save, None)) if self.home else None,
                Button("Save", save, icon="save", look="primary"),
            ],
            width=680,
        )


class Unsaved(Dialog):
    """`refusal` is why the table cannot be saved as it is."""

    def __init__(self, app: App, save: Action, discard: Action, refusal: str | None) -> None:
        super().__init__(app)
        self.save, self.discard, self.refusal = save, discard, refusal

    def build(self) -> Widget:
        return self.frame(
            "This table is not saved",
            Text("Your changes will be lost unless you save them."),
            problem_line(f"It cannot be saved yet. {self.refusal}") if self.refusal else None,
            buttons=[
                self.answer("Discard", self.discard, "danger"),
                self.answer("Keep editing", default=bool(self.refusal)),
                None if self.refusal else self.answer("Save", self.save, "primary", default=True),
            ],
        )
