"""Closes the view in on a scrum while a flick is aimed from it, and opens it out again."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import pygame

from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import labels
from wylemuir_sim.ui.art.stickers import ready
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.figures import is_hidden
from wylemuir_sim.ui.table.frame import Frame, Overlay

_ZOOM = 1.75
# Millimetres between centres: to a foe in a scrum, and to the others who make it one.
_TO_A_FOE, _TO_THE_OTHERS = 70.0, 90.0
_ELBOW_ROOM = 35.0
_PORTRAIT = 26  # Points.
_GLIDE = 0.25  # Seconds.


def _scrum(scene: Scene, piece: Piece, at: Point) -> list[Point]:
    """The discs round a place, if there are two or more and a foe is among them."""
    near = [p for p in scene.pieces if p.at and 0 < math.dist(p.at, at) <= _TO_THE_OTHERS]
    foes = (p for p in near if p.is_character and p.team != piece.team)
    spots = list(dict.fromkeys(p.spot for p in near))
    is_scrum = len(spots) > 1 and any(math.dist(p.spot, at) <= _TO_A_FOE for p in foes)
    return [at, *spots] if is_scrum else []


def scrum_of(decision: PendingAnswer | None) -> list[Point]:
    """What to close in on, beginning with the disc to be flicked. Empty for the whole mat."""
    if decision is None:
        return []
    scene, offer = decision.game.scene, decision.offer
    if (piece := scene.piece(decision.piece)) and piece.at:
        if not isinstance(offer, FlickOffer):
            return []
        spots = _scrum(scene, piece, piece.at if offer.area else offer.disc.spot)
        target = scene.piece(offer.target)
        return [*spots, target.at] if spots and target and target.at else spots
    actors = filter(None, map(scene.piece, decision.actors))
    scrums = [_scrum(scene, actor, actor.at) if actor.at else [] for actor in actors]
    return [spot for scrum in scrums for spot in scrum] if all(scrums) else []


def _bounds(camera: Camera, spots: Sequence[Point], room: float) -> pygame.FRect:
    first, *others = (pygame.FRect(camera.to_pixels(spot), (1, 1)) for spot in spots)
    return first.unionall(others).inflate(2 * room * camera.scale, 2 * room * camera.scale)


def _shows(camera: Camera, spots: Sequence[Point], room: float = 0) -> bool:
    return pygame.FRect(camera.rect).contains(_bounds(camera, spots, room))


def _closer(whole: Camera, spots: Sequence[Point]) -> Camera | None:
    """The first spot stays under the pointer, as far as showing the rest allows."""
    near = whole.zoomed(_ZOOM, whole.to_pixels(spots[0]))
    wanted = _bounds(near, spots, _ELBOW_ROOM)
    fitted = wanted.clamp(near.rect)
    near = near.panned(fitted.x - wanted.x, fitted.y - wanted.y)
    return near if _shows(near, spots, _ELBOW_ROOM / 4) else None


@dataclass(frozen=True)
class FoesBeyond(Overlay):
    """The portrait of each foe that is out of view, at the edge and in line with it from `at`."""

    above = True
    at: Point
    team: str | None

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        camera, side = canvas.camera, round(_PORTRAIT * canvas.point)
        # The power meter lies along the top or the bottom.
        start, inside = camera.to_pixels(self.at), camera.rect.inflate(-2 * side, -5 * side)
        for figure in frame.figures:
            piece, end = figure.piece, camera.to_pixels(figure.at)
            if not piece.is_character or piece.team == self.team or camera.rect.collidepoint(end):
                continue
            if line := inside.clipline(start, end):
                edge, heading = Point(*line[1]), bearing(self.at, figure.at)
                base = (polar(edge, heading + turn, side * 0.5) for turn in (-45, 45))
                tip = polar(edge, heading, side * 0.9)
                pygame.draw.polygon(canvas.surface, canvas.team_colour(piece.team), [tip, *base])
                emblem = "face_down" if is_hidden(piece, canvas.style) else piece.card.art
                canvas.centre(labels.medallion(ready(emblem), piece.card.kind, side), edge)


class CloseUp:
    """Chooses the camera while the player has not. A change takes effect at once, and the glide
    that shows it enlarges one picture, since painting at a new scale is too slow for a frame."""

    def __init__(self) -> None:
        self.is_close = False
        self._is_overruled = False
        self._from: Camera | None = None
        self._age = 0.0
        self._picture: pygame.Surface | None = None

    @property
    def is_gliding(self) -> bool:
        return self._from is not None

    def overrule(self) -> None:
        """The player has moved the view, and keeps it until the next move."""
        self.is_close, self._is_overruled, self._from = False, True, None

    def framing(self, camera: Camera, scrum: Sequence[Point]) -> Camera:
        if self._is_overruled or (camera.zoom > 1 and not self.is_close):
            return camera
        if self.is_close and scrum and _shows(camera, scrum, _ELBOW_ROOM / 2):
            return camera
        whole = camera.zoomed(0)
        near = _closer(whole, scrum) if scrum else None
        if near or self.is_close:
            self._from, self._age, self._picture = camera, 0.0, None
        self.is_close = near is not None
        return near or whole

    def for_move(self, camera: Camera, events: Iterable[Event]) -> Camera:
        """It opens out first, if any disc is going to leave the view."""
        self._is_overruled = False
        paths = [p for e in events if e.motion for p in e.motion.outcome.paths.values() if p]
        spots = [s.at for path in paths for s in path] + [pose_at(p, math.inf)[0] for p in paths]
        stays = not (self.is_close and spots) or _shows(camera, spots, _ELBOW_ROOM / 4)
        return camera if stays else self.framing(camera, ())

    def advance(self, seconds: float) -> None:
        self._age += seconds / _GLIDE
        if self._age >= 1:
            self.arrive()

    def arrive(self) -> None:
        self._from = self._picture = None

    def draw(self, surface: pygame.Surface, to: Camera, paint: Callable[[Camera], object]) -> None:
        """`paint` draws the table on the surface, as a camera sees it."""
        view, whole = to.rect, to.zoomed(0)
        if self._from is None or self._from.rect != view or not surface.get_rect().contains(view):
            paint(to)
            return
        if self._picture is None:
            paint(whole)
            self._picture = surface.subsurface(view).copy()
        share = self._age**2 * (3 - 2 * self._age)
        start, end = (
            [pygame.Vector2(whole.to_pixels(c.to_mat(p))) for p in (view.topleft, view.bottomright)]
            for c in (self._from, to)
        )
        corner, opposite = (a.lerp(b, share) for a, b in zip(start, end, strict=True))
        part = pygame.Rect(corner - view.topleft, opposite - corner).clip(self._picture.get_rect())
        pygame.transform.scale(self._picture.subsurface(part), view.size, surface.subsurface(view))
