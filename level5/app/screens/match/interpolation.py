"""Where a frame falls between two ticks."""

from netcode import TICKS_PER_SECOND


class TickInterpolator:
    def __init__(self) -> None:
        self._tick, self._tick_time = -1, 0.0

    def blend(self, tick: int, tick_time: float, now: float) -> float:
        """From 0 at the tick before, to 1 at this one."""
        # While time stands still, frames keep coming with the same tick and later times.
        if tick != self._tick:
            self._tick, self._tick_time = tick, tick_time
        return min(1.0, max(0.0, (now - self._tick_time) * TICKS_PER_SECOND))
