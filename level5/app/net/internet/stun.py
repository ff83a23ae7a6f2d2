"""Asks STUN servers (RFC 8489) how one socket looks from outside, and weighs their answers."""

import ipaddress
import struct
from collections import Counter
from collections.abc import Sequence

from level5.app.net.internet.letters import is_elsewhere
from netcode import Address

TRANSACTION_BYTES = 12
RETRY_SECONDS = 0.25
SECOND_OPINION_SECONDS = 0.6
SURVEY_SECONDS = 2.5

_COOKIE = bytes.fromhex("2112a442")
_REQUEST, _SUCCESS = b"\x00\x01", b"\x01\x01"
_XOR_MAPPED_ADDRESS = 0x0020
_HEADER_BYTES = 20


def request(transaction: bytes) -> bytes:
    return _REQUEST + bytes(2) + _COOKIE + transaction


def read_response(data: bytes, transaction: bytes) -> Address | None:
    if data[:2] != _SUCCESS or data[4:_HEADER_BYTES] != _COOKIE + transaction:
        return None
    rest = data[_HEADER_BYTES:]
    while len(rest) >= 4:
        kind, length = struct.unpack_from("!HH", rest)
        value, rest = rest[4 : 4 + length], rest[4 + length + -length % 4 :]
        if kind == _XOR_MAPPED_ADDRESS and len(value) == 8 and value[1] == 1:
            plain = bytes(a ^ b for a, b in zip(value[2:], _COOKIE[:2] + _COOKIE, strict=True))
            ip, port = ipaddress.IPv4Address(plain[2:]), int.from_bytes(plain[:2])
            return (str(ip), port) if port and is_elsewhere(ip) else None
    return None


class Survey:
    """Two servers that agree settle it. So a dead one costs nothing, and a liar is outvoted."""

    def __init__(self, transaction: bytes, now: float) -> None:
        self._transaction = transaction
        self._asked: set[Address] = set()
        self._seen: dict[Address, Address] = {}
        """By server."""
        self._ask_at, self._ends_at = now, now + SURVEY_SECONDS

    @property
    def addresses(self) -> list[Address]:
        """The likeliest, and with it a rival at another IP that has as many votes."""
        votes = Counter(self._seen.values())
        ips = Counter(ip for ip, _ in self._seen.values())
        best = [ip for ip, count in ips.most_common(2) if count == max(ips.values())]
        return [next(seen for seen, _ in votes.most_common() if seen[0] == ip) for ip in best]

    @property
    def is_strict(self) -> bool | None:
        """None without two answers that name one IP."""
        if self._has_agreement:
            return False
        return len({ip for ip, _ in self._seen.values()}) < len(self._seen) or None

    def is_finished(self, now: float) -> bool:
        has_all = len(self._seen) == len(self._asked) > 1
        return self._has_agreement or has_all or now >= self._ends_at

    def poll(self, servers: Sequence[Address], now: float) -> list[tuple[bytes, Address]]:
        """`servers` may grow, as their names are looked up."""
        is_due = now >= self._ask_at
        self._ask_at = now + RETRY_SECONDS if is_due else self._ask_at
        due = [s for s in servers if s not in self._asked or (is_due and s not in self._seen)]
        self._asked.update(due)
        return [(request(self._transaction), server) for server in due]

    def receive(self, data: bytes, source: Address, now: float) -> None:
        if source in self._asked and (seen := read_response(data, self._transaction)):
            self._seen.setdefault(source, seen)
            self._ends_at = min(self._ends_at, now + SECOND_OPINION_SECONDS)

    @property
    def _has_agreement(self) -> bool:
        return len(set(self._seen.values())) < len(self._seen)
