"""The bar under the editor's mat: what is wrong, or else what to do next."""

from collections.abc import Callable
from functools import partial

from wylemuir_sim.game.editing.changes import angle_of
from wylemuir_sim.game.editing.design import Design, Thing
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.editor.goal_tab import goal_words
from wylemuir_sim.ui.editor.state import EditorState
from wylemuir_sim.ui.widgets import Boxed, Button, Column, Icon, Label, Panel, Row, Widget

_HEIGHT = 54


def _told(words: str) -> Widget:
    return Boxed(words, 15, height=_HEIGHT - 6, grow=1)


def _keys_for(design: Design, thing: Thing) -> str:
    piece = design.piece(thing)
    if piece and piece.rides:
        more = ["Space takes it off its wyvern"]
    elif piece:
        more = ["Space seats it on a wyvern under it"] if piece.card.can_ride else []
    else:
        more = ["S and W resize it"]
    turning = [] if angle_of(design, thing) is None else ["Q and E turn it"]
    return f"{', '.join(('Arrows move it', *turning, *more))}. N selects, A adds, 3 sets a goal."


def _advice(editor: EditorState) -> tuple[str, str]:
    """An icon and a sentence."""
    design = editor.design
    if editor.tape:
        return "ruler", "Drag to measure, or use the arrows, N and Space. Esc puts the ruler away."
    if held := editor.in_hand:
        name = held.name if isinstance(held, Card) else "it"
        return "mouse", f"Click the mat to place {name}. Hold Shift to place several."
    if not design.setup.pieces and not (editor.selected and editor.app.using_keyboard):
        return "lightbulb", "Drag a hero from the left onto the mat, or press A. F1 lists the keys."
    if editor.selected and editor.app.using_keyboard and not design.has_goal:
        return "keyboard", _keys_for(design, editor.selected)
    if (piece := design.piece(editor.selected)) and piece.rides and not design.has_goal:
        return "mount", "Drag the rider to take it off. Hold Shift to drag it with its wyvern."
    if design.has_goal:
        return "target", f"Goal: {goal_words(editor)}."
    if waiting := sum(p.is_character and not p.at for p in design.scene.pieces):
        return "info", f"Pieces off the mat: {waiting}. The Piece page lists them."
    return "check", "Ready to try or to save. Set a goal to make it a drill."


def status_bar(editor: EditorState, show_tab: Callable[[str], object]) -> Widget:
    has_begun = editor.design.setup.pieces and not (editor.tape or editor.in_hand)
    if has_begun and editor.faults:
        fault, more = editor.faults[0], len(editor.faults) - 1
        words = fault.words + (f" And {more} more." if more else "")
        row = Row(
            Icon("warning", 20, "danger"),
            _told(words),
            Button("Tidy up", editor.tidy, size=14, tip="Y") if fault.thing else None,
            Button("Goal page", partial(show_tab, "Goal"), size=14) if fault.in_goal else None,
            grow=1,
        )
        return Panel(row, pad=(12, 2), height=_HEIGHT, edge=theme.DANGER)
    icon, words = _advice(editor)
    at = editor.selected and not editor.tape and editor.design.spot(editor.selected)
    sides = (
        Label(f"{axis} {mm:.0f} mm", 13, tone="muted")
        for axis, mm in zip("xy", at or (), strict=False)
    )
    place = Column(*sides, gap=0)
    row = Row(Icon(icon, 20, "accent"), _told(words), place, grow=1)
    return Panel(row, pad=(12, 2), height=_HEIGHT)
