"""The sheets that lie over the table in practice."""

from collections.abc import Sequence

from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets import (
    Anchor,
    Button,
    Column,
    Flow,
    Key,
    Label,
    Panel,
    Parchment,
    Row,
    Widget,
)

BANNER_WIDTH = 640


def over_the_table(scene: Scene, sheet: Panel, top_is_free: bool) -> Widget:
    """At the foot of the table, unless that would hide more pieces than the head."""
    spots = (piece.at for piece in scene.pieces if piece.at)
    heights = [at.y / scene.mat.height for at in spots if 0.12 < at.x / scene.mat.width < 0.88]
    low, high = sum(y > 0.72 for y in heights), sum(y < 0.28 for y in heights)
    sheet.solid = False  # A flick can begin under it.
    return Anchor(sheet, y=0 if top_is_free and low > high else 1, pad=8)


def verdict_sheet(
    scene: Scene,
    headline: str,
    beside: Sequence[Widget | None],
    remarks: Sequence[Widget | None],
    ways_on: Sequence[Key],
    is_good: bool,
) -> Widget:
    title = Label(headline, 22, face=Face.TITLE, tone="accent", key="verdict")
    buttons = (
        Button(way.does, way.action, look="plain" if place else "primary", size=15,
               key=way.does if place else "onward")
        for place, way in enumerate(ways_on)
        if way.action
    )  # fmt: skip
    words = Column(Flow(title, *beside, gap=10), *remarks, gap=1, grow=1)
    sheet = Parchment(
        Row(words, Column(*buttons, gap=6), gap=14),
        pad=(16, 10),
        width=BANNER_WIDTH,
        edge=theme.GOOD if is_good else None,
    )
    return over_the_table(scene, sheet, top_is_free=True)
