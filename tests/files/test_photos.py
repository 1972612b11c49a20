"""The `image` key: what it finds, what it refuses, and what a record keeps of it."""

import os
import shutil
import struct
import zlib
from dataclasses import replace

import pytest

from tests.support.photos import quartered, saved
from tests.support.records import SAMPLES
from wylemuir_sim.files.bundles import add_bundle, bundle
from wylemuir_sim.files.designs import open_design, save_design
from wylemuir_sim.files.packs import find_packs, shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.files.workshop import save_card, workshop_folder

TABLE = """format: 2
mat: highlands
pieces: [{id: a, card: tin, team: heroic, at: [100, 100]}]
moves: [{act: a}, {flick: melee, angle: 0, speed: 500}]
"""
PACK = """format: 2
mats: {highlands: {image: photos/mat.jpg}}
cards: {tin: {kind: hero, sequences: [melee], image: photos/tin.png}}
"""


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def naming(folder, image):
    """A scenario that names this image for its mat and for a card."""
    text = f"format: 2\nmat: {{id: highlands, image: '{image}'}}\n"
    text += f"cards: {{huntress: {{image: '{image}'}}}}\n"
    text += "pieces: [{id: a, card: huntress, at: [50, 50]}]"
    return read_scenario(written(folder / "table.yaml", text), shipped_library())


def files_of(scene):
    return [photo.file for photo in scene.photos]


@pytest.fixture
def own(home):
    written(home / "packs" / "mine.yaml", PACK)
    names = "mat.jpg", "tin.png"
    return [str(saved(quartered(), home / "packs" / "photos" / name).resolve()) for name in names]


@pytest.mark.parametrize("image", ["my pics/mät.JPG", "./my pics/mät.JPG", r"my pics\mät.JPG"])
def test_a_picture_is_found_beside_the_file_that_names_it(tmp_path, image):
    path = saved(quartered(), tmp_path / "my pics" / "mät.JPG")
    scenario = naming(tmp_path, image)
    assert files_of(scenario.start().scene) == [str(path.resolve())] * 2
    assert not scenario.warnings


@pytest.mark.parametrize(
    "image",
    [
        *("../secret.png", "a/../../secret.png", r"..\secret.png", "{outside}/secret.png"),
        *(r"C:\Users\me\secret.png", "C:secret.png", r"\\host\share\secret.png", "~/secret.png"),
        *("file:///secret.png", ".. /secret.png", "nul.png", ".."),
    ],
)
def test_a_path_that_leaves_the_folder_is_neither_read_nor_recorded(tmp_path, image):
    saved(quartered(), tmp_path / "secret.png")
    shared = tmp_path / "shared"
    scenario = naming(shared, image.format(outside=tmp_path))
    assert files_of(scenario.start().scene) == ["", ""]
    assert [(w.line, "not inside" in w.cause) for w in scenario.warnings] == [(2, True), (3, True)]
    save_record(scenario.start(), shared / "record.yaml")
    text = (shared / "record.yaml").read_text(encoding="utf-8")
    assert not any(part in text for part in (tmp_path.name, "Users", "host", "../", "~/"))


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there.")
@pytest.mark.parametrize("image", ["link.png", "door/secret.png", "door/secrat.png"])
def test_a_link_out_of_the_folder_is_not_followed(tmp_path, image):
    secret, shared = saved(quartered(), tmp_path / "own" / "secret.png"), tmp_path / "shared"
    shared.mkdir()
    (shared / "link.png").symlink_to(secret)
    (shared / "door").symlink_to(secret.parent)
    scenario = naming(shared, image)
    assert files_of(scenario.start().scene) == ["", ""]
    assert scenario.warnings[0].cause.endswith("is a link that leads out of this file's folder")


def test_a_records_stored_tables_cannot_leave_its_folder_either(tmp_path):
    saved(quartered(), tmp_path / "secret.png")
    record = tmp_path / "shared" / "record.yaml"
    save_record(naming(record.parent, "mat.png").start(), record)
    written(record, record.read_text(encoding="utf-8").replace("mat.png", "../secret.png"))
    assert files_of(read_scenario(record, shipped_library()).record.scene) == ["", ""]


def png_header(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(head) + chunk(b"IDAT")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("mat.png", b"", "not a PNG or a JPEG inside"),
        ("mat.jpg", b"GIF89a\x01\x00\x01\x00", "not a PNG or a JPEG inside"),
        ("mat.heic", b"....ftypheic", "not a PNG or a JPEG; save it as one"),
        ("mat.png", png_header(9248, 6936), "9,248 by 6,936 pixels, more than the limit of 52"),
        ("mat.png", png_header(12000, 9000), "more than the limit of 52 megapixels"),
        ("mat.png", png_header(90000, 90000), "more than the limit of 52 megapixels"),
    ],
    ids=["empty", "gif", "heic", "64", "108", "8100"],
)
def test_a_picture_that_cannot_be_shown_is_warned_of_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    scenario = naming(tmp_path, name)
    assert cause in scenario.warnings[0].cause
    assert files_of(scenario.start().scene) == ["", ""]


def test_a_phones_fifty_megapixels_are_within_the_limit(tmp_path):
    (tmp_path / "mat.png").write_bytes(png_header(8192, 6144))
    assert not naming(tmp_path, "mat.png").warnings


def test_a_pack_with_a_missing_picture_loads_and_names_the_nearest(home):
    written(home / "packs" / "mine.yaml", PACK)
    saved(quartered(), home / "packs" / "photos" / "mat.jpeg")
    shelf = find_packs()
    assert "tin" in shelf.library.cards("castles")
    assert [warning.line for warning in shelf.warnings] == [2, 3]
    assert "'photos/mat.jpg' is missing; did you mean 'mat.jpeg'?" in shelf.warnings[0].cause


def test_a_record_shows_its_owners_pictures_and_plays_without_them(tmp_path, own):
    library, record = find_packs().library, tmp_path / "games" / "record.yaml"
    save_record(read_scenario(written(tmp_path / "table.yaml", TABLE), library).play(), record)
    assert tmp_path.name not in record.read_text(encoding="utf-8")
    at_home, away = read_scenario(record, library), read_scenario(record, shipped_library())
    assert [files_of(node.scene) for node in at_home.record.main_line()] == [own] * 3
    assert files_of(at_home.record.game.scene) == own
    assert not at_home.warnings
    assert files_of(away.record.scene) == ["", ""]
    assert [w.cause for w in away.warnings] == [
        "stock art stands in for 2 pictures: 'photos/mat.jpg' is missing"
    ]
    assert away.record.game.scene.piece("a").at == at_home.record.game.scene.piece("a").at


def test_a_table_from_the_editor_keeps_the_owners_pictures(tmp_path, own):
    library, table = find_packs().library, written(tmp_path / "t.yaml", TABLE.split("moves")[0])
    again = read_scenario(save_design(open_design(table, library)[0], library).path, library)
    assert files_of(again.start().scene) == own
    assert not again.warnings


def test_a_card_from_another_pack_takes_its_picture_into_the_workshop(home, own):
    tin = find_packs().library.cards("castles")["tin"]
    kept = save_card(replace(tin, name="Tin Man"), "castles", "castles")
    (home / "packs" / "mine.yaml").unlink()
    shutil.rmtree(home / "packs" / "photos")
    shelf = find_packs()
    assert not shelf.warnings
    assert shelf.library.cards("castles")["tin"] == kept
    assert kept.image.file.startswith(str(workshop_folder().resolve()))


def test_a_shared_pack_brings_its_pictures(tmp_path, home, own):
    (tmp_path / "box.zip").write_bytes(bundle([home / "packs" / "mine.yaml"]).content)
    shutil.rmtree(home)
    folder = add_bundle(tmp_path / "box.zip", shipped_library())
    photo = find_packs().library.mats["highlands"].image
    assert photo.file == str(folder.resolve() / "photos" / "mat.jpg")


def test_the_frozen_record_with_pictures_opens():
    scenario = read_scenario(SAMPLES / "format2" / "pictures" / "record.yaml", shipped_library())
    assert [(p.name, bool(p.file)) for p in scenario.record.scene.photos] == [
        ("photos/mat.jpg", True),
        ("photos/tin.png", False),
    ]
