"""The sections inside a link's packets. docs/protocol.md gives the bytes."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Annotated, Self, TypeAlias, get_args

import msgspec
from msgspec import Meta, Struct

from netcode.model.codec import NODE_BYTES, Count, MalformedError, Reader, encode, unpack, varint
from netcode.model.entries import AnyEntry
from netcode.model.rules import MAX_SEATS
from netcode.model.track import Change

MAX_SLICE_TICKS = 120
MAX_TICK = 2**40 - 1
CLOCK_STEPS_PER_TICK = 16
MAX_PATH_NODES = 8
_MAX_FLAGS_BYTES = 2
MAX_CARRIED_OVERHEAD_BYTES = _MAX_FLAGS_BYTES + 1 + MAX_PATH_NODES * NODE_BYTES + 2
"""The flags, the path and the length."""
MAX_FRAGMENTS = 4
MAX_REASSEMBLIES = 8
_FRAGMENT_OVERHEAD_BYTES = _MAX_FLAGS_BYTES + 4

_Entries: TypeAlias = tuple[tuple[Count, Annotated[tuple[AnyEntry, ...], Meta(min_length=1)]], ...]
_entries_decoder: msgspec.msgpack.Decoder[_Entries] = msgspec.msgpack.Decoder(_Entries)


class Buttons(Struct, frozen=True):
    """The sender's track: every change that the receiver has not acknowledged."""

    through: int
    changes: Sequence[Change]

    def encode(self) -> bytes:
        parts = [varint(self.through), varint(len(self.changes))]
        later = self.through
        for tick, seat, buttons in reversed(self.changes):
            parts += varint((later - tick) * MAX_SEATS + seat), buttons.to_bytes(2)
            later = tick
        return b"".join(parts)

    @classmethod
    def read(cls, reader: Reader) -> Self:
        through = tick = reader.varint()
        changes = []
        for _ in range(reader.varint()):
            gap, seat = divmod(reader.varint(), MAX_SEATS)
            tick -= gap
            changes.append(Change(tick, seat, reader.integer(2)))
        if tick < 0 or through > MAX_TICK:
            raise MalformedError("a tick is out of range")
        return cls(through, changes[::-1])


class Relay(Struct, frozen=True):
    """Other members' tracks, from the host to a guest with no direct path to them."""

    tracks: Sequence[tuple[int, Buttons]]

    def encode(self) -> bytes:
        tracks = (varint(member) + buttons.encode() for member, buttons in self.tracks)
        return varint(len(self.tracks)) + b"".join(tracks)

    @classmethod
    def read(cls, reader: Reader) -> Self:
        return cls([(reader.varint(), Buttons.read(reader)) for _ in range(reader.varint())])


class Slice(Struct, frozen=True):
    """`count` sealed ticks that end at `buttons.through`, and the checksum after the last."""

    count: int
    checksum: int
    buttons: Buttons
    entries: _Entries = ()
    """Each tick that has entries, by its offset from the first."""

    @property
    def first(self) -> int:
        return self.buttons.through - self.count + 1

    def encode(self) -> bytes:
        entries = encode(self.entries) if self.entries else b""
        head = bytes([self.count]) + self.checksum.to_bytes(4)
        return head + self.buttons.encode() + varint(len(entries)) + entries

    @classmethod
    def read(cls, reader: Reader) -> Self:
        count, checksum, buttons = reader.integer(1), reader.integer(4), Buttons.read(reader)
        if not 1 <= count <= MAX_SLICE_TICKS:
            raise MalformedError(f"a slice of {count} ticks")
        entries = reader.take(reader.varint())
        return cls(count, checksum, buttons, unpack(_entries_decoder, entries) if entries else ())


class _Number(Struct, frozen=True):
    value: int

    def encode(self) -> bytes:
        return varint(self.value)

    @classmethod
    def read(cls, reader: Reader) -> Self:
        return cls(reader.varint())


class LogAck(_Number, frozen=True):
    """The sender has the log up to this tick."""


class AckDelay(_Number, frozen=True):
    """The milliseconds since the acknowledged packet arrived: they are not the network's."""


class StreamAck(Struct, frozen=True):
    """How many segments have arrived without a gap, and a bit for each of those after them."""

    count: int
    later: int = 0

    def covers(self, index: int) -> bool:
        return index < self.count or bool(self.later >> index - self.count & 1)

    def encode(self) -> bytes:
        return varint(self.count) + varint(self.later)

    @classmethod
    def read(cls, reader: Reader) -> Self:
        return cls(reader.varint(), reader.varint())


class HostClock(Struct, frozen=True):
    """The host's clock, in sixteenths of a tick, and how long it waits for late buttons."""

    clock: int
    deadline_ticks: int

    def encode(self) -> bytes:
        return varint(self.clock) + bytes([self.deadline_ticks])

    @classmethod
    def read(cls, reader: Reader) -> Self:
        host_clock = cls(reader.varint(), reader.integer(1))
        if host_clock.clock > MAX_TICK * CLOCK_STEPS_PER_TICK // 2:
            raise MalformedError("a clock is out of range")
        return host_clock


class Segment(Struct, frozen=True):
    """A piece of the reliable stream."""

    index: int
    data: bytes

    def encode(self) -> bytes:
        return varint(self.index) + varint(len(self.data)) + self.data

    @classmethod
    def read(cls, reader: Reader) -> Self:
        return cls(reader.varint(), reader.take(reader.varint()))


class Carried(Struct, frozen=True):
    """A datagram from the first node of `path` to the last, by way of the others."""

    path: tuple[bytes, ...]
    data: bytes

    @property
    def overhead_bytes(self) -> int:
        return MAX_CARRIED_OVERHEAD_BYTES - (MAX_PATH_NODES - len(self.path)) * NODE_BYTES

    def encode(self) -> bytes:
        return bytes([len(self.path)]) + b"".join(self.path) + varint(len(self.data)) + self.data

    @classmethod
    def read(cls, reader: Reader) -> Self:
        path = tuple(reader.take(NODE_BYTES) for _ in range(reader.integer(1)))
        if not 3 <= len(path) == len(set(path)) <= MAX_PATH_NODES:
            raise MalformedError("a path is too short or too long, or has a loop")
        return cls(path, reader.take(reader.varint()))


class Fragment(Struct, frozen=True):
    """A piece of a body that is too large for one packet. The pieces' packets are consecutive."""

    index: int
    count: int
    data: bytes

    def encode(self) -> bytes:
        return bytes([self.index, self.count]) + varint(len(self.data)) + self.data

    @classmethod
    def read(cls, reader: Reader) -> Self:
        index, count = reader.take(2)
        if not index < count <= MAX_FRAGMENTS:
            raise MalformedError(f"fragment {index} of {count}")
        return cls(index, count, reader.take(reader.varint()))


# In the order of their flags. The first seven, which are the common ones, need only one byte.
Section: TypeAlias = (
    AckDelay
    | HostClock
    | Buttons
    | Relay
    | LogAck
    | StreamAck
    | Slice
    | Segment
    | Carried
    | Fragment
)

_FLAGS: dict[type[Section], int] = {kind: 1 << bit for bit, kind in enumerate(get_args(Section))}
_KINDS = [
    [kind for kind, flag in _FLAGS.items() if flags & flag] for flags in range(1 << len(_FLAGS))
]


def pack(sections: Iterable[Section], limit: int) -> list[bytes]:
    """As few bodies as hold the sections, at least one: the flags, then each flagged section."""
    bodies, fragments = [], []
    flags, content = 0, b""
    for flag, data in sorted([(_FLAGS[type(s)], s.encode()) for s in sections], key=itemgetter(0)):
        size = _MAX_FLAGS_BYTES + len(data)
        if size > limit:
            fragments += _split(varint(flag) + data, limit - _FRAGMENT_OVERHEAD_BYTES)
        elif flags & flag or len(content) + size > limit:
            bodies.append(varint(flags) + content)
            flags, content = flag, data
        else:
            flags, content = flags | flag, content + data
    return [*bodies, varint(flags) + content, *fragments]


def _split(body: bytes, size: int) -> list[bytes]:
    pieces = [body[start : start + size] for start in range(0, len(body), size)]
    flags = varint(_FLAGS[Fragment])
    return [flags + Fragment(n, len(pieces), piece).encode() for n, piece in enumerate(pieces)]


def read_sections(reader: Reader) -> list[Section]:
    if (flags := reader.varint()) >= len(_KINDS):
        raise MalformedError("a section is of no known kind")
    sections = [kind.read(reader) for kind in _KINDS[flags]]
    if not reader.is_finished:
        raise MalformedError("bytes follow the last section")
    return sections


class Reassembly:
    """Joins fragments. A body that has lost one is lost, and is repeated like any other."""

    def __init__(self) -> None:
        self._pieces: dict[int, dict[int, bytes]] = {}
        """By the number of the first one's packet."""

    def add(self, number: int, fragment: Fragment) -> list[Section]:
        """The sections that this fragment, from the packet with this number, completes."""
        pieces = self._pieces.setdefault(first := number - fragment.index, {})
        pieces[fragment.index] = fragment.data
        if len(pieces) >= fragment.count:
            del self._pieces[first]
            return read_sections(Reader(b"".join(data for _, data in sorted(pieces.items()))))
        if len(self._pieces) > MAX_REASSEMBLIES:
            del self._pieces[min(self._pieces)]
        return []
