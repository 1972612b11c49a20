"""The side panel's page for the rules and the mat."""

from collections.abc import Iterator
from functools import partial

from wylemuir_sim.game.editing import changes
from wylemuir_sim.game.editing.goal_setting import without_goal
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS
from wylemuir_sim.ui.editor.forms import CONTROL_WIDTH, counter, line
from wylemuir_sim.ui.editor.state import EditorState
from wylemuir_sim.ui.widgets import Button, Dropdown, Note, Toggle, Widget

_RULES = {CASTLES: "Castles", CATACOMBS: "Catacombs"}
_SIDES = (200.0, 2000.0)
_SIDE_STEP = 25.0


def table_tab(editor: EditorState) -> Iterator[Widget]:
    design, library = editor.design, editor.app.library
    setup, mat = design.setup, design.setup.mat

    def set_rules(rules: str) -> None:
        editor.apply(changes.under_rules(design, rules, library))

    def set_mat(mat_id: str) -> None:
        editor.apply(design.with_setup(mat=mats[mat_id]._replace(walls=mat.walls)))

    def amend_mat(field: str, value: object) -> None:
        amended = type(mat)(**{**mat._asdict(), field: value})
        editor.apply(design.with_setup(mat=amended), field)

    mats = {mat.id: mat, **setup.mats, **library.mats}
    names = {mat_id: each.name for mat_id, each in mats.items()}
    yield line("Rules", Dropdown(_RULES, setup.rules, set_rules, width=CONTROL_WIDTH, key="rules"))
    pooled = setup.rules == CASTLES
    yield Note("Heroes share their team's health." if pooled else "Each piece has its own health.")
    yield line("Mat", Dropdown(names, mat.id, set_mat, width=CONTROL_WIDTH))
    yield counter("Width", mat.width, partial(amend_mat, "width"), _SIDES, _SIDE_STEP, " mm")
    yield counter("Height", mat.height, partial(amend_mat, "height"), _SIDES, _SIDE_STEP, " mm")
    yield Toggle("Walls", mat.walls, partial(amend_mat, "walls"), "Discs rebound from the edge.")
    underlay, tip = editor.underlay, "To put the discs where they lay on a real table (P)"
    words = "Lay another photo under it" if underlay.photo else "Lay a photo under it"
    yield Button(words, underlay.request(mat).browse, icon="eye", size=14, tip=tip, key="photo")
    if underlay.photo:
        yield Toggle("Show the photo", underlay.is_shown, underlay.show, tip="P")
    if spots := tuple(spot for spot in mat.obstacles if spot not in setup.obstacles):
        furnish = partial(editor.apply, design.with_setup(obstacles=setup.obstacles + spots))
        yield Button("Add this mat's obstacles", furnish, icon="plus", size=14)
    if setup.physics != library.physics:
        adopt = partial(editor.apply, design.with_setup(physics=library.physics))
        tip = "This table was made with other disc sizes or friction than are now in force."
        yield Button("Use today's measurements", adopt, icon="calibrate", size=14, tip=tip)
    cleared = without_goal(design).with_setup(pieces=(), obstacles=())
    empty = "The table is empty." if cleared == design else None
    clear = partial(editor.apply, cleared)
    yield Button("Clear the table", clear, icon="trash", size=14, disabled=empty)
