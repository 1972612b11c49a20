"""Sharing packs as one file, and adding one that may be hostile."""

import io
import stat
import struct
import zipfile

import pytest

from wylemuir_sim.files import bundles
from wylemuir_sim.files.bundles import add_bundle, bundle
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import find_packs, shipped_library

PACK = "# From the club.\nformat: 2\ncards:\n  tin: {kind: hero}\n"


def with_image(name):
    return f"format: 2\nmats:\n  bare: {{Image: '{name}'}}\n"


def archive(tmp_path, members, name="friend.zip", compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(tmp_path / name, "w", compression) as file:
        for member, content in members.items():
            file.writestr(member, content)
    return tmp_path / name


def files_under(folder):
    return {p.relative_to(folder).as_posix() for p in folder.rglob("*") if not p.is_dir()}


def refusal(tmp_path, file):
    """Why it was refused, having checked that nothing was written."""
    before = files_under(tmp_path)
    with pytest.raises(FileError) as caught:
        add_bundle(file, shipped_library())
    assert files_under(tmp_path) == before
    return str(caught.value)


def test_a_shared_pack_goes_word_for_word_with_its_pictures_and_nothing_else(tmp_path):
    own = tmp_path / "own"
    (own / "photos").mkdir(parents=True)
    (own / "a.yaml.off").write_text(PACK)
    (own / "b.yaml").write_text(with_image("photos/mat.jpg"))
    (own / "photos" / "mat.jpg").write_bytes(b"mat")
    (own / "photos" / "holiday.jpg").write_bytes(b"private")
    shared = zipfile.ZipFile(io.BytesIO(bundle([own / "a.yaml.off", own / "b.yaml"]).content))
    assert shared.namelist() == ["a.yaml", "b.yaml", "photos/mat.jpg"]
    assert shared.read("a.yaml") == (own / "a.yaml.off").read_bytes()
    assert shared.read("photos/mat.jpg") == b"mat"


def test_an_added_pack_keeps_its_pictures_in_a_folder_of_its_own(tmp_path):
    members = {"a.yaml": with_image("photos/mat.jpg"), "photos/mat.jpg": b"mat", "b.png": b"spare"}
    folder = add_bundle(archive(tmp_path, members, "Club night.zip"), shipped_library())
    assert folder.name == "club-night.pack"
    assert files_under(folder) == {"a.yaml", "photos/mat.jpg"}
    assert (folder / "photos" / "mat.jpg").read_bytes() == b"mat"


@pytest.mark.parametrize("name", ["../secret.png", "SECRET", "link.png", "notes.txt", "gone.png"])
def test_sharing_reads_nothing_but_pictures_inside_the_packs_folder(tmp_path, name):
    own, secret = tmp_path / "own", tmp_path / "secret.png"
    own.mkdir()
    secret.write_bytes(b"private")
    (own / "notes.txt").write_bytes(b"private")
    (own / "link.png").symlink_to(secret)
    (own / "a.yaml").write_text(with_image(secret if name == "SECRET" else name))
    shared = bundle([own / "a.yaml"])
    assert zipfile.ZipFile(io.BytesIO(shared.content)).namelist() == ["a.yaml"]
    assert len(shared.left_out) == 1


@pytest.mark.parametrize(
    "name",
    ["../x.yaml", "a/../../x.png", "..\\x.yaml", "ABSOLUTE", "C:x.png", ".. /x.png", "NUL.png"],
)
def test_a_member_that_climbs_out_refuses_the_whole_file(tmp_path, name):
    name = str(tmp_path / "x.yaml") if name == "ABSOLUTE" else name
    file = archive(tmp_path, {"a.yaml": PACK, name: PACK})
    assert "outside the pack's own folder" in refusal(tmp_path, file)


@pytest.mark.parametrize("name", ["../workshop.pack/a.png", "..\\a.png", "ABSOLUTE"])
def test_a_pack_that_names_a_picture_elsewhere_is_refused(tmp_path, name):
    name = tmp_path / "a.png" if name == "ABSOLUTE" else name
    file = archive(tmp_path, {"a.yaml": with_image(name)})
    assert "not inside the pack's folder" in refusal(tmp_path, file)


def test_a_link_is_refused(tmp_path):
    link = zipfile.ZipInfo("photos")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    file = archive(tmp_path, {"a.yaml": PACK, link: str(tmp_path)})
    assert "is a link" in refusal(tmp_path, file)


def claim_size(file, size):
    """Has the last member's entry in the directory give a false unpacked size."""
    raw = bytearray(file.read_bytes())
    struct.pack_into("<I", raw, raw.rindex(b"PK\x01\x02") + 24, size)
    file.write_bytes(raw)
    return file


def test_absurd_and_false_sizes_are_refused(tmp_path):
    members = {"a.yaml": with_image("a.png"), "a.png": bytes(1 << 20)}
    assert "limit of 64 MB" in refusal(tmp_path, claim_size(archive(tmp_path, members), 4 * 10**9))
    assert "damaged" in refusal(tmp_path, claim_size(archive(tmp_path, members), 10))
    assert "limit of 4 MB" in refusal(tmp_path, archive(tmp_path, {"a.yaml": bytes(5 << 20)}))
    many = {f"{number}.png": b"" for number in range(2001)}
    assert "limit of 2,000 files" in refusal(tmp_path, archive(tmp_path, many))
    assert "unusual" in refusal(tmp_path, archive(tmp_path, members, compression=zipfile.ZIP_BZIP2))


def test_pictures_that_are_too_much_together_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(bundles, "BUNDLE_BYTES", 1 << 20)
    members = {"a.yaml": PACK, "a.png": bytes(600_000), "b.png": bytes(600_000)}
    assert "more than the limit of 1 MB" in refusal(tmp_path, archive(tmp_path, members))


def test_a_file_that_is_cut_short_or_holds_no_good_pack_says_so(tmp_path):
    file = archive(tmp_path, {"a.yaml": PACK})
    file.write_bytes(file.read_bytes()[:-30])
    assert "damaged" in refusal(tmp_path, file)
    assert "no .yaml pack" in refusal(tmp_path, archive(tmp_path, {"a.txt": PACK}))
    members = {"a.yaml": PACK, "b.yaml": "cards:\n  x: {kind: herro}"}
    assert "friend.zip, b.yaml, line 2" in refusal(tmp_path, archive(tmp_path, members))


def test_a_folder_zipped_on_a_mac_is_added_without_its_clutter(tmp_path):
    members = {"club/": "", "club/a.yaml": PACK, "club/run.sh": "x", "__MACOSX/club/._a.yaml": "x"}
    assert files_under(add_bundle(archive(tmp_path, members), shipped_library())) == {"a.yaml"}


def test_an_added_pack_replaces_nothing_and_the_newer_one_wins(tmp_path):
    for name in ("Old", "New"):
        (tmp_path / "workshop.yaml").write_text(f"cards: {{tin: {{kind: hero, name: {name}}}}}")
        add_bundle(tmp_path / "workshop.yaml", shipped_library())
    shelf = find_packs()
    assert [pack.path.parent.name for pack in shelf.packs] == ["workshop_2.pack", "workshop_3.pack"]
    assert shelf.library.cards("castles")["tin"].name == "New"
