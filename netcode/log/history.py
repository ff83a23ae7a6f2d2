"""The last few seconds of the sealed log, from which other peers are served."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from netcode.model.codec import checksum, encode
from netcode.model.entries import AnyEntry
from netcode.model.rules import S, Tick
from netcode.model.track import Change
from netcode.model.world import World
from netcode.protocol.packet import MAX_SLICE_TICKS, Buttons, Slice

HISTORY_TICKS = 300
MAX_HISTORY_TICKS = 1800
"""While a follower loads a snapshot over a slow link, and then catches up."""
SLICE_BYTES = 400
_MAX_CHANGE_BYTES = 4


@dataclass
class Record(Generic[S]):
    """One sealed tick, and the world after it."""

    world: World[S]
    changes: tuple[Change, ...] = ()
    entries: tuple[AnyEntry, ...] = ()

    @cached_property
    def checksum(self) -> int:
        return checksum(self.world)

    @cached_property
    def size(self) -> int:
        entries_size = len(encode((0, self.entries))) if self.entries else 0
        return len(self.changes) * _MAX_CHANGE_BYTES + entries_size


class History(Generic[S]):
    def __init__(self, world: World[S]) -> None:
        self._records = deque([Record(world)])
        self._needed_tick: int | None = None
        self.world = world
        self.last_entries_tick = 0

    @property
    def checksum(self) -> int:
        return self._records[-1].checksum

    def append(self, tick: Tick, world: World[S]) -> None:
        pairs = enumerate(zip(self.world.buttons, tick.buttons, strict=True))
        changes = tuple(Change(tick.number, seat, new) for seat, (old, new) in pairs if old != new)
        self._records.append(Record(world, changes, tick.entries))
        self.world = world
        if tick.entries:
            self.last_entries_tick = tick.number
        needed = 0 if self._needed_tick is None else world.tick - self._needed_tick + 1
        while len(self._records) > max(HISTORY_TICKS, min(MAX_HISTORY_TICKS, needed)):
            self._records.popleft()

    def keep_from(self, tick: int | None) -> None:
        self._needed_tick = tick

    def at(self, tick: int) -> Record[S] | None:
        age = self.world.tick - tick
        return self._records[-1 - age] if 0 <= age < len(self._records) else None

    def slices(self, after: int, limit: int) -> list[Slice]:
        """The ticks that follow one that is still held, as far as `limit` slices reach."""
        runs: list[list[Record[S]]] = []
        size = 0
        for index in range(after - self.world.tick, 0):
            record = self._records[index]
            size += record.size
            if not runs or size > SLICE_BYTES or len(runs[-1]) == MAX_SLICE_TICKS:
                if len(runs) == limit:
                    break
                runs.append([])
                size = record.size
            runs[-1].append(record)
        return [_slice(run) for run in runs]


def _slice(run: list[Record[S]]) -> Slice:
    changes = [change for record in run for change in record.changes]
    entries = tuple((i, record.entries) for i, record in enumerate(run) if record.entries)
    return Slice(len(run), run[-1].checksum, Buttons(run[-1].world.tick, changes), entries)


def expand(piece: Slice, after: Tick) -> list[Tick]:
    """The ticks of a slice that follow `after`, which it must reach."""
    buttons, entries = list(after.buttons), dict(piece.entries)
    changes = deque(change for change in piece.buttons.changes if change.tick > after.number)
    ticks = []
    for number in range(after.number + 1, piece.buttons.through + 1):
        while changes and changes[0].tick == number:
            _, seat, held = changes.popleft()
            if seat < len(buttons):
                buttons[seat] = held
        ticks.append(Tick(number, tuple(buttons), entries.get(number - piece.first, ())))
    return ticks
