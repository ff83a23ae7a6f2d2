"""The window on its screen: its first size, the screen's rate, and fullscreen."""

import math
from typing import Any

from level5.app.preferences import Preferences
from level5.ui.pyglet_internals.systems.base import System
from level5.ui.render.painter import HEIGHT, WIDTH

SCREEN_SHARE = 0.85
"""The rest is left for the title bar, and for a taskbar or a dock."""


def first_size(screen: Any, scale: float) -> tuple[int, int]:
    """Twice the canvas, or else the most halves of it that fit. pyglet multiplies by `scale`."""
    fit = SCREEN_SHARE * min(screen.width / WIDTH, screen.height / HEIGHT) / scale
    least = min(1, 1 / scale)  # Below one pixel a unit, text cannot be read.
    zoom = max(least, min(2, math.floor(2 * fit) / 2))
    return math.ceil(WIDTH * zoom), math.ceil(HEIGHT * zoom)


def refresh_rate(screen: Any) -> float | None:
    try:
        return getattr(screen.get_mode(), "rate", None)
    except Exception:  # A virtual display has no modes, and each system says so in its own way.
        return None


class Fullscreen:
    """Keeps the window and the setting alike, whichever changes.

    A Mac has a button of its own for it, and takes a second to obey, so it is asked only once.
    """

    def __init__(self, window: Any, system: System, preferences: Preferences) -> None:
        self._window, self._system, self._preferences = window, system, preferences
        self._wanted = self._actual = False

    def update(self) -> bool:
        """Return whether the window has just changed."""
        wanted = self._preferences.value.fullscreen
        if self._wanted != wanted != self._is_on():
            self._system.toggle_fullscreen(self._window)
        self._wanted, before, self._actual = wanted, self._actual, self._is_on()
        if before != self._actual != wanted:
            self._preferences.change(fullscreen=self._actual)
        return before != self._actual

    def _is_on(self) -> bool:
        return bool(self._system.is_fullscreen(self._window))
