import time

import numpy as np
import pygame
import pytest

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Cylinder, Point
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.drafts import Drafts
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.painter import paint, picture
from wylemuir_sim.ui.widgets import Column, Screen

SIZE = (420, 280)


def scene(width):
    """Each test takes a width of its own, so that its face has never been painted."""
    mat = Mat(width=width, face="sea", walls=True)
    return Scene(mat, Measurements(), (Cylinder(Point(350, 225), 150),))


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def painted(shown, camera):
    surface = pygame.Surface(SIZE, depth=32)
    paint(surface, camera, shown)
    return pixels(surface)


def test_the_window_shows_a_draft_and_then_the_whole_face_unprompted():
    shown, area = scene(701), pygame.Rect((0, 0), SIZE)

    class Table(Screen):
        def build(self):
            return Column()

        def draw_backdrop(self, canvas):
            paint(canvas.surface, Camera.fit(shown.mat, area), shown)

    app = App(ROUTES, (1024, 640))
    app.push(Table(app))
    app.frame(0)
    draft = pixels(app.surface.subsurface(area))
    while app.drafts.waiting:
        time.sleep(0.01)
        app.frame(0)
    final = pixels(app.surface.subsurface(area))
    app.draw()
    assert (final == pixels(app.surface.subsurface(area))).all()
    assert 0 < np.abs(final - draft).mean() < 12
    app.drafts.close()
    app.window.destroy()


def test_a_picture_made_while_the_window_draws_is_never_a_draft():
    drafts = Drafts()
    with drafts.allowed_on(pygame.Surface(SIZE)):
        thumbnail = picture(scene(702), SIZE)
    assert not drafts.waiting
    assert (pixels(thumbnail) == pixels(picture(scene(702), SIZE))).all()


@pytest.mark.parametrize("zoom", [1.3, 4])
def test_a_zoomed_view_looks_the_same_moving_and_still(zoom):
    shown = scene(700)
    camera = Camera.fit(shown.mat, ((0, 0), SIZE)).zoomed(zoom, (10, 10))
    assert (painted(shown, camera) == painted(shown, camera)).all()


def test_tiles_join_up_into_the_unzoomed_picture():
    shown = scene(700)
    whole = Camera.fit(shown.mat, ((0, 0), SIZE))
    difference = np.abs(painted(shown, whole.zoomed(1.00001)) - painted(shown, whole))
    assert difference.mean(axis=(1, 2)).max() < 10
    assert difference.mean(axis=(0, 2)).max() < 10
