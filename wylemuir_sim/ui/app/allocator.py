"""Tunes how memory is freed, for a program that makes many pictures and widgets."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.
_NEW_OBJECTS = 10_000  # Several screens' worth of widgets.


def collect_seldom() -> None:
    """By default every rebuilt screen sets the collector off, and leads to its long pauses."""
    gc.set_threshold(_NEW_OBJECTS)


def return_large_blocks() -> None:
    """Left alone, glibc soon keeps even large blocks in its heap, which then fills with holes."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Another C library may lack the call.
            tune = ctypes.CDLL(None).mallopt
            tune(_M_MMAP_THRESHOLD, 256 * 1024)
            tune(_M_TRIM_THRESHOLD, 8 * 2**20)


def return_holes() -> None:
    """glibc keeps what a closed screen freed in the middle of its heap, until it is asked."""
    gc.collect()  # A screen's parts refer to one another, and `collect_seldom` would leave them.
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
