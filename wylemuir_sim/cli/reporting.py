"""What the commands say to the terminal and to the shell."""

import sys
from enum import IntEnum

_PART_OF_WORDS = "\u200c\u200d\xa0\u202f\u3000"  # Joiners and fixed spaces, which steer nothing.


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
    shown = (c if c.isprintable() or c in _PART_OF_WORDS else ascii(c)[1:-1] for c in str(text))
    return "".join(shown)
