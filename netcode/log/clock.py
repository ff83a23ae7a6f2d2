"""Which tick it is now. The host's clock is the room's; a guest's follows it."""

import math
from collections import deque
from statistics import median

from netcode.model.rules import TICKS_PER_SECOND

SAMPLES = 5
MAX_STRETCH = 0.04
"""Small errors are mended by making ticks this much longer or shorter, which nobody sees."""
JUMP_TICKS = 6
_ROUNDING_SLACK = 1e-4


class Clock:
    def __init__(self, tick: int, now: float) -> None:
        self._offset = 0.0
        self._samples: deque[float] = deque(maxlen=SAMPLES)
        self.set(tick, now)

    def position(self, now: float) -> float:
        return now * TICKS_PER_SECOND + self._offset

    def tick(self, now: float) -> int:
        return math.floor(self.position(now) + _ROUNDING_SLACK)

    def time_of(self, tick: int) -> float:
        return (tick - self._offset) / TICKS_PER_SECOND

    def set(self, tick: int, now: float) -> None:
        self._offset = tick - now * TICKS_PER_SECOND
        self._samples.clear()

    def forget_samples(self) -> None:
        self._samples.clear()

    def observe(self, position: float, now: float) -> None:
        """Take in one estimate of where the host's clock stands."""
        self._samples.append(position - now * TICKS_PER_SECOND)

    def steer(self) -> None:
        """Called once a tick."""
        if self._samples:
            error = median(self._samples) - self._offset
            is_far = abs(error) > JUMP_TICKS
            self._offset += error if is_far else max(-MAX_STRETCH, min(MAX_STRETCH, error))
