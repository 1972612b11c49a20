"""What the editor draws over the table: the goal, faults, the selection and the ruler."""

from collections.abc import Iterator

from wylemuir_sim.game.editing.design import Design, Thing
from wylemuir_sim.game.editing.faults import misplaced
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.editor.handles import Outline
from wylemuir_sim.ui.editor.state import EditorState
from wylemuir_sim.ui.practice.overlays import goal_overlays
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.table.overlays import Ghost, Highlight, MatLabel, Ruler

_MOST_LABELS = 3


def marks(
    editor: EditorState, design: Design, selected: Thing | None, pointed: Thing | None
) -> Iterator[Overlay]:
    """`design` is the editor's as it would be if what is held were let go."""
    yield from goal_overlays(design.goal)
    yield from _fault_marks(design, selected)
    if piece := design.piece(pointed):
        yield Highlight(piece.id, "hover")
    elif pointed and pointed != selected:
        yield Outline(design, pointed, theme.WHITE)
    if piece := design.piece(selected):
        yield Highlight(piece.id, "selected")
    elif selected:
        yield Outline(design, selected, theme.BRASS_LIGHT, with_grips=True)
    named = design.piece(selected if editor.app.using_keyboard and not editor.tape else pointed)
    if named and named.at:
        yield MatLabel(named.name, named.at, rise=-46)
    for actor in map(design.scene.piece, design.goal.by):
        if actor and actor.at:
            yield MatLabel("Acts", actor.at, icon="hand", rise=32)
    if editor.tape:
        yield Ruler(editor.tape.start, editor.tape.end)


def _fault_marks(design: Design, selected: Thing | None) -> Iterator[Overlay]:
    faults = sorted(misplaced(design), key=lambda fault: fault.thing != selected)
    for count, fault in enumerate(faults):
        if fault.thing and (at := design.spot(fault.thing)):
            if piece := design.piece(fault.thing):
                yield Ghost(piece, at, legal=False)
            if count < _MOST_LABELS:
                yield MatLabel(fault.words, at, theme.DANGER, "warning", rise=44)
