"""The host's first job: deciding when a tick is sealed, and with which buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import Any

from netcode.log.replica import Replica
from netcode.model.rules import TICKS_PER_SECOND
from netcode.model.track import Track

DEADLINE_TICKS = 15
MAX_DEADLINE_TICKS = 30
DEADLINE_MARGIN_TICKS = 6
OLDEST_REPLAYED_TICKS = 30
MAX_REPLAY_TICKS = 12


class TickSealer:
    def __init__(self, replica: Replica[Any]) -> None:
        self.deadline_ticks = DEADLINE_TICKS
        self._replica = replica
        self._cursors = [_Cursor() for _ in range(replica.rules.seats)]

    def adapt(self, round_trips: Sequence[float]) -> None:
        """Wait longer when most guests are far away, but never for the sake of a few."""
        if round_trips:
            one_way = round(median_low(round_trips) / 2 * TICKS_PER_SECOND)
            wanted = one_way + DEADLINE_MARGIN_TICKS
            self.deadline_ticks = max(DEADLINE_TICKS, min(MAX_DEADLINE_TICKS, wanted))

    def is_ready(self, due_tick: int) -> bool:
        tick, tracks = self._replica.world.tick + 1, self._replica.tracks
        if tick > due_tick:
            return False
        return due_tick - tick >= self.deadline_ticks or all(
            tracks[supplier.key].through >= tick
            for supplier in self._replica.suppliers()
            if supplier
        )

    def buttons(self, tick: int) -> tuple[int, ...]:
        held = []
        for seat, supplier in enumerate(self._replica.suppliers()):
            key = supplier.key if supplier else None
            if self._cursors[seat].key != key:
                self._cursors[seat] = _Cursor(key, tick - 1)
            held.append(
                self._cursors[seat].advance(self._replica.tracks[key], seat, tick) if key else 0
            )
        return tuple(held)


@dataclass
class _Cursor:
    """How far the log has got through one seat's changes."""

    key: bytes | None = None
    applied: int = 0
    ticks_behind: int = 0

    def advance(self, track: Track, seat: int, tick: int) -> int:
        # Late changes go in one a tick, so that a late press and its release still make a jump.
        recent = track.after(max(self.applied, tick - OLDEST_REPLAYED_TICKS))
        due = [change for change in recent if change.seat == seat and change.tick <= tick]
        self.ticks_behind = self.ticks_behind + 1 if len(due) > 1 else 0
        if not due:
            return track.at(seat, tick)
        # Buttons that change on every tick, such as a dial's, would never catch up that way.
        self.applied, _, buttons = due[0] if self.ticks_behind <= MAX_REPLAY_TICKS else due[-1]
        return buttons
