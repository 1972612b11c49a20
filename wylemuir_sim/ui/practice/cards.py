"""The cards that open a lesson or a drill, each with a picture of its table."""

from collections.abc import Callable
from functools import partial

import pygame

from wylemuir_sim.files.drills import OWN
from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.goals import Ring, sentence
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.practice.drill_panels import stars
from wylemuir_sim.ui.practice.overlays import GoalRing
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style, around
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.widgets import (
    Clickable,
    Column,
    Heading,
    Icon,
    Label,
    Note,
    Parchment,
    Picture,
    Row,
    Text,
    Widget,
)

_THUMBNAIL_SHAPE = 1.5
_THUMBNAIL_MARGIN = 72  # Millimetres.
_THUMBNAIL_PIXELS = 280  # In a wider one the lines thicken too.


@kept(megabytes=12)
def _thumbnail(
    scene: Scene, stops: tuple[Ring, ...], colour_blind: bool, size: tuple[int, int]
) -> pygame.Surface:
    """The part of the table that matters."""
    rings = [GoalRing(ring.at, ring.radius) for ring in stops]
    spots = [each.at for each in (*scene.pieces, *scene.obstacles, *rings) if each.at]
    left, top, right, bottom = around(spots, _THUMBNAIL_MARGIN)
    surface = pygame.Surface(size, depth=32)
    camera = Camera.fit(scene.mat, surface.get_rect())
    camera = camera.zoomed(min(size[0] / (right - left), size[1] / (bottom - top)) / camera.scale)
    x, y = camera.to_pixels(((left + right) / 2, (top + bottom) / 2))
    camera = camera.panned(size[0] / 2 - x, size[1] / 2 - y)
    style = Style(colour_blind, max(1, size[0] / _THUMBNAIL_PIXELS), badges=False)
    paint(surface, camera, scene, rings, style)
    return surface


def table_picture(app: App, scene: Scene, stops: tuple[Ring, ...] = (), grow: float = 0) -> Widget:
    make = partial(_thumbnail, scene, stops, app.settings.colour_blind)
    return Picture(make, _THUMBNAIL_SHAPE, grow=grow)


class Cards:
    def __init__(self, trainee: Trainee, on_open: Callable[[Drill], object]) -> None:
        self.trainee, self.on_open = trainee, on_open
        self._tables: dict[str, tuple[Scene, str]] = {}

    def forget_own(self) -> None:
        """The player's drills may have been edited."""
        self._tables = {n: kept for n, kept in self._tables.items() if not n.startswith(OWN)}

    def _table_of(self, drill: Drill) -> tuple[Scene, str]:
        """Its scene, and its goal in words."""
        if drill.id not in self._tables:
            attempt = drill.begin()
            self._tables[drill.id] = attempt.game.scene, f"{sentence(attempt.checks)}."
        return self._tables[drill.id]

    def _picture(self, drill: Drill, grow: float = 0) -> Widget:
        return table_picture(self.trainee.app, self._table_of(drill)[0], drill.goal.stop, grow)

    def _card(self, drill: Drill, *content: Widget) -> Widget:
        sheet, goal = Parchment(*content, pad=8, gap=3), self._table_of(drill)[1]
        return Clickable(sheet, partial(self.on_open, drill), key=drill.id, tip=goal)

    def lesson(self, lesson: Drill) -> Widget:
        title = Label(f"{lesson.level}. {lesson.title}", 16, face=Face.BOLD, grow=1)
        tick = Icon("check", 18, "good") if self.trainee.progress.stars(lesson.id) else None
        return self._card(lesson, self._picture(lesson), Row(title, tick))

    def drill(self, drill: Drill) -> Widget:
        progress = self.trainee.progress
        attempts = progress.attempts(drill.id)
        tally = f"{sum(each.met for each in attempts)} of {len(attempts)} made"
        words = Column(
            Heading(drill.title, 19, lines=5),
            stars(progress.stars(drill.id), 20),
            Note(f"Level {drill.level} · {tally if attempts else 'not tried'}", 13),
            Text(drill.description or self._table_of(drill)[1], 14, lines=8),
            gap=2,
            grow=1,
        )
        return self._card(drill, Row(self._picture(drill, grow=1.1), words, gap=12))
