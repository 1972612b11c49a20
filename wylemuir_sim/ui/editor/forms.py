"""The narrow lines that the editor's side panel is made of."""

from collections.abc import Callable
from typing import TypeVar

from wylemuir_sim.game.editing.design import Thing
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.editor.state import EditorState
from wylemuir_sim.ui.widgets import Dropdown, Label, Row, Stepper, Widget

Number = TypeVar("Number", int, float)
CONTROL_WIDTH = 168


def line(name: str, control: Widget) -> Widget:
    return Row(Label(name, face=Face.BOLD, grow=1), control, key=name)


def counter(
    name: str,
    value: Number,
    on_change: Callable[[Number], object],
    span: tuple[Number, Number],
    step: Number | None = None,
    unit: str = "",
) -> Widget:
    show = f"{{:g}}{unit}".format
    return line(name, Stepper(value, on_change, span[0], max(span[1], value), step, show=show))


def selector(editor: EditorState) -> Widget:
    """Names what is selected, and lists all that could be."""
    design = editor.design
    names: dict[Thing | None, str] = {
        thing: design.name(thing) + ("" if design.spot(thing) else " (off the mat)")
        for thing in design.things()
    }
    empty = None if names else "The table is empty."
    options = {None: "Nothing selected", **names}
    return Dropdown(options, editor.selected, editor.select, disabled=empty, key="selector")
