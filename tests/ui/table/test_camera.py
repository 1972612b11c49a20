import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.scenes import piece, scene_of, wyvern
from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.model.cards import Card, Kind, Mat
from wylemuir_sim.ui.table.camera import MOST_ZOOM, Camera
from wylemuir_sim.ui.table.frame import piece_at

CAMERA = Camera.fit(Mat(), (100, 50, 1400, 1100), margin=0)


def test_a_fitted_mat_is_centred_and_as_large_as_fits():
    assert CAMERA.to_pixels((0, 0)) == (100, 150)
    assert CAMERA.to_pixels((700, 450)) == (1500, 1050)


def test_zooming_keeps_the_point_under_the_pointer():
    nearer = CAMERA.zoomed(2.5, (400, 300))
    assert nearer.scale == 5
    assert nearer.to_mat((400, 300)) == pytest.approx((150, 75))


def test_zooming_right_out_shows_the_whole_mat_again():
    assert CAMERA.zoomed(3, (200, 200)).panned(-300, 40).zoomed(0.01) == CAMERA


def test_a_resize_keeps_the_zoom_but_another_size_of_mat_resets_it():
    near = CAMERA.zoomed(100)
    assert near.refitted(Mat(), (0, 0, 800, 600)).zoom == MOST_ZOOM
    assert near.refitted(Mat(width=400), (0, 0, 800, 600)).zoom == 1


@given(st.floats(0.1, 10), st.floats(-1e5, 1e5), st.floats(-1e5, 1e5))
def test_pixels_convert_back_and_the_mat_stays_in_sight(factor, across, down):
    camera = CAMERA.zoomed(factor, (300, 900)).panned(across, down)
    assert camera.to_mat(camera.to_pixels((12.5, 440))) == pytest.approx((12.5, 440))
    assert pygame.FRect(-1, -1, 702, 452).collidepoint(camera.to_mat(camera.rect.center))


def picked(scene, at, camera=CAMERA, among=None):
    found = piece_at(scene, camera, camera.to_pixels(at), among)
    return found and found.id


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_a_click_finds_a_disc_at_any_scale(scale):
    camera = Camera.fit(Mat(), (0, 0, 1000 * scale, 640 * scale))
    scene = scene_of(piece("ada", 100, 100))
    assert picked(scene, (111, 100), camera) == "ada"
    assert picked(scene, (120, 100), camera) is None


def test_a_stack_gives_its_rider_on_top_and_its_wyvern_round_the_edge():
    scene = scene_of(piece("ada", 100, 100, rides="drake"), wyvern("drake", 100, 100))
    assert picked(scene, (100, 100)) == "ada"
    assert picked(scene, (115, 100)) == "drake"
    assert picked(scene, (100, 100), among={"drake"}) == "drake"


def test_an_extra_small_disc_is_easy_to_pick_but_steals_no_click_from_a_neighbour():
    dart = piece("dart", 100, 100, card=Card("missile", Kind.TOKEN, size=Size.EXTRA_SMALL))
    scene = scene_of(dart, piece("ada", 120, 100))
    assert picked(scene, (86, 100)) == "dart"
    assert picked(scene, (108, 100)) == "ada"


def test_a_square_piece_is_picked_by_its_corner():
    cube = piece("cube", 100, 100, card=Card("cube", Kind.MONSTER, square=True))
    assert picked(scene_of(cube), (112, 112)) == "cube"
    assert picked(scene_of(cube._replace(angle=45)), (112, 112)) is None


def test_nothing_is_picked_through_a_panel_beside_the_view():
    assert picked(scene_of(piece("ada", 5, 5)), (5, 5), CAMERA.zoomed(3)) is None
