"""Why a file was refused, in words that lead its author to the place."""

_LONGEST_QUOTE = 60


class FileError(Exception):
    """A file that cannot be read or written. `str()` gives file, line, field and cause."""

    def __init__(self, file: object, cause: str, line: int | None = None, field: str = "") -> None:
        super().__init__(str(file), cause, line, field)
        self.file = str(file)
        self.cause = cause
        self.line = line
        self.field = field

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return ": ".join(part for part in (place, self.field, self.cause) if part)


class FileChangedError(FileError):
    """A file is no longer as it was when we read it, so writing it would lose something."""


def quote(value: object) -> str:
    """A value from a file as a message shows it: short, and with no control characters."""
    if value is None:
        return "nothing"
    if isinstance(value, dict):
        return "keys and values"
    if isinstance(value, list | tuple):
        return "a list"
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
