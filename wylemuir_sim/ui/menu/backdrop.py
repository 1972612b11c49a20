"""The table that lies beside the menu, painted as a game would be."""

import pygame

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Card, Kind, Mat, Template
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.overlays import AimGuide, TemplateArea
from wylemuir_sim.ui.table.painter import paint

_MAT = Mat(width=320, height=280, face="highlands")
_BREATHER, _AIMER = Point(240, 74), Point(62, 226)
_OVERLAYS = (
    TemplateArea(_BREATHER, 168, Template(18, 125, 40)),
    AimGuide(_AIMER, 12.5, -32, 0.55),
)


def _piece(
    emblem: str, kind: Kind, at: Point, team: str | None = None, rides: str | None = None
) -> Piece:
    return Piece(emblem, Card(emblem, kind), emblem, team, at, rides=rides)


def _scene() -> Scene:
    pieces = (
        _piece("wylamander", Kind.WYVERN, _BREATHER),
        _piece("succubus", Kind.HERO, _BREATHER, CATACOMB, "wylamander"),
        _piece("sylvern", Kind.WYVERN, Point(166, 161)),
        _piece("frostvern", Kind.WYVERN, Point(250, 222)),
        _piece("owlvern", Kind.WYVERN, Point(68, 134)),
        _piece("huntress", Kind.HERO, Point(68, 134), HEROIC, "owlvern"),
        _piece("warrior_maiden", Kind.HERO, _AIMER, HEROIC),
        _piece("mage_princess", Kind.HERO, Point(138, 84), HEROIC),
        _piece("goblin_fighter", Kind.HERO, Point(270, 148), CATACOMB),
        _piece("skeleton_warrior", Kind.HERO, Point(158, 238), CATACOMB),
    )
    return Scene(_MAT, Measurements(), pieces=pieces)


def paint_showcase(surface: pygame.Surface, area: pygame.Rect, colour_blind: bool) -> None:
    """Covers the surface with the table, and lays the mat in `area`."""
    scale = Camera.fit(_MAT, area, 12).scale
    # A camera keeps the mat in its middle, so the view reaches past the window's right edge.
    view = pygame.Rect(0, 0, 2 * area.centerx, surface.height)
    camera = Camera.fit(_MAT, view, (view.height / scale - _MAT.height) / 2)
    paint(surface, camera, _scene(), _OVERLAYS, Style(colour_blind, badges=False))
