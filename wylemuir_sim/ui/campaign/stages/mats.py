"""The page on which the Overseer picks a room's mat."""

from functools import lru_cache, partial

import pygame

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.campaign.rooms import room_card
from wylemuir_sim.ui.campaign.stages.stage import Stage, key_of
from wylemuir_sim.ui.table.painter import picture
from wylemuir_sim.ui.widgets import Clickable, Column, Grid, Picture, Row, Text, Widget


@lru_cache(maxsize=16)
def _mat_picture(mat: Mat, measurements: Measurements, size: tuple[int, int]) -> pygame.Surface:
    return picture(Scene(mat, measurements, mat.obstacles), size)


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
        paint = partial(_mat_picture, mat, self.state.setup.physics)
        face = Column(Picture(paint, mat.width / mat.height), Text(mat.name, align="centre"), gap=2)
        return Clickable(face, partial(self.play, Choose(mat.id)), key=mat.id)
