"""The sections inside a link's packets. docs/protocol.md gives the bytes."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self, TypeAlias, get_args

import msgspec
from msgspec import Meta, Struct

from netcode.model.codec import Count, MalformedError, Reader, encode, unpack, varint
from netcode.model.entries import AnyEntry
from netcode.model.rules import MAX_SEATS
from netcode.model.track import Change

MAX_SLICE_TICKS = 120
MAX_TICK = 2**40 - 1
CLOCK_STEPS_PER_TICK = 16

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


class StreamAck(_Number, frozen=True):
    """How many segments have arrived without a gap."""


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


# In the order of their flags.
Section: TypeAlias = AckDelay | HostClock | Buttons | Relay | LogAck | StreamAck | Segment | Slice

_FLAGS: dict[type[Section], int] = {kind: 1 << bit for bit, kind in enumerate(get_args(Section))}


def pack(sections: Iterable[Section], limit: int) -> list[bytes]:
    """As few bodies as hold the sections, at least one. A body is a byte of flags, then each
    flagged section."""
    bodies = [bytearray(1)]
    for section in sorted(sections, key=lambda section: _FLAGS[type(section)]):
        flag, data = _FLAGS[type(section)], section.encode()
        if bodies[-1][0] & flag or len(bodies[-1]) + len(data) > limit:
            bodies.append(bytearray(1))
        bodies[-1][0] |= flag
        bodies[-1] += data
    return [bytes(body) for body in bodies]


def read_sections(reader: Reader) -> list[Section]:
    flags = reader.integer(1)
    sections = [kind.read(reader) for kind, flag in _FLAGS.items() if flags & flag]
    if not reader.is_finished:
        raise MalformedError("bytes follow the last section")
    return sections
