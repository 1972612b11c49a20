"""The editor's screen: the box of pieces, the mat and a side panel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from wylemuir_sim.files.designs import Home, open_design, save_anew
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.slips import warn_of_file
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.editor import palette
from wylemuir_sim.ui.editor.coordinates import ask_coordinates
from wylemuir_sim.ui.editor.goal_tab import goal_tab
from wylemuir_sim.ui.editor.mat import EditorMat
from wylemuir_sim.ui.editor.match import MatchDialog, match_refusal
from wylemuir_sim.ui.editor.open_screen import OpenScreen
from wylemuir_sim.ui.editor.piece_tab import piece_tab
from wylemuir_sim.ui.editor.saving import SaveDialog, Unsaved
from wylemuir_sim.ui.editor.state import SIZE_STEP, TURN_STEP, EditorState
from wylemuir_sim.ui.editor.status import status_bar
from wylemuir_sim.ui.editor.table_tab import table_tab
from wylemuir_sim.ui.editor.trial import trial
from wylemuir_sim.ui.photos.choosing import is_picture
from wylemuir_sim.ui.widgets import (
    Action,
    Badge,
    Boxed,
    Button,
    Column,
    Confirm,
    Key,
    KeyPress,
    Panel,
    Row,
    Screen,
    Scroll,
    Tabs,
    Widget,
)

_TABS = {"Piece": piece_tab, "Table": table_tab, "Goal": goal_tab}
_MATCH_TIP = "Play this table out with turns, against a person or the computer (Shift+T)"


class EditorScreen(Screen):
    """Raises SetupError if the design cannot even be drawn."""

    app: App

    def __init__(self, app: App, design: Design, home: Home | None = None) -> None:
        super().__init__(app)
        self.tab = "Piece"
        self._solved: tuple[Move, ...] = ()
        self._load(design, home)

    def _load(self, design: Design, home: Home | None) -> None:
        self.editor, self.home = EditorState(self.app, design), home
        self.mat = EditorMat(self.editor)
        self.focus("mat")

    @property
    def refusal(self) -> str | None:
        """Why the table can be neither tried nor saved."""
        return next((fault.words for fault in self.editor.faults), None)

    # Trying

    def try_it(self) -> None:
        if self.refusal:
            self.app.warn(f"It cannot be tried yet. {self.refusal}")
        else:
            self.app.push(trial(self.app, self.editor.design, self._note_solution))

    def play_a_match(self) -> None:
        if refusal := self.refusal or match_refusal(self.editor.design):
            self.app.warn(refusal)
        else:
            self.app.push(MatchDialog(self.app, self.editor.design))

    def _note_solution(self, moves: Sequence[Move]) -> None:
        self._solved = tuple(moves)

    def on_show(self) -> None:
        moves, self._solved, design = self._solved, (), self.editor.design
        if not moves or moves == design.solution:
            return
        keep = partial(self._keep_solution, moves)
        if design.has_solution:
            words = "“Show me” would play it in place of the solution that it has."
            title = "Use the new solution?"
            self.app.push(Confirm(self.app, title, words, "Use the new", keep, no="Keep the old"))
        else:
            keep()

    def _keep_solution(self, moves: tuple[Move, ...]) -> None:
        self.editor.apply(replace(self.editor.design, solution=moves))
        self.app.toast("Your solution is kept for “Show me”.")

    # Saving, opening and leaving

    def save(self, then: Action | None = None) -> None:
        if self.refusal:
            self.app.warn(f"It cannot be saved yet. {self.refusal}")
        else:
            self.app.push(SaveDialog(self.editor, self.home, partial(self._saved, then)))

    def _saved(self, then: Action | None, home: Home) -> None:
        self.home = home
        if then:
            then()

    def _unless_unsaved(self, action: Action) -> None:
        if self.editor.is_unsaved:
            self.app.push(Unsaved(self.app, partial(self.save, action), action, self.refusal))
        else:
            action()

    def _take_up(self, design: Design, home: Home | None) -> None:
        self._unless_unsaved(partial(self._replace_with, design, home))

    def _replace_with(self, design: Design, home: Home | None) -> None:
        self.editor.underlay.discard()
        self._load(design, home)

    def on_leave(self) -> None:
        self.editor.underlay.discard()

    def browse(self) -> None:
        self.app.push(OpenScreen(self.app, self._take_up))

    def on_drop(self, path: Path) -> bool:
        if is_picture(path):
            self._come_to_the_top()
            return self.editor.underlay.request(self.editor.design.setup.mat).drop(path)
        try:
            opened = open_design(path, self.app.library)
        except FileError as error:
            self.app.warn(str(error))
        else:
            self._come_to_the_top()
            self._take_up(*opened)
            warn_of_file(self.app, path)
        return True

    def _come_to_the_top(self) -> None:
        while self.app.screen is not self:
            self.app.screen.close()

    def back(self) -> None:
        if self.editor.put_down():
            return
        if self.mat.focused:
            self.leave()
        else:
            self.focus("mat")

    def leave(self) -> None:
        self._unless_unsaved(self.close)

    def holds_quit(self) -> bool:
        if self._solved and not self.editor.design.has_solution:
            self.on_show()
        if self.editor.is_unsaved and not isinstance(self.app.screen, Unsaved):
            self._unless_unsaved(self._close_and_quit)
        return self.editor.is_unsaved

    def _close_and_quit(self) -> None:
        self.close()
        if self.app.running:
            self.app.ask_to_quit()

    def rescue(self) -> Path | None:
        if not self.editor.is_unsaved:
            return None
        design = self.editor.design
        title = f"{design.setup.title or 'Table'} (rescued)"
        return save_anew(design.with_setup(title=title), self.app.library).path

    # Keys and layout

    def _show_tab(self, tab: str) -> None:
        self.tab = tab

    def _enter_tab(self, tab: str) -> None:
        self.tab = tab
        self.focus("rules" if tab == "Table" else "selector")

    def _enter_palette(self) -> None:
        self.focus(self.editor.last_pick or palette.FIRST)

    def _photo(self) -> None:
        self.editor.underlay.show_or_ask(self.editor.design.setup.mat)

    def _on_the_mat(self, action: Action) -> Action:
        def act() -> None:
            action()
            self.mat.follow()
            self.focus("mat")

        return act

    def keys(self) -> Sequence[Key]:
        editor, on_mat = self.editor, self._on_the_mat
        return [
            Key("a", "Add a piece: choose with the arrows and Enter", self._enter_palette),
            Key("n", "Select the next thing", on_mat(partial(editor.select_next, 1))),
            Key("shift+n", "Select the one before", on_mat(partial(editor.select_next, -1))),
            Key("m", "Go to the mat (so does Esc, from anywhere else)", partial(self.focus, "mat")),
            Key("arrows", "Move it by 5 mm (Shift: 1 mm, Ctrl: 25 mm)"),
            Key("x", "Type its coordinates", partial(ask_coordinates, editor)),
            Key("p", "Lay a photo of a real table under it, or hide that", self._photo),
            Key("space", "Seat it on the wyvern under it, or take it off"),
            Key("q e", "Turn a block (Shift: by one degree)"),
            Key("s w", "Make an obstacle or ring smaller or larger (Shift: a block's breadth)"),
            Key("ctrl+d", "Copy it", editor.copy),
            Key("delete", "Delete it", editor.delete),
            *(
                Key(str(n), f"The {t} page", partial(self._enter_tab, t))
                for n, t in enumerate(_TABS, 1)
            ),
            Key(
                "r",
                "Ruler: arrows and N move its end, Space its start",
                on_mat(editor.toggle_ruler),
            ),
            Key("y", "Tidy up whatever overlaps", editor.tidy),
            Key("+ =", "Zoom in", partial(self.mat.zoom, 1)),
            Key("-", "Zoom out", partial(self.mat.zoom, -1)),
            Key("ctrl+z", "Undo", editor.undo),
            Key("ctrl+y ctrl+shift+z", "Redo", editor.redo),
            Key("t", "Try it", self.try_it),
            Key("shift+t", "Play it as a match", self.play_a_match),
            Key("ctrl+s", "Save", self.save),
            Key("ctrl+o", "Open, or start afresh", self.browse),
        ]

    def on_key(self, press: KeyPress) -> bool:
        # Backspace also leaves a trial, and may still be down.
        if self.tree.held or (press.repeat and press.name == "backspace"):
            return True
        sign = 1 if press.name in ("e", "w") else -1
        if press.name in ("q", "e") and not press.ctrl:
            self.editor.turn(sign * (1 if press.shift else TURN_STEP))
        elif press.name in ("s", "w") and not press.ctrl:
            self.editor.grow(*((0, sign * SIZE_STEP) if press.shift else (sign * SIZE_STEP, 0)))
        else:
            return super().on_key(press)
        return True

    def _top_bar(self) -> Widget:
        editor, tool = self.editor, partial(Button, size=15)
        title = editor.design.setup.title or "Editor"
        undo = None if editor.can_undo else "There is nothing to undo."
        redo = None if editor.can_redo else "There is nothing to redo."
        try_it = partial(tool, "Try it", self.try_it, look="primary")
        ruler = self._on_the_mat(editor.toggle_ruler)
        return Row(
            tool("Back", self.leave, icon="arrow_left", tip="Esc"),
            Boxed(title, 24, face=Face.TITLE, tone="accent", height=40, grow=1),
            Badge("Not saved", size=13) if editor.is_unsaved else None,
            tool("", editor.undo, icon="undo", tip="Undo (Ctrl+Z)", key="undo", disabled=undo),
            tool("", editor.redo, icon="redo", tip="Redo (Ctrl+Y)", key="redo", disabled=redo),
            tool("Ruler", ruler, icon="check" if editor.tape else "ruler", tip="R", key="ruler"),
            tool("Open", self.browse, icon="folder", tip="Ctrl+O", key="open"),
            tool("Save", self.save, icon="save", tip="Ctrl+S", key="save", disabled=self.refusal),
            tool("Match", self.play_a_match, icon="swords", tip=_MATCH_TIP, key="match"),
            try_it(icon="play", tip="T", key="try", disabled=self.refusal),
        )

    def build(self) -> Widget:
        side = Panel(
            Tabs({tab: tab for tab in _TABS}, self.tab, self._show_tab, key="tabs"),
            Scroll(*_TABS[self.tab](self.editor), gap=7, grow=1, key=f"page {self.tab}"),
            pad=(10, 6),
            width=304,
        )
        middle = Column(self.mat, status_bar(self.editor, self._show_tab), gap=6, grow=1)
        body = Row(palette.palette(self.mat), middle, side, gap=6, align="stretch", grow=1)
        return Column(self._top_bar(), body, gap=5, pad=(8, 6))
