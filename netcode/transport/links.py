"""Keeps one link to each peer that is wanted, and sorts incoming datagrams among them."""

from collections.abc import Collection, Container, Sequence
from typing import TypeAlias

from netcode.model.codec import Address, Datagram
from netcode.model.world import MAX_MEMBERS
from netcode.protocol import greetings
from netcode.transport.acceptor import Acceptor
from netcode.transport.contact import Contact
from netcode.transport.dialer import Dialer
from netcode.transport.invitation import Invitations
from netcode.transport.key_exchange import Identity
from netcode.transport.link import Delivery, Link
from netcode.transport.packet_cipher import is_packet

REDIAL_SECONDS = 0.5
MAX_CONTACTS = MAX_MEMBERS + 64

Wanted: TypeAlias = dict[bytes | None, Sequence[Address]]


class Links:
    def __init__(self, identity: Identity, code: str, known_keys: Collection[bytes]) -> None:
        self.identity = identity
        self.contacts: dict[bytes, Contact] = {}
        self.dialers: dict[bytes | None, Dialer] = {}
        """By target. The one that looks for whoever has the code is under None."""
        self.invitations = Invitations(identity.entropy)
        self._members: Container[bytes] | None = None
        """The keys that need no code. Until it is set, this peer is in no room to let anyone in."""
        self.code, self._known_keys = code, known_keys
        self._acceptor = Acceptor(identity)
        self._by_address: dict[Address, Contact] = {}
        self._replies: list[Datagram] = []

    def change_code(self, code: str) -> None:
        if code != self.code:
            self.code = code
            self._acceptor.cancel_handshakes()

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
        return bool(dialer and dialer.is_offering_by_key) or bool(contact and not contact.status)

    def want(self, wanted: Wanted, now: float) -> None:
        """Dial those of these peers whose links are missing or silent, and nobody else."""
        dialers = {}
        for key, addresses in wanted.items():
            contact = self.contacts.get(key) if key else None
            if contact and (not contact.is_open or not _is_silent(contact, now)):
                continue
            if key and self._acceptor.awaits(key):
                continue
            dialer = self.dialers.get(key) or Dialer(self.identity, key, self._known_keys, now)
            dialer.set_addresses([contact.address, *addresses] if contact else addresses, now)
            dialers[key] = dialer
        self.dialers = dialers

    def drop(self, contact: Contact) -> None:
        del self.contacts[contact.key]
        del self._by_address[contact.address]
        contact.close(0.0, linger=0.0)

    def receive(self, data: bytes, address: Address, now: float) -> tuple[Contact, Delivery] | None:
        if not is_packet(data):
            if envelope := greetings.unwrap(data):
                self._receive_greeting(envelope, address, now)
            return None
        contact = self._by_address.get(address)
        if contact and (delivery := contact.link.receive(data, now)):
            return contact, delivery
        if confirmed := self._acceptor.confirm(data, address, now):
            return self._adopt(confirmed[0], now), confirmed[1]
        return None

    def poll(self, now: float) -> list[Datagram]:
        datagrams, self._replies = self._replies, []
        datagrams += self._acceptor.poll(now) + self.invitations.poll(self.code, now)
        for key, dialer in list(self.dialers.items()):
            datagrams += dialer.poll(now)
            if dialer.link:
                self.dialers.pop(key, None)
                self._adopt(dialer.link, now)
        return datagrams

    def _adopt(self, link: Link, now: float) -> Contact:
        if old := self.contacts.get(link.key):
            self.drop(old)
        if old := self._by_address.get(link.address):
            self.drop(old)
        self.dialers.pop(link.key, None)
        self.invitations.note_link(link.address)
        contact = self.contacts[link.key] = self._by_address[link.address] = Contact(link, now)
        return contact

    def _receive_greeting(self, envelope: greetings.Envelope, address: Address, now: float) -> None:
        reply: greetings.Greeting | None
        match envelope.greeting:
            case greetings.OtherVersion(is_request=True):
                self._replies.append(Datagram(greetings.wrap(envelope.nonce, None), address))
                return
            case greetings.Hello() if self._members is None:
                reply = greetings.Refusal("no room")
            case greetings.Hello():
                reply = self._acceptor.cookie(address, now)
            case greetings.Offer() as offer:
                reply = self._consider(envelope.nonce, offer, address, now)
            case _:
                self.invitations.receive(envelope, address, now)
                for dialer in self.dialers.values():
                    dialer.receive(envelope, address, self.code, now)
                return
        if reply:
            self._replies.append(Datagram(greetings.wrap(envelope.nonce, reply), address))

    def _consider(
        self, nonce: bytes, offer: greetings.Offer, address: Address, now: float
    ) -> greetings.Greeting | None:
        own_key = self.identity.key
        if self._members is None or not self._acceptor.is_fresh(offer, address, now):
            return None
        if offer.target not in (None, own_key) or offer.key == own_key:
            return greetings.Refusal("not me")
        if len(self.contacts) >= MAX_CONTACTS:
            return None
        if not offer.by_code:
            if offer.key not in self._members:
                return greetings.Refusal("stranger")
            # Two members often dial each other at once. The lower key's offer goes through.
            dialer = self.dialers.get(offer.key)
            if dialer and dialer.is_offering_by_key and own_key < offer.key:
                return None
        return self._acceptor.consider(nonce, offer, address, self.code, now)


def _is_silent(contact: Contact, now: float) -> bool:
    # The first acknowledgement on a link takes a round trip of unknown length.
    timeout = REDIAL_SECONDS if contact.link.acknowledged else 4 * REDIAL_SECONDS
    return contact.link.silence(now) > timeout
