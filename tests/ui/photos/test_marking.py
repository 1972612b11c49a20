"""Cutting mats and stickers out of photos, by real clicks and keys."""

import time
from itertools import permutations
from pathlib import Path

import pytest
from PIL import Image
from pygame import Vector2

from tests.support.photos import CORNERS, QUARTERS, from_a_phone, quartered, quarters_of, slanted
from tests.support.window import Window
from wylemuir_sim.files.packs import find_packs
from wylemuir_sim.ui.editor.entry import edit_blank
from wylemuir_sim.ui.photos.outlines import FourCorners
from wylemuir_sim.ui.photos.screen import MarkingScreen
from wylemuir_sim.ui.workshop.screen import Workshop


@pytest.fixture
def photo(tmp_path, monkeypatch):
    monkeypatch.setattr("wylemuir_sim.ui.photos.choosing._PhotoChooser.last_folder", tmp_path)
    monkeypatch.setattr("wylemuir_sim.ui.photos.choosing._MAT_PIXELS", 280)
    return from_a_phone(slanted(), tmp_path / "IMG_1.JPG")


def finish(window):
    deadline = time.monotonic() + 30
    while getattr(window.screen, "is_busy", False) and time.monotonic() < deadline:
        time.sleep(0.005)
        window.app.advance(0)


def pixel(window, at):
    window.screen.tree.update()
    return tuple(window.screen.board.to_pixels(Vector2(at)))


def mark(window, corners=CORNERS):
    finish(window)
    for corner in corners:
        window.click(pixel(window, corner))


def use(window):
    window.click("Use it")
    finish(window)


def quarters_in(photo, off_middle):
    with Image.open(photo.file) as image:
        return quarters_of(image.getpixel, image.size, off_middle)


def is_square_on(photo, quarters=QUARTERS):
    """Right beside the middle, which only a true perspective finds, and in the corners."""
    return quarters_in(photo, 0.03) == quarters_in(photo, 0.46) == quarters


def open_mat(window):
    window.click("Mats")
    window.click("mat highlands")


def test_a_mat_is_squared_up_with_the_mouse_alone(photo):
    with Window(Workshop, size=(1024, 640)) as window:
        open_mat(window)
        window.click("Use a photo")
        window.click("Open")
        mark(window, [CORNERS[n] for n in (2, 0, 3, 1)])
        window.screenshot()
        assert not window.clipped()
        use(window)
        assert find_packs().library.mats["highlands"].image is None
        window.click("Save")
    kept = find_packs().library.mats["highlands"].image
    assert is_square_on(kept)
    assert b"Photographer" not in Path(kept.file).read_bytes()


def test_a_mat_is_squared_up_and_turned_with_the_keyboard_alone(photo):
    with Window(Workshop) as window:
        open_mat(window)
        while not window.focused() or window.focused().caption != "Use a photo":
            window.key("tab")
        window.key("enter", "enter")
        finish(window)
        for start, corner in zip(
            [(48, 36), (352, 36), (352, 264), (48, 264)], CORNERS, strict=True
        ):
            across, down = (Vector2(corner) - start) // 2  # A step is a 200th of the photo.
            window.key(*["right" if across > 0 else "left"] * abs(int(across)))
            window.key(*["down" if down > 0 else "up"] * abs(int(down)), "n")
        window.key("r", "enter")
        finish(window)
        window.key("enter")
    assert is_square_on(find_packs().library.mats["highlands"].image, QUARTERS[3:] + QUARTERS[:3])


def test_four_clicks_in_any_order_mark_a_mat_that_is_small_in_the_photo():
    corners = [Vector2(at) for at in ((60, 50), (130, 55), (140, 100), (50, 95))]
    for order in permutations(corners):
        outline = FourCorners((1000, 750))
        for corner in order:
            outline.choose_near(corner, 3)
            outline.move_to(corner)
        assert list(outline.corners) == corners


def test_marks_that_make_no_four_corners_are_refused(photo):
    with Window(Workshop) as window:
        open_mat(window)
        window.drop(photo)
        finish(window)
        window.drag(pixel(window, (48, 36)), pixel(window, (300, 200)))
        window.screenshot()
        window.key("enter")
        assert window.shows("One mark lies between the others")
        assert not window.screen.is_busy


def test_a_dropped_photo_becomes_a_sticker_that_can_be_taken_off(tmp_path):
    sheet = Image.new("RGB", (400, 300), "grey")
    sheet.paste(quartered((100, 100)).rotate(-90), (250, 50))
    with Window(Workshop) as window:
        window.screen.gallery.edit(window.app.library.cards("castles")["sylvern"])
        window.drop(from_a_phone(sheet, tmp_path / "sheet.jpg"))
        finish(window)
        window.drag(pixel(window, (200, 0)), pixel(window, (250, 150)))
        window.drag(pixel(window, (200, 150)), pixel(window, (300, 100)))
        window.key("left", "right", "+", "-", "q", "e")
        window.screenshot()
        use(window)
        window.click("Save")
        for game in ("castles", "catacombs"):
            assert is_square_on(find_packs().library.cards(game)["sylvern"].image)
        window.screen.gallery.edit(window.app.library.cards("castles")["sylvern"])
        for name in ("Details", "Take the photo off", "Save"):
            window.click(name)
    assert find_packs().library.cards("castles")["sylvern"].image is None


@pytest.mark.parametrize(("keep", "cause"), [(0, "not a PNG or a JPEG"), (3000, "cut short")])
def test_a_broken_photo_is_refused_with_its_cause(photo, keep, cause):
    photo.write_bytes(photo.read_bytes()[:keep])
    with Window(Workshop) as window:
        open_mat(window)
        window.drop(photo)
        finish(window)
        assert not isinstance(window.screen, MarkingScreen)
        assert any(cause in toast and photo.name in toast for toast in window.toasts())


def test_the_editor_lays_a_photo_under_the_discs_and_does_not_keep_it(photo):
    with Window() as window:
        edit_blank(window.app)
        screen = window.screen
        window.key("p", "enter")
        mark(window)
        use(window)
        surface, place = window.screenshot(), screen.mat.camera.to_pixels

        def quarters():
            return quarters_of(
                lambda at: surface.get_at([*map(round, place(at))]), (700, 450), 0.03
            )

        assert quarters() == QUARTERS
        assert screen.editor.design.setup.mat.image is None
        window.key("p")
        window.screenshot()
        assert quarters() != QUARTERS
        file = Path(screen.editor.underlay.photo.file)
    assert not file.exists()


@pytest.mark.parametrize(
    ("typed", "at"),
    [
        *((typed, (120, 85)) for typed in ("120, 85", "120,85", "120 85", "(120 x 85 mm)")),
        *((typed, (120.5, 85.5)) for typed in ("120.5,85.5", "120,5; 85,5", "12,05 8,55 cm")),
        *((typed, None) for typed in ("120", "120,5,85", "120, 851", "-4, 85", "nan, nan")),
    ],
)
def test_coordinates_can_be_typed(typed, at):
    with Window() as window:
        edit_blank(window.app)
        editor = window.screen.editor
        editor.add(window.app.library.cards("castles")["huntress"])
        before = editor.design.spot(editor.selected)
        window.key("x", "ctrl+a")
        window.type(typed)
        window.key("enter")
        assert editor.design.spot(editor.selected) == (at or before)
        assert at or window.screen.problem
