"""Invitations by address: the host invites, a friend accepts, and only then gets the code.

The code travels under a fresh X25519 key. The two have never met, so this keeps it from someone
who listens, but not from someone who can intercept and answer in the friend's place.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from msgspec import Struct

from netcode.model.codec import Address, Datagram
from netcode.protocol import greetings
from netcode.transport.key_exchange import Entropy, KeyExchange, derive

RESEND_SECONDS = 0.2
SILENCE_SECONDS = 4.0
EXPIRY_SECONDS = 120.0
MAX_INVITATIONS = 8
MAX_VISITORS = 4


class InvitationState(Enum):
    WAITING = "waiting"
    JOINED = "joined"
    DECLINED = "declined"
    NO_ANSWER = "no answer"
    OTHER_VERSION = "other version"


@dataclass
class _Sent:
    invite: greetings.Invite
    addresses: Sequence[Address]
    nonce: bytes
    exchange: KeyExchange
    sent_at: float
    heard_at: float
    send_at: float
    state: InvitationState = InvitationState.WAITING
    secret: bytes | None = None
    ticket: greetings.Ticket | None = None


class Invitations:
    """The inviter's side."""

    def __init__(self, entropy: Entropy) -> None:
        self._entropy = entropy
        self._sent: dict[str, _Sent] = {}

    def states(self) -> dict[str, InvitationState]:
        return {label: sent.state for label, sent in self._sent.items()}

    def send(self, label: str, addresses: Sequence[Address], name: str, now: float) -> None:
        nonce, exchange = self._entropy(greetings.NONCE_BYTES), KeyExchange(self._entropy)
        self._sent.pop(label, None)
        invite = greetings.Invite(name[: greetings.MAX_INVITER_LENGTH], exchange.share)
        self._sent[label] = _Sent(invite, addresses, nonce, exchange, now, now, now)
        if len(self._sent) > MAX_INVITATIONS:
            del self._sent[next(iter(self._sent))]

    def receive(self, envelope: greetings.Envelope, address: Address, now: float) -> None:
        for sent in self._waiting():
            if sent.nonce != envelope.nonce or sent.secret:
                continue
            match envelope.greeting:
                case greetings.OtherVersion():
                    sent.state = InvitationState.OTHER_VERSION
                case greetings.Reply("declined"):
                    sent.state = InvitationState.DECLINED
                case greetings.Reply("accepted", bytes(share)):
                    sent.secret = sent.exchange.secret(share)
                    sent.addresses, sent.heard_at, sent.send_at = [address], now, now
                case greetings.Reply():
                    sent.heard_at = now

    def note_link(self, address: Address) -> None:
        for sent in self._waiting():
            if sent.secret and address in sent.addresses:
                sent.state = InvitationState.JOINED

    def poll(self, code: str, now: float) -> list[Datagram]:
        datagrams = []
        for sent in self._waiting():
            if now - sent.heard_at > SILENCE_SECONDS or now - sent.sent_at > EXPIRY_SECONDS:
                sent.state = InvitationState.NO_ANSWER
            elif sent.send_at <= now:
                sent.send_at = now + RESEND_SECONDS
                if sent.secret and not sent.ticket:
                    cipher = _ticket_cipher(sent.secret, sent.nonce)
                    sent.ticket = greetings.Ticket(cipher.encrypt(bytes(12), code.encode(), None))
                data = greetings.wrap(sent.nonce, sent.ticket or sent.invite)
                datagrams += [Datagram(data, address) for address in sent.addresses]
        return datagrams

    def _waiting(self) -> list[_Sent]:
        return [sent for sent in self._sent.values() if sent.state is InvitationState.WAITING]


class Visitor(Struct, frozen=True):
    """Someone who invites this machine. `code` arrives a moment after accepting."""

    name: str
    address: Address
    is_accepted: bool = False
    code: str | None = None


@dataclass
class _Received:
    invite: greetings.Invite
    address: Address
    heard_at: float
    decision: Literal["waiting", "declined", "accepted"] = "waiting"
    exchange: KeyExchange | None = None
    code: str | None = None


class Doorbell:
    """The friend's side: it listens for invitations while its owner is in no room."""

    def __init__(self, entropy: Entropy = os.urandom) -> None:
        self._entropy = entropy
        self._received: dict[bytes, _Received] = {}

    def visitor(self, now: float) -> Visitor | None:
        """The oldest invitation that still stands."""
        self._received = {
            nonce: received
            for nonce, received in self._received.items()
            if now - received.heard_at < SILENCE_SECONDS
        }
        if not (first := self._first()):
            return None
        return Visitor(first.invite.name, first.address, first.decision == "accepted", first.code)

    def accept(self) -> None:
        if (first := self._first()) and not first.exchange:
            first.decision, first.exchange = "accepted", KeyExchange(self._entropy)

    def decline(self) -> None:
        if first := self._first():
            first.decision = "declined"

    def receive(self, data: bytes, address: Address, now: float) -> list[Datagram]:
        """Returns the datagrams to send in reply."""
        if not (envelope := greetings.unwrap(data)):
            return []
        reply: greetings.Greeting | None = None
        match envelope.greeting:
            case greetings.OtherVersion(is_request=True):
                return [Datagram(greetings.wrap(envelope.nonce, None), address)]
            case greetings.Hello():
                reply = greetings.Refusal("no room")
            case greetings.Invite() as invite:
                reply = self._receive_invite(envelope.nonce, invite, address, now)
            case greetings.Ticket() as ticket:
                self._receive_ticket(envelope.nonce, ticket)
        return [Datagram(greetings.wrap(envelope.nonce, reply), address)] if reply else []

    def _first(self) -> _Received | None:
        return next((r for r in self._received.values() if r.decision != "declined"), None)

    def _receive_invite(
        self, nonce: bytes, invite: greetings.Invite, address: Address, now: float
    ) -> greetings.Reply | None:
        if nonce not in self._received and len(self._received) >= MAX_VISITORS:
            return None
        received = self._received.setdefault(nonce, _Received(invite, address, now))
        if received.address != address:
            return None
        received.heard_at = now
        share = received.exchange.share if received.exchange else None
        return greetings.Reply(received.decision, share)

    def _receive_ticket(self, nonce: bytes, ticket: greetings.Ticket) -> None:
        received = self._received.get(nonce)
        if not received or not received.exchange or received.code is not None:
            return
        if secret := received.exchange.secret(received.invite.share):
            try:
                code = _ticket_cipher(secret, nonce).decrypt(bytes(12), ticket.code, None)
            except InvalidTag:
                return
            received.code = code.decode(errors="replace")


def _ticket_cipher(secret: bytes, nonce: bytes) -> ChaCha20Poly1305:
    return ChaCha20Poly1305(derive(secret, b"ticket" + nonce, 32))
