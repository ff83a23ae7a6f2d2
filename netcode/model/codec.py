"""Values to bytes and back: canonical MessagePack, checksums, integers, and strict decoding."""

import zlib
from typing import Annotated, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Meta

T = TypeVar("T")

MAX_DATAGRAM_BYTES = 548
"""What fits in the 576 bytes that every IPv4 path must take, so no path's limit needs finding."""
NODE_BYTES = 4
_MAX_VARINT_BYTES = 7

Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**40)]
Key: TypeAlias = Annotated[bytes, Meta(min_length=32, max_length=32)]
Address: TypeAlias = tuple[
    Annotated[str, Meta(max_length=45, pattern=r"^[0-9a-f.:]+\Z")],
    Annotated[int, Meta(ge=1, le=65535)],
]
Addresses: TypeAlias = Annotated[tuple[Address, ...], Meta(max_length=4)]
Node: TypeAlias = Annotated[bytes, Meta(min_length=NODE_BYTES, max_length=NODE_BYTES)]
"""A peer's short name in routes: the start of its key."""
Origin: TypeAlias = Address | bytes
"""Where a datagram came from, and so where its answer goes: an address, or a node if carried."""

_encoder = msgspec.msgpack.Encoder(order="deterministic")


def encode(value: object) -> bytes:
    """Canonical MessagePack: equal states give equal bytes on every machine."""
    return _encoder.encode(value)


def node_of(key: bytes) -> bytes:
    return key[:NODE_BYTES]


def checksum(value: object) -> int:
    return zlib.crc32(encode(value))


def first_difference(ours: object, theirs: object, path: str = "state") -> str | None:
    """Name the first field in which two states differ, such as `state.balls[2].x: 5 != 6`."""
    if isinstance(ours, msgspec.Struct) and type(ours) is type(theirs):
        parts = [
            (f"{path}.{f}", getattr(ours, f), getattr(theirs, f)) for f in ours.__struct_fields__
        ]
    elif isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        parts = [(f"{path}.{name}", ours[name], theirs[name]) for name in ours]
    elif isinstance(ours, tuple | list) and isinstance(theirs, tuple | list):
        if len(ours) != len(theirs):
            return f"{path}: {len(ours)} items != {len(theirs)} items"
        parts = [(f"{path}[{i}]", a, b) for i, (a, b) in enumerate(zip(ours, theirs, strict=True))]
    else:
        return None if encode(ours) == encode(theirs) else f"{path}: {ours!r} != {theirs!r}"
    return next(filter(None, (first_difference(a, b, where) for where, a, b in parts)), None)


class MalformedError(ValueError):
    """Bytes that no honest peer sends."""


class Datagram(NamedTuple):
    data: bytes
    address: Address


def varint(number: int) -> bytes:
    """Seven bits a byte, lowest first. The top bit says that another byte follows."""
    if number <= 0x7F:
        return number.to_bytes()
    out = bytearray()
    while number > 0x7F:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    out.append(number)
    return bytes(out)


def unpack(decoder: msgspec.msgpack.Decoder[T], data: bytes) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError, OverflowError) as error:
        raise MalformedError(str(error)) from error


class Reader:
    """Walks through bytes, and raises `MalformedError` rather than run past their end."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0

    @property
    def is_finished(self) -> bool:
        return self._position == len(self._data)

    def take(self, count: int) -> bytes:
        start, self._position = self._position, self._position + count
        if self._position > len(self._data):
            raise MalformedError("the data ends too soon")
        return self._data[start : self._position]

    def integer(self, size: int) -> int:
        return int.from_bytes(self.take(size))

    def varint(self) -> int:
        number, start = 0, self._position
        if start < len(self._data) and (byte := self._data[start]) < 0x80:
            self._position += 1
            return byte
        for place, byte in enumerate(self._data[start : start + _MAX_VARINT_BYTES]):
            number |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                self._position = start + place + 1
                return number
        raise MalformedError("a number is too long, or cut short")
