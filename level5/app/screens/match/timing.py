"""Which moment a frame shows: the two ticks that it lies between, and how far along."""

from collections.abc import Mapping

from level5.party.room import Room
from netcode import TICKS_PER_SECOND, Frame, Rules, Tick


class TickInterpolator:
    def __init__(self) -> None:
        self._tick, self._tick_time = -1, 0.0

    def blend(self, tick: int, tick_time: float, now: float) -> float:
        """From 0 at the tick before, to 1 at this one."""
        # While time stands still, frames keep coming with the same tick and later times.
        if tick != self._tick:
            self._tick, self._tick_time = tick, tick_time
        return min(1.0, max(0.0, (now - self._tick_time) * TICKS_PER_SECOND))


class RunAhead:
    """Steps the coming tick on the window's thread, so that a key shows in the very next frame.

    Otherwise a key waits for the driver's next tick, and the picture then blends towards that for
    a tick more. The step is only drawn: its cues are dropped, and the driver makes it again.
    """

    def __init__(self, rules: Rules[Room]) -> None:
        self._rules = rules
        self._last: tuple[Room, Tick, Room] | None = None

    def span(self, frame: Frame[Room], held: Mapping[int, int]) -> tuple[Room, Room]:
        """`held` has the buttons of the seats that people play here."""
        # Under an input delay these buttons are not meant for the coming tick.
        if frame.delay_ticks or not held:
            return frame.previous, frame.predicted
        row = tuple(held.get(seat, last) for seat, last in enumerate(frame.buttons))
        tick, last = Tick(frame.predicted_tick + 1, row), self._last
        if not (last and last[0] is frame.predicted and last[1] == tick):
            last = self._last = frame.predicted, tick, self._rules.step(frame.predicted, tick)[0]
        return frame.predicted, last[2]
