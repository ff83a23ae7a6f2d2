"""What one member's seats hold over time, kept as the moments when it changed."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

MAX_CHANGES_KEPT = 256
REWIND_TICKS = 30


class Change(NamedTuple):
    tick: int
    seat: int
    buttons: int


class Track:
    """Changes in order of tick, complete up to the tick `through`."""

    def __init__(self) -> None:
        self.through = -1
        self.changes: list[Change] = []
        self.rewinds = 0
        self.lateness = 0
        """Of the newest change from a peer, in ticks."""
        self._held: dict[int, int] = {}

    def record(self, tick: int, held: Mapping[int, int]) -> None:
        """Note what the local seats hold at `tick`."""
        # A seat that has passed to another is released, or its return would press these again.
        held = {**dict.fromkeys(self._held, 0), **held}
        if not held:
            return
        if tick < self.through - REWIND_TICKS:
            self.changes, self._held, self.through = [], {}, -1
            self.rewinds += 1
        changed = [seat for seat in sorted(held) if self._held.get(seat) != held[seat]]
        if changed:
            # When the input delay shrinks, `tick` has been promised already.
            tick = max(tick, self.through + 1)
            self._extend([Change(tick, seat, held[seat]) for seat in changed])
        self._held = held
        self.through = max(tick, self.through)

    def merge(self, through: int, changes: Sequence[Change], shown_tick: int) -> None:
        """Take in a peer's report. It is complete from its first change on, so it replaces that."""
        if changes:
            if changes[-1].tick > self.through >= 0:
                self.lateness = max(0, shown_tick - changes[-1].tick + 1)
            del self.changes[bisect_left(self.changes, (changes[0].tick,)) :]
            self._extend(changes)
        self.through = through

    def after(self, tick: int) -> list[Change]:
        return self.changes[bisect_left(self.changes, (tick + 1,)) :]

    def at(self, seat: int, tick: int) -> int:
        for change in reversed(self.changes):
            if change.seat == seat and change.tick <= tick:
                return change.buttons
        return 0

    def column(self, seat: int, first: int, count: int) -> list[int]:
        """One seat's buttons for `count` ticks, with the last known ones repeated."""
        buttons = [self.at(seat, first)] * count
        if not self.changes or self.changes[-1].tick <= first:
            return buttons
        for change in self.after(first):
            if change.seat == seat and (offset := change.tick - first) < count:
                buttons[offset:] = [change.buttons] * (count - offset)
        return buttons

    def _extend(self, changes: Sequence[Change]) -> None:
        self.changes += changes
        if len(self.changes) > MAX_CHANGES_KEPT:
            self.changes = condense(self.changes, MAX_CHANGES_KEPT // 2)


def condense(changes: list[Change], limit: int) -> list[Change]:
    """The newest `limit` changes, after each seat's last one before them."""
    if len(changes) <= limit:
        return changes
    last = {change.seat: change for change in changes[:-limit]}
    return sorted(last.values()) + changes[-limit:]
