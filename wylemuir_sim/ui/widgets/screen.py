"""A screen says what to show for its present state, and is built again when that changes."""

from collections.abc import Sequence
from pathlib import Path

from wylemuir_sim.ui.art.wood import tabletop
from wylemuir_sim.ui.widgets.buttons import Button
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.host import Host
from wylemuir_sim.ui.widgets.keys import Key, KeyPress
from wylemuir_sim.ui.widgets.labels import Heading
from wylemuir_sim.ui.widgets.layout import Column, Row
from wylemuir_sim.ui.widgets.tree import Tree
from wylemuir_sim.ui.widgets.widget import Widget


class Screen:
    """One that needs more of the window than a `Host` offers declares `app: App`."""

    floats = False  # Whether the screen below shows through, dimmed.
    shade = 0.55
    footer = 72  # The units along the bottom that toasts keep clear of.

    def __init__(self, app: Host) -> None:
        self.app = app
        self.tree = Tree(app, self.build)

    def build(self) -> Widget:
        """The widgets for the present state. It runs again after every click or key."""
        raise NotImplementedError

    @property
    def moment(self) -> object:
        """Changes when a move is made. The rest of a double click that changed it is dropped."""
        return None

    def keys(self) -> Sequence[Key]:
        """The keys that work now. They are also what F1 lists."""
        return ()

    def refresh(self) -> None:
        """Call this when the state changes without a click or a key."""
        self.tree.changed()

    def focus(self, key: str) -> None:
        """Moves the keyboard to the widget with this `key`."""
        self.tree.focus_key(key)

    def advance(self, seconds: float) -> None:
        """Time passed while it was on top. Call `app.redraw()` if anything moved."""

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Fills the window before the widgets are drawn."""
        canvas.surface.blit(tabletop(canvas.surface.size))

    def back(self) -> None:
        """Answers Esc and the Back button."""
        self.close()

    def close(self) -> None:
        self.app.remove(self)

    def on_key(self, press: KeyPress) -> bool:
        """A key that the focused widget did not use."""
        for key in self.keys():
            if key.action and key.matches(press):
                key.action()
                return True
        return False

    def on_click_outside(self) -> None:
        """A press that met no widget."""

    def on_show(self) -> None:
        """It came to the top, for the first time or again."""

    def on_leave(self) -> None:
        """It was closed, or the window is closing: save, and stop any workers."""

    def holds_quit(self) -> bool:
        """The window is about to close. To keep it open, push a question and answer True."""
        return False

    def on_drop(self, path: Path) -> bool:
        """A file was dropped on the window. Screens are asked from the top until one takes it."""
        return False

    def rescue(self) -> Path | None:
        """After an unexpected error: saves what would be lost, and answers where it is."""
        return None

    def page(self, title: str, *body: Widget | None, tools: Sequence[Widget | None] = ()) -> Widget:
        """The usual frame: Back, a title and any tools, over a column."""
        back = Button("Back", self.back, icon="arrow_left", tip="Esc")
        header = Row(back, Heading(title, 30, lines=1, grow=1), *tools, gap=16)
        return Column(header, *body, gap=14, pad=(24, 16))
