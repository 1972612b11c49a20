from itertools import combinations

import numpy as np
import pygame
import pytest

from wylemuir_sim.rules.model.cards import FACES
from wylemuir_sim.ui.art import discs
from wylemuir_sim.ui.art.cache import begin_frame, kept
from wylemuir_sim.ui.art.mats import mat_face

HERO = discs.Look("huntress", "hero", "heroic")


def drawn(look, centre=(60, 60), radius=40, angle=0):
    surface = pygame.Surface((120, 120), pygame.SRCALPHA)
    surface.blit(*discs.sprite(look, centre, radius, 0, angle))
    return surface


def lightness(surface):
    return pygame.surfarray.array3d(surface) @ (0.3, 0.59, 0.11)


@pytest.mark.parametrize("x", [60, 60.25, 60.5, 60.75])
def test_a_disc_is_its_true_size_and_placed_within_a_fraction_of_a_pixel(x):
    cover = pygame.surfarray.array_alpha(drawn(HERO, (x, 60), 16)) / 255
    assert cover.sum() == pytest.approx(np.pi * 16**2, rel=0.03)
    assert np.average(np.arange(120) + 0.5, weights=cover.sum(axis=1)) == pytest.approx(x, abs=0.1)


def test_the_sticker_turns_clockwise_with_the_angle():
    def middle(surface):
        return lightness(surface)[40:80, 40:80].ravel()

    clockwise = pygame.transform.rotate(drawn(HERO), -90)
    assert np.corrcoef(middle(drawn(HERO, angle=90)), middle(clockwise))[0, 1] > 0.9


@pytest.mark.parametrize("teams", list(combinations(["heroic", "catacomb", "green", "gold"], 2)))
def test_teams_differ_by_rim_pattern_without_their_colours(teams):
    def pattern(team):
        turns = np.linspace(0, 2 * np.pi, 200, endpoint=False)
        x, y = (60 + 47 * np.cos(turns)).astype(int), (60 + 47 * np.sin(turns)).astype(int)
        rim = lightness(drawn(HERO._replace(team=team), radius=55))[x, y]
        return np.abs(np.fft.rfft(rim))[3:]  # The same however the disc has turned.

    assert np.corrcoef(*map(pattern, teams))[0, 1] < 0.7


@pytest.mark.parametrize("face", FACES)
def test_a_face_is_low_in_contrast_and_unlike_the_others(face):
    def light(name):
        return lightness(mat_face(name, (700, 450), (140, 90)))[5:-5, 5:-5]

    assert light(face).std() < 25
    assert all(np.abs(light(face) - light(other)).mean() > 5 for other in set(FACES) - {face})


@pytest.mark.parametrize("size", [(100, 100), (5000, 100)])
def test_a_face_fits_any_shape_of_mat(size):
    assert mat_face("stone_hall", size, (100, 20)).get_size() == (100, 20)


def test_an_unknown_face_is_bare():
    unknown, bare = (mat_face(name, (700, 450), (70, 45)) for name in ("../swamp", "bare"))
    assert (lightness(unknown) == lightness(bare)).all()


def test_a_cache_keeps_what_is_in_use_within_its_memory():
    @kept(megabytes=1)
    def tile(number):
        return pygame.Surface((256, 256), pygame.SRCALPHA)

    favourite, forgotten = tile(0), tile(1)
    for number in range(2, 20):
        tile(number)
        assert tile(0) is favourite
        assert tile.bytes_held <= 2**20
    assert tile(1) is not forgotten


def test_all_caches_share_one_limit_which_spares_what_is_on_view():
    def make(_):
        return pygame.Surface((2048, 1024), pygame.SRCALPHA)  # 8 MiB, of 40 for a small window.

    old, new, window = kept(500)(make), kept(500)(make), pygame.Surface((640, 480))
    favourite, forgotten = old(0), old(1)
    for number in range(12):
        begin_frame(window)
        new(number)
        assert old(0) is favourite
        assert old.bytes_held + new.bytes_held <= 40 * 2**20
    assert old(1) is not forgotten
    on_view = [new(number) for number in range(12)]
    begin_frame(window)
    assert [new(number) for number in range(12)] == on_view
