"""Carries datagrams between two peers who cannot reach each other, through those who can.

The sender picks the whole path from its topology and writes it on the datagram, so a carrier keeps
no state but its budgets, and nothing can loop. What it carries is a greeting or a packet of the two
ends' own link, which it can neither read nor forge.
"""

from collections.abc import Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from netcode.model.codec import Datagram
from netcode.protocol.packet import Carried
from netcode.transport.contact import Contact
from netcode.transport.rate_limit import TokenBucket, spend
from netcode.transport.topology import Topology

BYTES_FROM_ONE = (16_000, 48_000.0)
BYTES_FROM_ALL = (32_000, 96_000.0)
BULK_BYTES = 300
BULK_RESERVE_BYTES = 8000
"""A larger datagram must leave this much of each budget, so that snapshots yield to buttons."""
WAY_BACK_SECONDS = 2.0
MAX_WAYS_BACK = 256


class _WayBack(NamedTuple):
    path: tuple[bytes, ...]
    expires_at: float


class Carrier:
    def __init__(self, node: bytes, topology: Topology, contacts: Mapping[bytes, Contact]) -> None:
        """`contacts` is by node."""
        self._node, self._topology, self._contacts = node, topology, contacts
        self._budget = TokenBucket(*BYTES_FROM_ALL)
        self._budgets: WeakKeyDictionary[Contact, TokenBucket] = WeakKeyDictionary()
        self._ways_back: dict[bytes, _WayBack] = {}
        """To those who have sent something lately. No advert need list them."""

    def send(self, data: bytes, node: bytes, now: float) -> Datagram | None:
        """The datagram that starts `data` on its way, if there is a way through others."""
        route, back = self._topology.route_to(node), self._ways_back.get(node)
        if route and len(route.path) > 2:
            return self._pass_on(Carried(route.path, data), 1, now)
        if back and now < back.expires_at:
            return self._pass_on(Carried(back.path, data), 1, now)
        return None

    def is_for_us(self, carried: Carried, source: Contact) -> bool:
        return source.is_open and carried.path[-2:] == (source.node, self._node)

    def note_arrival(self, carried: Carried, now: float) -> None:
        origin = carried.path[0]
        self._ways_back.pop(origin, None)
        self._ways_back[origin] = _WayBack(carried.path[::-1], now + WAY_BACK_SECONDS)
        if len(self._ways_back) > MAX_WAYS_BACK:
            del self._ways_back[next(iter(self._ways_back))]

    def forward(self, carried: Carried, source: Contact, now: float) -> Datagram | None:
        """The datagram for the next hop, if this peer is on the path and can afford it."""
        path, size = carried.path, len(carried.data)
        if not source.is_open or self._node not in path[1:-1]:
            return None
        place = path.index(self._node)
        if path[place - 1] != source.node:
            return None
        if source not in self._budgets:
            self._budgets[source] = TokenBucket(*BYTES_FROM_ONE)
        budgets = self._budget, self._budgets[source]
        if size > BULK_BYTES and not all(b.covers(size + BULK_RESERVE_BYTES, now) for b in budgets):
            return None
        if not spend(size + carried.overhead_bytes, now, *budgets):
            return None
        return self._pass_on(carried, place + 1, now)

    def _pass_on(self, carried: Carried, place: int, now: float) -> Datagram | None:
        contact = self._contacts.get(carried.path[place])
        if not contact or not contact.address:
            return None
        contact.keep(now)
        return Datagram(contact.link.wrap(carried, now), contact.address)
