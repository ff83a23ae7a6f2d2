"""Which tick it is now, and for which tick a press is meant: the clock and the input delay."""

import math
from collections import deque
from collections.abc import Sequence
from statistics import median, median_low

from netcode.model.rules import TICKS_PER_SECOND

SAMPLES = 5
MAX_STRETCH = 0.04
"""Small errors are mended by making ticks this much longer or shorter, which nobody sees."""
JUMP_TICKS = 6
_ROUNDING_SLACK = 1e-4
MAX_AUTOMATIC_TICKS = 3
MAX_DELAY_TICKS = 15
SPARE_TICKS = 2
RECONSIDER_SECONDS = 0.5
_HYSTERESIS_TICKS = 0.7


class Clock:
    """The host's clock is the room's; a guest's follows it."""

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

    def observe(self, position: float, rtt: float, now: float) -> None:
        """Take in where the host's clock stood half a round trip ago."""
        self._samples.append(position + rtt / 2 * TICKS_PER_SECOND - now * TICKS_PER_SECOND)

    def steer(self) -> None:
        """Called once a tick."""
        if self._samples:
            error = median(self._samples) - self._offset
            is_far = abs(error) > JUMP_TICKS
            self._offset += error if is_far else max(-MAX_STRETCH, min(MAX_STRETCH, error))


class InputDelay:
    """A few ticks of it make everyone else's rollbacks that much shallower."""

    def __init__(self) -> None:
        self._fixed: int | None = None
        self._automatic = self._for_deadline = 0
        self._next_at = float("-inf")

    @property
    def ticks(self) -> int:
        return max(self._automatic, self._for_deadline) if self._fixed is None else self._fixed

    def fix(self, ticks: int | None) -> None:
        self._fixed = ticks

    def is_due(self, now: float) -> bool:
        return now >= self._next_at

    def reconsider(
        self, round_trips: Sequence[float], host_rtt: float, deadline_ticks: int, now: float
    ) -> None:
        """Hide half of the typical one-way trip, so that one bad link slows nobody else's keys."""
        self._next_at = now + RECONSIDER_SECONDS
        half_trip = median_low(round_trips or [0.0]) / 4 * TICKS_PER_SECOND
        if abs(half_trip - self._automatic) > _HYSTERESIS_TICKS:
            self._automatic = min(MAX_AUTOMATIC_TICKS, round(half_trip))
        late = math.ceil(host_rtt / 2 * TICKS_PER_SECOND) + SPARE_TICKS - deadline_ticks
        self._for_deadline = max(0, min(MAX_DELAY_TICKS, late))
