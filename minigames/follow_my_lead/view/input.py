"""This machine's players: whose turn it is at which device, and the clock that times them."""

from collections.abc import Callable, Collection, Mapping

from level5.views import KEYBOARD, Device
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Arrow, Arrows, Steps
from minigames.follow_my_lead.rules.commands import Command, Entered, Progress
from minigames.follow_my_lead.rules.state import Phase, State

TOGETHER_SECONDS = 0.15
"""How long after one key, which is still down, another may join it in a diagonal."""
EARLY_SECONDS = 1.2
"""How long a press that came before its turn is remarked on."""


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


class LocalInput:
    """The clock starts when a phase reaches this screen, however late, and not when it began."""

    def __init__(self, send: Callable[[Command], None], state: State) -> None:
        self.entries: dict[int, Entry] = {}
        self.next_up: int | None = None
        """Who is about to be handed a shared device."""
        self.early_seconds = 0.0
        """How much longer to say that a press came too early."""
        self._send, self._state = send, state
        self._seats: Collection[int] = ()
        self._drivers: Mapping[Device, int] = {}
        self._told: dict[int, Steps] = {}
        self._finished: set[int] = set()
        self._free_at = 0.0
        # A screen that opens in mid-phase cannot have the time that the room has used.
        self.seconds = tuning.millis(state.ticks) / 1000
        self._opened_late = True

    @property
    def active(self) -> list[int]:
        """The seats whose presses count now."""
        awaited = () if self._state.is_paused else self._state.awaited
        return [seat for seat in self.entries if seat in awaited and seat not in self._finished]

    @property
    def upcoming(self) -> list[int]:
        """The seats here whose turn in this round is yet to come."""
        state = self._state
        if state.phase in (Phase.VERDICT, Phase.FINALE):
            return []
        seats = state.awaited if state.phase is Phase.FOLLOW else [d.seat for d in state.dancing]
        return [seat for seat in seats if seat in self._seats and seat not in self.entries]

    def update(
        self, state: State, seats: Collection[int], drivers: Mapping[Device, int], seconds: float
    ) -> None:
        before, self._state, self._drivers = self._state, state, drivers
        self._seats, self.early_seconds = seats, max(0.0, self.early_seconds - seconds)
        if (state.turn, state.take, state.phase) != (before.turn, before.take, before.phase):
            self.entries, self._told, self._finished = {}, {}, set()
            self.seconds = state.skipped_ms / 1000
            self._free_at = self.early_seconds = 0.0
        elif not state.is_paused:
            self.seconds += seconds
            for seat in self.active:
                self.entries[seat].advance(seconds)
                self._report(seat)
        # The room waits no longer than the grace for a window that has frozen.
        self.seconds = max(self.seconds, (tuning.millis(state.ticks) - tuning.GRACE_MS) / 1000)
        self._open_entries(seats)
        self._opened_late = False

    def press(self, device: Device, arrow: Arrow, held: Collection[Arrow] = ()) -> None:
        self._enter(self._seat_of(device), arrow, held)

    def click(self, arrow: Arrow) -> None:
        """The mouse goes with the keyboard, or else with whoever's turn it is."""
        seat = self._seat_of(KEYBOARD)
        self._enter(next(iter(self.active), None) if seat is None else seat, arrow, ())

    def steps(self, seat: int) -> Steps:
        """What may be seen of a local entry."""
        arrows = self.entries[seat].arrows
        return (None,) * len(arrows) if self._state.hides_steps else arrows

    def _seat_of(self, device: Device) -> int | None:
        """A seat without a device of its own is played with any that is free."""
        active, own = self.active, self._drivers.get(device)
        spare = (seat for seat in active if seat not in self._drivers.values())
        return own if own in active else next(spare, None)

    def _enter(self, seat: int | None, arrow: Arrow, held: Collection[Arrow]) -> None:
        if seat is not None:
            self.entries[seat].press(arrow, held)
            self._report(seat)
        elif self.upcoming and not self.active:
            self.early_seconds = EARLY_SECONDS

    def _open_entries(self, seats: Collection[int]) -> None:
        state, self.next_up = self._state, None
        opens_at = state.show_ms / 1000 if state.phase is Phase.FOLLOW else 0.0
        if self.seconds < opens_at:
            return
        waiting = [seat for seat in state.awaited if seat in seats and seat not in self.entries]
        for seat in sorted(waiting, key=lambda seat: seat not in self._drivers.values()):
            if seat in self._drivers.values() or not (self.active or self.seconds < self._free_at):
                self.entries[seat] = entry = Entry(state)
                self.early_seconds = 0.0
                if self._opened_late:
                    entry.advance(max(0.0, entry.limit - seconds_allowed(state)))
            elif not self.active and self.next_up is None:
                self.next_up = seat

    def _report(self, seat: int) -> None:
        entry, where = self.entries[seat], (seat, self._state.turn, self._state.take)
        if entry.is_final:
            self._finished.add(seat)
            self._free_at = self.seconds + tuning.HANDOVER_MS / 1000
            self._send(Entered(*where, entry.arrows, int(entry.spent * 1000)))
        elif (steps := self.steps(seat)) != self._told.get(seat, ()):
            self._told[seat] = steps
            self._send(Progress(*where, steps))


def seconds_allowed(state: State) -> float:
    """What the room leaves to whoever it is waiting for, not counting the grace."""
    return max(0, tuning.millis(state.deadline - state.ticks) - tuning.GRACE_MS) / 1000
