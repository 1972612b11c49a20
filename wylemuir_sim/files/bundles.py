"""Packs and their pictures as one zip file, to share or to add.

An added bundle gets a folder of its own, which holds its packs, the pictures that they name, and
nothing else.
"""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from wylemuir_sim.files import photos
from wylemuir_sim.files.disk import reason, user_path
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError, quote
from wylemuir_sim.files.fields import keyword
from wylemuir_sim.files.finding import PACK_FOLDER, WORKSHOP
from wylemuir_sim.files.packs import add_pack
from wylemuir_sim.files.switching import name_when_on
from wylemuir_sim.rules.model.setup import Library

ENDINGS = (".zip", ".yaml", ".yml")
MOST_FILES, MOST_PACKS = 2_000, 20
PACK_BYTES, PICTURE_BYTES, BUNDLE_BYTES = 4 << 20, 64 << 20, 256 << 20

_PACKS = (".yaml", ".yml")
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)
_LONGEST_NAME = 60


class Bundle(NamedTuple):
    content: bytes
    left_out: tuple[str, ...]  # A sentence on each picture that is not in it.


def bundle(packs: Sequence[Path]) -> Bundle:
    """Packs of one folder, word for word, with the pictures that they name. Raises FileError."""
    files, left_out = {name_when_on(pack): pack for pack in packs}, []
    for pack in packs:
        for name in _pictures_named(Document.read(pack)):
            path = pack.parent / name
            if fault := _picture_fault(name) or _file_fault(path, pack.parent):
                left_out.append(f"The picture {quote(name)} {fault}.")
            else:
                files[str(PurePosixPath(name))] = path
    content = io.BytesIO()
    try:
        _check_sizes(packs[0], {name: path.stat().st_size for name, path in files.items()})
        with zipfile.ZipFile(content, "w", strict_timestamps=False) as archive:
            for name, path in files.items():
                archive.write(path, name)
    except OSError as error:
        raise FileError(error.filename or packs[0], f"cannot be read: {reason(error)}") from None
    return Bundle(content.getvalue(), tuple(dict.fromkeys(left_out)))


def _pictures_named(document: Document) -> Iterator[str]:
    def under(data: Any, *keys: str) -> list[Any]:
        pairs = data.items() if isinstance(data, dict) else ()
        return [value for key, value in pairs if not keys or keyword(key) in keys]

    for section in under(document.data, "cards", "mats"):
        for entry in under(section):
            yield from (str(name).replace("\\", "/") for name in under(entry, "image") if name)


def _picture_fault(name: str) -> str:
    if not photos.stays_inside(name):
        return "is not inside the pack's folder"
    return "" if name.lower().endswith(photos.ENDINGS) else photos.WRONG_KIND


def _file_fault(path: Path, folder: Path) -> str:
    if photos.leads_out(path, folder):
        return "is a link that leads out of the pack's folder"
    return "" if os.path.isfile(path) else "is missing"  # noqa: PTH113 - Never raises.


def _check_sizes(file: Path, sizes: dict[str, int]) -> None:
    if len(sizes) > MOST_FILES:
        raise FileError(file, f"it holds more than the limit of {MOST_FILES:,} files")
    for name, size in sizes.items():
        limit = PACK_BYTES if name.lower().endswith(_PACKS) else PICTURE_BYTES
        if size > limit:
            raise FileError(file, f"{quote(name)} is larger than the limit of {limit >> 20} MB")
    if sum(sizes.values()) > BUNDLE_BYTES:
        raise FileError(file, f"it holds more than the limit of {BUNDLE_BYTES >> 20} MB")


def add_bundle(file: Path, library: Library) -> Path:
    """Adds a bundle or a bare pack whole, or not at all. Answers its folder. Raises FileError."""
    if not file.name.lower().endswith(ENDINGS):
        raise FileError(file, "a pack to add ends in .zip or .yaml")
    packs = user_path("packs")
    try:
        if file.stat().st_size > BUNDLE_BYTES + PACK_BYTES:
            raise FileError(file, f"the file is larger than the limit of {BUNDLE_BYTES >> 20} MB")
        source = file if file.suffix.lower() == ".zip" else io.BytesIO(bundle([file]).content)
        packs.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(source) as archive, TemporaryDirectory(prefix=".", dir=packs) as work:
            folder = Path(work, "pack")
            _unpack(file, archive, folder, library)
            return folder.rename(_free_folder(packs, file.stem))
    except _DAMAGED:
        raise FileError(file, "this is not a zip file, or it was damaged on the way") from None
    except (OSError, ValueError) as error:
        raise FileError(file, f"cannot be added: {reason(error)}") from None


def _members(file: Path, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Its files by name. One wrong member refuses the whole archive."""
    members = {}
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        if not photos.stays_inside(name):
            raise FileError(file, f"{quote(name)} would lie outside the pack's own folder")
        if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise FileError(file, f"{quote(name)} is a link or a device, not a file")
        if member.flag_bits & 1:
            raise FileError(file, "it is locked with a password")
        # Only these two are unpacked in steps, so that a false size cannot fill the memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(file, "it is compressed in an unusual way; zip it again")
        path = PurePosixPath(name)
        is_clutter = path.name.startswith(".") or "__MACOSX" in path.parts
        if not (name.endswith("/") or is_clutter):
            members[str(path)] = member
    _check_sizes(file, {name: member.file_size for name, member in members.items()})
    tops = {name.partition("/")[0] + "/" for name in members}
    wrapper = tops.pop() if len(tops) == 1 else ""  # Zipping a folder puts it round everything.
    return {name.removeprefix(wrapper): member for name, member in members.items()}


def _unpack(file: Path, archive: zipfile.ZipFile, folder: Path, library: Library) -> None:
    members = _members(file, archive)

    def take(name: str) -> Path:
        path, member = folder / name, members.pop(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, path.open("xb") as unpacked:
            unpacked.write(packed.read(member.file_size + 1))
        return path

    names = sorted(name for name in members if "/" not in name and name.lower().endswith(_PACKS))
    if not 0 < len(names) <= MOST_PACKS:
        cause = f"more than the limit of {MOST_PACKS} packs" if names else "no .yaml pack"
        raise FileError(file, f"it holds {cause}")
    for name in names:
        try:
            document = Document.read(take(name))
            for picture in _pictures_named(document):
                if fault := _picture_fault(picture):
                    raise FileError(name, f"the picture {quote(picture)} {fault}")
                if (picture := str(PurePosixPath(picture))) in members:
                    take(picture)
            library = add_pack(library, document)
        except FileError as error:
            where = file if name == file.name else f"{file}, {name}"
            raise FileError(where, error.cause, error.line, error.field) from None


def _free_folder(packs: Path, wanted: str) -> Path:
    stem = "-".join(re.findall(r"\w+", wanted.lower()))[:_LONGEST_NAME] or "added"
    names = (stem + f"_{number}" * (number > 1) + PACK_FOLDER for number in count(1))
    return packs / next(n for n in names if n != WORKSHOP and not os.path.lexists(packs / n))
