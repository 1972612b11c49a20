"""The set-up screen's page of mats."""

from functools import partial

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.modes.castles.layouts import layout_of
from wylemuir_sim.rules.modes.castles.two_teams import PLACE_OBSTACLES, RAILS
from wylemuir_sim.ui.setup.planner import Planner
from wylemuir_sim.ui.table.miniature import Miniature
from wylemuir_sim.ui.widgets import Clickable, Grid, Heading, Note, Parchment, Row, Widget


def mats_page(planner: Planner) -> Widget:
    options = planner.mode.full_options(planner.options)

    def choose(name: str) -> None:
        planner.mat = name

    def tile(name: str) -> Widget:
        mat = planner.library.mats[name]
        mat = mat._replace(walls=mat.walls or bool(options.get(RAILS.id)))
        layout = layout_of(mat) if options.get(PLACE_OBSTACLES.id) else None
        scene = Scene(mat, Measurements(), layout.on(mat) if layout else ())
        face = Miniature(scene, height=170 if layout else 184)
        facts = f"{mat.width:g} × {mat.height:g} mm" + ", walled" * mat.walls
        words = Row(Heading(mat.name, 18, tone="text", grow=1), Note(facts, 13))
        sheet = Parchment(face, words, Note(layout.summary) if layout else None, pad=10, gap=2)
        return Clickable(sheet, partial(choose, name), selected=name == planner.mat)

    return Grid(*map(tile, planner.mats), columns=2, gap=14)
