"""Has freed pictures go back to the system."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.


def return_large_blocks() -> None:
    """Left alone, glibc soon keeps even large blocks in its heap, which then fills with holes."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Another C library may lack the call.
            tune = ctypes.CDLL(None).mallopt
            tune(_M_MMAP_THRESHOLD, 256 * 1024)
            tune(_M_TRIM_THRESHOLD, 8 * 2**20)
