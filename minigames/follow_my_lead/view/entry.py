"""One player's presses in one phase, timed by this screen."""

from collections.abc import Collection

from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Arrow, Arrows
from minigames.follow_my_lead.rules.state import Phase, State

TOGETHER_SECONDS = 0.15
"""How long after one key, which is still down, another may join it in a diagonal."""


class Entry:
    """A move counts as its first key goes down, and a second key only amends it. So a diagonal
    cannot be told from a plain move by when the stage answers."""

    def __init__(self, state: State) -> None:
        self.arrows: Arrows = ()
        self.limit = (tuning.LEAD_MS if state.phase is Phase.LEAD else state.answer_ms) / 1000
        self.spent = 0.0
        """What the clock read at the last move."""
        self._length, self._leads = state.length, state.phase is Phase.LEAD
        self._window = TOGETHER_SECONDS if state.options.diagonals else 0.0
        self._clock = 0.0
        self._window_left = 0.0

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.limit - self._clock)

    @property
    def is_final(self) -> bool:
        return self._is_closed and self._window_left <= 0

    def press(self, arrow: Arrow, held: Collection[Arrow] = ()) -> None:
        last = self.arrows[-1] if self._window_left > 0 else None
        if last is not None and last in held and (diagonal := last.together_with(arrow)):
            self.arrows = (*self.arrows[:-1], diagonal)
        elif not self._is_closed:
            self.arrows += (arrow,)
            self.spent, self._window_left = self._clock, self._window
            if self._leads:
                self._clock = 0.0

    def advance(self, seconds: float) -> None:
        self._window_left -= seconds
        if not self._is_closed:
            self._clock += seconds

    @property
    def _is_closed(self) -> bool:
        return len(self.arrows) == self._length or self._clock >= self.limit
