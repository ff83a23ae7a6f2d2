"""Lets the window's frames go before work in the background.

Python runs one thread at a time, and each call to OpenGL ends the window's turn. Beside a busy
thread, a frame would wait for a new turn dozens of times.
"""

import threading

FRAME = threading.RLock()
"""The window holds this while it makes a frame, but not while it waits for the display."""


def give_way() -> None:
    """Wait for the end of the frame that another thread is making. Cheap enough to call often."""
    with FRAME:
        pass
