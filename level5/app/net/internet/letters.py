"""What two machines tell each other before a path exists, and how a room's token seals it."""

import base64
import binascii
import hmac
import ipaddress
import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, TypeAlias

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from msgspec import Meta, Struct

from level5.app.net.internet.invite import letters_of
from netcode import Address, encode

LANES = 4
MAX_OWN_ADDRESSES = 4
MAX_SOUGHT = 8
SECRET_BYTES = 12
SOUGHT_BYTES = 4
PADDED_BYTES = 336
"""Every letter on a relay has one size, whatever its kind and however many addresses it holds."""
FRESH_SECONDS = 600

_NONCE_BYTES = 12
_HAND_PREFIX = "L5REPLY"

_Packed: TypeAlias = Annotated[bytes, Meta(min_length=6, max_length=18)]
_Lane: TypeAlias = Annotated[tuple[_Packed, ...], Meta(max_length=2)]
_Secret: TypeAlias = Annotated[bytes, Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]
_Sought: TypeAlias = Annotated[bytes, Meta(min_length=SOUGHT_BYTES, max_length=SOUGHT_BYTES)]


class Site(Struct, frozen=True, array_like=True):
    """Where one side of a punch can be reached. Its addresses are packed, to keep codes short."""

    own: Annotated[tuple[_Packed, ...], Meta(max_length=MAX_OWN_ADDRESSES)]
    """Of the game's socket: on the LAN, by IPv6, or at a port that the router has opened."""
    lanes: Annotated[tuple[_Lane, ...], Meta(min_length=LANES, max_length=LANES)]
    """Of each of the punch's sockets, as STUN saw it. Two, if the servers disagree."""
    is_strict: bool
    """Its NAT picks another port for every destination."""

    @property
    def public_ip(self) -> str | None:
        return next((ip for lane in self.lanes for ip, _ in unpack(lane)), None)


class Call(Struct, frozen=True, array_like=True, tag=0):
    secret: _Secret
    """Names the call, and authenticates its probes."""
    site: Site
    round: Annotated[int, Meta(ge=0, lt=256)] = 0
    sought: Annotated[tuple[_Sought, ...], Meta(max_length=MAX_SOUGHT)] = ()
    """How the keys of those who should answer begin. With none, any member may."""


class Answer(Struct, frozen=True, array_like=True, tag=1):
    secret: _Secret
    site: Site
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    code: Annotated[str, Meta(max_length=24)]


class Done(Struct, frozen=True, array_like=True, tag=2):
    """The caller has its path, so nobody need answer or knock any more."""

    secret: _Secret


Letter: TypeAlias = Call | Answer | Done

_letters: msgspec.msgpack.Decoder[Letter] = msgspec.msgpack.Decoder(Letter)


def pack(addresses: Iterable[Address]) -> tuple[bytes, ...]:
    return tuple(ipaddress.ip_address(ip).packed + port.to_bytes(2) for ip, port in addresses)


def unpack(packed: Iterable[bytes]) -> list[Address]:
    """Without those at which no other computer can be."""
    addresses = []
    for data in packed:
        with suppress(ValueError):
            ip, port = ipaddress.ip_address(data[:-2]), int.from_bytes(data[-2:])
            if port and is_elsewhere(ip):
                addresses.append((str(ip), port))
    return addresses


def is_elsewhere(ip: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    is_mapped = ip.version == 6 and ip.ipv4_mapped is not None
    is_special = ip.is_multicast or ip.is_unspecified or ip.is_reserved or ip.is_link_local
    return not (ip.is_loopback or is_special or is_mapped)


def read_letter(data: bytes) -> Letter | None:
    try:
        return _letters.decode(data)
    except (ValueError, RecursionError, OverflowError):
        return None


class Envelopes:
    """Only those who hold the token can find its letters, read them or write one."""

    def __init__(self, token: bytes) -> None:
        self.topic = hmac.digest(token, b"level5 topic 1", "sha256").hex()
        self._cipher = ChaCha20Poly1305(hmac.digest(token, b"level5 letters 1", "sha256"))

    def seal(self, letter: Letter, date: float) -> str:
        """`date` is in seconds since 1970."""
        body = encode(letter)
        plain = int(date).to_bytes(5) + len(body).to_bytes(2) + body
        return base64.b64encode(self._encrypt(plain.ljust(PADDED_BYTES, b"\0"), b"relay")).decode()

    def open(self, text: str, date: float) -> Letter | None:
        try:
            plain = self._decrypt(base64.b64decode(text), b"relay")
        except ValueError:
            return None
        if not plain or abs(int.from_bytes(plain[:5]) - date) > FRESH_SECONDS:
            return None
        return read_letter(plain[7 : 7 + int.from_bytes(plain[5:7])])

    def seal_for_hand(self, letter: Letter) -> str:
        """A reply code. It has no date, since whoever pastes it wants it read."""
        sealed = self._encrypt(encode(letter), b"hand")
        return f"{_HAND_PREFIX}-{base64.b32encode(sealed).decode().rstrip('=')}"

    def open_from_hand(self, text: str) -> Letter | None:
        letters = letters_of(text).partition(_HAND_PREFIX)[2]
        try:
            sealed = base64.b32decode(letters + "=" * (-len(letters) % 8))
        except binascii.Error:
            return None
        return read_letter(self._decrypt(sealed, b"hand"))

    def _encrypt(self, plain: bytes, way: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, way)

    def _decrypt(self, sealed: bytes, way: bytes) -> bytes:
        try:
            return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], way)
        except (InvalidTag, ValueError):
            return b""
