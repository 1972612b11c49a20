"""A small table that only shows."""

from typing import Unpack

import pygame

from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.widgets import Canvas, Common, Widget

_PLAIN = Style(badges=False)


class Miniature(Widget):
    """It paints straight on the window, so no frame waits for a mat or a photo."""

    def __init__(self, scene: Scene, style: Style = _PLAIN, **common: Unpack[Common]) -> None:
        super().__init__(**common)
        self.scene, self.style = scene, style
        self.aspect = scene.mat.width / scene.mat.height

    def measure(self, room: int) -> tuple[int, int]:
        width = room if self.height is None else round(self.px(self.height) * self.aspect)
        return width, round(width / self.aspect)

    def draw(self, canvas: Canvas) -> None:
        place = pygame.FRect(0, 0, self.aspect, 1).fit(self.rect)
        paint(canvas.surface, Camera.fit(self.scene.mat, place), self.scene, style=self.style)
