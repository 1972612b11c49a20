"""Puts the selected thing at typed coordinates."""

import re

from wylemuir_sim.game.editing import changes
from wylemuir_sim.physics.table import Point
from wylemuir_sim.ui.editor.state import EditorState
from wylemuir_sim.ui.widgets import AskText

_LENGTH = r"(-?\d{1,6}(?:[.,]\d+)?) *(mm|cm)?"
# A comma with no space after it parts the two only if nothing else does.
_PAIR = re.compile(rf"(?i)[(\[]? *{_LENGTH}(?: *[;x×] *|,? +| *, *){_LENGTH} *[)\]]?")
_HELP = "Millimetres to its centre from the mat's left edge, and then from its top edge."


def spelled(at: Point) -> str:
    return f"{round(at.x, 1):g}, {round(at.y, 1):g}"


def _read(typed: str) -> Point | None:
    found = _PAIR.fullmatch(typed)
    if found is None or re.fullmatch(r"\D*\d+,\d+,\d+\D*", typed):  # 1,2,3 reads two ways.
        return None
    x, x_unit, y, y_unit = found.groups()

    def millimetres(number: str, unit: str | None) -> float:
        return float(number.replace(",", ".")) * (10 if unit and unit.lower() == "cm" else 1)

    return Point(millimetres(x, x_unit or y_unit), millimetres(y, y_unit or x_unit))


def ask_coordinates(editor: EditorState) -> None:
    design, thing, mat = editor.design, editor.selected, editor.design.setup.mat
    if thing is None:
        editor.app.toast("Select a piece first.")
        return
    piece, now = design.piece(thing), design.spot(thing)
    stack = design.thing_of(piece.rides) if piece and piece.rides else thing

    def check(typed: str) -> str | None:
        if (at := _read(typed)) is None:
            return "Type two numbers, such as 120, 85.5"
        if not (0 <= at.x <= mat.width and 0 <= at.y <= mat.height):
            return f"That is off the mat, which is {mat.width:g} by {mat.height:g} mm."
        return None

    def move(typed: str) -> None:
        if at := _read(typed):
            editor.apply(changes.moved(design, stack, at))
            if (there := editor.design.spot(stack)) and spelled(there) != spelled(at):
                editor.app.toast(f"It would hang over the edge, so it is at {spelled(there)}.")

    title, typed = f"Where is {design.name(thing)}?", spelled(now) if now else ""
    editor.app.push(AskText(editor.app, title, typed, move, words=_HELP, yes="Move", check=check))
