"""Timing on Windows, which counts waits in whole milliseconds, and by default in steps of 15.6."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def possible_wait(seconds: float) -> float:
    """CPython rounds a wait for its lock down to milliseconds there, and at 0 a thread spins."""
    return max(seconds, 0.001) if sys.platform == "win32" else seconds


@contextmanager
def precise_timers() -> Iterator[None]:
    """Meanwhile, a `select` wakes within a millisecond of its time, as it does elsewhere."""
    if sys.platform == "win32":
        ctypes.windll.winmm.timeBeginPeriod(1)
    try:
        yield
    finally:
        if sys.platform == "win32":
            ctypes.windll.winmm.timeEndPeriod(1)
