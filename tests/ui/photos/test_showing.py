"""The owner's pictures on the table, in thumbnails and in exports."""

import time

import pygame
import pytest
from PIL import Image, ImageOps

from tests.support.photos import BLUE, QUARTERS, RED, pure, quartered, quarters_of, saved
from tests.support.window import Window
from wylemuir_sim.cli.main import main
from wylemuir_sim.files.packs import find_packs
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.ui.art.photos import read_upright, surface_of, untold_faults
from wylemuir_sim.ui.library.previews import Previews
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.painter import paint, picture
from wylemuir_sim.ui.widgets import Drawing, Screen

SIZE = (732, 482)  # A pixel to the millimetre.
TABLE = "format: 2\nmat: highlands\npieces: [{id: a, card: sylvern, at: [100, 100]}]"
PACK = "format: 2\nmats: {highlands: {image: mat.png}}\ncards: {sylvern: {image: disc.jpg}}"


@pytest.fixture
def table(home, tmp_path):
    saved(quartered(), home / "packs" / "mat.png")
    saved(Image.new("RGB", (90, 60), BLUE), home / "packs" / "disc.jpg")
    (home / "packs" / "mine.yaml").write_text(PACK)
    (tmp_path / "table.yaml").write_text(TABLE)
    return tmp_path / "table.yaml"


def history_of(table):
    return read_scenario(table, find_packs().library).start()


def colour_at(surface, x, y):
    pixel = Camera.fit(Mat(), surface.get_rect()).to_pixels((x, y))
    return pure(surface.get_at([round(part) for part in pixel]))


def shows_both(surface):
    has_mat = quarters_of(surface.get_at, surface.size, 0.1) == QUARTERS
    return has_mat and colour_at(surface, 100, 100) == BLUE


def test_the_mat_and_a_round_sticker_are_painted(table):
    surface = picture(history_of(table).scene, SIZE)
    assert shows_both(surface)
    assert colour_at(surface, 100 - 14, 100 - 14) == RED  # The corner of its square.


def test_a_face_down_disc_hides_its_sticker(table):
    scene = history_of(table).scene
    hidden = scene._replace(pieces=(scene.pieces[0]._replace(face_down=True),))
    plain = hidden.pieces[0]._replace(card=find_packs().library.cards("castles")["faevern"])
    pictures = (picture(each, SIZE) for each in (hidden, hidden._replace(pieces=(plain,))))
    assert len({pygame.image.tobytes(each, "RGB") for each in pictures}) == 1


def test_a_picture_that_was_changed_shows_after_a_reload(table, home):
    picture(history_of(table).scene, SIZE)
    saved(Image.new("RGB", (50, 50), BLUE), home / "packs" / "mat.png")
    assert colour_at(picture(history_of(table).scene, SIZE), 200, 100) == BLUE


def test_a_picture_that_was_cut_short_is_told_once_and_gets_stock_art(table, home):
    stock = picture(history_of(table).scene._replace(mat=Mat(face="highlands"), pieces=()), SIZE)
    path = saved(Image.effect_noise((200, 200), 50), home / "packs" / "mat.png")
    path.write_bytes(path.read_bytes()[:9000])
    for size in (SIZE, (400, 300)):
        surface = picture(history_of(table).scene._replace(pieces=()), size)
        assert size != SIZE or surface.get_at((300, 300)) == stock.get_at((300, 300))
    assert untold_faults() == [
        "The picture mat.png is damaged or was cut short. Stock art stands in."
    ]


def settle(app):
    deadline = time.monotonic() + 30
    while (app.drafts.waiting or (app.running and app.dirty)) and time.monotonic() < deadline:
        app.frame(0)
        time.sleep(0.005)


def test_the_window_draws_without_waiting_for_pictures(table):
    scene = history_of(table).scene

    class Table(Screen):
        def build(self):
            def draw(canvas, rect):
                paint(canvas.surface, Camera.fit(scene.mat, rect), scene, style=Style(badges=False))

            return Drawing(draw)

    with Window(Table) as window:
        window.app.frame(0)
        assert colour_at(window.app.surface, 100, 100) != BLUE
        assert colour_at(window.app.surface, 200, 100) != RED
        settle(window.app)
        assert shows_both(window.app.surface)


def test_a_records_thumbnail_has_them(table, tmp_path):
    record = tmp_path / "games" / "record.yaml"
    save_record(history_of(table), record)
    with Window() as window:
        previews = Previews(window.app)
        for _ in range(2):
            assert previews.picture(record, SIZE) is None
            previews.work()
            settle(window.app)
        assert shows_both(previews.picture(record, SIZE))


@pytest.mark.parametrize("name", ["out.png", "out.gif"])
def test_render_has_them(table, tmp_path, name):
    assert main(["render", str(table), "-o", str(tmp_path / name), "--size", "400"]) == 0
    with Image.open(tmp_path / name) as image:
        colours = {pure(colour) for _, colour in image.convert("RGB").getcolors(10**6)}
    assert colours >= set(QUARTERS)


@pytest.mark.parametrize("ending", [".jpg", ".png"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [
        (2, ImageOps.mirror),
        (3, lambda image: image.rotate(180)),
        (6, lambda image: image.rotate(90, expand=True)),
        (8, lambda image: image.rotate(-90, expand=True)),
        (0, lambda image: image),
    ],
)
def test_a_photo_is_turned_as_the_camera_was_held(tmp_path, ending, orientation, stored):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = saved(stored(quartered((800, 400))), tmp_path / f"mat{ending}", exif=exif)
    image = read_upright(path, (200, 100))
    assert image.size == (200, 100)
    assert quarters_of(image.getpixel, image.size) == QUARTERS


@pytest.mark.parametrize(
    ("mode", "grey", "ending"),
    [("L", 128, ".jpg"), ("I;16", 32896, ".png"), ("LA", (128, 255), ".png"),
     ("CMYK", (127, 127, 127, 0), ".jpg"), ("P", (128, 128, 128), ".png")],
)  # fmt: skip
def test_every_kind_of_pixel_keeps_its_shade(tmp_path, mode, grey, ending):
    path = saved(Image.new(mode, (40, 40), grey), tmp_path / f"grey{ending}")
    colour = surface_of(read_upright(path, (10, 10))).get_at((5, 5))
    assert tuple(colour) == pytest.approx((128, 128, 128, 255), abs=2)
