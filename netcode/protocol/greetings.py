"""The datagrams that travel outside any link: handshakes and invitations."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct

from netcode.model.codec import Key, MalformedError, Reader, encode, unpack

MAGIC = b"NC"
PROTOCOL_VERSION = 2
NONCE_BYTES = 8
MAX_INVITER_LENGTH = 32

_Share: TypeAlias = Annotated[bytes, Meta(min_length=32, max_length=33)]
_Signature: TypeAlias = Annotated[bytes, Meta(min_length=64, max_length=64)]
_Mac: TypeAlias = Annotated[bytes, Meta(min_length=16, max_length=16)]


class _Greeting(Struct, frozen=True, array_like=True):
    pass


class Hello(_Greeting, frozen=True, tag=0):
    pass


class Cookie(_Greeting, frozen=True, tag=1):
    """Whoever returns it receives at the address that it was sent to."""

    value: _Mac


class Offer(_Greeting, frozen=True, tag=2):
    cookie: _Mac
    key: Key
    target: Key | None
    by_code: bool
    share: _Share
    signature: _Signature


class Answer(_Greeting, frozen=True, tag=3):
    key: Key
    share: _Share
    signature: _Signature
    proof: _Mac


class Refusal(_Greeting, frozen=True, tag=4):
    reason: Literal["no room", "stranger", "not me", "too many guesses"]


class Invite(_Greeting, frozen=True, tag=5):
    name: Annotated[str, Meta(max_length=MAX_INVITER_LENGTH)]
    share: Key


class Reply(_Greeting, frozen=True, tag=6):
    decision: Literal["waiting", "declined", "accepted"]
    share: Key | None = None


class Ticket(_Greeting, frozen=True, tag=7):
    """The room's code, encrypted for one friend."""

    code: bytes


class OtherVersion(_Greeting, frozen=True):
    """Any datagram with another version in its header, which every version shares."""

    is_request: bool


Greeting: TypeAlias = Hello | Cookie | Offer | Answer | Refusal | Invite | Reply | Ticket

# Requests are padded to the size of their largest reply: nobody can use a peer as an amplifier.
_PADDED_BYTES: dict[type, int] = {Hello: 40, Offer: 208, Invite: 64}
_decoder: msgspec.msgpack.Decoder[Greeting] = msgspec.msgpack.Decoder(Greeting)


class Envelope(NamedTuple):
    nonce: bytes
    """Chosen by the asker and repeated in replies, so that a stranger cannot make one up."""
    greeting: Greeting | OtherVersion


def wrap(nonce: bytes, greeting: Greeting | None) -> bytes:
    """A datagram. With no greeting, it only tells a peer of another version which this is."""
    body = encode(greeting) if greeting else b""
    data = MAGIC + bytes([PROTOCOL_VERSION]) + nonce + bytes([len(body)]) + body
    return data.ljust(_PADDED_BYTES.get(type(greeting), 0), b"\0")


def unwrap(data: bytes) -> Envelope | None:
    reader = Reader(data)
    try:
        if reader.take(len(MAGIC)) != MAGIC:
            return None
        version, nonce, length = reader.integer(1), reader.take(NONCE_BYTES), reader.integer(1)
        if version != PROTOCOL_VERSION:
            return Envelope(nonce, OtherVersion(is_request=length > 0))
        greeting = unpack(_decoder, reader.take(length))
    except MalformedError:
        return None
    return Envelope(nonce, greeting) if len(data) >= _PADDED_BYTES.get(type(greeting), 0) else None
