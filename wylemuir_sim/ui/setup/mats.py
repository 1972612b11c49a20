"""The set-up screen's page of mats."""

from functools import partial

from wylemuir_sim.ui.art.mats import mat_preview
from wylemuir_sim.ui.setup.planner import Planner
from wylemuir_sim.ui.widgets import Clickable, Grid, Heading, Note, Parchment, Picture, Row, Widget


def mats_page(planner: Planner) -> Widget:
    def choose(name: str) -> None:
        planner.mat = name

    def tile(name: str) -> Widget:
        mat = planner.library.mats[name]
        face = Picture(
            partial(mat_preview, mat.face, (mat.width, mat.height)),
            mat.width / mat.height,
            height=184,
        )
        facts = f"{mat.width:g} × {mat.height:g} mm" + ", walled" * mat.walls
        words = Row(Heading(mat.name, 18, tone="text", grow=1), Note(facts, 13))
        sheet = Parchment(face, words, pad=10, gap=4)
        return Clickable(sheet, partial(choose, name), selected=name == planner.mat)

    return Grid(*map(tile, planner.mats), columns=2, gap=14)
