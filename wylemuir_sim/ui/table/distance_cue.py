"""A beginner's help with power."""

from dataclasses import dataclass

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.frame import Frame, Overlay


@dataclass(frozen=True)
class DistanceCue(Overlay):
    """Where a disc would stop if it met nothing. Past the mat's edge it is a line alone."""

    above = True
    at: Point
    radius: float
    angle: float
    slide: float

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        mat = canvas.scene.mat
        slide = min(self.slide, mat.width + mat.height)
        if slide > 2 * self.radius:
            ends = [polar(self.at, self.angle, d) for d in (self.radius, slide - self.radius)]
            canvas.dashes(ends, theme.CREAM, 1)
        rest = polar(self.at, self.angle, slide)
        canvas.line([polar(rest, turn, self.radius) for turn in range(0, 361, 15)], theme.CREAM)
