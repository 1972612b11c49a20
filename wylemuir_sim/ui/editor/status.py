"""The bar under the editor's mat: what is wrong, or else what to do next."""

from collections.abc import Callable
from functools import partial

from wylemuir_sim.rules.cards import Card
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.editor.bench import Bench
from wylemuir_sim.ui.editor.goal_tab import goal_words
from wylemuir_sim.ui.widgets import Button, Icon, Label, Panel, Row, Text, Widget

_HEIGHT = 54


def _advice(bench: Bench) -> tuple[str, str]:
    """An icon and a sentence."""
    design = bench.design
    if bench.tape:
        return "ruler", "Drag to measure, or use the arrows, N and Space. Esc puts the ruler away."
    if held := bench.in_hand:
        name = held.name if isinstance(held, Card) else "it"
        return "mouse", f"Click the mat to place {name}. Hold Shift to place several."
    if not design.setup.pieces:
        return "lightbulb", "Drag a hero from the left onto the mat, or press A. F1 lists the keys."
    if (piece := design.piece(bench.selected)) and piece.rides and not design.has_goal:
        return "mount", "Drag the rider to take it off. Hold Shift to drag it with its wyvern."
    if design.has_goal:
        return "target", f"Goal: {goal_words(bench)}."
    if waiting := sum(p.is_character and not p.at for p in design.scene.pieces):
        return "info", f"Pieces off the mat: {waiting}. The Piece page lists them."
    return "check", "Ready to try or to save. Set a goal to make it a drill."


def status_bar(bench: Bench, show_tab: Callable[[str], object]) -> Widget:
    has_begun = bench.design.setup.pieces and not (bench.tape or bench.in_hand)
    if has_begun and bench.faults:
        fault, more = bench.faults[0], len(bench.faults) - 1
        words = fault.words + (f" And {more} more." if more else "")
        row = Row(
            Icon("warning", 20, "danger"),
            Text(words, 15, lines=2, grow=1),
            Button("Tidy up", bench.tidy, size=14, tip="Y") if fault.thing else None,
            Button("Goal page", partial(show_tab, "Goal"), size=14) if fault.in_goal else None,
            grow=1,
        )
        return Panel(row, pad=(12, 2), height=_HEIGHT, edge=theme.DANGER)
    icon, words = _advice(bench)
    at = bench.selected and not bench.tape and bench.design.spot(bench.selected)
    place = Label(f"x {at.x:.0f}, y {at.y:.0f} mm", 13, tone="muted") if at else None
    row = Row(Icon(icon, 20, "accent"), Text(words, 15, lines=2, grow=1), place, grow=1)
    return Panel(row, pad=(12, 2), height=_HEIGHT)
