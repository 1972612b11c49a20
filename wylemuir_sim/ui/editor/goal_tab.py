"""The side panel's page for the goal, which makes a table a drill."""

from collections.abc import Iterator
from functools import partial

from wylemuir_sim.game.editing import goal_setting
from wylemuir_sim.game.editing.goal_setting import Role
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.goals import Attempt, sentence
from wylemuir_sim.rules.core.claws import MOST_CLAWS
from wylemuir_sim.ui.editor.forms import counter, selector
from wylemuir_sim.ui.editor.state import EditorState
from wylemuir_sim.ui.widgets import Button, Divider, Icon, Note, Row, Text, Toggle, Widget

_ROLES: dict[Role, str] = {
    "by": "The player acts with it",
    "hit": "Hit it",
    "avoid": "Leave it alone",
    "unseat": "Unseat it",
    "mount": "Mount it",
    "stop": "Stop it in a ring",
}
_MOST_DAMAGE = 30
_MOST_TURNS = 9


def goal_words(editor: EditorState) -> str:
    design = editor.design
    return sentence(Attempt(design.goal, Game(design.state)).checks)


def solution_line(editor: EditorState) -> Widget:
    design = editor.design
    if design.has_solution:
        return Row(Icon("check", 16, "good"), Text("“Show me” will play your solution.", 14))
    words = "Your solution no longer works. " if design.solution else ""
    words += "Press Try it and solve it, to keep a solution for “Show me”."
    return Row(Icon("info", 16, "muted"), Text(words, 14, tone="muted"))


def goal_tab(editor: EditorState) -> Iterator[Widget]:
    design, goal = editor.design, editor.design.goal
    yield selector(editor)
    thing = editor.selected
    if thing and thing.kind == "ring":
        yield Note("Drag the ring to move it, and its grip to resize it (S and W).")
        thing = design.thing_of(goal.stop[thing.number].piece)
    if piece := design.piece(thing):
        for role in goal_setting.roles_for(design, piece):
            has = goal_setting.has_role(design, piece.id, role)
            yield Toggle(_ROLES[role], has, partial(_set_role, editor, piece.id, role), key=role)
        if wyvern := piece.rides:  # A click on the stack finds only the rider.
            has, mount = (
                goal_setting.has_role(design, wyvern, "mount"),
                partial(_set_role, editor, wyvern),
            )
            yield Toggle("Mount its wyvern", has, partial(mount, "mount"), key="mount")
    else:
        yield Note("A goal makes this table a drill. Select a piece to give it a part.")
    yield Divider()
    term = partial(_set_term, editor)
    yield counter("Damage to deal", goal.damage, partial(term, "damage"), (0, _MOST_DAMAGE))
    yield counter("Claws to earn", goal.claws, partial(term, "claws"), (0, MOST_CLAWS))
    yield counter("Turns allowed", goal.turns, partial(term, "turns"), (1, _MOST_TURNS))
    tip = "A touch counts only after a rebound from an obstacle or a wall."
    yield Toggle("Rebound first", goal.bank, partial(term, "bank"), tip=tip, key="bank")
    if design.has_goal:
        yield Divider()
        yield solution_line(editor)
        remove = partial(editor.apply, goal_setting.without_goal(design))
        yield Button("Remove the goal", remove, icon="trash", size=14, key="no goal")


def _set_role(editor: EditorState, piece_id: str, role: Role, on: bool) -> None:
    editor.apply(
        (goal_setting.with_role if on else goal_setting.without_role)(editor.design, piece_id, role)
    )


def _set_term(editor: EditorState, term: str, value: object) -> None:
    editor.apply(goal_setting.with_terms(editor.design, **{term: value}), term)
