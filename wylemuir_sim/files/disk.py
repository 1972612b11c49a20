"""Text to and from the disk, and the folder that holds the user's files."""

import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count, islice
from pathlib import Path

from platformdirs import user_data_path

from wylemuir_sim.files import limits
from wylemuir_sim.files.errors import FileChangedError, FileError

Stamp = tuple[int, ...]
Content = str | bytes | Iterable[str]

_ABANDONED_SECONDS = 3600
_BUFFER_BYTES = 256 * 1024
_RETRY_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2, 0.25, 0.25)  # A second in all.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def user_path(*parts: str) -> Path:
    """A path in the user folder, which `WYLEMUIR_HOME` overrides. Creates nothing."""
    chosen = os.environ.get("WYLEMUIR_HOME")
    if chosen:
        return Path(chosen).expanduser().joinpath(*parts)
    # Resolved, since the Microsoft Store's Python keeps the folder elsewhere than its name says.
    return user_data_path("wylemuir", appauthor=False).resolve().joinpath(*parts)


def read_text(path: Path) -> str:
    """A file's text in whichever common encoding it was saved. Raises FileError."""
    try:
        if path.is_dir():
            raise FileError(path, "this is a folder, not a file")
        with path.open("rb") as file:
            # Asking for the whole limit at once would make Windows set that much memory aside.
            blocks = iter(partial(file.read, _BUFFER_BYTES), b"")
            raw = b"".join(islice(blocks, limits.FILE_BYTES // _BUFFER_BYTES + 1))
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
    # Every file that launch reads is UTF-8, and chardet takes a sixth of a second to start.
    if b"\0" not in raw:
        with suppress(UnicodeDecodeError):
            return raw.decode("utf-8-sig")
    import chardet

    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw))
    return raw.decode(found["encoding"] or "cp1252")  # A control character makes it give up.


def stamp_of(path: Path) -> Stamp:
    """Changes whenever the file is written. It is empty if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def write_atomically(path: Path, content: Content, expected: Stamp | None = None) -> Stamp:
    """Replace a file whole or not at all, making its folder if need be. Raises FileError.

    With an `expected` stamp, a file that has another is left alone: FileChangedError.
    """

    def replace() -> None:
        if expected is not None and stamp_of(target) != expected:
            raise FileChangedError(target, "it was changed by another program")
        draft.replace(target)

    with _failing_as(path, "written"):
        target = Path(os.path.realpath(path))  # A link keeps pointing at the file.
        if target.exists() and not target.is_file():
            raise FileError(path, "cannot be written: it is a folder or a device")
        with _draft(target.parent, content) as draft:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            stamp = stamp_of(draft)
            _patiently(replace)
            return stamp


def write_new(wanted: Path, content: Content) -> Path:
    """Write a whole file or none, with a number in its name if that is taken. Raises FileError."""
    with _failing_as(wanted, "written"), _draft(wanted.parent, content) as draft:
        return _move_to_free_name(draft, wanted)


@contextmanager
def _draft(folder: Path, content: Content) -> Iterator[Path]:
    """A hidden file that is safely on the disk, and that is deleted unless it gets a name."""
    parts = [content] if isinstance(content, str | bytes) else content
    data = (part.encode("utf-8", "replace") if isinstance(part, str) else part for part in parts)
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f".{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb", buffering=_BUFFER_BYTES) as file:
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _move_to_free_name(source: Path, wanted: Path) -> Path:
    path, numbers = wanted, count(2)
    while True:
        try:
            _patiently(partial(_move_unless_taken, source, path))
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path


def _move_unless_taken(source: Path, path: Path) -> None:
    """A rename could replace a file that another window has just made; a link cannot."""
    try:
        path.hardlink_to(source)
    except OSError:  # Memory sticks have no links.
        if os.path.lexists(path):
            raise FileExistsError from None
        source.rename(path)
    else:
        _patiently(source.unlink)


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses to change a file while a virus scanner or an indexer has it open."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


@contextmanager
def _failing_as(path: Path, done: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be {done}: {reason(error)}") from None


def delete_file(path: Path) -> None:
    """Raises FileError. One that is already gone is no fault."""
    with _failing_as(path, "deleted"):
        _patiently(partial(path.unlink, missing_ok=True))


def sweep_drafts(folder: Path) -> None:
    """Delete what a write left behind when its process was killed, long enough ago to be sure."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 12}.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def set_aside(path: Path) -> Path:
    """Move a file that could not be read out of the way of a new one. Raises FileError."""
    with _failing_as(path, "moved"):
        return _move_to_free_name(path, path.with_stem(f"{path.stem}-unreadable"))


def reason(error: Exception) -> str:
    """The system's own words for a failure, without its error number."""
    return (getattr(error, "strerror", None) or "").lower() or str(error)
