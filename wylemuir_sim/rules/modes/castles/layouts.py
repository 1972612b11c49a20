"""How the obstacles stand on each face of the mat, unless the players place them (K9)."""

from typing import NamedTuple

from wylemuir_sim.physics.table import Block, Cylinder, Obstacle, Point
from wylemuir_sim.rules.model.cards import Mat

BLOCK = Block(Point(0, 0), (60.0, 25.0))
CYLINDER = Cylinder(Point(0, 0), 40.0)
_USUAL = Mat()


class Layout(NamedTuple):
    """A block and a cylinder for each side, mirrored, and one of each on the half-way line.

    Spots are on a mat of the usual size, and a block's third number is its angle.
    """

    summary: str
    block: tuple[float, float, float]
    cylinder: tuple[float, float]
    middle_block: tuple[float, float]  # How far down, and its angle.
    middle_cylinder: float

    def on(self, mat: Mat, *, flipped: bool = False) -> tuple[Obstacle, ...]:
        """`flipped` swaps the mat's top and bottom."""

        def spot(x: float, y: float) -> Point:
            down = _USUAL.height - y if flipped else y
            across, down = x * mat.width / _USUAL.width, down * mat.height / _USUAL.height
            return Point(round(across, 3), round(down, 3))

        def block(x: float, y: float, angle: float) -> Block:
            return BLOCK._replace(at=spot(x, y), angle=(-angle if flipped else angle) % 180)

        (x, y, angle), (post_x, post_y), width = self.block, self.cylinder, _USUAL.width
        return (
            block(x, y, angle),
            block(width - x, y, -angle),
            CYLINDER._replace(at=spot(post_x, post_y)),
            CYLINDER._replace(at=spot(width - post_x, post_y)),
            block(width / 2, *self.middle_block),
            CYLINDER._replace(at=spot(width / 2, self.middle_cylinder)),
        )


LAYOUTS = {
    "highlands": Layout(
        "A thicket round the wyverns: short sight lines, and rebounds.",
        block=(268, 315, 60), cylinder=(268, 130), middle_block=(225, 0), middle_cylinder=385,
    ),
    "lake_bed": Layout(
        "Open ground: long shots, and nowhere to hide.",
        block=(230, 50, 0), cylinder=(230, 392), middle_block=(400, 0), middle_cylinder=58,
    ),
    "stone_hall": Layout(
        "A wall down its length makes two halls, and two fights.",
        block=(258, 225, 0), cylinder=(168, 225), middle_block=(52, 0), middle_cylinder=225,
    ),
    "crypt": Layout(
        "Tombs shelter each end, so somebody has to come out.",
        block=(160, 165, 90), cylinder=(160, 290), middle_block=(225, 90), middle_cylinder=390,
    ),
}  # fmt: skip


def layout_of(mat: Mat) -> Layout | None:
    return LAYOUTS.get(mat.face)
