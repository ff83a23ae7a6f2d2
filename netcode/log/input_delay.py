"""Input delay: a few ticks of it make everyone else's rollbacks that much shallower."""

import math
from collections.abc import Sequence
from statistics import median_low

from netcode.model.rules import TICKS_PER_SECOND

MAX_AUTOMATIC_TICKS = 3
MAX_DELAY_TICKS = 15
SPARE_TICKS = 2
RECONSIDER_SECONDS = 0.5
_HYSTERESIS_TICKS = 0.7


class InputDelay:
    def __init__(self) -> None:
        self._fixed: int | None = None
        self._automatic = self._for_deadline = 0
        self._next_at = float("-inf")

    @property
    def ticks(self) -> int:
        return max(self._automatic, self._for_deadline) if self._fixed is None else self._fixed

    def fix(self, ticks: int | None) -> None:
        self._fixed = ticks

    def reconsider(
        self, round_trips: Sequence[float], host_rtt: float, deadline_ticks: int, now: float
    ) -> None:
        """Hide half of the typical one-way trip, so that one bad link slows nobody else's keys."""
        if now < self._next_at:
            return
        self._next_at = now + RECONSIDER_SECONDS
        half_trip = median_low(round_trips or [0.0]) / 4 * TICKS_PER_SECOND
        if abs(half_trip - self._automatic) > _HYSTERESIS_TICKS:
            self._automatic = min(MAX_AUTOMATIC_TICKS, round(half_trip))
        late = math.ceil(host_rtt / 2 * TICKS_PER_SECOND) + SPARE_TICKS - deadline_ticks
        self._for_deadline = max(0, min(MAX_DELAY_TICKS, late))
