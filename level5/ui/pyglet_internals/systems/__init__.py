"""What the window needs done differently on each system, one file a system."""

import sys

from level5.ui.pyglet_internals.systems.base import System
from level5.ui.pyglet_internals.systems.linux import Linux
from level5.ui.pyglet_internals.systems.macos import MacOs
from level5.ui.pyglet_internals.systems.windows import Windows


def this_system() -> System:
    return {"win32": Windows, "darwin": MacOs}.get(sys.platform, Linux)()
