"""The caller's side of a handshake: knock, offer, and check the answer."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from netcode.model.events import Reason
from netcode.model.rules import Address
from netcode.model.wire import Datagram
from netcode.protocol.greetings import (
    NONCE_BYTES,
    Answer,
    Cookie,
    Envelope,
    Knock,
    Offer,
    OtherVersion,
    Refusal,
    wrap,
)
from netcode.transport.key_exchange import Exchange, Identity, conclude
from netcode.transport.link import Link
from netcode.transport.packet_cipher import Cipher

EAGER_SECONDS = 5.0
EAGER_RETRY_SECONDS = 0.1
PATIENT_RETRY_SECONDS = 1.0
OFFER_SECONDS = 3.0
REFUSED_REST_SECONDS = 0.5
# Whoever answers a call by code gets to test one guess, so a failure is not repeated soon.
WRONG_CODE_REST_SECONDS = 10.0


@dataclass
class _Attempt:
    """The handshake with one of the callee's addresses."""

    address: Address
    nonce: bytes
    by_code: bool
    send_at: float
    offer: Future[tuple[Offer, Exchange]] | None = None
    offered_at: float = 0.0
    answer: Answer | None = None
    answered_from: Address | None = None
    """A machine with several addresses may speak from another one than was dialled."""
    cipher: Future[Cipher | None] | None = None


class Call:
    """Tries every address of one peer at once.

    With no `callee`, anyone will do who has the code or one of `known_keys`.
    """

    def __init__(
        self, identity: Identity, callee: bytes | None, known_keys: Collection[bytes], now: float
    ) -> None:
        self.link: Link | None = None
        self.failure: Reason | None = None
        """The most telling thing that has gone wrong so far."""
        self._identity, self._callee = identity, callee
        self._trusted = (callee,) if callee else known_keys
        self._started_at = now
        self._attempts: dict[Address, _Attempt] = {}

    @property
    def is_offering(self) -> bool:
        """Whether someone has come to the door, and has not said no."""
        return any(attempt.offer for attempt in self._attempts.values())

    @property
    def is_offering_by_key(self) -> bool:
        return any(attempt.offer and not attempt.by_code for attempt in self._attempts.values())

    def aim(self, addresses: Sequence[Address], now: float) -> None:
        known, by_code = self._attempts, not self._trusted
        self._attempts = {a: known.get(a) or self._attempt(a, by_code, now) for a in addresses}

    def receive(self, envelope: Envelope, source: Address, code: str, now: float) -> None:
        attempt = next((a for a in self._attempts.values() if a.nonce == envelope.nonce), None)
        if attempt is None or attempt.answer:
            return
        match envelope.greeting:
            case Cookie(cookie) if not attempt.offer:
                secret = code if attempt.by_code else None
                work = partial(self._identity.offer, cookie, self._callee, secret)
                attempt.offer = self._identity.begin(work)
                attempt.offered_at = attempt.send_at = now
            case Answer() as answer if attempt.offer and attempt.offer.done():
                if answer.key in self._trusted or (attempt.by_code and not self._callee):
                    work_out = partial(conclude, *attempt.offer.result(), answer)
                    attempt.answer, attempt.cipher = answer, self._identity.begin(work_out)
                    attempt.answered_from = source
                elif not self._callee:
                    self._attempts[attempt.address] = self._attempt(attempt.address, True, now)
            case Refusal("stranger") if not attempt.by_code:
                self._attempts[attempt.address] = self._attempt(attempt.address, True, now)
            case Refusal("too many guesses"):
                self._fail(attempt, Reason.TOO_MANY_GUESSES, now + REFUSED_REST_SECONDS)
            case Refusal():
                self._fail(attempt, Reason.NOT_HOSTING, now + REFUSED_REST_SECONDS)
            case OtherVersion():
                self._fail(attempt, Reason.OTHER_VERSION, now + WRONG_CODE_REST_SECONDS)

    def poll(self, now: float) -> list[Datagram]:
        is_eager = now - self._started_at < EAGER_SECONDS
        datagrams = []
        for attempt in list(self._attempts.values()):
            if attempt.answer and attempt.cipher and attempt.answered_from:
                if not attempt.cipher.done():
                    continue
                if cipher := attempt.cipher.result():
                    self.link = Link(attempt.answer.key, attempt.answered_from, cipher, now)
                    return []
                self._fail(attempt, Reason.WRONG_CODE, now + WRONG_CODE_REST_SECONDS)
            elif attempt.offer and now - attempt.offered_at > OFFER_SECONDS:
                self._fail(attempt, None, now)
            elif attempt.send_at <= now and (not attempt.offer or attempt.offer.done()):
                hurries = is_eager or attempt.offer
                attempt.send_at = now + (EAGER_RETRY_SECONDS if hurries else PATIENT_RETRY_SECONDS)
                greeting = attempt.offer.result()[0] if attempt.offer else Knock()
                datagrams.append(Datagram(wrap(attempt.nonce, greeting), attempt.address))
        return datagrams

    def _attempt(self, address: Address, by_code: bool, send_at: float) -> _Attempt:
        return _Attempt(address, self._identity.entropy(NONCE_BYTES), by_code, send_at)

    def _fail(self, attempt: _Attempt, reason: Reason | None, retry_at: float) -> None:
        if reason and self.failure in (None, Reason.NOT_HOSTING, Reason.TOO_MANY_GUESSES):
            self.failure = reason
        self._attempts[attempt.address] = self._attempt(
            attempt.address, not self._trusted, retry_at
        )
