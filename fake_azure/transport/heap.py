"""Hands freed memory back to the system, which glibc does not do by itself.

asyncio gives each TLS connection a buffer of a quarter of a megabyte. Whatever small thing is next made in a
freed one pins it, so a server that holds no more than it did would grow for as long as it ran.
"""

import ctypes
import sys

CONNECTIONS_BETWEEN_TRIMS = 100  # A trim takes about a millisecond.


def trim() -> None:
    """Does nothing with another C library."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
