"""Text to and from the disk, and the folder that holds the user's files."""

import codecs
import os
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from wylemuir_sim.files import limits
from wylemuir_sim.files.errors import FileChangedError, FileError

Stamp = tuple[int, ...]

_ABANDONED_SECONDS = 3600
_BUFFER_BYTES = 256 * 1024

# UTF-32 comes first, since its little-endian mark begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def user_path(*parts: str) -> Path:
    """A path in the user folder, which `WYLEMUIR_HOME` overrides. Creates nothing."""
    chosen = os.environ.get("WYLEMUIR_HOME")
    home = Path(chosen).expanduser() if chosen else user_data_path("wylemuir", appauthor=False)
    return home.joinpath(*parts)


def read_text(path: Path) -> str:
    """A file's text in whichever common encoding it was saved. Raises FileError."""
    try:
        if path.is_dir():
            raise FileError(path, "this is a folder, not a file")
        with path.open("rb") as file:
            raw = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise FileError(path, "there is no such file") from None
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be read: {reason(error)}") from None
    if len(raw) > limits.FILE_BYTES:
        raise FileError(path, f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MB")
    try:
        return _decode(raw)
    except UnicodeDecodeError:
        raise FileError(path, "this is not a text file; save it as UTF-8") from None


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252")  # What Windows editors call ANSI.


def stamp_of(path: Path) -> Stamp:
    """Changes whenever the file is written. It is empty if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def write_atomically(
    path: Path, content: str | bytes | Iterable[str], expected: Stamp | None = None
) -> Stamp:
    """Replace a file whole or not at all, making its folder if need be. Raises FileError.

    With an `expected` stamp, a file that has another is left alone: FileChangedError.
    """
    parts = [content] if isinstance(content, str | bytes) else content
    data = (part.encode("utf-8", "replace") if isinstance(part, str) else part for part in parts)
    try:
        target = Path(os.path.realpath(path))  # A link keeps pointing at the file.
        if target.exists() and not target.is_file():
            raise FileError(path, "cannot be written: it is a folder or a device")
        target.parent.mkdir(parents=True, exist_ok=True)
        return _replace(target, data, expected)
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be written: {reason(error)}") from None


def _replace(target: Path, data: Iterable[bytes], expected: Stamp | None) -> Stamp:
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb", buffering=_BUFFER_BYTES) as file:
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        stamp = stamp_of(draft)
        if expected is not None and stamp_of(target) != expected:
            raise FileChangedError(target, "it was changed by another program")
        draft.replace(target)
        return stamp
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def delete_file(path: Path) -> None:
    """Raises FileError. One that is already gone is no fault."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be deleted: {reason(error)}") from None


def sweep_drafts(folder: Path) -> None:
    """Delete what a write left behind when its process was killed, long enough ago to be sure."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 12}.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def claim_path(wanted: Path) -> Path:
    """Create an empty file of this name, or of it with a number, that nobody else has.

    Raises FileError.
    """
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        numbers = count(2)
        path = wanted
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
            else:
                return path
    except OSError as error:
        raise FileError(wanted, f"cannot be written: {reason(error)}") from None


def set_aside(path: Path) -> Path:
    """Move a file that could not be read out of the way of a new one. Raises FileError."""
    kept = claim_path(path.with_stem(f"{path.stem}-unreadable"))
    try:
        return path.replace(kept)
    except OSError as error:
        with suppress(OSError):
            kept.unlink()
        raise FileError(path, f"cannot be moved: {reason(error)}") from None


def reason(error: Exception) -> str:
    """The system's own words for a failure, without its error number."""
    return (getattr(error, "strerror", None) or str(error)).lower()
