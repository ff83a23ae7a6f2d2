"""Carries one seat's buttons from the window's thread to the ticks, without losing a tap."""

from collections import deque

MAX_WAITING = 16


class Latch:
    def __init__(self) -> None:
        self._waiting: deque[int] = deque(maxlen=MAX_WAITING)
        self._put = self._taken = 0

    def put(self, buttons: int) -> None:
        if buttons != self._put:
            self._put = buttons
            self._waiting.append(buttons)

    def take(self) -> int | None:
        """The newest buttons that can be reached without a bit going there and back, if any."""
        if not self._waiting:
            return None
        changed = 0
        while self._waiting and not (flips := self._waiting[0] ^ self._taken) & changed:
            changed |= flips
            self._taken = self._waiting.popleft()
        return self._taken
