"""What the commands say to the terminal and to the shell."""

import sys
from enum import IntEnum


class Status(IntEnum):
    FINE = 0
    FAILED = 1
    BAD_INPUT = 2
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def say(text: object) -> None:
    print(_printable(text))


def complain(text: object) -> None:
    sys.stdout.flush()
    print(_printable(text), file=sys.stderr)


def _printable(text: object) -> str:
    """Text from a file must not steer the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))
