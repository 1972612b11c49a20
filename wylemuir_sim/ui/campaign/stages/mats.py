"""The page on which the Overseer picks a room's mat."""

from functools import partial

from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.modes.campaign.setup_phase import suggested_mat
from wylemuir_sim.ui.campaign.rooms import room_card
from wylemuir_sim.ui.campaign.stages.stage import Stage, key_of
from wylemuir_sim.ui.table.miniature import Miniature
from wylemuir_sim.ui.widgets import Clickable, Column, Grid, Row, Text, Widget


class MatStage(Stage):
    def instruction(self) -> str:
        return "Pick the mat for this battle."

    def body(self) -> Widget:
        mats = filter(None, (self.state.setup.mats.get(key_of(o.move)) for o in self.options))
        choice = Grid(*map(self._tile, mats), columns=3, gap=8, grow=1)
        return Row(room_card(self.state, self.room, 250), choice, align="start")

    def foot_options(self) -> list[Option]:
        return [o for o in self.options if key_of(o.move) not in self.state.setup.mats]

    def _tile(self, mat: Mat) -> Widget:
        scene = Scene(mat, self.state.setup.physics, mat.obstacles)
        is_suggested = mat == suggested_mat(self.state)
        name = Text(f"{mat.name} (suits the room)" if is_suggested else mat.name, align="centre")
        face, pick = Column(Miniature(scene), name, gap=2), partial(self.play, Choose(mat.id))
        return Clickable(face, pick, selected=is_suggested, key=mat.id)
