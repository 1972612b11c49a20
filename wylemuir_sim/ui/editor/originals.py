"""Keeps a hand-written table before the editor writes over it."""

from pathlib import Path

from wylemuir_sim.files.disk import read_text, reason, user_path, write_new
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.yaml_writing import dump_yaml


def is_handwritten(path: Path) -> bool:
    """Whether it has what the editor would not write again: comments, a layout, an unused card."""
    try:
        text = read_text(path)
        data = Document.parse(text).data
    except FileError:
        return True
    # Numbers are read as text, and so come back in quotes.
    is_as_written = dump_yaml(data).replace("'", "") == text.replace("'", "")
    if not is_as_written:
        return True
    # Only a drill is saved without its unused cards.
    return "goal" in data and any(text.count(name) == 1 for name in data.get("cards") or ())


def keep_original(path: Path) -> Path:
    """Copies a file to where no later copy will replace it. Raises FileError."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise FileError(path, f"cannot be read: {reason(error)}") from None
    return write_new(user_path("originals", path.name), content)
