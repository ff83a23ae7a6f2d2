"""Keeps one link to each peer that is wanted, and sorts datagrams among them in both directions.

A link's packets go straight to its address while that works, and through carriers while it does
not. Meanwhile the peer is dialled again, and a link that opens directly replaces the old one.
"""

from collections.abc import Collection, Container, Iterator, Sequence
from typing import TypeAlias

from netcode.model.codec import Address, Datagram, Origin, node_of
from netcode.model.events import Reason
from netcode.model.world import MAX_MEMBERS
from netcode.protocol import greetings
from netcode.protocol.messages import TOKEN_BYTES, Advert, NewCode
from netcode.protocol.packet import Carried
from netcode.transport.acceptor import Acceptor
from netcode.transport.carrier import Carrier
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.dialer import Dialer
from netcode.transport.invitation import Invitations
from netcode.transport.key_exchange import Identity
from netcode.transport.link import FIRST_TRIP_SECONDS, Delivery, Link
from netcode.transport.packet_cipher import is_packet
from netcode.transport.topology import Topology

MAX_CONTACTS = MAX_MEMBERS + 64
MAX_SUGGESTIONS = 32

Wanted: TypeAlias = dict[bytes | None, Sequence[Address]]
Arrival: TypeAlias = tuple[Contact, Delivery]


class Links:
    def __init__(self, identity: Identity, code: str, known_keys: Collection[bytes]) -> None:
        self.identity = identity
        self.contacts: dict[bytes, Contact] = {}
        self.dialers: dict[bytes | None, Dialer] = {}
        """By target. The one that looks for whoever has the code is under None."""
        self.invitations = Invitations(identity.entropy)
        self.topology = Topology(node_of(identity.key))
        self._members: Container[bytes] | None = None
        """The keys that need no code. Until it is set, this peer is in no room to let anyone in."""
        self.code, self._known_keys = code, known_keys
        self.token = b""
        self._suggestions: dict[bytes, Address] = {}
        self._acceptor = Acceptor(identity)
        self._by_address: dict[Address, Contact] = {}
        self._by_node: dict[bytes, Contact] = {}
        self._carrier = Carrier(node_of(identity.key), self.topology, self._by_node)
        self._outgoing: list[Datagram] = []

    def change_code(self, code: str, members: Container[bytes]) -> None:
        """Whoever is no member, and has got this far with the old code, gets no further."""
        if code != self.code:
            self.code = code
            self._acceptor.cancel_handshakes()
            for contact in self.open_contacts():
                if contact.key not in members:
                    self.drop(contact)

    def announcement(self) -> NewCode:
        return NewCode(self.code, self.token)

    def adopt_token(self, token: bytes) -> None:
        self.token = token

    def renew_token(self, salt: bytes) -> None:
        self.token = self.identity.derive(b"token" + self.token + salt, TOKEN_BYTES)

    def suggest(self, key: bytes, address: Address) -> None:
        """One more address to dial whenever this peer is wanted."""
        self._suggestions.pop(key, None)
        self._suggestions[key] = address
        if len(self._suggestions) > MAX_SUGGESTIONS:
            del self._suggestions[next(iter(self._suggestions))]

    def open_contacts(self) -> list[Contact]:
        return [contact for contact in self.contacts.values() if contact.is_open]

    def heard(self, now: float) -> list[Contact]:
        """The peers of this room with whom a link works."""
        return [c for c in self.contacts.values() if c.status and c.is_heard(now)]

    def admit_without_code(self, keys: Container[bytes]) -> None:
        self._members = keys

    def is_connecting(self, key: bytes) -> bool:
        """Whether this member has answered a handshake, and is yet to give its `Status`."""
        dialer, contact = self.dialers.get(key), self.contacts.get(key)
        is_answered = dialer and dialer.is_offering_by_key(is_direct=True)
        return bool(is_answered) or bool(contact and not contact.status)

    def has_route(self, key: bytes) -> bool:
        """Whether links that work lead to this peer, directly or through others."""
        return self.topology.route_to(node_of(key)) is not None

    def is_in_no_room(self, key: bytes, now: float) -> bool:
        """Whether this peer has shown that, as after a restart."""
        contact, dialer = self.contacts.get(key), self.dialers.get(key)
        has_refused = dialer is not None and dialer.failure is Reason.NOT_HOSTING
        return has_refused or (contact is not None and contact.is_joining(now))

    def survey(self, now: float, *, advertises: bool) -> None:
        """Bring the topology up to date. With `advertises`, others learn that this peer carries."""
        direct = [c for c in self.contacts.values() if c.is_open and c.link.is_direct(now)]
        self.topology.update(direct, now, advertises=advertises)

    def want(self, wanted: Wanted, now: float, *, by_any_route: Container[bytes] = ()) -> None:
        """Dial those of these peers who have no direct link, and nobody else.

        Those in `by_any_route` are dialled through carriers too, while they have no link at all.
        """
        dialers = {}
        for key, addresses in wanted.items():
            contact = self.contacts.get(key) if key else None
            if contact and (not contact.is_open or contact.link.is_direct(now)):
                continue
            if key and self._acceptor.awaits(key, now):
                continue
            dialer = self.dialers.get(key) or Dialer(self.identity, key, self._known_keys, now)
            last = [contact.address] if contact and contact.address else []
            last += [self._suggestions[key]] if key in self._suggestions else []
            needs_carrier = key and key in by_any_route and _is_silent(contact, now)
            # An offer outlasts a lapse of its route, or its answer would come back to nobody.
            is_under_way = dialer.has_carried_offer
            is_carried = bool(key and needs_carrier and (is_under_way or self.has_route(key)))
            dialer.aim([*last, *addresses], self.code, now, is_carried=is_carried)
            dialers[key] = dialer
        self.dialers = dialers

    def drop(self, contact: Contact) -> None:
        del self.contacts[contact.key]
        del self._by_node[contact.node]
        if contact.address:
            del self._by_address[contact.address]
        contact.close(0.0, linger=0.0)

    def receive(self, data: bytes, origin: Origin, now: float) -> Iterator[Arrival]:
        if not is_packet(data):
            if envelope := greetings.unwrap(data):
                self._receive_greeting(envelope, origin, now)
            return
        if not (arrival := self._open(data, origin, now)):
            return
        contact, delivery = arrival
        for message in delivery.messages if contact.is_open else ():
            if isinstance(message, Advert):
                self.topology.receive(contact, message)
        yield arrival
        carried = delivery.sections[-1] if delivery.sections else None
        if isinstance(carried, Carried) and not isinstance(origin, bytes):
            contact.keep(now)
            if self._carrier.is_for_us(carried, contact):
                self._carrier.note_arrival(carried, now)
                yield from self.receive(carried.data, carried.path[0], now)
            elif datagram := self._carrier.forward(carried, contact, now):
                self._outgoing.append(datagram)

    def poll(self, now: float) -> list[Datagram]:
        for contact in self.contacts.values():
            if packets := contact.link.take_packets():
                self._send_packets(contact, packets, now)
        for data, origin in self._acceptor.poll(now):
            self._send(data, origin, now)
        for key, dialer in list(self.dialers.items()):
            for data, origin in dialer.poll(now):
                self._send(data, origin, now)
            if dialer.link:
                self.dialers.pop(key, None)
                self._adopt(dialer.link, now)
        datagrams, self._outgoing = self._outgoing, []
        return datagrams + self.invitations.poll(self.code, now)

    def _send(self, data: bytes, to: Origin, now: float) -> None:
        datagram = (
            self._carrier.send(data, to, now) if isinstance(to, bytes) else Datagram(data, to)
        )
        if datagram:
            self._outgoing.append(datagram)

    def _send_packets(self, contact: Contact, packets: list[bytes], now: float) -> None:
        link, is_carried = contact.link, False
        for data in packets:
            if not link.is_direct(now) and (
                datagram := self._carrier.send(data, contact.node, now)
            ):
                self._outgoing.append(datagram)
                is_carried = True
            elif link.address:
                self._outgoing.append(Datagram(data, link.address))
        if is_carried and link.address and (probe := link.probe(now)):
            self._outgoing.append(Datagram(probe, link.address))

    def _open(self, data: bytes, origin: Origin, now: float) -> Arrival | None:
        is_direct = not isinstance(origin, bytes)
        contact = (
            self._by_node.get(origin) if isinstance(origin, bytes) else self._by_address.get(origin)
        )
        if contact and (delivery := contact.link.receive(data, now, is_direct=is_direct)):
            return contact, delivery
        if confirmed := self._acceptor.confirm(data, origin, now):
            return self._adopt(confirmed[0], now), confirmed[1]
        return None

    def _adopt(self, link: Link, now: float) -> Contact:
        contact = Contact(link, now)
        if old := self._by_node.get(contact.node):
            self.drop(old)
        if link.address:
            if old := self._by_address.get(link.address):
                self.drop(old)
            self._by_address[link.address] = contact
            self.invitations.note_link(link.address)
        self.dialers.pop(link.key, None)
        self.contacts[link.key] = self._by_node[contact.node] = contact
        return contact

    def _receive_greeting(self, envelope: greetings.Envelope, origin: Origin, now: float) -> None:
        reply: greetings.Greeting | None
        match envelope.greeting:
            case greetings.OtherVersion(is_request=True):
                self._send(greetings.wrap(envelope.nonce, None), origin, now)
                return
            case greetings.Hello() if self._members is None:
                reply = greetings.Refusal("no room")
            case greetings.Hello():
                reply = self._acceptor.cookie(origin, now)
            case greetings.Offer() as offer:
                reply = self._consider(envelope.nonce, offer, origin, now)
            case _:
                if not isinstance(origin, bytes):
                    self.invitations.receive(envelope, origin, now)
                for dialer in self.dialers.values():
                    dialer.receive(envelope, origin, self.code, now)
                return
        if reply:
            self._send(greetings.wrap(envelope.nonce, reply), origin, now)

    def _consider(
        self, nonce: bytes, offer: greetings.Offer, origin: Origin, now: float
    ) -> greetings.Greeting | None:
        own_key = self.identity.key
        if self._members is None:
            # Or the dialer's offer would go on going first, and keep this peer's own out.
            return greetings.Refusal("no room")
        if not self._acceptor.is_fresh(offer, origin, now):
            return None
        if offer.target not in (None, own_key) or offer.key == own_key:
            return greetings.Refusal("not me")
        if len(self.contacts) >= MAX_CONTACTS:
            return None
        if not offer.by_code:
            if offer.key not in self._members:
                return greetings.Refusal("stranger")
            if self._own_offer_goes_first(offer.key, is_direct=not isinstance(origin, bytes)):
                return None
        return self._acceptor.consider(nonce, offer, origin, self.code, now)

    def _own_offer_goes_first(self, key: bytes, *, is_direct: bool) -> bool:
        """Two members often dial each other at once. A direct offer wins, then the lower key."""
        dialer = self.dialers.get(key)
        return dialer is not None and any(
            dialer.is_offering_by_key(is_direct=ours)
            and (ours, key) > (is_direct, self.identity.key)
            for ours in (True, False)
        )


def _is_silent(contact: Contact | None, now: float) -> bool:
    if not contact:
        return True
    grace = 0.0 if contact.link.acknowledged else FIRST_TRIP_SECONDS
    return contact.link.silence(now) > HEARING_SECONDS + grace
