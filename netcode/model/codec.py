"""Encoding, checksumming and comparing states."""

import zlib

import msgspec

_encoder = msgspec.msgpack.Encoder(order="deterministic")


def encode(value: object) -> bytes:
    """Canonical MessagePack: equal states give equal bytes on every machine."""
    return _encoder.encode(value)


def checksum(value: object) -> int:
    return zlib.crc32(encode(value))


def first_difference(ours: object, theirs: object, path: str = "state") -> str | None:
    """Name the first field in which two states differ, such as `state.balls[2].x: 5 != 6`."""
    if isinstance(ours, msgspec.Struct) and type(ours) is type(theirs):
        parts = [
            (f"{path}.{f}", getattr(ours, f), getattr(theirs, f)) for f in ours.__struct_fields__
        ]
    elif isinstance(ours, tuple) and isinstance(theirs, tuple):
        if len(ours) != len(theirs):
            return f"{path}: {len(ours)} items != {len(theirs)} items"
        parts = [(f"{path}[{i}]", a, b) for i, (a, b) in enumerate(zip(ours, theirs, strict=True))]
    else:
        return None if encode(ours) == encode(theirs) else f"{path}: {ours!r} != {theirs!r}"
    return next(filter(None, (first_difference(a, b, where) for where, a, b in parts)), None)
