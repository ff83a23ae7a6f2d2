"""The side that starts a handshake: it says hello, makes an offer, and checks the answer."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from netcode.model.codec import Address, Datagram
from netcode.model.events import Reason
from netcode.protocol import greetings
from netcode.transport.key_exchange import Identity, KeyExchange, conclude
from netcode.transport.link import Link
from netcode.transport.packet_cipher import Cipher

FAST_PHASE_SECONDS = 5.0
FAST_RETRY_SECONDS = 0.1
SLOW_RETRY_SECONDS = 1.0
OFFER_SECONDS = 3.0
REFUSED_BACKOFF_SECONDS = 0.5
# Whoever answers an offer by code gets to test one guess, so a failure is not repeated soon.
WRONG_CODE_BACKOFF_SECONDS = 10.0


@dataclass
class _Attempt:
    """The handshake with one of the target's addresses."""

    address: Address
    nonce: bytes
    by_code: bool
    send_at: float
    offer: Future[tuple[greetings.Offer, KeyExchange]] | None = None
    offered_at: float = 0.0
    answer: greetings.Answer | None = None
    answered_from: Address | None = None
    """A machine with several addresses may speak from another one than was dialled."""
    cipher: Future[Cipher | None] | None = None


class Dialer:
    """Tries every address of one peer at once.

    With no `target`, anyone will do who has the code or one of `known_keys`.
    """

    def __init__(
        self, identity: Identity, target: bytes | None, known_keys: Collection[bytes], now: float
    ) -> None:
        self.link: Link | None = None
        self.failure: Reason | None = None
        """The most telling thing that has gone wrong so far."""
        self._identity, self._target = identity, target
        self._trusted = (target,) if target else known_keys
        self._started_at = now
        self._attempts: dict[Address, _Attempt] = {}

    @property
    def is_offering(self) -> bool:
        """Whether someone has returned a cookie, and has not refused the offer."""
        return any(attempt.offer for attempt in self._attempts.values())

    @property
    def is_offering_by_key(self) -> bool:
        return any(attempt.offer and not attempt.by_code for attempt in self._attempts.values())

    def set_addresses(self, addresses: Sequence[Address], now: float) -> None:
        known, by_code = self._attempts, not self._trusted
        self._attempts = {a: known.get(a) or self._attempt(a, by_code, now) for a in addresses}

    def receive(self, envelope: greetings.Envelope, source: Address, code: str, now: float) -> None:
        attempt = next((a for a in self._attempts.values() if a.nonce == envelope.nonce), None)
        if attempt is None or attempt.answer:
            return
        match envelope.greeting:
            case greetings.Cookie(cookie) if not attempt.offer:
                secret = code if attempt.by_code else None
                work = partial(self._identity.offer, cookie, self._target, secret)
                attempt.offer = self._identity.begin(work)
                attempt.offered_at = attempt.send_at = now
            case greetings.Answer() as answer if attempt.offer and attempt.offer.done():
                if answer.key in self._trusted or (attempt.by_code and not self._target):
                    work_out = partial(conclude, *attempt.offer.result(), answer)
                    attempt.answer, attempt.cipher = answer, self._identity.begin(work_out)
                    attempt.answered_from = source
                elif not self._target:
                    self._attempts[attempt.address] = self._attempt(attempt.address, True, now)
            case greetings.Refusal("stranger") if not attempt.by_code:
                self._attempts[attempt.address] = self._attempt(attempt.address, True, now)
            case greetings.Refusal("too many guesses"):
                self._fail(attempt, Reason.TOO_MANY_GUESSES, now + REFUSED_BACKOFF_SECONDS)
            case greetings.Refusal():
                self._fail(attempt, Reason.NOT_HOSTING, now + REFUSED_BACKOFF_SECONDS)
            case greetings.OtherVersion():
                self._fail(attempt, Reason.OTHER_VERSION, now + WRONG_CODE_BACKOFF_SECONDS)

    def poll(self, now: float) -> list[Datagram]:
        is_fast = now - self._started_at < FAST_PHASE_SECONDS
        datagrams = []
        for attempt in list(self._attempts.values()):
            if attempt.answer and attempt.cipher and attempt.answered_from:
                if not attempt.cipher.done():
                    continue
                if cipher := attempt.cipher.result():
                    self.link = Link(attempt.answer.key, attempt.answered_from, cipher, now)
                    return []
                self._fail(attempt, Reason.WRONG_CODE, now + WRONG_CODE_BACKOFF_SECONDS)
            elif attempt.offer and now - attempt.offered_at > OFFER_SECONDS:
                self._fail(attempt, None, now)
            elif attempt.send_at <= now and (not attempt.offer or attempt.offer.done()):
                is_urgent = is_fast or attempt.offer
                attempt.send_at = now + (FAST_RETRY_SECONDS if is_urgent else SLOW_RETRY_SECONDS)
                greeting = attempt.offer.result()[0] if attempt.offer else greetings.Hello()
                datagrams.append(Datagram(greetings.wrap(attempt.nonce, greeting), attempt.address))
        return datagrams

    def _attempt(self, address: Address, by_code: bool, send_at: float) -> _Attempt:
        return _Attempt(address, self._identity.entropy(greetings.NONCE_BYTES), by_code, send_at)

    def _fail(self, attempt: _Attempt, reason: Reason | None, retry_at: float) -> None:
        if reason and self.failure in (None, Reason.NOT_HOSTING, Reason.TOO_MANY_GUESSES):
            self.failure = reason
        address, by_code = attempt.address, not self._trusted
        self._attempts[address] = self._attempt(address, by_code, retry_at)
