"""The host's first job: deciding when a tick is sealed, and with which buttons."""

from collections.abc import Sequence
from statistics import median_low
from typing import Any

from netcode.replica import Replica
from netcode.rules import TICKS_PER_SECOND
from netcode.track import Track

DEADLINE_TICKS = 15
MAX_DEADLINE_TICKS = 30
DEADLINE_MARGIN_TICKS = 6
OLDEST_REPLAYED_TICKS = 30


class Sealer:
    def __init__(self, replica: Replica[Any]) -> None:
        self.deadline_ticks = DEADLINE_TICKS
        self._replica = replica
        self._applied = [-1] * replica.rules.seats
        """For each seat, the tick that its last sealed change was meant for."""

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
        tracks = self._replica.tracks
        return tuple(
            self._next(seat, tracks[supplier.key], tick) if supplier else 0
            for seat, supplier in enumerate(self._replica.suppliers())
        )

    def _next(self, seat: int, track: Track, tick: int) -> int:
        # Late changes go in one a tick, so that a late press and its release still make a jump.
        for change in track.after(max(self._applied[seat], tick - OLDEST_REPLAYED_TICKS)):
            if change.seat == seat and change.tick <= tick:
                self._applied[seat] = change.tick
                return change.buttons
        return track.at(seat, tick)
