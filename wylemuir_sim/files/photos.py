"""Finds the picture that an `image` key names, and says why one cannot be shown."""

import os
import re
import warnings
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import Stamp, reason, stamp_of
from wylemuir_sim.files.errors import quote
from wylemuir_sim.rules.model.cards import Photo
from wylemuir_sim.rules.model.words import did_you_mean

ENDINGS = (".png", ".jpg", ".jpeg")
OTHER_PHONE_ENDINGS = (".heic", ".heif", ".avif", ".webp", ".dng")
FORMATS = ("PNG", "JPEG")
DAMAGED = "is damaged or was cut short"
WRONG_KIND = "is not a PNG or a JPEG"
# What Pillow raises for a broken file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError)
# What Windows would take for a drive, a device or the folder above.
_UNSAFE_PART = re.compile(r"(?i)[:\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")
_TOO_MANY = f"more than the limit of {limits.PICTURE_PIXELS // 10**6} megapixels"


def stays_inside(name: str) -> bool:
    """Whether a path with forward slashes keeps below its folder, on any system."""
    path = PurePosixPath(name)
    return not path.is_absolute() and not any(map(_UNSAFE_PART.search, path.parts))


def leads_out(path: Path, folder: Path) -> bool:
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def find_photo(written: str, folder: Path | None) -> Photo:
    """Of a path that leaves the folder only the last part is kept, so no record repeats it."""
    path = PurePosixPath(written.strip().replace("\\", "/"))
    name = str(path)
    if not stays_inside(name) or name.startswith("~/"):
        last = path.name if path.name and stays_inside(path.name) else "picture"
        return Photo(last, fault=f"{quote(written)} is not inside this file's folder")
    if folder is None:
        fault = "is missing"
    elif leads_out(folder / name, folder):
        fault = "is a link that leads out of this file's folder"
    elif not (fault := fault_of(folder / name)):
        return replace(photo_at(folder / name), name=name)
    elif not os.path.lexists(folder / name) and not leads_out(folder / path.parent, folder):
        fault += did_you_mean(path.name, _pictures_in(folder / path.parent))
    return Photo(name, fault=f"{quote(name)} {fault}")


def photo_at(path: Path) -> Photo:
    return Photo(path.name, os.path.realpath(path), stamp_of(path))


def _pictures_in(folder: Path) -> list[str]:
    try:
        return [path.name for path in folder.iterdir() if path.name.lower().endswith(ENDINGS)]
    except OSError:
        return []


def fault_of(path: Path) -> str:
    """Why a file is no picture that we show, or nothing. Only its first bytes are read."""
    if not (stamp := stamp_of(path)):
        return "is missing"
    if not path.is_file():
        return "is a folder or a device, not a picture"
    if path.stat().st_size > limits.PICTURE_BYTES:
        return f"is larger than the limit of {limits.PICTURE_BYTES >> 20} MB"
    if not path.name.lower().endswith(ENDINGS):
        return f"{WRONG_KIND}; save it as one"
    return _header_fault(path, stamp)


@lru_cache(maxsize=512)
def _header_fault(path: Path, _stamp: Stamp) -> str:
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            width, height = image.size
    except Image.DecompressionBombError:
        return f"has {_TOO_MANY}"
    except UnidentifiedImageError:
        return f"{WRONG_KIND} inside, whatever its name says, or {DAMAGED}"
    except DAMAGE as error:
        return f"cannot be read: {reason(error)}" if getattr(error, "errno", None) else DAMAGED
    is_too_large = width * height > limits.PICTURE_PIXELS
    return f"is {width:,} by {height:,} pixels, {_TOO_MANY}" if is_too_large else ""
