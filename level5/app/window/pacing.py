"""How often the window draws."""

from netcode import TICKS_PER_SECOND

IDLE_AFTER_SECONDS = 4.0
IDLE_RATE = 8

_FASTEST_RATE = 240
_HEADROOM = 1.15
"""Frames are asked for faster than the display shows them, so that vsync sets the pace."""


def frame_seconds(refresh_rate: float | None) -> float:
    if not refresh_rate:
        return 1 / TICKS_PER_SECOND
    return 1 / (min(_FASTEST_RATE, max(TICKS_PER_SECOND, refresh_rate)) * _HEADROOM)


class IdleThrottle:
    """Menus that nobody touches get few frames."""

    def __init__(self) -> None:
        self._quiet_seconds = self._owed_seconds = 0.0

    def step(self, seconds: float, *, is_busy: bool) -> float | None:
        """The time that this frame stands for, or None if it is left out."""
        self._quiet_seconds = 0.0 if is_busy else self._quiet_seconds + seconds
        self._owed_seconds += seconds
        if self._quiet_seconds > IDLE_AFTER_SECONDS and self._owed_seconds < 1 / IDLE_RATE:
            return None
        seconds, self._owed_seconds = self._owed_seconds, 0.0
        return seconds
